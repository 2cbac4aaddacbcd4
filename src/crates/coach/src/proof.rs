//! Forced wins, and which moves defend against them.
//!
//! Puzzles, lessons and the list of defences all ask a [`Prover`]. They differ only in its
//! [`Search`].

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use wuziqi_engine::{Engine, Limits, Method, Options, ProofQuery, Solution, Verdict};
use wuziqi_rules::{Game, Move, Point, Rule, Side};

use crate::{
    game::{after, after_pass},
    shape::attack,
};

/// More moves than any search reaches.
pub(crate) const ANY_LENGTH: usize = 99;
/// A win in this many moves is always one by fours.
pub(crate) const ONLY_BY_FOURS: usize = 2;
/// Setting a search up costs about as much as this many nodes.
pub(crate) const LEAST_COST: u64 = 20;
/// Ruling out quiet threats may take hours, but most wins by them are found in this many nodes.
pub(crate) const QUIET_THREAT_NODES: u64 = 15_000;

/// A proved win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Win {
    /// The winner's moves at most.
    pub moves: usize,
    /// How many of them attack, and so how hard the win is to see. The rest only block the
    /// loser's last fours.
    pub attacks: usize,
    /// From the side to move.
    pub line: Vec<Move>,
    /// Whether the search for fours alone found it.
    pub is_by_fours: bool,
    /// What the solver spent on it.
    pub nodes: u64,
}

impl Win {
    pub fn new(game: &Game, attacker: Side, moves: usize, line: Vec<Move>) -> Self {
        let (mut game, mut blocks) = (game.clone(), 0);
        for &next in &line {
            if let Some(point) = next.point().filter(|_| game.to_move() == attacker) {
                let board = game.board();
                let only_blocks = board.five_stopped_by(point, attacker.opponent()).is_some()
                    && board.winning_line(point, attacker).is_none()
                    && attack(board, point, attacker).is_none();
                blocks += usize::from(only_blocks);
            }
            let _ = game.replay(next);
        }
        Self {
            moves,
            attacks: moves.saturating_sub(blocks),
            line,
            is_by_fours: false,
            nodes: 0,
        }
    }
}

/// A win, or else the number of moves within which there is none.
pub(crate) type Found = Result<Win, usize>;

/// How a defender stands after a move.
pub(crate) enum Standing {
    /// The attacker has no win in up to this many moves, and no longer one was found.
    Safe(usize),
    /// The move is a four, and once that is blocked the attacker threatens to win.
    Delayed,
    Loses(Win),
}

/// Which wins a [`Prover`] looks for, and what it makes of a defender's four.
#[derive(Clone, Copy)]
pub(crate) enum Search {
    /// For puzzles: wins by fours, and else by fours and threes, each on all the nodes. A
    /// defender's four is a move like any other.
    Threes,
    /// For lessons: the quickest win by the likelier threats, in at most this many moves. A
    /// defender's four only delays if the threat is still there once it is blocked.
    Quickest(usize),
    /// For the list of defences: wins by fours, by threes and by quiet threats in turn, which
    /// share the nodes. A defender's four is played out.
    Thorough,
}

/// Asks the solver. It remembers nothing, so each answer is the same on every machine.
#[derive(Clone, Copy)]
pub(crate) struct Prover<'a> {
    search: Search,
    /// For one position, or for one move of a scan.
    nodes: u64,
    pub stop: &'a AtomicBool,
}

impl<'a> Prover<'a> {
    pub fn new(search: Search, nodes: u64, stop: &'a AtomicBool) -> Self {
        Self {
            search,
            nodes,
            stop,
        }
    }

    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// One that looks for the quickest win in at most `moves`.
    pub fn within(self, moves: usize) -> Self {
        let search = Search::Quickest(moves);
        Self { search, ..self }
    }

    /// The solver's own answer to one query.
    pub fn solve(self, game: &Game, query: impl Into<ProofQuery>) -> Solution {
        let limits = &Limits::nodes(self.nodes);
        Engine::new(Options::default()).solve(game, query, limits, self.stop)
    }

    /// A win of the side to move.
    pub fn win(mut self, game: &Game) -> Found {
        self.spend_on_win(game)
    }

    /// The quickest win of `attacker` in at most `most` moves, whoever is to move.
    pub fn win_within(self, game: &Game, attacker: Side, most: usize) -> Found {
        let ask = |prover: Self, query: ProofQuery| {
            let solution = prover.solve(game, query.within(attacker, most));
            found(game, attacker, query, most, solution)
        };
        match ask(self, ProofQuery::LIKELY_THREATS) {
            // Fours branch so little that they reach much further on fewer nodes.
            Err(reached) if reached < most => {
                ask(self.with_nodes(self.nodes / 4), ProofQuery::FOURS).or(Err(reached))
            }
            found => found,
        }
    }

    /// Which moves defend? How the side to move stands after each legal one of `points`, worked
    /// out only as the answers are taken.
    pub fn scan(
        self,
        game: &Game,
        points: impl IntoIterator<Item = Point>,
    ) -> impl Iterator<Item = (Point, Standing)> {
        let legal = points
            .into_iter()
            .filter(|&point| game.check(point).is_ok());
        legal.map(move |point| (point, self.standing(game, point.into())))
    }

    /// How the side to move stands after `next`.
    pub fn standing(mut self, game: &Game, next: Move) -> Standing {
        self.spend_on_standing(game, next)
    }

