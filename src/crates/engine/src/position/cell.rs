//! Points as array indices, and sets of them as bit rows.

use std::ops::{BitAndAssign, BitOrAssign, Index, IndexMut};

use wuziqi_rules::Point;

const STRIDE: usize = 32;
const CELLS: usize = STRIDE * STRIDE;
/// The largest board size, rounded up for vector instructions.
pub const ROWS: usize = 24;

/// A point, as `row * 32 + column`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell(u16);

impl Cell {
    pub const BITS: u32 = CELLS.ilog2();

    pub fn new(column: usize, row: usize) -> Self {
        Self((row * STRIDE + column) as u16)
    }

    /// The cell in the low [`Self::BITS`] bits.
    pub fn from_bits(bits: u32) -> Self {
        Self((bits as usize % CELLS) as u16)
    }

    /// The remainder changes nothing, but spares a bounds check.
    pub fn index(self) -> usize {
        usize::from(self.0) % CELLS
    }

    pub fn column(self) -> usize {
        self.index() % STRIDE
    }

    pub fn row(self) -> usize {
        self.index() / STRIDE
    }

    /// The cell `steps` along a direction. The caller knows that it is on the board.
    pub fn step(self, direction: usize, steps: i32) -> Self {
        const UNIT: [i32; 4] = [1, STRIDE as i32, STRIDE as i32 + 1, 1 - STRIDE as i32];
        Self((i32::from(self.0) + steps * UNIT[direction]) as u16)
    }

    /// The cell so far across and up. The caller knows that it is on the board.
    pub fn offset(self, (across, up): (i32, i32)) -> Self {
        Self((i32::from(self.0) + across + up * STRIDE as i32) as u16)
    }

    /// Whether it is within two steps of `other`.
    #[inline(always)]
    pub fn is_near(self, other: Self) -> bool {
        // Rows are padded, so a difference of columns never reads as one of rows.
        let from_corner = (self.index() + 2 * STRIDE + 2).wrapping_sub(other.index());
        (from_corner < 5 * STRIDE) & (from_corner % STRIDE < 5)
    }

    /// The direction in which `other` is near enough to share a five with it, if there is one.
    pub fn direction_to(self, other: Self) -> Option<usize> {
        let across = other.column() as i32 - self.column() as i32;
        let up = other.row() as i32 - self.row() as i32;
        if across.abs().max(up.abs()) > 4 {
            return None;
        }
        [up, across, across - up, across + up]
            .iter()
            .position(|&offset| offset == 0)
    }

    /// Which line along a direction the cell is in, and its place in that line.
    pub fn line(self, direction: usize) -> (usize, usize) {
        let (column, row) = (self.column(), self.row());
        match direction {
            0 => (row, column),
            1 => (column, row),
            2 => (column + STRIDE - row, column),
            _ => (column + row, column),
        }
    }
}

impl From<Point> for Cell {
    fn from(point: Point) -> Self {
        Self::new(point.column().into(), point.row().into())
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self::new(cell.column() as u8, cell.row() as u8)
    }
}

/// One value for each cell.
#[derive(Clone)]
#[repr(align(64))]
pub struct CellMap<T>([T; CELLS]);

impl<T: Copy + Default> Default for CellMap<T> {
    fn default() -> Self {
        Self([T::default(); CELLS])
    }
}

impl<T> CellMap<T> {
    pub fn rows(&self) -> &[[T; STRIDE]] {
        self.0.as_chunks().0
    }
}

impl<T> Index<Cell> for CellMap<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index()]
    }
}

impl<T> IndexMut<Cell> for CellMap<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index()]
    }
}

/// A set of cells: one bit for each column of each row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet(pub [u32; ROWS]);

impl CellSet {
    pub const EMPTY: Self = Self([0; ROWS]);

    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.row()] |= 1 << cell.column();
    }

    pub fn set(&mut self, cell: Cell, is_in: bool) {
        let row = &mut self.0[cell.row()];
        *row = *row & !(1 << cell.column()) | u32::from(is_in) << cell.column();
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.row()] >> cell.column() & 1 != 0
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.0.iter().map(|row| row.count_ones()).sum::<u32>() as usize
    }

    pub fn without(mut self, other: &Self) -> Self {
        self.0
            .iter_mut()
            .zip(other.0)
            .for_each(|(row, bits)| *row &= !bits);
        self
    }

    /// The cells within one step of the set.
    pub fn neighbours(&self) -> Self {
        let mut padded = [0; ROWS + 2];
        padded[1..=ROWS].copy_from_slice(&self.0);
        Self(std::array::from_fn(|row| {
            let close = padded[row] | padded[row + 1] | padded[row + 2];
            close | close << 1 | close >> 1
        }))
    }

    /// The cells within two steps of the set, or three along a line.
    pub fn surroundings(&self) -> Self {
        let mut padded = [0; ROWS + 6];
        padded[3..ROWS + 3].copy_from_slice(&self.0);
        Self(std::array::from_fn(|row| {
            let close = padded[row + 1..row + 6]
                .iter()
                .fold(0, |all, bits| all | bits);
            let far = padded[row] | padded[row + 6];
            let ends = far | padded[row + 3];
            close | close << 1 | close << 2 | close >> 1 | close >> 2 | far | ends << 3 | ends >> 3
        }))
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0
            .iter_mut()
            .zip(other.0)
            .for_each(|(row, bits)| *row |= bits);
    }
}

impl BitAndAssign for CellSet {
    fn bitand_assign(&mut self, other: Self) {
        self.0
            .iter_mut()
            .zip(other.0)
            .for_each(|(row, bits)| *row &= bits);
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    fn into_iter(self) -> Cells {
        let occupied_rows = (0..ROWS).fold(0, |all, row| all | u32::from(self.0[row] != 0) << row);
        Cells {
            set: self,
            occupied_rows,
        }
    }
}

/// The cells of a set, row by row.
pub struct Cells {
    set: CellSet,
    occupied_rows: u32,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let row = self.occupied_rows.trailing_zeros() as usize;
        let bits = self.set.0.get_mut(row)?;
        let column = bits.trailing_zeros() as usize;
        *bits &= *bits - 1;
        self.occupied_rows &= self.occupied_rows - u32::from(*bits == 0);
        Some(Cell::new(column, row))
    }
}

/// The places of the set bits, lowest first.
pub fn set_bits(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}
