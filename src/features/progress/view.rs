//! What the two pages of My progress say.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;
use wuziqi_coach::Theme;
use wuziqi_rules::Rule;

use super::sheet::Sheet;
use super::{Link, chart};
use crate::features::Shared;
use crate::model::{
    FEWEST_FOR_A_TREND, GameHistory, Habit, Habits, Level, Milestone, Rating, Skills, theme_of,
};
use crate::tr;
use crate::ui::look::Tone;
use crate::ui::{Column, fitted, meter};

/// The rows of the longer column that are not its chart.
const ROWS_OF_TEXT: u16 = 18;
const FEWEST_CHART_ROWS: u16 = 4;
const WEAKEST_SHOWN: usize = 3;

pub(super) fn overview(shared: &Shared, area: Rect, selected: usize) -> Sheet {
    let mut sheet = Sheet::new(shared, area, "progress-title", selected);
    let (history, learner) = (&shared.journals.history, shared.learner());
    let rows = (sheet.body().height.saturating_sub(ROWS_OF_TEXT)).clamp(FEWEST_CHART_ROWS, 11);
    // With rows to spare, the milestone is explained and the charts stand level.
    let is_roomy = sheet.body().height > ROWS_OF_TEXT + FEWEST_CHART_ROWS;
    let top = if is_roomy {
        1 + WEAKEST_SHOWN as u16
    } else {
        0
    };
    milestone(&mut sheet, learner.milestone(), is_roomy);
    sheet.fill_to(top);
    games(&mut sheet, history, rows);
    levels(&mut sheet, history);
    sheet.turn();
    weakest(
        &mut sheet,
        &learner.skills(),
        &learner.course.themes_ahead(),
    );
    sheet.fill_to(top);
    puzzles(&mut sheet, &learner.puzzles.ratings(), rows);
    mistakes(&mut sheet, &history.habits());
    sheet
}

pub(super) fn themes(shared: &Shared, area: Rect, selected: usize) -> Sheet {
    let mut sheet = Sheet::new(shared, area, "progress-themes", selected);
    let skills = shared.learner().skills();
    let (first, second) = Theme::ALL.split_at(Theme::ALL.len().div_ceil(2));
    first.iter().for_each(|&it| theme(&mut sheet, it, &skills));
    if let Some(&chosen) = Theme::ALL.get(selected) {
        sheet.column().gap();
        sheet.note(&shared.look.words().theme_text(chosen), Tone::Plain);
    }
    sheet.turn();
    second.iter().for_each(|&it| theme(&mut sheet, it, &skills));
    sheet.column().gap();
    sheet.note(&shared.look.label("progress-themes-key"), Tone::Dim);
    sheet
}

fn theme(sheet: &mut Sheet, theme: Theme, skills: &Skills) {
    let spans = meter::skill_row(sheet.column(), theme, skills.of(theme));
    sheet.link(Link::Practise(theme), spans);
}

fn milestone(sheet: &mut Sheet, milestone: Milestone, explains: bool) {
    let look = sheet.column().look;
    let (link, text, about) = match milestone {
        Milestone::Beat(level) => {
            let (number, name) = (level.to_string(), look.words().level_name(level));
            let text = tr!(
                look.language,
                "milestone-level",
                number = number,
                name = name
            );
            (
                Link::Play(level),
                text,
                look.label(&format!("level-{level}-plays")),
            )
        }
        Milestone::Unit(unit, step) => {
            let [name, about] = [&unit.name, &unit.about].map(|it| it.get(look.language.tag()));
            let text = tr!(look.language, "milestone-unit", unit = name);
            (Link::Step(step), text, about.to_owned())
        }
        Milestone::PuzzleRating(rating) => {
            let text = tr!(look.language, "milestone-puzzles", rating = rating);
            (Link::Puzzles, text, look.label("milestone-puzzles-text"))
        }
    };
    sheet.note(&look.label("milestone"), Tone::Strong);
    let text = sheet.column().span(text, Tone::Accent);
    sheet.link(link, vec![text]);
    if explains {
        sheet.note(&about, Tone::Dim);
    }
}

fn games(sheet: &mut Sheet, history: &GameHistory, rows: u16) {
    let (language, ratings) = (sheet.column().look.language, history.ratings());
    let count = ratings.len();
    let caption = match history.since() {
        _ if count == 0 => tr!(language, "progress-no-games"),
        Some(day) => {
            let day = day.to_string();
            tr!(language, "progress-games-since", count = count, day = day)
        }
        None => tr!(language, "progress-games-count", count = count),
    };
    rating(
        sheet,
        (Link::Games, "progress-games"),
        &ratings,
        &caption,
        rows,
    );
}

fn puzzles(sheet: &mut Sheet, ratings: &[f64], rows: u16) {
    let language = sheet.column().look.language;
    let caption = match ratings.len() {
        0 => tr!(language, "progress-no-puzzles"),
        count => tr!(language, "progress-puzzles-count", count = count),
    };
    rating(
        sheet,
        (Link::Puzzles, "progress-puzzles"),
        ratings,
        &caption,
        rows,
    );
}

