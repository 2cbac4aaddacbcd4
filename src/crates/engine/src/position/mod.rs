//! The engine's board: for every free point it knows what a stone there would make.

pub mod blocks;
pub mod cell;
mod fouls;
pub mod fours;
pub mod ring;
pub mod shape;
pub mod tactics;
#[cfg(test)]
mod tests;
mod update;
pub mod window;

use wide::u8x16;
use wuziqi_rules::{Game, Rule, RuleSet, Side};

use cell::{Cell, CellMap, CellSet};
use ring::LEAPS;
use shape::{CENTRE, INNER, OUTER, Shapes, threat};
use update::Update;
use window::{Entry, Tables, ThreatBits, WINDOWS};

/// What the network is told of a free point: the window of each line, then the ring's key added
/// to [`WINDOWS`].
pub type Inputs = [u16; RING_SLOT + 1];
const RING_SLOT: usize = 4;

/// A free point's view of its four lines. It is left as it was while a stone stands there,
/// because moves are only ever taken back in reverse order.
#[derive(Clone, Copy, Default)]
#[repr(C, align(16))]
struct Spot {
    keys: [u32; 4],
    inputs: Inputs,
    shapes: [Shapes; 2],
}

/// One input of one point that a stone changed.
#[derive(Clone, Copy, Default)]
pub struct Change {
    before: Spot,
    threats_before: [u8; 2],
    pub cell: Cell,
    slot: u16,
    pub old_input: u16,
    pub new_input: u16,
}

impl Change {
    pub fn old_inputs(&self) -> &Inputs {
        &self.before.inputs
    }

    /// The direction of the window that changed, or the next number for the ring.
    #[inline(always)]
    pub fn slot(&self) -> usize {
        self.slot.into()
    }
}

/// The most points that see one stone, rounded up so that a remainder spares a bounds check.
const MOST_CHANGES: usize = (40 + LEAPS.len()).next_power_of_two();

/// The state after one turn.
#[derive(Clone, Copy)]
struct Turn {
    stone: Option<Cell>,
    to_move: Side,
    hash: u64,
    /// Each side's threat bits over all free points.
    threats: [u8; 2],
    /// Each side's threat bits on the point that the stone covers.
    covered: [u8; 2],
    changes_end: usize,
}

#[derive(Clone)]
pub struct Position {
    rules: RuleSet,
    tables: &'static Tables,
    /// The places in a line that see its centre.
    reach: u32,
    spots: Box<CellMap<Spot>>,
    /// The threat bits of each spot's shapes, laid out for scanning, and zero under a stone.
    threats: [CellMap<u8>; 2],
    /// The free points of each line in each direction, shifted up by [`CENTRE`].
    free: [[u32; 64]; 4],
    free_count: usize,
    now: Turn,
    earlier: Vec<Turn>,
    changes: Vec<Change>,
    /// The fewest turns that the position has had since [`Self::take_unchanged_turns`].
    unchanged_turns: usize,
}

impl Position {
    pub fn new(rules: RuleSet) -> Self {
        let rule = rules.rule();
        let size = usize::from(rules.size());
        let hash = scramble(1 << 32 | (rule as u64) << 8 | size as u64);
        let mut position = Self {
            rules,
            tables: Tables::of(rule),
            reach: if window::sees_far(rule) {
                INNER | OUTER
            } else {
                INNER
            },
            spots: Box::default(),
            threats: Default::default(),
            free: [[0; 64]; 4],
            free_count: size * size,
            now: Turn {
                stone: None,
                to_move: Side::Black,
                hash,
                threats: [0; 2],
                covered: [0; 2],
                changes_end: 0,
            },
            earlier: Vec::new(),
            changes: Vec::new(),
            unchanged_turns: 0,
        };
        let cells = || (0..size * size).map(|index| Cell::new(index % size, index / size));
        cells().for_each(|cell| position.toggle_free(cell));
        cells().for_each(|cell| position.set_up_spot(cell));
        position.now.threats = position.gather_threats();
        position
    }

    pub fn from_game(game: &Game) -> Self {
        let mut position = Self::new(game.rules());
        for (point, side) in game.board().stones() {
            position.place(point.into(), side);
        }
        if position.to_move() != game.to_move() {
            position.pass();
        }
        position
    }

