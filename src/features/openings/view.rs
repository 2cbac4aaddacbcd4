//! The openings in two columns, beside a board with the selected one.

use ratatui::layout::Rect;
use wuziqi_rules::{NamedOpening, RuleSet};

use super::IN_A_COLUMN;
use crate::features::Shared;
use crate::model::opened_with;
use crate::ui::board::Scene;
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::{Canvas, Column};

/// What the longest row needs. A narrower panel has only the selected column.
const COLUMN_WIDTH: u16 = 16;
/// The rows of the list, with its heading and a gap.
const LIST_ROWS: u16 = IN_A_COLUMN as u16 + 2;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, shared: &Shared, selected: NamedOpening) {
    let (look, words) = (canvas.look, canvas.look.words());
    let game = opened_with(selected, RuleSet::RENJU);
    let mut page = Page::new(look, area, Scene::of(&game)).form();
    if page.is_roomy() {
        page.scene().number(game.moves());
    }
    page.top.text(&words.named(selected), Tone::Strong);
    page.top.text(&words.named_origin(selected), Tone::Dim);
    shared.messages.write(&mut page.bottom);
    let title = [look.label("named-heading"), words.game_name(game.rules())];
    let middle = page.draw(canvas, title);
    draw_list(canvas, middle, selected);

    let mut verdict = Column::new(look, middle.width);
    verdict.text(
        &words.named_verdict(selected).unwrap_or_default(),
        Tone::Dim,
    );
    // Cut short, it would lose its rule.
    let (y, height) = (middle.y + LIST_ROWS, verdict.height());
    if y + height <= middle.bottom() {
        verdict.draw(
            canvas,
            Rect {
                y,
                height,
                ..middle
            },
        );
    }
}

fn draw_list(canvas: &mut Canvas, middle: Rect, selected: NamedOpening) {
    let look = canvas.look;
    let has_both = middle.width >= 2 * COLUMN_WIDTH;
    let kinds =
        (NamedOpening::ALL.chunks(IN_A_COLUMN)).filter(|kind| has_both || kind.contains(&selected));
    let width = middle.width / (1 + u16::from(has_both));
    // Both scroll as one. Row 0 is the heading, so an opening's number is its row.
    let skip = usize::from(u16::from(selected.number() + 1).saturating_sub(middle.height));
    for (kind, place) in kinds.zip(0..) {
        let mut column = Column::new(look, width);
        write_kind(&mut column, kind, selected, has_both);
        let x = middle.x + place * width;
        column.draw_from(canvas, Rect { x, width, ..middle }, skip);
    }
}

fn write_kind(column: &mut Column, kind: &[NamedOpening], selected: NamedOpening, has_both: bool) {
    let look = column.look;
    let [direct, indirect] = ["named-direct", "named-indirect"].map(|key| look.label(key));
    let (own, other) = match kind[0].is_direct() {
        true => (direct, format!(" ▸ {indirect}")),
        false => (indirect, format!(" ◂ {direct}")),
    };
    let mut heading = vec![column.span(format!("   {own}"), Tone::Strong)];
    heading.extend((!has_both).then(|| column.span(other, Tone::Dim)));
    column.line(heading);
    for &named in kind {
        let [code, name] = match named == selected {
            true => [Tone::Accent; 2],
            false => [Tone::Dim, Tone::Plain],
        };
        let spans = vec![
            column.span(format!("{named:<4}"), code),
            column.span(look.words().bare_name(named), name),
        ];
        column.item(named.index(), named == selected, spans);
    }
}
