//! The help, and long comments.

use ratatui::layout::{Constraint, Rect};
use wuziqi_rules::{OpeningRule, Rule};

use super::Reading;
use crate::locale::printable;
use crate::ui::look::{Look, Tone};
use crate::ui::{Canvas, Column, Legend, fitted};

const WIDEST: u16 = 78;
const KEY_WIDTH: usize = 14;
const ENTRY_WIDTH: usize = 39;

/// The text, laid out for a window.
pub(super) struct Sheet {
    column: Column,
    area: Rect,
}

impl Sheet {
    pub fn of(reading: &Reading, look: Look, area: Rect) -> Self {
        let width = WIDEST.min(area.width.saturating_sub(2));
        let area = area.centered_horizontally(Constraint::Length(width));
        let mut column = Column::new(look, area.width);
        match reading {
            Reading::Help(keys, opening) => help(&mut column, keys, *opening),
            Reading::Text(text) => text
                .lines()
                .for_each(|line| column.text(&printable(line), Tone::Plain)),
        }
        Self { column, area }
    }

    /// The last row says that there is more.
    fn room(&self) -> u16 {
        self.area.height.saturating_sub(1)
    }

    pub fn most_scroll(&self) -> usize {
        self.column.height().saturating_sub(self.room()).into()
    }

    pub fn draw(&self, canvas: &mut Canvas, scroll: usize) {
        let Self { column, area } = self;
        let height = column.height().min(self.room());
        let text = area.centered_vertically(Constraint::Length(height + 1));
        column.draw_from(
            canvas,
            Rect { height, ..text },
            scroll.min(self.most_scroll()),
        );
        if let Some(last_row) = area
            .rows()
            .next_back()
            .filter(|_| scroll < self.most_scroll())
        {
            let more = column.span(column.look.label("more-below"), Tone::Accent);
            canvas.centred(last_row, &more.into());
        }
    }
}

fn help(column: &mut Column, keys: &[Legend], under_way: Option<(OpeningRule, Rule)>) {
    let look = column.look;
    if let Some((opening, rule)) = under_way {
        column.text(&look.words().opening_name(opening), Tone::Accent);
        column.text(&look.words().opening_text(opening, rule), Tone::Plain);
        column.gap();
    }
    column.text(&look.label("help-keys"), Tone::Accent);
    let words = |legend: &Legend| [legend.name, legend.does].map(|key| look.label(key));
    let bindings: Vec<_> = keys.iter().map(words).collect();
    let across = (usize::from(column.width) / ENTRY_WIDTH).max(1);
    let down = bindings.len().div_ceil(across);
    for row in 0..down {
        let spans = bindings
            .iter()
            .skip(row)
            .step_by(down)
            .flat_map(|[name, does]| {
                [
                    column.span(fitted(name, KEY_WIDTH), Tone::Strong),
                    column.span(fitted(does, ENTRY_WIDTH - KEY_WIDTH), Tone::Plain),
                ]
            });
        column.line(spans.collect());
    }
    column.gap();
    column.text(&look.label("help-three-keys"), Tone::Plain);
    // The two games of the start screen come first.
    let first = [Rule::Freestyle, Rule::TicTacToe];
    let rules = first
        .iter()
        .chain(Rule::ALL.iter().filter(|it| !first.contains(it)));
    let rules = rules.map(|rule| [format!("rule-{rule}"), format!("rules-{rule}")]);
    let openings = (OpeningRule::ALL
        .iter()
        .filter(|&&it| it != OpeningRule::Free))
    .map(|it| format!("opening-{}", it.name()));
    let topics = ["help-coach", "help-files"].map(str::to_owned).into_iter();
    let topics = (topics.chain(openings)).map(|key| [key.clone(), format!("{key}-text")]);
    for [heading, text] in rules.chain(topics) {
        column.gap();
        column.text(&look.label(&heading), Tone::Accent);
        column.text(&look.label(&text), Tone::Plain);
    }
}