    fn set_up_spot(&mut self, cell: Cell) {
        let mut spot = Spot::default();
        spot.inputs[RING_SLOT] = WINDOWS as u16;
        for direction in 0..4 {
            let line = self.free_around(cell, direction);
            let behind = (line & ((1 << CENTRE) - 1)).count_ones() as usize;
            let ahead = (line >> (CENTRE + 1)).count_ones() as usize;
            let key = window::empty_key(behind, ahead);
            spot.set_entry(direction, key, self.tables.entries[key as usize]);
        }
        self.spots[cell] = spot;
        [self.threats[0][cell], self.threats[1][cell]] = spot.threats(self.tables.threat_bits());
    }

    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    pub fn is_renju(&self) -> bool {
        self.rules.rule() == Rule::Renju
    }

    pub fn to_move(&self) -> Side {
        self.now.to_move
    }

    pub fn hash(&self) -> u64 {
        self.now.hash
    }

    /// The hash that the position would have after a stone on `cell`.
    pub fn hash_after(&self, cell: Cell) -> u64 {
        self.now.hash ^ stone_hash(cell, self.to_move()) ^ WHITE_TO_MOVE
    }

    pub fn free_count(&self) -> usize {
        self.free_count
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.free[0][cell.row()] >> CENTRE >> cell.column() & 1 != 0
    }

    pub fn free_cells(&self) -> CellSet {
        CellSet(std::array::from_fn(|row| self.free[0][row] >> CENTRE))
    }

    /// The free points close enough to a stone to be worth a look.
    pub fn near_cells(&self) -> CellSet {
        let mut near = self.stones().surroundings();
        near &= self.free_cells();
        near
    }

    /// The free points beside a stone, and those where either side would make a three or a four.
    pub fn close_cells(&self) -> CellSet {
        let mut close = self.stones().neighbours();
        close &= self.free_cells();
        for side in Side::ALL {
            close |= self.cells_making(side, threat::THREE | threat::FOUR);
        }
        close
    }

    fn stones(&self) -> CellSet {
        let size = usize::from(self.rules.size());
        let board = CellSet(std::array::from_fn(|row| {
            if row < size { (1 << size) - 1 } else { 0 }
        }));
        board.without(&self.free_cells())
    }

    /// The free places of the line through `cell`, with `cell` at [`CENTRE`].
    fn free_around(&self, cell: Cell, direction: usize) -> u32 {
        let (line, place) = cell.line(direction);
        self.free[direction][line % 64] >> place & self.reach
    }

    /// One bit for each of the [`LEAPS`] from `cell` that reaches a free point.
    fn free_leaps(&self, cell: Cell) -> u32 {
        LEAPS.iter().rev().fold(0, |all, &(across, up)| {
            let row = self.free[0][(cell.row() as i32 + up) as usize % 64];
            all << 1 | row >> ((CENTRE + cell.column()) as i32 + across) & 1
        })
    }

    pub fn inputs(&self, cell: Cell) -> &Inputs {
        &self.spots[cell].inputs
    }

    pub fn shapes(&self, cell: Cell, side: Side) -> Shapes {
        self.spots[cell].shapes[side as usize]
    }

    /// Whether a stone of `side` on `cell` has any of the [`shape::threat`] bits `wanted`.
    pub fn makes(&self, cell: Cell, side: Side, wanted: u8) -> bool {
        self.threats[side as usize][cell] & wanted != 0
    }

    /// Whether [`Self::makes`] holds anywhere.
    pub fn can_make(&self, side: Side, wanted: u8) -> bool {
        self.now.threats[side as usize] & wanted != 0
    }

    /// Where [`Self::makes`] holds.
    pub fn cells_making(&self, side: Side, wanted: u8) -> CellSet {
        let mut cells = CellSet::default();
        let lacking = |half: u8x16| {
            (half & u8x16::splat(wanted))
                .simd_eq(u8x16::ZERO)
                .to_bitmask()
        };
        for (bits, [left, right]) in cells.0.iter_mut().zip(self.threat_rows(side)) {
            *bits = !(lacking(left) | lacking(right) << 16);
        }
        cells
    }

    fn threat_rows(&self, side: Side) -> impl Iterator<Item = [u8x16; 2]> {
        let rows = &self.threats[side as usize].rows()[..self.rules.size().into()];
        rows.iter()
            .map(|row| [0, 1].map(|half| u8x16::new(row.as_chunks().0[half])))
    }

    fn gather_threats(&self) -> [u8; 2] {
        Side::ALL.map(|side| {
            let all = self
                .threat_rows(side)
                .fold(u8x16::ZERO, |all, [left, right]| all | left | right);
            all.to_array().into_iter().fold(0, |all, bits| all | bits)
        })
    }

