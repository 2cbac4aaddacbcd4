//! Makes a proof smaller, by using a part of it in another position where that also wins.

use super::{Attack, Builder, END, Fork, ForkId};
use crate::position::shape::threat;

impl Builder<'_> {
    /// The smallest of the attacks in `fork` that has under `most` moves after it, and wins here.
    pub(super) fn reuse_attack(&mut self, fork: &Fork, most: usize) -> Option<Attack> {
        let mut attacks: Vec<_> = fork.answers.iter().map(|&(_, attack)| attack).collect();
        attacks.retain(|&attack| self.moves_after(attack) < most);
        attacks.sort_by_key(|&attack| self.moves_after(attack));
        attacks.into_iter().find_map(|attack| self.adapt(attack))
    }

    /// `fork` less the replies that have no place here, if it beats every defence.
    pub(super) fn reuse_fork(&mut self, fork: ForkId) -> Option<ForkId> {
        if !self.beats_all(fork, true) {
            return None;
        }
        let mut adapted = Fork::default();
        for (reply, attack) in self.forks[fork.0].answers.clone() {
            if reply.is_none_or(|cell| self.may_play(cell))
                && let Some(attack) = self.after(reply, |it| it.adapt(attack))
            {
                self.add(&mut adapted, reply, attack).ok()?;
            }
        }
        // A reply that was dropped may matter after one of the defender's fours.
        let adapted = self.keep(&adapted);
        self.beats_all(adapted, true).then_some(adapted)
    }

    fn adapt(&mut self, attack @ Attack { cell, then }: Attack) -> Option<Attack> {
        let then = match then {
            _ if !self.wins_by(attack) => return None,
            _ if then == END || self.makes(cell, threat::FIVE) => END,
            _ => self.after(Some(cell), |it| it.reuse_fork(then))?,
        };
        Some(Attack { cell, then })
    }
}
