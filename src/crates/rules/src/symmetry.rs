use crate::{Board, Point, Side};

/// One of the eight ways to turn or mirror a square board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry {
    /// Done first: columns become rows.
    transposes: bool,
    mirrors_columns: bool,
    mirrors_rows: bool,
}

impl Symmetry {
    /// All eight, the one that changes nothing first.
    pub const ALL: [Self; 8] = {
        let mut all = [Self::numbered(0); 8];
        let mut number = 1;
        while number < 8 {
            all[number] = Self::numbered(number);
            number += 1;
        }
        all
    };

    const fn numbered(number: usize) -> Self {
        Self {
            transposes: number & 1 != 0,
            mirrors_columns: number & 2 != 0,
            mirrors_rows: number & 4 != 0,
        }
    }

    /// Where `point` goes on a board of `size`, or `None` if it is not on that board.
    ///
    /// ```
    /// use wuziqi_rules::{Point, Symmetry};
    ///
    /// let centre = Point::new(7, 7);
    /// assert!(Symmetry::ALL.iter().all(|it| it.apply(centre, 15) == Some(centre)));
    /// ```
    pub fn apply(self, point: Point, size: u8) -> Option<Point> {
        let edge = i16::from(size) - 1;
        let shift = [self.mirrors_columns, self.mirrors_rows].map(|it| edge * i16::from(it));
        (point.column() < size && point.row() < size).then(|| shifted(self.turn(point), shift))?
    }

    /// The symmetry that undoes this one.
    pub const fn inverse(self) -> Self {
        if self.transposes {
            Self {
                transposes: true,
                mirrors_columns: self.mirrors_rows,
                mirrors_rows: self.mirrors_columns,
            }
        } else {
            self
        }
    }

    /// Turns or mirrors about `a1`, and so may leave the board.
    fn turn(self, point: Point) -> [i16; 2] {
        let (x, y) = (i16::from(point.column()), i16::from(point.row()));
        let (x, y) = if self.transposes { (y, x) } else { (x, y) };
        let signed = |value: i16, mirrors| if mirrors { -value } else { value };
        [
            signed(x, self.mirrors_columns),
            signed(y, self.mirrors_rows),
        ]
    }
}

fn shifted([x, y]: [i16; 2], [right, up]: [i16; 2]) -> Option<Point> {
    let (column, row) = (u8::try_from(x + right).ok()?, u8::try_from(y + up).ok()?);
    Some(Point::new(column, row))
}

impl Board {
    /// Whether a stone on `one` gives the same shape as a stone on `other`. What counts is the
    /// shape of the stones and not its place on the board, so an axis may miss the centre.
    ///
    /// ```
    /// use wuziqi_rules::{Board, Point, RuleSet, Side};
    ///
    /// let mut board = Board::new(RuleSet::GOMOKU);
    /// board.set(Point::new(3, 3), Some(Side::Black))?;
    /// assert!(board.are_twins(Point::new(2, 3), Point::new(3, 4)));
    /// assert!(!board.are_twins(Point::new(2, 3), Point::new(4, 4)));
    /// # Ok::<(), wuziqi_rules::IllegalMove>(())
    /// ```
    pub fn are_twins(&self, one: Point, other: Point) -> bool {
        Symmetry::ALL.into_iter().any(|symmetry| {
            let [x, y] = symmetry.turn(one);
            let shift = [i16::from(other.column()) - x, i16::from(other.row()) - y];
            let lands_on_its_like = |(point, side): (Point, Side)| {
                shifted(symmetry.turn(point), shift).and_then(|it| self.get(it)) == Some(side)
            };
            self.stones().all(lands_on_its_like)
        })
    }
}
