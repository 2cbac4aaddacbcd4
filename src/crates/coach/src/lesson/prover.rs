//! What lessons ask of the prover.
//!
//! No search uses the evaluation or an earlier result, and each deepens a move at a time. So a win
//! that was found on few nodes is found again on more, and a second try is judged by what made the
//! lesson.

use std::sync::atomic::AtomicBool;

use wuziqi_engine::{ProofQuery, Verdict};
use wuziqi_rules::{Game, Move, Point, Side};

use crate::{
    game::after,
    proof::{ANY_LENGTH, Prover, Search, Standing, Win},
    shape::{Attack, fork_at, points_of_interest},
};

/// The nodes of one search, unless it says otherwise.
pub(super) const NODES: u64 = 1_500;
/// The nodes for ruling out a win that is too long for the usual search.
const SECOND_LOOK_NODES: u64 = 30_000;
/// The nodes for the last check that a move does not win, or lose, as quickly as another.
const THOROUGH_NODES: u64 = 10_000;
const MOST_DOUBTFUL: usize = 4;
/// A fork wins with this many attacking moves at most: itself, an open four and the five.
pub(super) const FORK_ATTACKS: usize = 3;

impl Win {
    /// The fork with which the side to move in `game` starts this win, if that is all there is to
    /// it.
    pub(super) fn fork(&self, game: &Game) -> Option<Attack> {
        let first = self.line.first()?.point()?;
        fork_at(game.board(), first, game.to_move()).filter(|_| self.attacks <= FORK_ATTACKS)
    }
}

/// The best plain defences in a position.
pub(super) struct BestDefences {
    pub points: Vec<Point>,
    /// How many attacking moves the win takes after them, if there still is one.
    pub lose_to: Option<usize>,
}

impl<'a> Prover<'a> {
    pub(crate) fn for_lessons(stop: &'a AtomicBool) -> Self {
        Self::new(Search::Quickest(ANY_LENGTH), NODES, stop)
    }

    /// Whether `attacker` wins in `moves` after `next`, if a close look can tell. A longer win
    /// that was found does not show that there is no quicker one.
    pub(crate) fn wins_after(
        self,
        game: &Game,
        next: Move,
        attacker: Side,
        moves: usize,
    ) -> Option<bool> {
        let then = after(game, next);
        let by_any_threat = ProofQuery::THREATS.within(attacker, moves);
        match self
            .with_nodes(SECOND_LOOK_NODES)
            .win_within(&then, attacker, moves)
        {
            Ok(_) => Some(true),
            Err(ruled_out) if ruled_out < moves => None,
            Err(_) => Some(
                moves >= FORK_ATTACKS
                    && self
                        .with_nodes(THOROUGH_NODES)
                        .solve(&then, by_any_threat)
                        .verdict
                        == Verdict::Win,
            ),
        }
    }

    /// Up to `wanted` points in the attacker's lines that hold, or else that lose most slowly. Each
    /// rules out a win in `beyond` moves.
    pub(super) fn best_defences(self, game: &Game, beyond: usize, wanted: usize) -> BestDefences {
        let (mut safe, mut losing, mut doubtful) = (Vec::new(), Vec::new(), Vec::new());
        let attacker = game.to_move().opponent();
        let lasts =
            |point: Point| self.wins_after(game, point.into(), attacker, beyond) == Some(false);
        let sides = [attacker, game.to_move()].into_iter();
        let mut choices = sides.map(|side| points_of_interest(game.board(), side));
        let choices = choices
            .find(|points| !points.is_empty())
            .unwrap_or_default();
        for (point, standing) in self.scan(game, choices) {
            match standing {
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
            return BestDefences {
                points: safe,
                lose_to: None,
            };
        }
        // One close look is all that there is time for.
        doubtful.truncate(1);
        doubtful.retain(|&point| lasts(point));
        if !doubtful.is_empty() {
            return BestDefences {
                points: doubtful,
                lose_to: None,
            };
        }
        let longest = losing.iter().map(|(_, win)| win.attacks).max();
        losing.retain(|(_, win)| Some(win.attacks) == longest && win.moves > beyond);
        BestDefences {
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
    pub(super) fn keeps(self, game: &Game, next: Move, win: &Win) -> Option<bool> {
        match self.win_within(&after(game, next), game.to_move(), ANY_LENGTH) {
            Ok(rest) if rest.attacks <= win.attacks + 1 => Some(true),
            _ => self.wins_after(game, next, game.to_move(), win.moves - 1),
        }
    }
}