    fn spend_on_win(&mut self, game: &Game) -> Found {
        match self.search {
            Search::Quickest(most) => self.win_within(game, game.to_move(), most),
            Search::Threes => {
                (self.ask(game, ProofQuery::FOURS)).or_else(|_| self.ask(game, ProofQuery::THREES))
            }
            Search::Thorough if game.rules().rule() == Rule::TicTacToe => {
                self.spend(game, Method::All.into())
            }
            Search::Thorough => {
                let mut found = self.spend(game, ProofQuery::FOURS);
                if found != Err(ANY_LENGTH) {
                    return found;
                }
                found = self.spend(game, ProofQuery::THREES);
                if found == Err(ANY_LENGTH) {
                    let quiet = self.with_nodes(QUIET_THREAT_NODES);
                    let ruled_out = || {
                        if self.stop.load(Relaxed) {
                            0
                        } else {
                            ANY_LENGTH
                        }
                    };
                    found = quiet
                        .ask(game, ProofQuery::THREATS)
                        .map_err(|_| ruled_out());
                }
                found.map_err(|moves| moves.max(ONLY_BY_FOURS))
            }
        }
    }

    fn ask(self, game: &Game, query: ProofQuery) -> Found {
        found(
            game,
            game.to_move(),
            query,
            ANY_LENGTH,
            self.solve(game, query),
        )
    }

    /// Asks, and keeps only the nodes that are left.
    fn spend(&mut self, game: &Game, query: ProofQuery) -> Found {
        if self.nodes == 0 {
            return Err(0);
        }
        let solution = self.solve(game, query);
        self.nodes = self.nodes.saturating_sub(solution.nodes.max(LEAST_COST));
        found(game, game.to_move(), query, ANY_LENGTH, solution)
    }

    fn spend_on_standing(&mut self, game: &Game, next: Move) -> Standing {
        let (side, played) = (game.to_move(), after(game, next));
        let ruled_out = match self.spend_on_win(&played) {
            Ok(win) => return Standing::Loses(win),
            Err(moves) => moves,
        };
        if game.rules().rule() == Rule::TicTacToe || played.outcome().is_some() {
            return Standing::Safe(ruled_out);
        }
        // A four may only put the threat off.
        let fives = played.board().winning_points(side);
        let blocks = played.board().blocks_of(&fives, side);
        match self.search {
            Search::Quickest(most) if !fives.is_empty() => {
                if self.win_within(&played, side, ANY_LENGTH).is_ok() {
                    return Standing::Safe(most);
                }
                let mut safe_for = ruled_out;
                for block in blocks {
                    let passed = after(&after(&played, block.into()), Move::Pass);
                    match self.win_within(&passed, side.opponent(), most) {
                        Ok(_) => return Standing::Delayed,
                        Err(moves) => safe_for = safe_for.min(moves),
                    }
                }
                Standing::Safe(safe_for)
            }
            Search::Thorough if ruled_out == ANY_LENGTH => {
                let mut safe_for = ruled_out;
                for block in blocks.into_iter().filter(|&it| played.check(it).is_ok()) {
                    match self.longest_loss(&after(&played, block.into())) {
                        Ok(rest) => {
                            let line = [vec![block.into()], rest].concat();
                            let moves = line.len().div_ceil(2);
                            return Standing::Loses(Win::new(
                                &played,
                                side.opponent(),
                                moves,
                                line,
                            ));
                        }
                        Err(moves) => safe_for = safe_for.min(moves.max(ONLY_BY_FOURS)),
                    }
                }
                Standing::Safe(safe_for)
            }
            _ => Standing::Safe(ruled_out),
        }
    }

    /// The longest line, from its own move on, if every move of the side to move loses. Otherwise
    /// the number of moves within which one of them does not.
    fn longest_loss(&mut self, game: &Game) -> Result<Vec<Move>, usize> {
        let threat = self.spend_on_win(&after_pass(game))?.line;
        let mut points: Vec<_> = game.legal_points().collect();
        points.sort_by_key(|&point| !threat.contains(&point.into()));
        let (mut losses, mut is_settled) = (Vec::new(), true);
        for point in points {
            // One hard move must not keep an easy one from being tried.
            let kept = self.nodes / 2;
            self.nodes -= kept;
            let standing = self.spend_on_standing(game, point.into());
            self.nodes += kept;
            match standing {
                Standing::Loses(win) => losses.push([vec![point.into()], win.line].concat()),
                Standing::Safe(ANY_LENGTH) => return Err(ANY_LENGTH),
                _ if self.nodes > LEAST_COST => is_settled = false,
                _ => return Err(0),
            }
        }
        let longest = losses.into_iter().max_by_key(Vec::len);
        match is_settled {
            true => Ok(longest.unwrap_or([vec![Move::Pass], threat].concat())),
            false => Err(0),
        }
    }
}

/// What `solution` says of a win of `attacker` in at most `most` moves.
fn found(game: &Game, attacker: Side, query: ProofQuery, most: usize, solution: Solution) -> Found {
    match solution.verdict {
        Verdict::Win => Ok(Win {
            is_by_fours: query == ProofQuery::FOURS,
            nodes: solution.nodes,
            ..Win::new(game, attacker, solution.moves, solution.line)
        }),
        Verdict::Unknown => Err(solution.ruled_out),
        Verdict::None | Verdict::Draw | Verdict::Loss => Err(most),
    }
}
