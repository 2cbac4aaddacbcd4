//! The result of a game, on a plaque with the winner's stones.

use ratatui::style::{Modifier, Style};
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;
use wuziqi_rules::{Rule, Side};

use super::look::{Depth, Tone, WIDE_STONE};
use super::{Column, fitted};

impl Column {
    /// `text` on a band of colour, under a strip of board with `stones` on it.
    pub fn plaque(&mut self, text: &str, tone: Tone, rule: Rule, stones: &[Side]) {
        let (look, width) = (self.look, usize::from(self.width));
        let is_wide = look.has_wide_stones() && rule != Rule::TicTacToe;
        let stone = |&side: &Side| {
            let glyph = if is_wide {
                WIDE_STONE
            } else {
                look.glyph(rule, side)
            };
            let style = Style::new().fg(look.glyph_colour(rule, side).into());
            Span::styled(format!("{glyph} "), style)
        };
        let stones: Vec<_> = stones.iter().map(stone).collect();
        let inner = width.saturating_sub(2);
        let text = fitted(text, text.width().min(inner));
        let (wood, band) = (look.theme().board.surface, look.colour(tone));
        if !look.paints() || look.depth == Depth::Sixteen {
            let (line, bar) = ("─".repeat(inner), self.span("│", tone));
            let text = Span::styled(text, look.style(tone).add_modifier(Modifier::BOLD));
            let on_wood = stones
                .into_iter()
                .map(|it| it.patch_style(Style::new().bg(wood.into())));
            self.line(vec![self.span(format!("╭{line}╮"), tone)]);
            for row in [on_wood.collect(), vec![text]] {
                let row = centred(row, inner, Style::new());
                self.line([vec![bar.clone()], row, vec![bar.clone()]].concat());
            }
            return self.line(vec![self.span(format!("╰{line}╯"), tone)]);
        }
        let ink = look.theme().page.background.into();
        let edge = |row: String, colour: ratatui::style::Color| vec![Span::styled(row, colour)];
        self.line(edge(format!("▗{}▖", "▄".repeat(inner)), wood.into()));
        self.line(centred(stones, width, Style::new().bg(wood.into())));
        let meeting = Style::new().fg(band.into()).bg(wood.into());
        self.line(vec![Span::styled("▄".repeat(width), meeting)]);
        let lettering = Style::new()
            .fg(ink)
            .bg(band.into())
            .add_modifier(Modifier::BOLD);
        self.line(centred(vec![text.into()], width, lettering));
        self.line(edge(format!("▝{}▘", "▀".repeat(inner)), band.into()));
    }
}

/// `spans` in the middle of `width` columns, all of them in the style of `ground`.
fn centred(spans: Vec<Span<'static>>, width: usize, ground: Style) -> Vec<Span<'static>> {
    let spare = width.saturating_sub(spans.iter().map(Span::width).sum());
    let [before, after] = [spare / 2, spare.div_ceil(2)].map(|it| Span::raw(" ".repeat(it)));
    let row = [before].into_iter().chain(spans).chain([after]);
    row.map(|it| it.patch_style(ground)).collect()
}
