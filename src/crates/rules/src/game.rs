use std::fmt;

use crate::{Board, Foul, IllegalMove, Outcome, Point, Rule, RuleSet, Side};

/// One turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// A stone on this point.
    Place(Point),
    /// No stone.
    Pass,
}

impl Move {
    /// Where the stone goes, unless this is a pass.
    pub const fn point(self) -> Option<Point> {
        match self {
            Self::Place(point) => Some(point),
            Self::Pass => None,
        }
    }
}

impl From<Point> for Move {
    fn from(point: Point) -> Self {
        Self::Place(point)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(point) => point.fmt(f),
            Self::Pass => f.pad("pass"),
        }
    }
}

/// A starting position and the moves played from it, the sides taking turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    to_move: Side,
    moves: Vec<Move>,
    outcome: Option<Outcome>,
}

impl Game {
    /// An empty board with Black to move.
    pub fn new(rules: RuleSet) -> Self {
        Self::from_board(Board::new(rules), Side::Black)
    }

    /// A game that starts from set-up stones. It is already over if they hold a line or fill
    /// the board; where both sides have a line, the one that is not to move has won.
    pub fn from_board(board: Board, to_move: Side) -> Self {
        let line_of = |winner: Side| {
            let mut own = board.stones().filter(|&(_, side)| side == winner);
            let line = own.find_map(|(point, _)| board.winning_line(point, winner))?;
            Some(Outcome::Line { winner, line })
        };
        let outcome = line_of(to_move.opponent())
            .or_else(|| line_of(to_move))
            .or_else(|| board.is_full().then_some(Outcome::Draw));
        Self {
            board,
            to_move,
            moves: Vec::new(),
            outcome,
        }
    }

    /// The rule and the size.
    pub fn rules(&self) -> RuleSet {
        self.board.rules()
    }

    /// The stones as they stand.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whose turn it is, or would be if the game were not over.
    pub fn to_move(&self) -> Side {
        self.to_move
    }

    /// The moves since the starting position.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// The winner, once there is one.
    pub fn winner(&self) -> Option<Side> {
        self.outcome.as_ref().and_then(Outcome::winner)
    }

    /// Tells whether [`play`](Self::play) would accept `next`.
    ///
    /// # Errors
    ///
    /// The reason it would be refused.
    pub fn check(&self, next: impl Into<Move>) -> Result<(), IllegalMove> {
        let next = next.into();
        self.check_possible(next)?;
        match next {
            Move::Pass if self.rules().rule() != Rule::Renju => Err(IllegalMove::PassNotAllowed),
            Move::Pass => Ok(()),
            Move::Place(point) => match self.foul(point) {
                Some(foul) => Err(IllegalMove::Forbidden(point, foul)),
                None => Ok(()),
            },
        }
    }

    /// Every point that the side to move may play.
    pub fn legal_points(&self) -> impl Iterator<Item = Point> + '_ {
        self.board
            .points()
            .filter(|&point| self.check(point).is_ok())
    }

    /// Plays a move for the side to move, and returns the outcome if it ends the game.
    ///
    /// ```
    /// use wuziqi_rules::{Game, IllegalMove, Point, RuleSet};
    ///
    /// let mut game = Game::new(RuleSet::GOMOKU);
    /// let centre = Point::new(9, 9);
    /// assert_eq!(game.play(centre), Ok(None));
    /// assert_eq!(game.play(centre), Err(IllegalMove::Occupied(centre)));
    /// ```
    ///
    /// # Errors
    ///
    /// If the rules refuse the move. The game is then unchanged.
    pub fn play(&mut self, next: impl Into<Move>) -> Result<Option<&Outcome>, IllegalMove> {
        let next = next.into();
        self.check(next)?;
        self.apply(next, None)
    }

    /// Plays a move that a record says was played: a foul is accepted and loses, and a pass is
    /// accepted under every rule.
    ///
    /// # Errors
    ///
    /// If the game is over, or the point is occupied or off the board.
    pub fn replay(&mut self, next: impl Into<Move>) -> Result<Option<&Outcome>, IllegalMove> {
        let next = next.into();
        self.check_possible(next)?;
        self.apply(next, next.point().and_then(|point| self.foul(point)))
    }

    /// Takes back the last move, also after the end, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.moves.pop()?;
        if let Move::Place(point) = last {
            self.board.set(point, None).ok()?;
        }
        self.to_move = self.to_move.opponent();
        self.outcome = None;
        Some(last)
    }

    fn foul(&self, point: Point) -> Option<Foul> {
        (self.to_move == Side::Black).then(|| self.board.foul(point))?
    }

    fn check_possible(&self, next: Move) -> Result<(), IllegalMove> {
        match next {
            _ if self.outcome.is_some() => Err(IllegalMove::GameOver),
            Move::Place(point) if !self.board.contains(point) => Err(IllegalMove::OffBoard(point)),
            Move::Place(point) if !self.board.is_free(point) => Err(IllegalMove::Occupied(point)),
            _ => Ok(()),
        }
    }

    fn apply(&mut self, next: Move, foul: Option<Foul>) -> Result<Option<&Outcome>, IllegalMove> {
        let side = self.to_move;
        self.outcome = match next {
            Move::Place(point) => {
                self.board.set(point, Some(side))?;
                let line = self.board.winning_line(point, side);
                line.map(|line| Outcome::Line { winner: side, line })
                    .or(foul.map(|foul| Outcome::Foul { foul, point }))
                    .or_else(|| self.board.is_full().then_some(Outcome::Draw))
            }
            Move::Pass => {
                let second_pass = self.moves.last() == Some(&Move::Pass);
                (second_pass && self.rules().rule() == Rule::Renju).then_some(Outcome::Draw)
            }
        };
        self.moves.push(next);
        self.to_move = side.opponent();
        Ok(self.outcome.as_ref())
    }
}
