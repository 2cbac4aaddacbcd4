//! Boards drawn in text: ours, other programs', and those that people type.

use std::{collections::HashMap, ops::Range};

use strum::VariantArray;
use wuziqi_rules::{Point, Side};

use super::{
    Games, Pasted, add_game,
    diagram_rows::{Cell, Row, RowLayout, Symbol, columns},
    drafts,
    facts::Facts,
    list,
    tokens::{Token, is_all_moves, words},
};
use crate::{
    Cause, Format, Kind, Note, Progress,
    book::kind,
    error::{Fault, excerpt},
    read::{
        Drafts,
        draft::Stated,
        text::{TextLine, every_line, lines},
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
    let mut lines = every_line(text).peekable();
    std::iter::from_fn(move || {
        let mut block = Block::default();
        while let Some(&line) = lines.peek() {
            let (named, row) = (columns(line), Row::of(line));
            // The next diagram may follow without a word between them.
            let number = row.and_then(|it| it.number).filter(|_| named.is_none());
            let first = block.rows.iter().find_map(|it| it.number);
            if number.is_some() && number == first && block.rows.len() >= 5 {
                break;
            }
            lines.next();
            match row {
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

/// Each diagram is a game.
pub(in crate::read) fn parse(text: &str, progress: &Progress) -> Result<Drafts, Fault> {
    let spans: Vec<_> = blocks(text).map(|it| it.span).collect();
    let (Some(first), Some(last)) = (spans.first(), spans.last()) else {
        return Err(Cause::NotARecord.into());
    };
    let captions = |part: Range<usize>| {
        let start = part.start;
        lines(&text[part]).map(move |line| line.after(start))
    };
    let is_state = |line: &TextLine| {
        let (facts, _) = Facts::split_off(*line, true);
        facts.turn.is_some() || facts.result.is_some() || is_list(line)
    };
    let is_below = captions(last.end..text.len()).any(|it| is_state(&it));
    // Nothing would tell which of two diagrams the words between them are about.
    if spans.len() > 1 && is_below && captions(0..first.start).any(|it| is_state(&it)) {
        return Err(Cause::UnclearCaption.at(first.end));
    }
    let (mut games, mut start) = (Games::new(), 0);
    for (index, block) in blocks(text).enumerate() {
        progress.report(block.span.start, text.len())?;
        let end = spans.get(index + 1).map_or(text.len(), |next| {
            let stated = captions(block.span.end..next.start).filter(|it| is_below && is_state(it));
            stated
                .last()
                .map_or(block.span.end, |it| it.offset + it.text.len())
        });
        let beside = captions(start..block.span.start).chain(captions(block.span.end..end));
        let heading = games.first().and_then(|it| Some(&it.as_ref().ok()?.facts));
        let game = game(text, &block, beside, heading);
        add_game(&mut games, game)?;
        start = end;
    }
    Ok(drafts(games, Format::Diagram))
}

fn is_list(line: &TextLine) -> bool {
    is_all_moves(*line) || words(*line).map(|it| it.token).eq([Token::Label])
}

/// `heading` is what was said of the first diagram of the text.
fn game<'a>(
    text: &str,
    block: &Block,
    beside: impl Iterator<Item = TextLine<'a>>,
    heading: Option<&Facts>,
) -> Result<Pasted, Fault> {
    let mut game = Pasted::default();
    let is_told = |line: &TextLine| OPENING.iter().any(|it| line.text.starts_with(it));
    let (listed, said): (Vec<_>, Vec<_>) = beside.filter(|it| !is_told(it)).partition(is_list);
    if let Some(kind) = said.iter().find_map(|line| Kind::in_words(line.text)) {
        game.facts.set(kind::PROPERTY, &kind.name());
    }
    said.into_iter().for_each(|line| game.hear(line));
    heading.inspect(|it| game.facts.inherit(it));
    let grid = Grid::of(block)?;
    let places = grid.places(block, &mut game)?;
    let (mut stones, last) = grid.stones(&places)?;
    let turn = game.facts.turn.as_ref().map(|turn| turn.0.0);
    let crosses = game.facts.crosses.or_else(|| {
        // quintet draws Black as a small `o`, and Black never has fewer stones in a game.
        let whites = stones.iter().filter(|it| it.1 == Side::White).count();
        let crosses = Side::ALL[usize::from(2 * whites > stones.len())];
        let note = Note::AssumedBlack(['x', 'o'][crosses as usize]);
        grid.has_small_noughts().then(|| game.notes.push(note))?;
        Some(crosses)
    });
    if crosses == Some(Side::White) {
        stones.iter_mut().for_each(|it| it.1 = it.1.opponent());
    }
    game.stones = stones;
    if let Some(first) = listed.iter().find(|it| is_all_moves(**it)) {
        let is_labelled = words(listed[0]).any(|it| it.token == Token::Label);
        let mut lists = list::games_in(text, listed.iter().copied(), &Progress::default())?;
        let list = Some(lists.remove(0)?).filter(|it| lists.is_empty() && it.stones.is_empty());
        let mismatch = Cause::MovesUnlikeDiagram.at(first.offset);
        return list
            .and_then(|it| with_moves(game, it, is_labelled))
            .ok_or(mismatch);
    }
    // As a move it keeps its mark, and can be a foul.
    if let Some((index, offset)) = last.filter(|&(at, _)| turn != Some(game.stones[at].1)) {
        let (point, side) = game.stones.remove(index);
        game.first = Some(side);
        game.moves.push((point.into(), offset));
    }
    Ok(game)
}

/// The moves beside a diagram lead to it, as RenLib's do, or follow it under the label `Moves:`.
fn with_moves(mut game: Pasted, list: Pasted, is_labelled: bool) -> Option<Pasted> {
    let sides = Side::ALL.into_iter().cycle();
    let placed = list.moves.iter().zip(sides);
    let placed: HashMap<_, _> = placed
        .filter_map(|(it, side)| Some((it.0.point()?, side)))
        .collect();
    if placed == HashMap::from_iter(game.stones.iter().copied()) {
        game.stones.clear();
        game.notes
            .retain(|it| !matches!(it, Note::SkippedText(text) if text.contains("Text Board")));
    } else if !is_labelled || game.stones.iter().any(|it| placed.contains_key(&it.0)) {
        return None;
    }
    game.notes.extend(list.notes);
    game.facts.add(list.facts);
    Some(Pasted {
        moves: list.moves,
        decisions: list.decisions,
        ..game
    })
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
        let grids: Vec<_> = RowLayout::VARIANTS.iter().copied().map(drawn).collect();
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
        let grid = grids
            .into_iter()
            .min_by_key(rank)
            .ok_or(Cause::NotARecord)?;
        let (_, first) = grid.0.first().ok_or(Cause::NotARecord)?;
        let points = wanted(&grid);
        let Some((_, cells)) = grid.0.iter().find(|(_, cells)| cells.len() != points) else {
            return Ok(grid);
        };
        let is_even = grid.0.iter().all(|(_, cells)| cells.len() == first.len());
        let fault = if is_even && points == grid.0.len() {
            let (width, height) = (first.len(), points);
            Cause::PartOfBoard { width, height }
        } else {
            let found = cells.len();
            Cause::RaggedRow { found, points }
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
                return Err(Cause::RowOutOfOrder.at(self.0[above + 1].1[0].offset));
            }
            // Programs that count from 0 do not name points as players do.
            if !numbers.contains(&Some(0)) {
                rows = numbers.into_iter().flatten().map(|it| it - 1).collect();
                game.notes.extend(rises.then_some(Note::RowsFromTop));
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

    fn has_small_noughts(&self) -> bool {
        let cells = || self.0.iter().flat_map(|it| &it.1);
        let is_small = |it: &Cell| it.symbol() == Symbol::Empty || "xo".contains(it.character);
        cells().any(|it| it.character == 'o') && cells().all(is_small)
    }

    fn stones(&self, Places(first, rows): &Places) -> Result<Stones, Fault> {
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
                        return Err(Cause::NotAStone(symbol).at(cell.offset));
                    }
                };
                marked.extend(cell.is_last.then_some((stones.len(), cell.offset)));
                stones.push((Point::new(first.saturating_add(column), row), side));
            }
        }
        Ok((stones, marked.pop().filter(|_| marked.is_empty())))
    }
}
