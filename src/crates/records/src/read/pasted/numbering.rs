//! The numbers in a list of moves. One that does not follow shows that moves are missing.

/// What the numbers so far have been.
#[derive(Default)]
pub(super) struct Numbering {
    /// The last number, and how many moves came before it.
    last: Option<(usize, usize)>,
    /// Whether some number was that of a line or a game, and not of a move or a pair.
    counts_lines: bool,
}

impl Numbering {
    pub fn has_begun(&self) -> bool {
        self.last.is_some()
    }

    /// Whether there are numbers, and all of them count moves or pairs.
    pub fn counts_moves(&self) -> bool {
        self.has_begun() && !self.counts_lines
    }

    /// Whether `number` is that of the next move or pair. `slots` may have taken turns too.
    pub fn is_next(number: usize, moves: usize, slots: usize) -> bool {
        [moves, moves + slots]
            .iter()
            .any(|it| number == it + 1 || number == it / 2 + 1)
    }

    /// Takes a number, and tells whether it may stand here.
    pub fn take(&mut self, number: usize, moves: usize, slots: usize) -> bool {
        let is_next = Self::is_next(number, moves, slots);
        self.counts_lines |= !is_next;
        let follows = |(last, before): (usize, usize)| {
            let since = moves - before;
            [0, 1, since, since / 2]
                .iter()
                .any(|it| number.checked_sub(*it) == Some(last))
        };
        let last = self.last.replace((number, moves));
        is_next || last.map_or(moves == 0, follows)
    }
}
