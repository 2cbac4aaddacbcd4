//! How threads divide a node's moves: each puts off the moves that another is searching, and
//! finds their values in the table when it comes back to them.

use std::{
    collections::VecDeque,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use super::{PLY, order::Attempt};

/// A shallower search is over too soon to be worth dividing.
const CLAIMED_DEPTH: i32 = PLY;
const SLOTS: usize = 4096;

/// The hashes of the positions that are being searched. A claim that is lost or mistaken changes
/// only the order of moves.
pub struct Claims(Box<[AtomicU64]>);

impl Claims {
    pub fn new() -> Self {
        Self((0..SLOTS).map(|_| AtomicU64::new(0)).collect())
    }

    fn take(&self, hash: u64) -> Option<Claim<'_>> {
        let slot = &self.0[hash as usize % SLOTS];
        (slot.swap(hash, Relaxed) != hash).then(|| Claim(slot))
    }
}

struct Claim<'a>(&'a AtomicU64);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

/// One thread's part in one node.
pub struct Share<'a> {
    claims: &'a Claims,
    held: Option<Claim<'a>>,
    put_off: VecDeque<Attempt>,
}

impl<'a> Share<'a> {
    pub fn new(claims: &'a Claims) -> Self {
        Self {
            claims,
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
            self.held = self.claims.take(hash);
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
    use crate::position::cell::Cell;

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

    fn columns_searched(claims: &Claims, depth: i32, is_desperate: bool) -> Vec<usize> {
        let (mut share, mut moves) = (Share::new(claims), moves(depth));
        std::iter::from_fn(|| share.next(is_desperate, || moves.next()))
            .map(|attempt| attempt.cell.column())
            .collect()
    }

    #[test]
    fn a_move_comes_last_while_another_thread_searches_it() {
        let claims = Claims::new();
        let mut other = Share::new(&claims);
        other.next(false, || moves(PLY).next());
        assert_eq!(columns_searched(&claims, PLY, false), [1, 2, 0]);
        assert_eq!(columns_searched(&claims, PLY, true), [0, 1, 2]);
        assert_eq!(columns_searched(&claims, PLY - 1, false), [0, 1, 2]);
        drop(other);
        assert_eq!(columns_searched(&claims, PLY, false), [0, 1, 2]);
    }
}
