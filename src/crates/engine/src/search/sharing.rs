//! How threads divide a node's moves: each puts off the moves that another is searching, and
//! finds their values in the table when it comes back to them.

use std::{
    collections::VecDeque,
    sync::{
        OnceLock,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use wuziqi_rules::Side;

use super::{PLY, order::Attempt};
use crate::position::cell::Cell;

/// A shallower search is over too soon to be worth dividing.
const CLAIMED_DEPTH: i32 = PLY;
const SLOTS: usize = 4096;

/// What the threads of one search tell each other, beside the table.
pub struct Team {
    /// The hashes of the positions that are being searched. A claim that is lost or mistaken
    /// changes only the order of moves.
    claims: Box<[AtomicU64]>,
    /// The first win found at the root: whose it is, its move and its value.
    win: OnceLock<(Side, Cell, i32)>,
}

impl Team {
    pub fn new() -> Self {
        Self {
            claims: (0..SLOTS).map(|_| AtomicU64::new(0)).collect(),
            win: OnceLock::new(),
        }
    }

    /// `None` if another thread has it.
    pub fn claim(&self, hash: u64) -> Option<Claim<'_>> {
        let slot = &self.claims[hash as usize % SLOTS];
        (slot.swap(hash, Relaxed) != hash).then(|| Claim(slot))
    }

    pub fn is_claimed(&self, hash: u64) -> bool {
        self.claims[hash as usize % SLOTS].load(Relaxed) == hash
    }

    pub fn announce_win(&self, side: Side, cell: Cell, value: i32) {
        self.win.get_or_init(|| (side, cell, value));
    }

    pub fn win_of(&self, side: Side) -> Option<(Cell, i32)> {
        let &(winner, cell, value) = self.win.get()?;
        (winner == side).then_some((cell, value))
    }
}

pub struct Claim<'a>(&'a AtomicU64);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

/// One thread's part in one node.
pub struct Share<'a> {
    team: &'a Team,
    held: Option<Claim<'a>>,
    put_off: VecDeque<Attempt>,
}

impl<'a> Share<'a> {
    pub fn new(team: &'a Team) -> Self {
        Self {
            team,
            held: None,
            put_off: VecDeque::new(),
        }
    }

    /// The next move: one of the `fresh` ones, which come with the hashes that they lead to, or
    /// after them one that was put off.
    ///
    /// Nothing is put off while the node `is_desperate`. Until a move is known not to lose there
    /// is no bound to search the others against.
    pub fn next(
        &mut self,
        is_desperate: bool,
        mut fresh: impl FnMut() -> Option<(Attempt, u64)>,
    ) -> Option<Attempt> {
        self.held = None;
        while let Some((attempt, hash)) = fresh() {
            if attempt.reduced_depth() < CLAIMED_DEPTH {
                return Some(attempt);
            }
            self.held = self.team.claim(hash);
            if self.held.is_some() || is_desperate {
                return Some(attempt);
            }
            self.put_off.push_back(attempt);
        }
        self.put_off.pop_front()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Moves in the first three columns, each of which leads to the hash of its column plus one.
    fn moves(depth: i32) -> impl Iterator<Item = (Attempt, u64)> {
        (0..3).map(move |column| {
            let attempt = Attempt {
                cell: Cell::new(column, 0),
                depth,
                reduction: None,
            };
            (attempt, column as u64 + 1)
        })
    }

    fn columns_searched(team: &Team, depth: i32, is_desperate: bool) -> Vec<usize> {
        let (mut share, mut moves) = (Share::new(team), moves(depth));
        std::iter::from_fn(|| share.next(is_desperate, || moves.next()))
            .map(|attempt| attempt.cell.column())
            .collect()
    }

    #[test]
    fn a_move_comes_last_while_another_thread_searches_it() {
        let team = Team::new();
        let mut other = Share::new(&team);
        other.next(false, || moves(PLY).next());
        assert_eq!(columns_searched(&team, PLY, false), [1, 2, 0]);
        assert_eq!(columns_searched(&team, PLY, true), [0, 1, 2]);
        assert_eq!(columns_searched(&team, PLY - 1, false), [0, 1, 2]);
        drop(other);
        assert_eq!(columns_searched(&team, PLY, false), [0, 1, 2]);
    }
}
