use std::{error::Error, fmt, str::FromStr};

/// A place for a stone, written as a column letter and a row number. `a1` is bottom left.
///
/// A point knows no board, so it may lie off a given one.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    column: u8,
    row: u8,
}

impl Point {
    /// The point in `column` from the left and `row` from the bottom, both counted from 0.
    ///
    /// ```
    /// assert_eq!(wuziqi_rules::Point::new(7, 7).to_string(), "h8");
    /// ```
    pub const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row, from 0 at the bottom.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The point `steps` along `direction`, or `None` where a coordinate would be negative.
    ///
    /// ```
    /// use wuziqi_rules::{Direction, Point};
    ///
    /// assert_eq!(Point::new(0, 0).step(Direction::Rising, 2), Some(Point::new(2, 2)));
    /// assert_eq!(Point::new(0, 0).step(Direction::Row, -1), None);
    /// ```
    pub fn step(self, direction: Direction, steps: i8) -> Option<Self> {
        let (right, up) = direction.unit();
        Some(Self {
            column: self.column.checked_add_signed(steps.checked_mul(right)?)?,
            row: self.row.checked_add_signed(steps.checked_mul(up)?)?,
        })
    }

    /// The number of king's moves to `other`.
    ///
    /// ```
    /// use wuziqi_rules::Point;
    ///
    /// assert_eq!(Point::new(1, 4).distance(Point::new(3, 1)), 3);
    /// ```
    pub fn distance(self, other: Self) -> u8 {
        let across = self.column().abs_diff(other.column());
        across.max(self.row().abs_diff(other.row()))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = (b'a'..=b'z')
            .nth(self.column.into())
            .map_or('?', char::from);
        f.pad(&format!("{letter}{}", u16::from(self.row) + 1))
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Point {
    type Err = ParsePointError;

    /// Reads a letter of either case and a row number from 1 to 255.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (letter, digits) = text.as_bytes().split_first().ok_or(ParsePointError)?;
        if !letter.is_ascii_alphabetic() || !digits.iter().all(u8::is_ascii_digit) {
            return Err(ParsePointError);
        }
        let number: u8 = text[1..].parse().map_err(|_| ParsePointError)?;
        let row = number.checked_sub(1).ok_or(ParsePointError)?;
        Ok(Self::new(letter.to_ascii_lowercase() - b'a', row))
    }
}

/// The text is not a column letter followed by a row number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParsePointError;

impl fmt::Display for ParsePointError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a point is a column letter and a row number, such as h8")
    }
}

impl Error for ParsePointError {}

/// One of the four ways a line can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Direction {
    /// Left to right.
    Row,
    /// Bottom to top.
    Column,
    /// Bottom left to top right.
    Rising,
    /// Top left to bottom right.
    Falling,
}

impl Direction {
    /// All four directions.
    pub const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Rising, Self::Falling];

    const fn unit(self) -> (i8, i8) {
        match self {
            Self::Row => (1, 0),
            Self::Column => (0, 1),
            Self::Rising => (1, 1),
            Self::Falling => (1, -1),
        }
    }
}
