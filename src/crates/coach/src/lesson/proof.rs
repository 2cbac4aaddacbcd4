//! The forced wins that lessons rest on.
//!
//! No search uses the evaluation or an earlier result, and each deepens a move at a time. So a win
//! that was found on few nodes is found again on more, and a second try is judged by what made the
//! lesson.

use std::sync::atomic::AtomicBool;

use wuziqi_engine::{Forcing, forcing_win, wins_within};
use wuziqi_rules::{Game, Move, Point, Rule, Side};

use crate::{
    Attack,
    outlook::after,
    reason::attack,
    shape::{points_of_interest, winning_points},
};

/// The nodes of one search, unless it says otherwise.
pub(super) const NODES: u64 = 1_500;
/// Those for ruling out a win that is too long for the usual search.
const SECOND_LOOK_NODES: u64 = 30_000;
/// Those for the last check that a move does not win, or lose, as quickly as another.
const THOROUGH_NODES: u64 = 10_000;
const MOST_DOUBTFUL: usize = 4;
/// More moves than any search reaches.
pub(super) const ANY_LENGTH: usize = 99;
/// A fork wins with this many attacking moves at most: itself, an open four and the five.
pub(super) const FORK_ATTACKS: usize = 3;

/// A proved win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Win {
    /// The winner's moves at most.
    pub moves: usize,
    /// Those that attack: how hard the win is to see. The rest only block the loser's last fours.
    pub attacks: usize,
    /// From the side to move.
    pub line: Vec<Move>,
}

impl Win {
    pub(super) fn new(game: &Game, attacker: Side, moves: usize, line: Vec<Move>) -> Self {
        let (mut game, mut blocks) = (game.clone(), 0);
        for &next in &line {
            if let Some(point) = next.point().filter(|_| game.to_move() == attacker) {
                let board = game.board();
                let only_blocks = board.winning_line(point, attacker.opponent()).is_some()
                    && board.winning_line(point, attacker).is_none()
                    && attack(board, point, attacker).is_none();
                blocks += usize::from(only_blocks);
            }
            let _ = game.replay(next);
        }
        let attacks = moves.saturating_sub(blocks);
        Self {
            moves,
            attacks,
            line,
        }
    }

    /// The fork with which the side to move in `game` starts this win, if that is all there is to
    /// it.
    pub(super) fn fork(&self, game: &Game) -> Option<Attack> {
        fork_at(game, self.line.first()?.point()?).filter(|_| self.attacks <= FORK_ATTACKS)
    }
}

/// The two threats at once that the side to move would make on `point`.
pub(crate) fn fork_at(game: &Game, point: Point) -> Option<Attack> {
    use Attack::{DoubleFour, DoubleThree, Fork, FourThree};
    let (board, side) = (game.board(), game.to_move());
    let made = attack(board, point, side).filter(|_| board.winning_line(point, side).is_none());
    made.filter(|made| matches!(made, DoubleFour | FourThree | DoubleThree | Fork))
}

/// How a defender stands after a move.
pub(super) enum Standing {
    /// The attacker has no win by threats in up to this many moves, and no longer one was found.
    Safe(usize),
    /// The move is a four, and once that is blocked the attacker threatens to win.
    Delayed,
    Loses(Win),
}

/// The best plain defences in a position.
pub(super) struct Defences {
    pub points: Vec<Point>,
    /// How many attacking moves the win takes after them, if there still is one.
    pub lose_to: Option<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct Prover<'a> {
    pub stop: &'a AtomicBool,
    nodes: u64,
}

impl<'a> Prover<'a> {
    pub fn new(stop: &'a AtomicBool) -> Self {
        Self { stop, nodes: NODES }
    }

    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// A win in at most `most` moves, or how many moves were ruled out.
    pub fn win(self, game: &Game, attacker: Side, most: usize) -> Result<Win, usize> {
        match forcing_win(game, attacker, most, self.nodes, self.stop) {
            Forcing::Wins { moves, line } => Ok(Win::new(game, attacker, moves, line)),
            Forcing::NoneWithin(moves) => Err(moves),
        }
    }

