//! From a path in the tree to a position under the rules.

use thiserror::Error;
use wuziqi_rules::{Board, Game, IllegalMove, Move, Point, RuleSet, Side};

use crate::{
    NodeId, Record,
    tree::{SetUp, Stone},
};

/// Only endless passes make a game this long, and whatever uses a game may copy it for each move.
const LONGEST_RUN: usize = 1000;

/// A move in a record that cannot be played. Reading checks the main line, so this can only
/// turn up in a variation.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("move {number}: {reason}")]
pub struct BadMove {
    /// The node that plays it.
    pub node: NodeId,
    /// Its move number.
    pub number: usize,
    /// What is wrong with it.
    pub reason: IllegalMove,
}

/// Where a path leads. It can be followed on, and taken back.
#[derive(Clone, Debug)]
pub(crate) struct Trail {
    board: Board,
    moves: Vec<Move>,
    /// What was on each point that changed.
    replaced: Vec<Stone>,
    state: State,
    /// The first move that ended the game although another followed.
    pub played_on: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
struct State {
    to_move: Side,
    /// From here on the moves alternate and do not follow the end of the game.
    run_start: usize,
    /// Who has won with the last move.
    winner: Option<Side>,
    /// Black's set-up stones less White's.
    surplus: isize,
    stones_key: u64,
}

/// A place on a trail to come back to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Waypoint {
    state: State,
    moves: usize,
    replaced: usize,
    played_on: Option<usize>,
}

impl Record {
    /// The position at `node`. A foul stands, and loses.
    ///
    /// The game's moves reach back to the last set-up stones, to where one side moved twice, or
    /// to where play went on after the end, whichever is latest, and are at most 1,000.
    ///
    /// # Errors
    ///
    /// If a move on the way is on an occupied point.
    pub fn game_at(&self, node: NodeId) -> Result<Game, BadMove> {
        Ok(self.follow(node)?.game(self, node))
    }

    /// The first move on the way to `node` that ended the game although another move followed.
    ///
    /// # Errors
    ///
    /// If a move on the way is on an occupied point.
    pub fn deciding_move(&self, node: NodeId) -> Result<Option<NodeId>, BadMove> {
        let path = self.path_to(node).into_iter();
        let mut moves = path.filter(|&node| self.played(node).is_some());
        let number = self.follow(node)?.played_on;
        Ok(number.and_then(|number| moves.nth(number - 1)))
    }

    pub(crate) fn follow(&self, end: NodeId) -> Result<Trail, BadMove> {
        let mut trail = Trail::new(self.rules);
        let mut path = self.path_to(end).into_iter();
        path.try_for_each(|node| trail.enter(self, node))?;
        Ok(trail)
    }

    /// Keeps moves that cannot be played out of the main line, because SGF with one there is
    /// refused. Where no other move can go first, an empty node does.
    pub(crate) fn mend_main_line(&mut self) {
        let mut trail = Trail::new(self.rules);
        let mut choices = vec![self.root()];
        let mut node = self.root();
        while !choices.is_empty() {
            let playable = choices.iter().find(|&&it| trail.enter(self, it).is_ok());
            let first = (playable.copied()).unwrap_or_else(|| self.tree.add_child(node, None));
            if first != choices[0] {
                self.put_first(node, first);
            }
            node = first;
            self.children(node).clone_into(&mut choices);
        }
    }
}

/// A stone's share of the hash of a position, which is the exclusive or of all shares.
pub(crate) fn stone_key(point: Point, side: Side) -> u64 {
    mix(u64::from_le_bytes([
        point.column(),
        point.row(),
        side as u8,
        1,
        0,
        0,
        0,
        0,
    ]))
}

/// The share of the side to move.
pub(crate) fn turn_key(side: Side) -> u64 {
    mix(side as u64 + 1)
}

