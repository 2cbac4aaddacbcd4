use std::fmt;

use crate::{Direction, IllegalMove, Point, RuleSet, Side};

/// Stones on a grid under a rule, with no notion of turns.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    rules: RuleSet,
    cells: Vec<Option<Side>>,
}

impl Board {
    /// An empty board.
    pub fn new(rules: RuleSet) -> Self {
        Self {
            rules,
            cells: vec![None; usize::from(rules.size()).pow(2)],
        }
    }

    /// The rule and the size.
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// The number of points along one edge.
    pub fn size(&self) -> u8 {
        self.rules.size()
    }

    /// The middle point; on an even board, the upper right of the middle four.
    pub fn centre(&self) -> Point {
        Point::new(self.size() / 2, self.size() / 2)
    }

    /// Whether `point` is on the board.
    pub fn contains(&self, point: Point) -> bool {
        point.column() < self.size() && point.row() < self.size()
    }

    /// The stone on `point`: `None` if it is empty or off the board.
    pub fn get(&self, point: Point) -> Option<Side> {
        self.index(point).and_then(|index| self.cells[index])
    }

    /// Whether `point` is on the board and empty.
    pub fn is_free(&self, point: Point) -> bool {
        self.contains(point) && self.get(point).is_none()
    }

    /// Whether no point is left.
    pub fn is_full(&self) -> bool {
        self.cells.iter().all(Option::is_some)
    }

    /// Puts a stone on `point` or clears it, whatever was there.
    ///
    /// # Errors
    ///
    /// [`IllegalMove::OffBoard`] if the point is not on the board.
    pub fn set(&mut self, point: Point, stone: Option<Side>) -> Result<(), IllegalMove> {
        let index = self.index(point).ok_or(IllegalMove::OffBoard(point))?;
        self.cells[index] = stone;
        Ok(())
    }

    /// Every point, row by row from the bottom.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let size = self.size();
        (0..size).flat_map(move |row| (0..size).map(move |column| Point::new(column, row)))
    }

    /// Every stone, row by row from the bottom.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Side)> + '_ {
        self.points()
            .filter_map(|point| Some((point, self.get(point)?)))
    }

    /// The unbroken run along `direction` that a stone of `side` on `point` is or would be in.
    pub fn run(&self, point: Point, side: Side, direction: Direction) -> Vec<Point> {
        let behind = self.reach(point, side, direction, -1);
        let ahead = self.reach(point, side, direction, 1);
        (-behind..=ahead)
            .filter_map(|steps| point.step(direction, steps))
            .collect()
    }

    /// Every point forbidden to Black.
    pub fn forbidden_points(&self) -> Vec<Point> {
        self.points()
            .filter(|&point| self.foul(point).is_some())
            .collect()
    }

    pub(crate) fn run_length(&self, point: Point, side: Side, direction: Direction) -> usize {
        let others = self.reach(point, side, direction, -1) + self.reach(point, side, direction, 1);
        1 + usize::from(others.unsigned_abs())
    }

    /// How many stones of `side` follow `point` without a gap, ahead (`sign` 1) or behind (-1).
    pub(crate) fn reach(&self, point: Point, side: Side, direction: Direction, sign: i8) -> i8 {
        let own = |steps| point.step(direction, steps).and_then(|p| self.get(p)) == Some(side);
        (1..)
            .take_while(|steps| own(sign * steps))
            .last()
            .unwrap_or(0)
    }

    /// A copy with one more stone. A point off the board changes nothing.
    pub(crate) fn with(&self, point: Point, side: Side) -> Self {
        let mut board = self.clone();
        if let Some(index) = self.index(point) {
            board.cells[index] = Some(side);
        }
        board
    }

    fn index(&self, point: Point) -> Option<usize> {
        let row_start = usize::from(point.row()) * usize::from(self.size());
        self.contains(point)
            .then_some(row_start + usize::from(point.column()))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.rules.rule())?;
        for row in self.cells.chunks(self.size().into()).rev() {
            for cell in row {
                f.write_str(match cell {
                    Some(Side::Black) => " X",
                    Some(Side::White) => " O",
                    None => " .",
                })?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
