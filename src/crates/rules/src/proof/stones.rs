//! A board that knows where to look for fives and fours. The rules still judge each one.

use crate::{Board, Direction, Point, Side};

/// One bit for each point, for each side. It is no hash, so two positions never share one.
pub(super) type Key = [[u64; 8]; 2];

/// What a stone of each side adds to the count of a window.
const UNITS: [u8; 2] = [1, 16];

pub(super) struct Stones {
    board: Board,
    key: Key,
    /// Every stretch of points that a winning line could fill.
    windows: Vec<(Direction, Vec<Point>)>,
    counts: Vec<u8>,
    /// The windows through each point.
    through: Vec<Vec<usize>>,
}

impl Stones {
    pub fn new(board: &Board) -> Self {
        let mut stones = Self {
            board: Board::new(board.rules()),
            key: Key::default(),
            windows: Vec::new(),
            counts: Vec::new(),
            through: vec![Vec::new(); board.points().count()],
        };
        let length = board.rules().rule().line_length() as i8;
        for start in board.points() {
            for direction in Direction::ALL {
                let step = |steps| (start.step(direction, steps)).filter(|&it| board.contains(it));
                let Some(points) = (0..length).map(step).collect::<Option<Vec<_>>>() else {
                    continue;
                };
                for &point in &points {
                    let index = stones.index(point);
                    stones.through[index].push(stones.windows.len());
                }
                stones.windows.push((direction, points));
                stones.counts.push(0);
            }
        }
        for (point, side) in board.stones() {
            stones.put(point, side);
        }
        stones
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn key(&self) -> Key {
        self.key
    }

    pub fn put(&mut self, point: Point, side: Side) {
        self.change(point, side, Some(side), u8::wrapping_add);
    }

    pub fn take(&mut self, point: Point, side: Side) {
        self.change(point, side, None, u8::wrapping_sub);
    }

    fn change(&mut self, point: Point, side: Side, stone: Option<Side>, by: impl Fn(u8, u8) -> u8) {
        let index = self.index(point);
        self.board.set(point, stone).expect("it is on the board");
        self.key[side as usize][index / 64] ^= 1 << (index % 64);
        for &window in &self.through[index] {
            self.counts[window] = by(self.counts[window], UNITS[side as usize]);
        }
    }

    fn index(&self, point: Point) -> usize {
        usize::from(point.row()) * usize::from(self.board.size()) + usize::from(point.column())
    }

    pub fn allows(&self, point: Point, side: Side) -> bool {
        self.board.is_free(point) && (side == Side::White || self.board.foul(point).is_none())
    }

    /// The count of a window that holds only stones of `side`, and lacks `missing` of them.
    fn count_lacking(&self, side: Side, missing: usize) -> u8 {
        let length = self.board.rules().rule().line_length();
        length.saturating_sub(missing) as u8 * UNITS[side as usize]
    }

    /// The free points of the windows that `side` could fill with `missing` more stones.
    pub fn lacking(&self, side: Side, missing: usize) -> Vec<Point> {
        let (wanted, mut points) = (self.count_lacking(side, missing), Vec::new());
        // Few windows match, and looking through many at once is far quicker.
        let chunks = self.counts.chunks(32).zip(self.windows.chunks(32));
        for (counts, windows) in chunks.filter(|(counts, _)| counts.contains(&wanted)) {
            for (_, (_, window)) in counts.iter().zip(windows).filter(|it| *it.0 == wanted) {
                points.extend(window.iter().filter(|&&it| self.board.is_free(it)));
            }
        }
        points.sort_unstable();
        points.dedup();
        points
    }

    /// Where `side` wins at once.
    pub fn fives(&self, side: Side) -> Vec<Point> {
        let mut points = self.lacking(side, 1);
        points.retain(|&point| self.board.winning_line(point, side).is_some());
        points
    }

    /// Where one stone of the other side leaves `owner` none of its [`Self::fives`].
    pub fn blocks(&self, owner: Side) -> Vec<Point> {
        self.board.blocks_of(&self.fives(owner), owner)
    }

    /// In how many directions a stone on the free `point` might make a three or more.
    pub fn loud_lines(&self, point: Point, side: Side) -> u32 {
        let loud = [1, 2, 3].map(|missing| self.count_lacking(side, missing));
        let windows = self.through[self.index(point)].iter();
        windows
            .filter(|&&window| loud.contains(&self.counts[window]))
            .fold(0u8, |all, &window| all | 1 << self.windows[window].0 as u8)
            .count_ones()
    }
}
