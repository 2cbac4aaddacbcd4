//! What a try at a puzzle does to the player's rating, and the rows that show it.

use wuziqi_coach::{Puzzle, PuzzleResult};

use crate::features::{Context, Screen, Shared};
use crate::model::{Answered, Report};
use crate::ui::Column;
use crate::ui::look::Tone;

/// A settled rating never moves this far.
const BIG_CHANGE: i32 = 60;

/// The result of one visit to a puzzle. The first success, miss or hint decides it.
pub(super) struct Scorecard {
    puzzle: &'static Puzzle,
    /// Only the first visit ever is rated.
    is_rated: bool,
    rating: u16,
    /// What the result did to the rating, once there is one.
    change: Option<i32>,
    pub is_missed: bool,
}

impl Scorecard {
    pub fn new(puzzle: &'static Puzzle, shared: &Shared) -> Self {
        Self {
            puzzle,
            is_rated: shared.journals.puzzles.solved(puzzle.id()).is_none(),
            rating: shared.journals.puzzles.rating(),
            change: None,
            is_missed: false,
        }
    }

    pub fn has_result(&self) -> bool {
        self.change.is_some()
    }

    /// Records the result, unless there already is one.
    pub fn record(&mut self, answered: Answered, cx: &mut Context<impl Screen>) {
        if self.has_result() {
            return;
        }
        cx.report(Report::puzzle(self.puzzle, answered));
        let solved = answered == Answered::Right;
        let (id, before) = (self.puzzle.id(), cx.journals.puzzles.rating());
        cx.record(
            |it| &mut it.puzzles,
            move |it| it.add(PuzzleResult { id, solved }),
        );
        (self.rating, self.is_missed) = (cx.journals.puzzles.rating(), !solved);
        self.change = Some(i32::from(self.rating) - i32::from(before));
    }

    /// Writes the puzzle's rating, and then the player's.
    pub fn write(&self, column: &mut Column) {
        let (look, rating) = (column.look, self.rating);
        let band = look.words().band(self.puzzle.band());
        let difficulty = format!("{band} · {}", self.puzzle.rating());
        write_figure(column, "puzzle-difficulty", difficulty, Tone::Plain);
        let (value, tone) = match self.change.filter(|_| self.is_rated) {
            None | Some(0) => (rating.to_string(), Tone::Plain),
            Some(change) if change < 0 => (format!("{rating} ({change})"), Tone::Bad),
            Some(change) => (format!("{rating} (+{change})"), Tone::Good),
        };
        write_figure(column, "puzzle-your-rating", value, tone);
        let note = match self.change {
            _ if !self.is_rated => "puzzle-unrated",
            Some(0) if !self.is_missed => "puzzle-too-easy",
            Some(0) if self.puzzle.lesson.is_some() => "puzzle-free-miss",
            Some(0) => "puzzle-too-hard",
            Some(change) if change.abs() >= BIG_CHANGE => "puzzle-rating-is-new",
            _ => return,
        };
        column.text(&look.label(note), Tone::Dim);
    }
}

/// A row with the message `key` at one end and its value at the other.
pub(super) fn write_figure(column: &mut Column, key: &str, value: String, tone: Tone) {
    let label = column.span(column.look.label(key), Tone::Dim);
    let value = column.span(value, tone);
    column.line(Column::spread(vec![label], vec![value], column.width));
}
