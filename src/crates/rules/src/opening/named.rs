//! The 26 openings of renju.

use std::fmt;

use crate::{Game, Point, Side, Symmetry};

const OF_EACH_KIND: u8 = 13;

/// Move 3 of each, as steps right and up from the centre.
#[rustfmt::skip]
const THIRD_MOVES: [(i8, i8); 26] = [
    (0, 2), (1, 2), (2, 2), (1, 1), (2, 1), (1, 0), (2, 0),
    (0, -1), (1, -1), (2, -1), (0, -2), (1, -2), (2, -2),

    (2, 2), (2, 1), (2, 0), (2, -1), (2, -2), (1, 0), (1, -1),
    (1, -2), (0, -1), (0, -2), (-1, -1), (-1, -2), (-2, -2),
];

/// One of the 26 ways to play move 1 in the centre, move 2 next to it and move 3 in the central
/// 5×5. It is displayed as its code, `D1` to `D13` or `I1` to `I13`.
///
/// ```
/// use wuziqi_rules::{Game, NamedOpening, Point, RuleSet};
///
/// let mut game = Game::new(RuleSet::RENJU);
/// for point in ["h8", "g8", "g7"] {
///     game.play(point.parse::<Point>()?)?;
/// }
/// assert_eq!(NamedOpening::of(&game), NamedOpening::from_code("D4"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NamedOpening(u8);

impl NamedOpening {
    /// `D1` to `D13`, and then `I1` to `I13`.
    pub const ALL: [Self; 26] = {
        let mut all = [Self(0); 26];
        let mut index = 0;
        while index < all.len() {
            all[index] = Self(index as u8);
            index += 1;
        }
        all
    };

    /// Its place in [`ALL`](Self::ALL).
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Whether move 2 is beside move 1 in a row or column, and not on a diagonal.
    pub const fn is_direct(self) -> bool {
        self.0 < OF_EACH_KIND
    }

    /// From 1 to 13, among the direct openings or among the indirect.
    pub const fn number(self) -> u8 {
        self.0 % OF_EACH_KIND + 1
    }

    /// The opening that is displayed as `code`, in either case.
    pub fn from_code(code: &str) -> Option<Self> {
        (Self::ALL.into_iter()).find(|it| it.to_string().eq_ignore_ascii_case(code))
    }

    /// Its three moves as books show them, if a board of `size` has a centre and room for them.
    pub fn moves(self, size: u8) -> Option<[Point; 3]> {
        let centre = size / 2;
        let at = |(right, up)| {
            let [column, row] = [right, up].map(|steps| centre.saturating_add_signed(steps));
            Point::new(column, row)
        };
        let second = (i8::from(!self.is_direct()), 1);
        (size >= 5 && size % 2 == 1).then(|| [(0, 0), second, THIRD_MOVES[self.index()]].map(at))
    }

    /// The opening that `moves` are on a board of `size`, and the symmetry that carries them
    /// onto its own [`moves`](Self::moves).
    pub fn recognise(moves: [Point; 3], size: u8) -> Option<(Self, Symmetry)> {
        Symmetry::ALL.into_iter().find_map(|symmetry| {
            let [first, second, third] = moves.map(|point| symmetry.apply(point, size));
            let turned = Some([first?, second?, third?]);
            let named = Self::ALL.into_iter().find(|it| it.moves(size) == turned)?;
            Some((named, symmetry))
        })
    }

    /// The opening of `game`, if Black began it on an empty board with one of the 26.
    pub fn of(game: &Game) -> Option<Self> {
        let [first, second, third] = game.moves().first_chunk()?.map(|it| it.point());
        let played = game.moves().iter().filter_map(|it| it.point());
        let board = game.board();
        if board.stones().count() != played.count() || board.get(first?) != Some(Side::Black) {
            return None;
        }
        Some(Self::recognise([first?, second?, third?], board.size())?.0)
    }

    /// Who is known to win it in renju on 15×15 under [the RIF rule](crate::OpeningRule::Rif),
    /// with two offers. More offers favour White.
    pub const fn winner_under_rif(self) -> Option<Side> {
        match (self.is_direct(), self.number()) {
            (true, 1 | 2 | 4 | 6 | 7) | (false, 2..=4 | 6..=8 | 10) => Some(Side::Black),
            (_, 13) => Some(Side::White),
            _ => None,
        }
    }
}

impl fmt::Display for NamedOpening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.is_direct() { 'D' } else { 'I' };
        f.pad(&format!("{kind}{}", self.number()))
    }
}

impl fmt::Debug for NamedOpening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
