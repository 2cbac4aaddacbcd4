//! The progress page, in two columns where there is room for them.

use ratatui::layout::{Constraint, Rect};
use unicode_width::UnicodeWidthStr;
use wuziqi_rules::Rule;

use super::chart;
use super::view::within_margins;
use crate::features::Shared;
use crate::model::{FEWEST_FOR_A_TREND, GameHistory, Habit, Habits, Level, Rating};
use crate::tr;
use crate::ui::look::Tone;
use crate::ui::{Canvas, Column, fitted, wrapped};

const GAP: u16 = 4;
/// The page's height when it is in two columns.
const TALLEST: u16 = 29;
const LEAST_FOR_TWO_COLUMNS: u16 = 74;
/// The rows of a column that are not its chart, with one to spare.
const ROWS_OF_TEXT: u16 = 15;

pub(super) struct Sheet {
    /// The title and any messages, which do not scroll.
    head: (Column, Rect),
    columns: Vec<(Column, Rect)>,
}

impl Sheet {
    pub fn new(shared: &Shared, area: Rect) -> Self {
        let (look, history, area) = (shared.look, &shared.journals.history, within_margins(area));
        let is_wide = area.width >= LEAST_FOR_TWO_COLUMNS;
        let tallest = if is_wide { TALLEST } else { 2 * TALLEST };
        let area = area.centered_vertically(Constraint::Max(tallest));
        let mut head = Column::new(look, area.width);
        head.text(&look.label("progress-title"), Tone::Accent);
        shared.messages.write(&mut head);
        head.gap();
        let taken = head.height().min(area.height / 2);
        let body = Rect::new(area.x, area.y + taken, area.width, area.height - taken);
        let height = body.height.saturating_sub(ROWS_OF_TEXT).clamp(5, 12);

        let width = if is_wide {
            (area.width - GAP) / 2
        } else {
            area.width
        };
        let mut column = Column::new(look, width);
        let mut columns = Vec::new();
        games(&mut column, history, height);
        levels(&mut column, history);
        if is_wide {
            let left = std::mem::replace(&mut column, Column::new(look, width));
            columns.push((left, Rect { width, ..body }));
        }
        puzzles(&mut column, &shared.journals.puzzles.ratings(), height);
        mistakes(&mut column, &history.habits());
        let x = body.right() - width;
        columns.push((column, Rect { x, width, ..body }));
        Self {
            head: (
                head,
                Rect {
                    height: taken,
                    ..area
                },
            ),
            columns,
        }
    }

    pub fn hidden_rows(&self) -> usize {
        let hidden = |(column, area): &(Column, Rect)| column.height().saturating_sub(area.height);
        self.columns.iter().map(hidden).max().unwrap_or(0).into()
    }

    pub fn draw(&self, canvas: &mut Canvas, scrolled: usize) {
        self.head.0.draw(canvas, self.head.1);
        for (column, area) in &self.columns {
            column.draw_from(canvas, *area, scrolled.min(self.hidden_rows()));
        }
    }
}

fn games(column: &mut Column, history: &GameHistory, height: u16) {
    let (language, ratings) = (column.look.language, history.ratings());
    let count = ratings.len();
    let caption = match history.since() {
        _ if count == 0 => tr!(language, "progress-no-games"),
        Some(day) => tr!(
            language,
            "progress-games-since",
            count = count,
            day = day.to_string()
        ),
        None => tr!(language, "progress-games-count", count = count),
    };
    rating(column, "progress-games", &ratings, &caption, height);
}

fn puzzles(column: &mut Column, ratings: &[f64], height: u16) {
    let caption = match ratings.len() {
        0 => column.look.label("progress-no-puzzles"),
        count => tr!(
            column.look.language,
            "progress-puzzles-count",
            count = count
        ),
    };
    rating(column, "progress-puzzles", ratings, &caption, height);
}