    /// Plays the free `cell` for the side to move.
    pub fn play(&mut self, cell: Cell) {
        self.place(cell, self.to_move());
    }

    pub fn pass(&mut self) {
        self.earlier.push(self.now);
        self.now.stone = None;
        self.now.to_move = self.now.to_move.opponent();
        self.now.hash ^= WHITE_TO_MOVE;
    }

    /// A turn in which a stone of either side lands on the free `cell`.
    fn place(&mut self, cell: Cell, side: Side) {
        assert!(self.is_free(cell));
        self.pass();
        let start = self.now.changes_end;
        if self.changes.len() < start + MOST_CHANGES {
            self.changes
                .resize(start + 16 * MOST_CHANGES, Change::default());
        }
        let lines = [0, 1, 2, 3].map(|direction| self.free_around(cell, direction));
        let leaps = self.free_leaps(cell);
        let mut update = Update {
            cell,
            digit: side as u32 + 1,
            entries: &self.tables.entries,
            threat_bits: self.tables.threat_bits(),
            spots: &mut self.spots,
            threats: &mut self.threats,
            changes: (self.changes[start..].first_chunk_mut()).expect("room was made"),
            count: 0,
        };
        update.line::<0>(lines[0]);
        update.line::<1>(lines[1]);
        update.line::<2>(lines[2]);
        update.line::<3>(lines[3]);
        update.ring(leaps);
        let end = start + update.count;
        self.now.covered = [0, 1].map(|side| std::mem::take(&mut self.threats[side][cell]));
        self.toggle_free(cell);
        self.free_count -= 1;
        self.now.stone = Some(cell);
        self.now.hash ^= stone_hash(cell, side);
        self.now.changes_end = end;
        self.now.threats = self.gather_threats();
    }

    /// Takes back the last stone or pass.
    pub fn undo(&mut self) {
        let Some(before) = self.earlier.pop() else {
            return;
        };
        if let Some(cell) = self.now.stone {
            let (spots, [black, white]) = (&mut *self.spots, &mut self.threats);
            for change in &self.changes[before.changes_end..self.now.changes_end] {
                spots[change.cell] = change.before;
                [black[change.cell], white[change.cell]] = change.threats_before;
            }
            [black[cell], white[cell]] = self.now.covered;
            self.toggle_free(cell);
            self.free_count += 1;
        }
        self.now = before;
        self.unchanged_turns = self.unchanged_turns.min(self.turns());
    }

    fn toggle_free(&mut self, cell: Cell) {
        for direction in 0..4 {
            let (line, place) = cell.line(direction);
            self.free[direction][line % 64] ^= 1 << (place + CENTRE);
        }
    }

    /// How many stones and passes there have been.
    pub fn turns(&self) -> usize {
        self.earlier.len()
    }

    /// How many of the first turns have stood since the last call, so that an observer can
    /// catch up with the rest only when it needs to.
    pub fn take_unchanged_turns(&mut self) -> usize {
        let turns = self.turns();
        std::mem::replace(&mut self.unchanged_turns, turns)
    }

    /// The stone of a turn, counted from 0, and what it changed.
    pub fn turn(&self, index: usize) -> (Option<Cell>, &[Change]) {
        let after = self.earlier.get(index + 1).unwrap_or(&self.now);
        (
            after.stone,
            &self.changes[self.earlier[index].changes_end..after.changes_end],
        )
    }
}

impl Spot {
    #[inline(always)]
    fn set_entry(&mut self, direction: usize, key: u32, entry: Entry) {
        self.keys[direction] = key;
        self.inputs[direction] = entry.window;
        for side in 0..2 {
            self.shapes[side] = self.shapes[side].with(direction, entry.shapes[side]);
        }
    }

    #[inline(always)]
    fn threats(&self, bits: [&ThreatBits; 2]) -> [u8; 2] {
        [0, 1].map(|side| bits[side][usize::from(self.shapes[side].0)])
    }
}

const WHITE_TO_MOVE: u64 = scramble(1 << 33);

fn stone_hash(cell: Cell, side: Side) -> u64 {
    scramble((2 * cell.index() + side as usize + 1) as u64)
}

/// Spreads a number over all 64 bits.
pub const fn scramble(number: u64) -> u64 {
    let mixed = number.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    mixed ^ mixed >> 31
}
