//! Boards drawn in text: ours, other programs', and those that people type.

use std::ops::Range;

use wuziqi_rules::{Point, Side};

use super::{
    Pasted,
    diagram_rows::{Cell, Row, Style, Symbol, columns},
};
use crate::{
    FileFormat, Flaw, Remark,
    error::{Fault, excerpt},
    read::{
        draft::{Draft, Stated},
        text::{every_line, lines},
    },
};

/// More lines than the largest board has, with a frame between its rows.
const MOST_LINES: usize = 120;
/// How our own lines about the opening begin. A diagram has no moves for them to belong to.
#[rustfmt::skip]
const OPENING: [&str; 6] = ["Opening:", "Opening rule:", "开局：", "开局规则：", "開局：", "開局規則："];

/// Lines that belong to one drawing.
#[derive(Default)]
struct Block<'a> {
    rows: Vec<Row<'a>>,
    /// The first column's index, and how many are named.
    columns: Option<(u8, usize)>,
    /// Where it stands in the text.
    span: Range<usize>,
}

impl Block<'_> {
    /// Rules and rows of dots between the lines of a list are no board.
    fn is_board(&self) -> bool {
        let is_telling = |row: &Row| row.number.is_some() || row.has_stone();
        let is_tall = self.rows.len() >= 5 || self.columns.is_some();
        self.rows.len() >= 3 && (is_tall || self.rows.iter().any(is_telling))
    }
}

fn blocks(text: &str) -> impl Iterator<Item = Block<'_>> {
    let mut lines = every_line(text);
    std::iter::from_fn(move || {
        let mut block = Block::default();
        for line in lines.by_ref() {
            let named = columns(line);
            match Row::of(line) {
                _ if named.is_some() => block.columns = block.columns.or(named),
                Some(row) if block.rows.len() < MOST_LINES => block.rows.push(row),
                _ if block.is_board() => break,
                _ => {
                    block = Block::default();
                    continue;
                }
            }
            if block.span.is_empty() {
                block.span.start = line.offset;
            }
            block.span.end = line.offset + line.text.len();
        }
        block.is_board().then_some(block)
    })
}

pub(in crate::read) fn is_diagram(text: &str) -> bool {
    const LONGEST_START: usize = 64 << 10;
    let start = &text[..text.floor_char_boundary(LONGEST_START)];
    blocks(start).next().is_some()
}

pub(in crate::read) fn parse(text: &str) -> Result<Draft, Fault> {
    let mut blocks = blocks(text);
    let block = blocks.next().ok_or(Flaw::NotARecord)?;
    // Nothing tells which of two the words between them are about.
    if let Some(second) = blocks.next() {
        return Err(Flaw::SeveralDiagrams.at(second.span.start));
    }
    let mut game = Pasted::default();
    let beside = lines(text).filter(|line| !block.span.contains(&line.offset));
    let is_told = |line: &str| OPENING.iter().any(|it| line.trim_start().starts_with(it));
    let beside = beside.filter(|line| !is_told(line.text));
    beside.take(MOST_LINES).for_each(|line| game.hear(line));
    let grid = Grid::of(&block)?;
    let places = grid.places(&block, &mut game)?;
    let (stones, last) = grid.stones(&places, game.facts.symbols_swapped)?;
    game.stones = stones;
    let turn = game.facts.turn.as_ref().map(|turn| turn.0);
    // As a move it keeps its mark, and can be a foul.
    if let Some((index, offset)) = last.filter(|&(at, _)| turn != Some(game.stones[at].1)) {
        let (point, side) = game.stones.remove(index);
        game.first = Some(side);
        game.moves.push((point.into(), offset));
    }
    game.into_draft(FileFormat::Diagram)
}

/// Rows of equal length, from the top, each with its number.
struct Grid(Vec<(Option<u8>, Vec<Cell>)>);

/// Where a grid lies on the board: its first column, and each of its rows.
struct Places(u8, Vec<u8>);

/// The stones, and the index and offset of the one that was played last.
type Stones = (Vec<(Point, Side)>, Option<(usize, usize)>);