    /// Whether `attacker` wins in `moves` after `next`, if a close look can tell. A longer win
    /// that was found does not show that there is no quicker one.
    pub fn wins_after(self, game: &Game, next: Move, attacker: Side, moves: usize) -> Option<bool> {
        let then = after(game, next);
        match self
            .with_nodes(SECOND_LOOK_NODES)
            .win(&then, attacker, moves)
        {
            Ok(_) => Some(true),
            Err(ruled_out) if ruled_out < moves => None,
            Err(_) => Some(
                moves >= FORK_ATTACKS
                    && wins_within(&then, attacker, moves, THOROUGH_NODES, self.stop),
            ),
        }
    }

    /// How the side to move stands after `next`, against wins in at most `most` moves.
    pub fn standing(self, game: &Game, next: Move, most: usize) -> Standing {
        let (side, played) = (game.to_move(), after(game, next));
        let ruled_out = match self.win(&played, side.opponent(), most) {
            Ok(win) => return Standing::Loses(win),
            Err(moves) => moves,
        };
        let is_exact = game.rules().rule() == Rule::TicTacToe || played.outcome().is_some();
        let Some(&block) = winning_points(played.board(), side)
            .first()
            .filter(|_| !is_exact)
        else {
            return Standing::Safe(ruled_out);
        };
        if self.win(&played, side, ANY_LENGTH).is_ok() {
            return Standing::Safe(most);
        }
        let idle = after(&after(&played, block.into()), Move::Pass);
        match self.win(&idle, side.opponent(), most) {
            Ok(_) => Standing::Delayed,
            Err(moves) => Standing::Safe(moves.min(ruled_out)),
        }
    }

    /// Up to `wanted` points in the attacker's lines that hold, or else that lose most slowly. Each
    /// rules out a win in `beyond` moves.
    pub fn defences(self, game: &Game, beyond: usize, wanted: usize) -> Defences {
        let (mut safe, mut losing, mut doubtful) = (Vec::new(), Vec::new(), Vec::new());
        let attacker = game.to_move().opponent();
        let lasts =
            |point: Point| self.wins_after(game, point.into(), attacker, beyond) == Some(false);
        let sides = [attacker, game.to_move()].into_iter();
        let mut choices = sides.map(|side| points_of_interest(game.board(), side));
        let choices = choices
            .find(|points| !points.is_empty())
            .unwrap_or_default();
        for point in choices
            .into_iter()
            .filter(|&point| game.check(point).is_ok())
        {
            match self.standing(game, point.into(), ANY_LENGTH) {
                Standing::Safe(moves) if moves > beyond => {
                    safe.extend(lasts(point).then_some(point))
                }
                Standing::Safe(_) => doubtful.push(point),
                Standing::Loses(win) => losing.push((point, win)),
                Standing::Delayed => {}
            }
            if safe.len() == wanted || doubtful.len() == MOST_DOUBTFUL {
                break;
            }
        }
        if !safe.is_empty() {
            return Defences {
                points: safe,
                lose_to: None,
            };
        }
        // One close look is all that there is time for.
        doubtful.truncate(1);
        doubtful.retain(|&point| lasts(point));
        if !doubtful.is_empty() {
            return Defences {
                points: doubtful,
                lose_to: None,
            };
        }
        let longest = losing.iter().map(|(_, win)| win.attacks).max();
        losing.retain(|(_, win)| Some(win.attacks) == longest && win.moves > beyond);
        Defences {
            points: losing
                .iter()
                .map(|&(point, _)| point)
                .filter(|&point| lasts(point))
                .take(wanted)
                .collect(),
            lose_to: longest,
        }
    }

    /// Whether `next` keeps a win that is nearly as easy as `win`. `None` if that is not known.
    pub fn keeps(self, game: &Game, next: Move, win: &Win) -> Option<bool> {
        match self.win(&after(game, next), game.to_move(), ANY_LENGTH) {
            Ok(rest) if rest.attacks <= win.attacks + 1 => Some(true),
            _ => self.wins_after(game, next, game.to_move(), win.moves - 1),
        }
    }
}
