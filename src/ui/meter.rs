//! So many of so many, as a row of marks: an estimate, or the way through a series.

use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use wuziqi_coach::Theme;

use super::look::{Look, Tone};
use super::{Canvas, Column, fitted};
use crate::model::Skill;

/// What a row of a list takes for its arrow, and a skill for its meter and its count.
const AROUND_NAME: usize = 3 + 1 + Skill::MOST_MARKS + 8;

fn meter(look: Look, mark: &str, filled: usize, total: usize, tone: Tone) -> [Span<'static>; 2] {
    [
        Span::styled(mark.repeat(filled), look.style(tone)),
        Span::styled(
            "·".repeat(total.saturating_sub(filled)),
            look.style(Tone::Dim),
        ),
    ]
}

/// The estimate of a theme.
pub(crate) fn skill(look: Look, skill: Skill) -> [Span<'static>; 2] {
    let tone = match (skill.is_weak(), skill.is_known()) {
        (true, _) => Tone::Bad,
        (_, true) => Tone::Good,
        _ => Tone::Accent,
    };
    meter(look, "■", skill.marks(), Skill::MOST_MARKS, tone)
}

/// A row for a list in `column`: the theme, its estimate and how many answers were right.
pub(crate) fn skill_row(column: &Column, theme: Theme, estimate: Skill) -> Vec<Span<'static>> {
    let room = usize::from(column.width).saturating_sub(AROUND_NAME);
    let name = fitted(&column.look.words().theme(theme), room);
    let (tone, count) = match estimate.tried {
        0 => (Tone::Dim, String::new()),
        tried => (Tone::Plain, format!("{}/{tried}", estimate.right)),
    };
    let mut spans = vec![column.span(name + " ", tone)];
    spans.extend(skill(column.look, estimate));
    spans.push(column.span(format!(" {count:>6}"), Tone::Dim));
    spans
}

/// Where an exercise stands in a series.
pub(crate) struct Place {
    pub series: String,
    /// From 1.
    pub number: usize,
    pub total: usize,
}

impl Place {
    /// In the top right corner, and as much of it as covers nothing.
    pub fn draw(&self, canvas: &mut Canvas) {
        let (look, right) = (canvas.look, canvas.area().right());
        let dim = |text| Span::styled(text, look.style(Tone::Dim));
        let name = dim(format!("{} ", self.series));
        let count = dim(format!("{}/{} ", self.number, self.total));
        let [filled, rest] = meter(look, "●", self.number, self.total, Tone::Accent);
        let wordings = [
            vec![name.clone(), filled, rest, " ".into(), count.clone()],
            vec![name, count.clone()],
            vec![count],
        ];
        let mut is_blank =
            |x| (canvas.cell(Position::new(x, 0))).is_some_and(|it| it.symbol() == " ");
        let free = (0..right).rev().take_while(|&x| is_blank(x)).count();
        // Two columns keep it apart, even from the second half of a wide character.
        let fits = |line: &Line| line.width() + 2 <= free;
        if let Some(line) = wordings.into_iter().map(Line::from).find(fits) {
            let width = line.width() as u16;
            canvas.line(Rect::new(right - width, 0, width, 1), &line);
        }
    }
}
