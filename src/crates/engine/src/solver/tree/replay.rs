//! Whether a part of the proof still wins with more stones on the board. That decides which of
//! the defender's fours only put the win off, and which replies a pass stands for.

use std::collections::HashMap;

use super::{Attack, Builder, ForkId};
use crate::position::{
    cell::{Cell, CellSet},
    fours::USUAL_FOURS,
    shape::threat,
    tactics::Urgency,
};

/// As in the search for threats, so that no win by fours that it relied on is missed.
const DETOURS: [i32; 2] = [0, 1];
/// Past this many positions a memory is emptied, which keeps both under about 100 MB.
const MOST_REMEMBERED: usize = 1_700_000;

/// Answers by the hash of their position.
#[derive(Default)]
pub(super) struct Memory {
    won_by_fours: HashMap<u64, bool>,
    holds: HashMap<(u64, ForkId), bool>,
}

fn remember<K: Eq + std::hash::Hash>(memory: &mut HashMap<K, bool>, key: K, answer: bool) -> bool {
    if memory.len() >= MOST_REMEMBERED {
        memory.clear();
    }
    memory.insert(key, answer);
    answer
}

/// What the defender can try. Any stone outside `cells` loses to fours.
pub(super) struct Choice {
    pub cells: CellSet,
    /// Whether a pass does too.
    pub is_threatened: bool,
}

impl Builder<'_> {
    /// `None` if the defender plainly does not lose.
    pub(super) fn choice(&mut self) -> Option<Choice> {
        let defences = match self.position.urgency() {
            Urgency::Wins { .. } | Urgency::Full => return None,
            Urgency::Lost => Some(CellSet::EMPTY),
            Urgency::Block(blocks) => Some(blocks.cells()),
            Urgency::Open => DETOURS.into_iter().find_map(|detours| {
                let position = &mut self.position;
                let found =
                    (self.fours).with_detours(detours, |it| it.defences(position, USUAL_FOURS));
                found.map(|defences| defences.cells)
            }),
        };
        Some(Choice {
            cells: defences.unwrap_or_else(|| self.position.free_cells()),
            is_threatened: defences.is_some(),
        })
    }

    /// The plies of a win by fours for the side to move.
    pub(super) fn plies_by_fours(&mut self) -> Option<i32> {
        match self.position.urgency() {
            Urgency::Wins {
                plies: plies @ ..=3,
                ..
            } => Some(plies),
            Urgency::Lost | Urgency::Full => None,
            _ => DETOURS.into_iter().find_map(|detours| {
                let position = &mut self.position;
                let found = (self.fours).with_detours(detours, |it| it.find(position, USUAL_FOURS));
                found.map(|(_, plies)| plies)
            }),
        }
    }

    pub(super) fn loses_to_fours(&mut self, reply: Cell) -> bool {
        let hash = self.position.hash_after(reply);
        if let Some(&known) = self.memory.won_by_fours.get(&hash) {
            return known;
        }
        let loses = self.after(Some(reply), Self::plies_by_fours).is_some();
        remember(&mut self.memory.won_by_fours, hash, loses)
    }

    /// Whether `reply` needs nothing more than `fork` has. With `may_delay`, a four is blocked,
    /// and then the whole fork is tried again.
    pub(super) fn beats(&mut self, reply: Cell, fork: ForkId, may_delay: bool) -> bool {
        !self.position.is_legal(reply)
            || self.loses_to_fours(reply)
            || self.after(Some(reply), |it| {
                it.wins_as(Some(reply), fork)
                    || it.wins_as(None, fork)
                    || may_delay && it.any_block(|it, cell| it.wins_by(Attack { cell, then: fork }))
            })
    }

    /// Whether `fork` beats `four`, as long as the next reply is no other four.
    pub(super) fn only_delays_alone(&mut self, four: Cell, fork: ForkId) -> bool {
        self.after(Some(four), |it| {
            it.any_block(|it, block| it.after(Some(block), |it| it.beats_all(fork, false)))
        })
    }

    /// Whether the side to move must block a four, and has a block that `wins`.
    fn any_block(&mut self, mut wins: impl FnMut(&mut Self, Cell) -> bool) -> bool {
        matches!(self.position.urgency(), Urgency::Block(blocks)
            if blocks.into_iter().any(|block| wins(self, block)))
    }

    /// Whether the attacker, who is to move, wins as if the reply had been `written`.
    fn wins_as(&mut self, written: Option<Cell>, fork: ForkId) -> bool {
        let answer = self.forks[fork.0].answers.iter().find(|it| it.0 == written);
        answer
            .copied()
            .is_some_and(|(_, attack)| self.wins_by(attack))
    }

    /// False once the budget is spent, so that true is always a proof.
    pub(super) fn wins_by(&mut self, Attack { cell, then }: Attack) -> bool {
        if !self.may_play(cell) {
            return false;
        }
        let key = (self.position.hash_after(cell), then);
        if let Some(&known) = self.memory.holds.get(&key) {
            return known;
        }
        let holds = self.makes(cell, threat::FIVE)
            || !self.budget.visit() && self.after(Some(cell), |it| it.beats_all(then, true));
        remember(&mut self.memory.holds, key, holds)
    }

    pub(super) fn beats_all(&mut self, fork: ForkId, with_fours: bool) -> bool {
        let Some(choice) = self.choice() else {
            return false;
        };
        if !choice.is_threatened && !self.after(None, |it| it.wins_as(None, fork)) {
            return false;
        }
        let fours = self
            .position
            .cells_making(self.position.to_move(), threat::FOUR);
        let stones = choice.cells.without(&fours);
        // Fours come last, because each of them multiplies the work.
        let fours = choice
            .cells
            .without(&stones)
            .into_iter()
            .filter(|_| with_fours);
        (stones.into_iter().chain(fours)).all(|cell| self.beats(cell, fork, true))
    }
}
