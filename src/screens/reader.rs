//! The help, and long comments.

use ratatui::layout::{Constraint, Rect};
use wuziqi_rules::Rule;

use super::binding_words;
use crate::app::{Mode, Reader, Reading};
use crate::locale::printable;
use crate::ui::look::Tone;
use crate::ui::{Canvas, Column, fitted};

const WIDEST: u16 = 78;
const KEY_WIDTH: usize = 14;
const ENTRY_WIDTH: usize = 39;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, reader: &Reader) {
    let look = canvas.look;
    let area = area.centered_horizontally(Constraint::Length(WIDEST.min(area.width - 2)));
    let mut column = Column::new(look, area.width);
    match &reader.reading {
        Reading::Help(mode) => help(&mut column, *mode),
        Reading::Comment(text) => text
            .lines()
            .for_each(|line| column.text(&printable(line), Tone::Plain)),
    }
    let room = area.height - 1;
    let most = usize::from(column.height().saturating_sub(room));
    reader.most.set(most);
    let text = area.centered_vertically(Constraint::Length(column.height().min(room) + 1));
    column.draw_from(
        canvas,
        Rect {
            height: text.height - 1,
            ..text
        },
        reader.scroll.min(most),
    );
    if reader.scroll < most {
        let more = column.span(look.label("more-below"), Tone::Accent);
        canvas.centred(
            Rect {
                y: area.bottom() - 1,
                height: 1,
                ..area
            },
            &more.into(),
        );
    }
}

fn help(column: &mut Column, mode: Mode) {
    let look = column.look;
    let has_own_keys = matches!(
        mode,
        Mode::Watch | Mode::Replay | Mode::Review | Mode::Analysis | Mode::Practice
    );
    let mode = if has_own_keys { mode } else { Mode::Play };
    column.text(&look.label("help-keys"), Tone::Accent);
    let bindings: Vec<_> = mode
        .bindings()
        .map(|binding| binding_words(look, binding))
        .collect();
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
    let rules = [
        Rule::Freestyle,
        Rule::TicTacToe,
        Rule::Standard,
        Rule::Renju,
    ];
    let rules = rules.map(|rule| [format!("rule-{rule}"), format!("rules-{rule}")]);
    let topics = ["opening-swap2", "help-coach", "help-files"]
        .map(|key| [key.to_owned(), format!("{key}-text")]);
    for [heading, text] in rules.into_iter().chain(topics) {
        column.gap();
        column.text(&look.label(&heading), Tone::Accent);
        column.text(&look.label(&text), Tone::Plain);
    }
}
