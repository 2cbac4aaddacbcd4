//! A reminder, over any other screen, of what is waiting on the board of an online game.

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};

use crate::features::Shared;
use crate::locale::clock;
use crate::ui::Canvas;
use crate::ui::look::Tone;

pub(crate) fn draw(canvas: &mut Canvas, shared: &Shared) {
    let Some((online, live)) = shared.friend().zip(shared.current.live.as_ref()) else {
        return;
    };
    let (words, session) = (canvas.look.words(), &online.session);
    let is_over = live.ending().is_some();
    let mut state = match online.request() {
        _ if !online.has_begun() => return,
        _ if !online.is_connected() && !is_over => Some(words.of_friend("friend-away", session)),
        Some((request, false)) => Some(words.of_request("headline", request, session)),
        _ if live.humans_turn() => Some(words.label("badge-your-move")),
        _ => (is_over && !online.has_seen_end).then(|| words.label("badge-game-over")),
    };
    if let Some(seat) = online
        .session
        .running_clock()
        .filter(|_| live.humans_turn())
    {
        state = state.map(|text| format!("{text} {}", clock(live.clocks[seat.index()])));
    }
    let chat = online.has_unread.then(|| words.label("badge-new-message"));
    let text = Vec::from_iter(state.into_iter().chain(chat)).join(" · ");
    if text.is_empty() {
        return;
    }
    let style = canvas
        .look
        .style(Tone::Accent)
        .add_modifier(Modifier::BOLD | Modifier::REVERSED);
    let line = Line::from(Span::styled(format!(" {text} "), style));
    let width = canvas.area().width.min(line.width() as u16);
    let corner = Rect::new(canvas.area().right() - width, 0, width, 1);
    canvas.clear(corner, style);
    canvas.line(corner, &line);
}
