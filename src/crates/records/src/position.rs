//! From a path in the tree to a position under the rules.

use thiserror::Error;
use wuziqi_rules::{Board, Game, IllegalMove, Move, Side};

use crate::{NodeId, Record, record::SetUp};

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

/// Where a path leads.
pub(crate) struct Trail {
    board: Board,
    to_move: Side,
    /// The latest moves that alternate and do not follow the end of the game.
    run: Vec<Move>,
    /// The first move that ended the game although another followed.
    pub played_on: Option<usize>,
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
        self.follow(node).map(Trail::into_game)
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
        let mut trail = Trail {
            board: Board::new(self.rules),
            to_move: Side::Black,
            run: Vec::new(),
            played_on: None,
        };
        let (mut number, mut over, mut stones) = (0, false, StoneCount::default());
        for node in self.path_to(end) {
            if let Some(set_up) = &self.node(node).set_up {
                trail.set_up(set_up, &mut stones);
                if set_up.to_move.is_none() && number == 0 {
                    trail.to_move = stones.turn();
                }
                over = false;
            }
            let Some((side, played)) = self.played(node) else {
                continue;
            };
            if over {
                trail.played_on.get_or_insert(number);
            }
            if over || side != trail.to_move || trail.run.len() >= LONGEST_RUN {
                trail.run.clear();
            }
            number += 1;
            over = trail.play(side, played).map_err(|reason| BadMove {
                node,
                number,
                reason,
            })?;
        }
        // Where only set-up stones stand, the next move tells whose turn it is.
        let stated = |node| self.node(node).set_up.as_ref()?.to_move;
        if trail.run.is_empty()
            && stated(end).is_none()
            && let Some((side, _)) = self.children(end).first().and_then(|&n| self.played(n))
        {
            trail.to_move = side;
        }
        Ok(trail)
    }
}

/// Black's set-up stones less White's.
#[derive(Default)]
struct StoneCount(isize);

impl StoneCount {
    fn change(&mut self, old: Option<Side>, new: Option<Side>) {
        let value = |stone| match stone {
            Some(Side::Black) => 1,
            Some(Side::White) => -1,
            None => 0,
        };
        self.0 += value(new) - value(old);
    }

    fn turn(&self) -> Side {
        if self.0 > 0 { Side::White } else { Side::Black }
    }
}

impl Trail {
    fn set_up(&mut self, set_up: &SetUp, stones: &mut StoneCount) {
        for &(point, stone) in &set_up.stones {
            let old = self.board.get(point);
            if self.board.set(point, stone).is_ok() {
                stones.change(old, stone);
            }
        }
        let to_move = set_up.to_move.unwrap_or(self.to_move);
        if !set_up.stones.is_empty() || to_move != self.to_move {
            self.run.clear();
        }
        self.to_move = to_move;
    }

    /// Returns whether the move wins or fouls.
    fn play(&mut self, side: Side, played: Move) -> Result<bool, IllegalMove> {
        let mut ends = false;
        if let Move::Place(point) = played {
            if self.board.get(point).is_some() {
                return Err(IllegalMove::Occupied(point));
            }
            ends = self.board.winning_line(point, side).is_some()
                || side == Side::Black && self.board.foul(point).is_some();
            self.board.set(point, Some(side))?;
        }
        self.run.push(played);
        self.to_move = side.opponent();
        Ok(ends)
    }

    fn into_game(self) -> Game {
        self.replay_run()
            .unwrap_or_else(|_| Game::from_board(self.board, self.to_move))
    }

    fn replay_run(&self) -> Result<Game, IllegalMove> {
        let (mut start, mut first) = (self.board.clone(), self.to_move);
        for played in &self.run {
            first = first.opponent();
            if let Move::Place(point) = *played {
                start.set(point, None)?;
            }
        }
        let mut game = Game::from_board(start, first);
        for &played in &self.run {
            game.replay(played)?;
        }
        Ok(game)
    }
}