/// A heading and a chart above its caption, or with no `ratings` the caption in the chart's place.
fn rating(column: &mut Column, heading: &str, ratings: &[f64], caption: &str, height: u16) {
    column.gap();
    let heading = column.span(column.look.label(heading), Tone::Strong);
    if ratings.is_empty() {
        column.line(vec![heading]);
        return empty_chart(column, caption, height);
    }
    let start = Rating::default().value();
    let now = ratings[ratings.len() - 1].round();
    let best = ratings.iter().copied().fold(start, f64::max).round();
    let left = vec![heading, column.span(format!("  {now}"), Tone::Accent)];
    let right = (best > now.max(start)).then(|| {
        column.span(
            tr!(column.look.language, "progress-best", rating = best),
            Tone::Dim,
        )
    });
    column.line(Column::spread(left, Vec::from_iter(right), column.width));
    chart::write(column, &[&[start], ratings].concat(), height);
    let indent = " ".repeat(chart::SCALE_WIDTH.into());
    column.line(vec![column.span(indent + caption, Tone::Dim)]);
}

fn empty_chart(column: &mut Column, words: &str, height: u16) {
    let width = column.width.saturating_sub(chart::SCALE_WIDTH);
    let lines = wrapped(words, width.saturating_sub(2));
    let above = usize::from(height).saturating_sub(lines.len()) / 2;
    for row in 0..usize::from(height) {
        let line = row.checked_sub(above).and_then(|index| lines.get(index));
        let text = format!("     │  {}", line.map_or("", |line| line));
        column.line(vec![column.span(text, Tone::Dim)]);
    }
    let floor = format!("     └{}", "─".repeat(width.into()));
    column.line(vec![column.span(floor, Tone::Dim)]);
}

fn levels(column: &mut Column, history: &GameHistory) {
    let (look, levels) = (column.look, Level::all(Rule::Freestyle));
    let beaten = levels.iter().filter(|&&it| history.beaten(it).is_some());
    let next = beaten
        .clone()
        .next_back()
        .map_or(Some(levels[0]), |it| it.above());
    let count = format!("{}/{}", beaten.count(), levels.len());
    column.gap();
    column.line(vec![
        column.span(look.label("progress-levels"), Tone::Strong),
        column.span(format!("  {count}"), Tone::Accent),
    ]);
    for level in levels {
        let (sign, tone, note) = match history.beaten(level) {
            Some(day) => {
                let day = day.map(|day| day.to_string()).unwrap_or_default();
                ('✓', Tone::Good, column.span(day, Tone::Dim))
            }
            None if Some(level) == next => {
                let note = column.span(look.label("progress-next"), Tone::Accent);
                (' ', Tone::Plain, note)
            }
            None => (' ', Tone::Dim, column.span("", Tone::Dim)),
        };
        let name = fitted(&look.words().level_name(level), 12);
        let rating = level.rating().unwrap_or_default();
        column.line(vec![
            column.span(format!("{sign} {:>2} {name}", level.to_string()), tone),
            column.span(format!("{rating:>4}   "), Tone::Dim),
            note,
        ]);
    }
}

fn mistakes(column: &mut Column, habits: &Habits) {
    let (look, count) = (column.look, habits.games);
    column.gap();
    column.text(&look.label("progress-mistakes"), Tone::Strong);
    if count > 0 {
        habits.kinds.iter().for_each(|&it| habit(column, it));
        column.gap();
    }
    let key = match habits.kinds.iter().any(|it| it.before.is_some()) {
        true => "progress-compared",
        false => "progress-too-few",
    };
    let needed = FEWEST_FOR_A_TREND;
    column.text(
        &tr!(
            look.language,
            key,
            count = count,
            needed = needed,
            arrow = look.arrow()
        ),
        Tone::Dim,
    );
}

fn habit(
    column: &mut Column,
    Habit {
        kind,
        before,
        lately,
    }: Habit,
) {
    let look = column.look;
    let gain = before.map_or(0, |before| before as i32 - lately as i32);
    let [rarer, commoner] = ["progress-rarer", "progress-commoner"].map(|key| look.label(key));
    let room = rarer.width().max(commoner.width());
    let trend = match gain {
        1.. => rarer,
        0 => String::new(),
        _ => commoner,
    };
    let counts = match before {
        Some(before) => format!("{before:>2} {} {lately:<2} ", look.arrow()),
        None => format!("{lately:>2} "),
    };
    let is_clean = lately == 0 && gain == 0;
    let tone = if is_clean { Tone::Dim } else { Tone::Plain };
    let name = look.label(&format!("habit-{}", kind.name()));
    let name_width = usize::from(column.width).saturating_sub(counts.width() + room);
    column.line(vec![
        column.span(fitted(&name, name_width.min(26)), tone),
        column.span(counts, tone),
        column.span(trend, Tone::of_change(gain)),
    ]);
}
