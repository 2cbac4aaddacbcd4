//! The moves of a game, two to a row.

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};
use wuziqi_coach::Grade;
use wuziqi_rules::Move;

use super::{Canvas, Spot};
use crate::ui::look::Tone;

const ENTRY_WIDTH: u16 = 12;

/// Draws the rows around move number `current`. Later moves are dimmed.
pub(crate) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    moves: &[Move],
    current: usize,
    grade: impl Fn(usize) -> Option<Grade>,
) {
    let look = canvas.look;
    let (rows, room) = (moves.len().div_ceil(2), usize::from(area.height));
    let first_row = (current.saturating_sub(1) / 2)
        .saturating_sub(room / 2)
        .min(rows.saturating_sub(room));
    for (index, &made) in moves.iter().enumerate().skip(2 * first_row).take(2 * room) {
        let number = index + 1;
        let (x, y) = (
            area.x + ENTRY_WIDTH * (index % 2) as u16,
            area.y + (index / 2 - first_row) as u16,
        );
        let cells = Rect::new(x, y, ENTRY_WIDTH, 1).intersection(area);
        let style = match number.cmp(&current) {
            std::cmp::Ordering::Less => look.style(Tone::Plain),
            std::cmp::Ordering::Equal if current < moves.len() => {
                look.style(Tone::Accent).add_modifier(Modifier::REVERSED)
            }
            std::cmp::Ordering::Equal => look.style(Tone::Accent),
            std::cmp::Ordering::Greater => look.style(Tone::Dim),
        };
        let mut spans = vec![
            Span::styled(format!("{number:>3} "), look.style(Tone::Dim)),
            Span::styled(look.words().move_name(made), style),
        ];
        spans.extend(
            grade(number).map(|grade| Span::styled(sign(grade), look.style(Tone::of_grade(grade)))),
        );
        canvas.line(cells, &Line::from(spans));
        canvas.target(cells, Spot::Move(number));
    }
}

/// The marks that game records have long used.
pub(super) fn sign(grade: Grade) -> &'static str {
    match grade {
        Grade::Best | Grade::Good => "",
        Grade::Inaccuracy => "?!",
        Grade::Mistake => "?",
        Grade::Blunder => "??",
    }
}