/// A heading, and a chart above its caption. Too few `ratings` show no trend, and get no chart.
fn rating(sheet: &mut Sheet, heading: (Link, &str), ratings: &[f64], caption: &str, rows: u16) {
    let (column, start) = (sheet.column(), Rating::default().value());
    let language = column.look.language;
    column.gap();
    let mut left = vec![column.span(column.look.label(heading.1), Tone::Strong)];
    let Some(now) = ratings.last().map(|it| it.round()) else {
        sheet.link(heading.0, left);
        return chart::write_empty(sheet.column(), caption, rows + 1);
    };
    left.push(column.span(format!("  {now}"), Tone::Accent));
    let best = ratings.iter().copied().fold(start, f64::max).round();
    let right = (best > now.max(start))
        .then(|| column.span(tr!(language, "progress-best", rating = best), Tone::Dim));
    let spans = Column::spread(left, Vec::from_iter(right), column.width.saturating_sub(4));
    sheet.link(heading.0, spans);
    match FEWEST_FOR_A_TREND.saturating_sub(ratings.len()) {
        0 => sheet.chart(&[&[start], ratings].concat(), rows),
        count => {
            let words = tr!(language, "progress-no-chart", count = count);
            chart::write_empty(sheet.column(), &words, rows);
        }
    }
    let (column, indent) = (sheet.column(), " ".repeat(chart::SCALE_WIDTH.into()));
    column.line(vec![column.span(indent + caption, Tone::Dim)]);
}

fn levels(sheet: &mut Sheet, history: &GameHistory) {
    let (column, levels) = (sheet.column(), Level::all(Rule::Freestyle));
    let (look, next) = (column.look, history.next_to_beat());
    let beaten = levels.iter().filter(|&&it| history.beaten(it).is_some());
    column.gap();
    column.line(vec![
        column.span(
            format!("   {}", look.label("progress-levels")),
            Tone::Strong,
        ),
        column.span(
            format!("  {}/{}", beaten.count(), levels.len()),
            Tone::Accent,
        ),
    ]);
    for level in levels {
        let column = sheet.column();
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
        let spans = vec![
            column.span(format!("{:>2} {name}", level.to_string()), tone),
            column.span(format!("{rating:>4}  "), Tone::Dim),
            column.span(format!("{sign} "), tone),
            note,
        ];
        sheet.link(Link::Play(level), spans);
    }
}

/// It leaves out the themes that lie `ahead` in the course.
fn weakest(sheet: &mut Sheet, skills: &Skills, ahead: &[Theme]) {
    let mut tried = Theme::ALL.to_vec();
    skills.sort(&mut tried);
    tried.retain(|&it| skills.of(it).tried > 0 && !ahead.contains(&it));
    let column = sheet.column();
    let look = column.look;
    column.gap();
    let heading = column.span(look.label("progress-weakest"), Tone::Strong);
    let all = tr!(
        look.language,
        "progress-all-themes",
        count = Theme::ALL.len()
    );
    let all = column.span(all, Tone::Dim);
    let spans = Column::spread(vec![heading], vec![all], column.width.saturating_sub(4));
    sheet.link(Link::Themes, spans);
    for &weak in tried.iter().take(WEAKEST_SHOWN) {
        theme(sheet, weak, skills);
    }
    if tried.is_empty() {
        sheet.note(&look.label("progress-no-themes"), Tone::Dim);
    }
}

fn mistakes(sheet: &mut Sheet, habits: &Habits) {
    let (look, count) = (sheet.column().look, habits.games);
    sheet.column().gap();
    sheet.note(&look.label("progress-mistakes"), Tone::Strong);
    for &kind in habits.kinds.iter().filter(|_| count > 0) {
        habit(sheet, kind);
    }
    let key = match habits.kinds.iter().any(|it| it.before.is_some()) {
        true => "progress-compared",
        false => "progress-too-few",
    };
    let (needed, arrow) = (FEWEST_FOR_A_TREND, look.arrow());
    let text = tr!(
        look.language,
        key,
        count = count,
        needed = needed,
        arrow = arrow
    );
    sheet.note(&text, Tone::Dim);
}

fn habit(sheet: &mut Sheet, habit: Habit) {
    let (column, Habit { before, lately, .. }) = (sheet.column(), habit);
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
    let name = look.label(&format!("habit-{}", habit.kind.name()));
    let name_width = usize::from(column.width).saturating_sub(3 + counts.width() + room);
    let spans = vec![
        column.span(fitted(&name, name_width.min(26)), tone),
        column.span(counts, tone),
        column.span(trend, Tone::of_change(gain)),
    ];
    sheet.link(
        theme_of(habit.kind).map_or(Link::Games, Link::Practise),
        spans,
    );
}
