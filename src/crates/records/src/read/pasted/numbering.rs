//! The numbers in a list of moves. One that does not follow shows a move too few or too many.

use std::ops::RangeInclusive;

/// A numbered line with fewer moves is no game.
pub(super) const SHORTEST_GAME: usize = 3;

/// How many turns have been taken. A dash, a swap or a choice of colour may or may not be one.
pub(super) type Turns = RangeInclusive<usize>;

/// What the numbers of one list count. They all count the same.
#[derive(Clone, Copy, PartialEq)]
enum Unit {
    Moves,
    Pairs,
    /// Moves, but the first number has the three stones of Swap2.
    Swap2Turns,
    /// Moves, each with its number after it, as in `h8 (1)`.
    MovesBefore,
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
            Self::Pairs => turns.contains(&before.saturating_mul(2)),
            Self::Swap2Turns if before == 0 => turns.contains(&0),
            Self::Swap2Turns => turns.contains(&before.saturating_add(2)),
            Self::MovesBefore => turns.contains(&number),
            Self::Lines => false,
        }
    }
}

/// Where a number stands.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum NumberPlace {
    LineStart,
    /// Alone in brackets, as in `(3)`.
    Brackets,
    Inline,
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

    /// The first number, if the numbers count moves and those before it are missing.
    pub fn late_start(&self) -> Option<usize> {
        let goes_on = self.last.is_some_and(|it| it.0 > self.first);
        (self.first > 1 && goes_on && !self.units.contains(&Unit::Lines)).then_some(self.first)
    }

    /// Whether `number` is that of the next move or pair.
    pub fn is_next(number: usize, turns: &Turns) -> bool {
        let pairs = turns.start() / 2..=turns.end() / 2;
        Unit::Moves.fits(number, turns) || Unit::Moves.fits(number, &pairs)
    }

    /// Takes a number, and tells whether it may stand here.
    pub fn take(&mut self, number: usize, turns: &Turns, place: NumberPlace) -> bool {
        let starts_line = place == NumberPlace::LineStart;
        let last = self.last.replace((number, *turns.end()));
        if last.is_none() {
            self.units = vec![Unit::Moves, Unit::Pairs, Unit::Swap2Turns, Unit::Lines];
            self.units
                .extend((place == NumberPlace::Brackets).then_some(Unit::MovesBefore));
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
            // White's move may repeat the number of its pair, as in `1... i9`.
            (Unit::Pairs, Some((last, _))) if last == number => {
                turns.contains(&counted.saturating_mul(2).saturating_sub(1))
            }
            _ => unit.fits(counted, turns),
        });
        !self.units.is_empty()
    }
}