impl Grid {
    /// In the first style that gives a whole board, or else a part of one with coordinates.
    fn of(block: &Block) -> Result<Self, Fault> {
        let numbered = block.rows.iter().filter(|row| row.number.is_some()).count();
        let is_numbered = numbered >= 3;
        let drawn = |style| {
            let rows = block.rows.iter();
            let rows = rows.filter(|row| !is_numbered || row.number.is_some() || row.has_stone());
            let rows = rows.map(|row| (row.number, row.cells(style)));
            Self(rows.filter(|(_, cells)| !cells.is_empty()).collect())
        };
        let grids = Style::ALL.map(drawn);
        let wanted = |grid: &Self| match block.columns {
            Some((_, count)) if is_numbered => count,
            _ => grid.0.len(),
        };
        let misfits = |grid: &Self| {
            let rows = grid.0.iter();
            let fitting = rows
                .filter(|(_, cells)| cells.len() == wanted(grid))
                .count();
            (fitting < 3, grid.0.len() - fitting)
        };
        // Where several fit, the largest has taken no row for a part of the frame.
        let rank = |grid: &Self| match misfits(grid) {
            (true, _) => (true, 0, 0),
            (false, wrong) => (false, wrong, MOST_LINES - grid.0.len()),
        };
        let grid = grids.into_iter().min_by_key(rank).ok_or(Flaw::NotARecord)?;
        let (_, first) = grid.0.first().ok_or(Flaw::NotARecord)?;
        let points = wanted(&grid);
        let Some((_, cells)) = grid.0.iter().find(|(_, cells)| cells.len() != points) else {
            return Ok(grid);
        };
        let is_even = grid.0.iter().all(|(_, cells)| cells.len() == first.len());
        let fault = if is_even && points == grid.0.len() {
            let (width, height) = (first.len(), points);
            Flaw::PartOfBoard { width, height }
        } else {
            let found = cells.len();
            Flaw::RaggedRow { found, points }
        };
        Err(fault.at(cells[0].offset))
    }

    /// Tells `game` the size, if the whole board is drawn.
    fn places(&self, block: &Block, game: &mut Pasted) -> Result<Places, Fault> {
        let (height, width) = (self.0.len(), self.0[0].1.len());
        let mut rows: Vec<u8> = (0..height as u8).rev().collect();
        if self.0.iter().filter(|(number, _)| number.is_some()).count() > 1 {
            let numbers: Vec<_> = self.0.iter().map(|(number, _)| *number).collect();
            let rises = numbers[0] < numbers[1];
            let follows = |pair: &[Option<u8>]| match (pair[0], pair[1]) {
                (Some(above), Some(below)) => {
                    above.abs_diff(below) == 1 && rises == (above < below)
                }
                _ => false,
            };
            if let Some(above) = numbers.windows(2).position(|pair| !follows(pair)) {
                return Err(Flaw::RowOutOfOrder.at(self.0[above + 1].1[0].offset));
            }
            // Programs that count from 0 do not name points as players do.
            if !numbers.contains(&Some(0)) {
                rows = numbers.into_iter().flatten().map(|it| it - 1).collect();
                game.notes.extend(rises.then_some(Remark::RowsFromTop));
            }
        }
        let column = block.columns.map_or(0, |(first, _)| first);
        let is_corner = column == 0 && rows.contains(&0);
        let stated = game.facts.size.as_ref().map(|size| size.0.0 as usize);
        let is_named = block.columns.is_some() && self.0[0].0.is_some();
        if is_corner && width == height && !(is_named && stated > Some(width)) {
            game.facts.size = Some(Stated((width as u32, width as u32), block.span.start));
        }
        Ok(Places(column, rows))
    }

    fn stones(&self, Places(first, rows): &Places, swapped: bool) -> Result<Stones, Fault> {
        let all = || self.0.iter().flat_map(|(_, cells)| cells.iter().copied());
        let group_of = |wanted| {
            all().find_map(|cell| match cell.symbol() {
                Symbol::Stone(side, group) if side == wanted => Some(group),
                _ => None,
            })
        };
        let groups = Side::ALL.map(group_of);
        let unsure = all().filter(|cell| cell.symbol() == Symbol::Unsure).count();
        let unsure_is_black = groups[0].is_none()
            && (groups[1].is_some() || unsure == 1)
            && 2 * unsure < all().count();
        let (mut stones, mut marked) = (Vec::new(), Vec::new());
        for ((_, cells), &row) in self.0.iter().zip(rows) {
            for (cell, column) in cells.iter().zip(0..=u8::MAX) {
                let side = match cell.symbol() {
                    Symbol::Stone(side, group) if groups[side as usize] == Some(group) => side,
                    Symbol::Unsure if unsure_is_black => Side::Black,
                    Symbol::Empty | Symbol::Unsure => continue,
                    Symbol::Stone(..) | Symbol::Unknown => {
                        let symbol = excerpt(&cell.character.to_string());
                        return Err(Flaw::NotAStone(symbol).at(cell.offset));
                    }
                };
                marked.extend(cell.is_last.then_some((stones.len(), cell.offset)));
                let side = if swapped { side.opponent() } else { side };
                stones.push((Point::new(first.saturating_add(column), row), side));
            }
        }
        Ok((stones, marked.pop().filter(|_| marked.is_empty())))
    }
}
