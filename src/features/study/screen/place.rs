//! Where the player is: in which mode, at which move, and how to get back to the game.

use unicode_width::UnicodeWidthStr;
use wuziqi_records::NodeId;

use super::mode::{Mode, Tool};
use super::{Study, keys};
use crate::tr;
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::{Column, Key, legends};

/// A bar over the board, while the arrows move its cursor.
pub(super) fn name_mode(page: &mut Page, study: &Study) {
    let key = match study.mode {
        Mode::Placing => "study-mode-placing",
        Mode::Marking(Tool::SetUp) => "study-mode-setting-up",
        Mode::Marking(Tool::Labels) => "study-mode-labels",
        Mode::Marking(Tool::Marks) => "study-mode-marks",
        Mode::Stepping | Mode::Details(_) => return,
    };
    if study.typing.is_none() && !study.analysis.has_focus() {
        page.headline(page.top.look.label(key), Tone::Accent);
    }
}

/// The move's number and whose turn it is, and in a variation the way back.
pub(super) fn write(column: &mut Column, study: &Study) {
    let (look, number) = (column.look, study.editor.move_number());
    let is_move = |node: &NodeId| study.record().played(*node).is_some();
    // The lines of a library are all of one rank.
    let is_library = study.known.is_library;
    let fork = (study.departure()).filter(|_| study.is_in_variation() && !is_library);
    let place = match fork {
        Some(_) => tr!(look.language, "study-in-variation", number = number),
        None => {
            let total = match is_library {
                true => study.moves().count(),
                false => study.trunk.nodes(study.record()).filter(is_move).count(),
            };
            tr!(
                look.language,
                "replay-place",
                number = number,
                total = total
            )
        }
    };
    column.gap();
    let standing = standing(column, study);
    if place.width() + standing.width() + 2 <= column.width.into() {
        let [place, standing] = [(place, Tone::Plain), (standing, Tone::Accent)]
            .map(|it| vec![column.span(it.0, it.1)]);
        column.line(Column::spread(place, standing, column.width));
    } else {
        column.text(&place, Tone::Plain);
        column.text(&standing, Tone::Accent);
    }
    if let Some(depth) = fork.filter(|_| study.typing.is_none()) {
        let shared = study.editor.line()[..depth].iter().copied();
        let (way, number) = (study.trunk.way_back(), shared.filter(is_move).count());
        let spans = vec![
            column.span(format!("< {}", look.label(way)), Tone::Strong),
            column.span(
                format!(
                    " · {}",
                    tr!(look.language, "study-at-move", number = number)
                ),
                Tone::Dim,
            ),
        ];
        column.button(Key::Char('<'), spans);
    }
}

/// The result as the rules read the board, or at the end as the record states it.
fn standing(column: &Column, study: &Study) -> String {
    let (words, record) = (column.look.words(), study.record());
    let is_at_end = study.trunk.nodes(record).last() == Some(study.editor.node());
    let is_over = is_at_end && !study.has_board_cursor() && study.game().outcome().is_none();
    match record.result().filter(|_| is_over) {
        None => words.state(study.game()),
        Some(result) => words.stated_result(record.rules().rule(), result),
    }
}

/// For somebody who has typed a letter and waits for its command.
pub(super) fn explain_letter(column: &mut Column, typed: &str) {
    let (look, &[letter]) = (column.look, typed.as_bytes()) else {
        return;
    };
    let capital = char::from(letter.to_ascii_uppercase());
    let mut legends = legends(keys::STEPPING).into_iter();
    let command = legends.find(|it| it.key == Some(Key::Char(capital)));
    if let Some(legend) = command.filter(|_| letter.is_ascii_lowercase()) {
        let (letter, does) = (capital.to_string(), look.label(legend.does));
        let text = tr!(look.language, "study-letter", letter = letter, does = does);
        column.text(&text, Tone::Dim);
    }
}