/// The SplitMix64 finaliser.
pub(crate) fn mix(number: u64) -> u64 {
    let bits = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

impl Trail {
    pub fn new(rules: RuleSet) -> Self {
        Self {
            board: Board::new(rules),
            moves: Vec::new(),
            replaced: Vec::new(),
            state: State {
                to_move: Side::Black,
                run_start: 0,
                winner: None,
                surplus: 0,
                stones_key: 0,
            },
            played_on: None,
        }
    }

    pub fn move_number(&self) -> usize {
        self.moves.len()
    }

    pub fn stones_key(&self) -> u64 {
        self.state.stones_key
    }

    /// Who has won on the board, unless play went on after the end.
    pub fn winner(&self) -> Option<Side> {
        self.state.winner.filter(|_| self.played_on.is_none())
    }

    /// The latest moves that alternate and do not follow the end of the game.
    pub fn run(&self) -> &[Move] {
        &self.moves[self.state.run_start..]
    }

    /// Goes on to `node`. After an error nothing has changed.
    pub fn enter(&mut self, record: &Record, node: NodeId) -> Result<(), BadMove> {
        if let Some(set_up) = record.tree.set_up(node) {
            self.set_up(set_up);
        }
        let Some((side, played)) = record.played(node) else {
            return Ok(());
        };
        let number = self.moves.len() + 1;
        self.play(side, played).map_err(|reason| BadMove {
            node,
            number,
            reason,
        })
    }

    pub fn waypoint(&self) -> Waypoint {
        Waypoint {
            state: self.state,
            moves: self.moves.len(),
            replaced: self.replaced.len(),
            played_on: self.played_on,
        }
    }

    pub fn back_to(&mut self, waypoint: Waypoint) {
        for (point, stone) in self.replaced.drain(waypoint.replaced..).rev() {
            (self.board.set(point, stone)).expect("the point was set before");
        }
        self.moves.truncate(waypoint.moves);
        (self.state, self.played_on) = (waypoint.state, waypoint.played_on);
    }

    /// The game, where the trail has come to `node`.
    pub fn game(&self, record: &Record, node: NodeId) -> Game {
        let stated = record.tree.set_up(node).and_then(|set_up| set_up.to_move);
        let next = record.children(node).first();
        let to_move = match next.and_then(|&next| record.played(next)) {
            // Where only set-up stones stand, the next move tells whose turn it is.
            Some((side, _)) if self.run().is_empty() && stated.is_none() => side,
            _ => self.state.to_move,
        };
        self.replay_run(to_move)
            .unwrap_or_else(|_| Game::from_board(self.board.clone(), to_move))
    }

    /// Returns what was there.
    fn put(&mut self, point: Point, stone: Option<Side>) -> Result<Option<Side>, IllegalMove> {
        let old = self.board.get(point);
        self.board.set(point, stone)?;
        self.replaced.push((point, old));
        for side in old.into_iter().chain(stone) {
            self.state.stones_key ^= stone_key(point, side);
        }
        Ok(old)
    }

    fn set_up(&mut self, set_up: SetUp) {
        let value = |stone| match stone {
            Some(Side::Black) => 1,
            Some(Side::White) => -1,
            None => 0,
        };
        for &(point, stone) in set_up.stones {
            if let Ok(old) = self.put(point, stone) {
                self.state.surplus += value(stone) - value(old);
            }
        }
        let state = &mut self.state;
        let to_move = match set_up.to_move {
            None if self.moves.is_empty() => Side::ALL[usize::from(state.surplus > 0)],
            stated => stated.unwrap_or(state.to_move),
        };
        if !set_up.stones.is_empty() || to_move != state.to_move {
            state.run_start = self.moves.len();
        }
        (state.to_move, state.winner) = (to_move, None);
    }

    fn play(&mut self, side: Side, played: Move) -> Result<(), IllegalMove> {
        let mut winner = None;
        if let Move::Place(point) = played {
            if self.board.get(point).is_some() {
                return Err(IllegalMove::Occupied(point));
            }
            if self.board.winning_line(point, side).is_some() {
                winner = Some(side);
            } else if side == Side::Black && self.board.foul(point).is_some() {
                winner = Some(Side::White);
            }
            self.put(point, Some(side))?;
        }
        if self.state.winner.is_some() {
            self.played_on.get_or_insert(self.moves.len());
        }
        if self.state.winner.is_some()
            || side != self.state.to_move
            || self.run().len() >= LONGEST_RUN
        {
            self.state.run_start = self.moves.len();
        }
        self.moves.push(played);
        (self.state.to_move, self.state.winner) = (side.opponent(), winner);
        Ok(())
    }

    fn replay_run(&self, to_move: Side) -> Result<Game, IllegalMove> {
        let (mut start, mut first) = (self.board.clone(), to_move);
        for played in self.run() {
            first = first.opponent();
            if let Move::Place(point) = *played {
                start.set(point, None)?;
            }
        }
        let mut game = Game::from_board(start, first);
        for &played in self.run() {
            game.replay(played)?;
        }
        Ok(game)
    }
}
