//! The numbers in a list of moves. One that does not follow shows a move too few or too many.

use std::ops::RangeInclusive;

/// A numbered line with fewer moves is no game.
const SHORTEST_GAME: usize = 3;

/// How many turns have been taken. A dash, a colour or a point in brackets may or may not be one.
pub(super) type Turns = RangeInclusive<usize>;

/// What the numbers of one list count. They all count the same.
#[derive(Clone, Copy, PartialEq)]
enum Unit {
    Moves,
    Pairs,
    Lines,
}

impl Unit {
    /// Whether `number` counts on from 1 after so many turns.
    fn fits(self, number: usize, turns: &Turns) -> bool {
        let Some(before) = number.checked_sub(1) else {
            return false;
        };
        match self {
            Self::Moves => turns.contains(&before),
            Self::Pairs => (turns.start() / 2..=turns.end() / 2).contains(&before),
            Self::Lines => false,
        }
    }
}

#[derive(Default)]
pub(super) struct Numbering {
    /// The units that all the numbers so far agree with.
    units: Vec<Unit>,
    /// The number that the list starts from.
    first: usize,
    /// The last number, and how many turns may have come before it.
    last: Option<(usize, usize)>,
}

impl Numbering {
    pub fn has_begun(&self) -> bool {
        self.last.is_some()
    }

    /// Whether there are numbers, and they count moves or pairs from 1.
    pub fn counts_moves(&self) -> bool {
        self.first == 1 && self.units.iter().any(|&it| it != Unit::Lines)
    }

    /// Whether `number` is that of the next move or pair.
    pub fn is_next(number: usize, turns: &Turns) -> bool {
        Unit::Moves.fits(number, turns) || Unit::Pairs.fits(number, turns)
    }

    /// Takes a number, and tells whether it may stand here.
    pub fn take(&mut self, number: usize, turns: &Turns, starts_line: bool) -> bool {
        let last = self.last.replace((number, *turns.end()));
        if last.is_none() {
            self.units = vec![Unit::Moves, Unit::Pairs, Unit::Lines];
            self.first = if *turns.start() == 0 { number } else { 1 };
        }
        let counted = (number.checked_sub(self.first)).map_or(0, |it| it.saturating_add(1));
        self.units.retain(|&unit| match (unit, last) {
            (Unit::Lines, None) => starts_line && *turns.start() == 0,
            (Unit::Lines, Some((last, before))) => {
                starts_line
                    && number.checked_sub(1) == Some(last)
                    && turns.end() - before >= SHORTEST_GAME
            }
            // A point before the first pair's number is no move of that pair.
            (Unit::Pairs, None) if counted == 1 => *turns.start() == 0,
            _ => unit.fits(counted, turns),
        });
        !self.units.is_empty()
    }
}
