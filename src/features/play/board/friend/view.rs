//! What the panel says of a friend online: the connection, requests and the chat.

use ratatui::layout::{Rect, Size};
use wuziqi_remote::{GRACE, Status};
use wuziqi_rules::{Act, Step};

use crate::features::Shared;
use crate::features::play::board::opening::{self, OpeningInput};
use crate::model::{LiveMatch, Online};
use crate::tr;
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::{Canvas, Column, Spot, TextField, fitted, wrapped};

/// For this many moves, the panel says how to chat and to reach the menu.
const MOVES_WITH_TIP: usize = 3;
const LEAST_FOR_CHAT: Size = Size::new(73, 17);
const TYPING_ROWS: usize = 3;
/// The chat leaves the list of moves this many rows, where it has more than twice as many.
const ROWS_FOR_MOVES: u16 = 3;

/// What stands in the panel where a game at this keyboard has its guidance.
pub fn write(
    page: &mut Page,
    area: Rect,
    shared: &Shared,
    live: &LiveMatch,
    opening_input: &OpeningInput,
) {
    let is_usual = situation(page, shared, live);
    if let Some(online) = shared.friend() {
        last_line(&mut page.bottom, area, online);
        if is_usual && live.ending().is_none() {
            turn(&mut page.bottom, online, live, opening_input);
        }
    }
}

/// What the game is waiting for. Tells whether that is the usual: somebody's step.
fn situation(page: &mut Page, shared: &Shared, live: &LiveMatch) -> bool {
    let (look, is_over) = (shared.look, live.ending().is_some());
    let Some(online) = shared.friend() else {
        match &shared.current.offline {
            Some(why) => page.bottom.text(why, Tone::Bad),
            None if is_over => {}
            None => page
                .bottom
                .text(&look.label("online-starting"), Tone::Accent),
        }
        return false;
    };
    let (words, session) = (look.words(), &online.session);
    let headline = match session.status() {
        Status::Connected => return request(page, shared, online, live),
        Status::Ended(end) => {
            page.bottom.text(&words.end(&end), Tone::Bad);
            words.label("online-not-connected-headline")
        }
        Status::Left => words.of_friend("friend-left", session),
        _ if online.has_met => words.label("online-lost"),
        _ => words.label("online-connecting"),
    };
    if is_over {
        let key = match (session.is_end_known(), online.request()) {
            (false, _) => "friend-untold",
            (true, Some(_)) => "friend-away-rematch",
            (true, None) => "friend-gone",
        };
        page.bottom
            .text(&words.of_friend(key, session), Tone::Plain);
        return false;
    }
    page.headline(headline, Tone::Bad);
    if !matches!(session.status(), Status::Ended(_)) {
        page.bottom
            .text(&words.of_friend("friend-away-text", session), Tone::Plain);
    }
    if session.running_clock().is_some() {
        let text = tr!(look.language, "clock-runs-on", seconds = GRACE.as_secs());
        page.bottom.text(&text, Tone::Accent);
    } else if live.terms.clock.is_some() {
        page.bottom.text(&words.label("clocks-stand"), Tone::Accent);
    }
    if !session.is_confirmed() {
        page.bottom.text(&words.label("move-waits"), Tone::Dim);
    }
    false
}

/// Writes the open request. Returns true if there is none.
fn request(page: &mut Page, shared: &Shared, online: &Online, live: &LiveMatch) -> bool {
    let (words, session) = (page.top.look.words(), &online.session);
    match online.request() {
        None => return true,
        Some((request, true)) => page
            .bottom
            .text(&words.of_request("asked", request, session), Tone::Accent),
        Some((request, false)) => {
            page.bottom
                .text(&words.of_request("offers", request, session), Tone::Accent);
            // After the end, the answers are among the choices.
            if live.ending().is_none() {
                page.headline(words.of_request("headline", request, session), Tone::Accent);
                answers(&mut page.bottom, shared, live);
            }
        }
    }
    false
}

/// Yes and no, for the mouse. Neither is selected, since the keys stay with the board.
fn answers(column: &mut Column, shared: &Shared, live: &LiveMatch) {
    column.gap();
    for (index, (_, label)) in super::answers(shared).into_iter().enumerate() {
        column.item_at(
            Spot::Line(index),
            false,
            vec![column.span(label, Tone::Strong)],
        );
    }
    column.gap();
    column.text(
        &shared.look.words().of_pieces("how-to-answer", live.rule()),
        Tone::Dim,
    );
}

/// The friend's last move without the coach's reasons, or that it is their turn.
fn turn(column: &mut Column, online: &Online, live: &LiveMatch, opening_input: &OpeningInput) {
    let (look, words) = (column.look, column.look.words());
    let (name, moves) = (words.friend(&online.session), live.game().moves().len());
    match live
        .steps()
        .last()
        .filter(|it| !live.terms.player(it.seat).is_human())
        .map(|it| it.step)
    {
        _ if !live.is_in_play() => {}
        _ if !live.humans_turn() => column.text(
            &tr!(look.language, "friend-to-move", name = name),
            Tone::Dim,
        ),
        Some(Step::Act(Act::Move(made))) if moves > live.opening().stones() => {
            column.text(&words.played_quietly(name, made), Tone::Plain);
        }
        _ => {}
    }
    if !opening::view::opening_input(column, live, opening_input) && moves <= MOVES_WITH_TIP {
        column.text(&words.of_pieces("online-tip", live.rule()), Tone::Dim);
    }
}

pub fn typing(column: &mut Column, typed: &TextField) {
    column.gap();
    column.text(&column.look.label("chat-prompt"), Tone::Dim);
    typed.write(column, TYPING_ROWS);
}

/// Draws the newest lines at the top of `area`, and returns the part below them.
pub fn chat(canvas: &mut Canvas, area: Rect, online: &Online) -> Rect {
    let words = canvas.look.words();
    let mut column = Column::new(canvas.look, area.width);
    let room = match area.height > 2 * ROWS_FOR_MOVES {
        true => area.height - ROWS_FOR_MOVES - 1,
        false => area.height,
    };
    for said in online.chat.iter().rev().take(room.into()).rev() {
        let (speaker, line) = (words.speaker(said, online), words.chat_line(said, online));
        let tone = if said.is_own { Tone::Dim } else { Tone::Good };
        for (index, row) in wrapped(&line, area.width).into_iter().enumerate() {
            let (name, text) = match row.strip_prefix(&speaker).filter(|_| index == 0) {
                Some(text) => (speaker.as_str(), text),
                None => ("", &*row),
            };
            column.line(vec![
                column.span(name, tone),
                column.span(text, Tone::Plain),
            ]);
        }
    }
    let height = column.height().min(room);
    column.draw_from(
        canvas,
        Rect { height, ..area },
        (column.height() - height).into(),
    );
    let used = area.height.min(height + u16::from(height > 0));
    Rect {
        y: area.y + used,
        height: area.height - used,
        ..area
    }
}

/// A small window leaves the chat no room of its own, so its last line goes with the rest.
fn last_line(column: &mut Column, area: Rect, online: &Online) {
    let is_small = area.width < LEAST_FOR_CHAT.width || area.height < LEAST_FOR_CHAT.height;
    if let Some(said) = online.chat.back().filter(|it| is_small && !it.is_own) {
        let line = column.look.words().chat_line(said, online);
        let line = fitted(&line, 2 * usize::from(column.width));
        column.text(line.trim_end(), Tone::Good);
    }
}
