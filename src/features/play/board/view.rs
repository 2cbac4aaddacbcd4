//! The game under way.

use std::time::Duration;

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;
use wuziqi_rules::{Ending, Outcome, Rule, Seat, Side};

use super::Play;
use super::friend::view as friend;
use super::opening::view as opening;
use super::teacher::Teacher;
use super::threats;
use crate::features::{Shared, zoom};
use crate::model::{LiveMatch, Player, Remark, Thinking};
use crate::ui::board::Scene;
use crate::ui::look::Tone;
use crate::ui::page::{Page, title};
use crate::ui::{Canvas, Column, fitted, move_list};
use crate::{locale, tr};

const LOW_TIME: Duration = Duration::from_secs(10);
/// From this many rows, the result has room for a plaque.
const TALL: u16 = 22;
/// For this many moves, the panel says how to reach the menu with Space alone.
const MOVES_WITH_TIP: usize = 4;

pub(super) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    shared: &Shared,
    play: &Play,
    live: &LiveMatch,
) {
    let (look, game) = (canvas.look, live.game());
    let choices = play.choices(shared);
    let mut scene = Scene::of(game);
    scene.framing = zoom::framing(game, shared);
    play.motion.apply(&mut scene, shared.now);
    opening::mark(&mut scene, live, &play.opening_input, &play.input);
    if choices.is_empty() && !live.terms.is_watched() {
        // While a program thinks, the cursor is still the person's.
        let own = live.terms.lone_human().and_then(|seat| live.side_of(seat));
        let own = own.filter(|_| !live.humans_turn());
        scene.cursor = Some((play.input.cursor, own.unwrap_or(game.to_move())));
    }
    let mut page = Page::new(look, area, scene).gathered();
    page.name_opening(game);
    players(&mut page.top, live);
    if live.is_teaching && live.ending().is_none() {
        page.top.text(&look.label("teaching-game"), Tone::Dim);
    }
    if shared.current.unsaved {
        page.top.text(&tr!(look.language, "not-saved"), Tone::Bad);
    }
    let has_commentary = (shared.settings).has_commentary(live.terms.clock, live.terms.opening);
    // Calling out a four would answer the coach's question.
    let calls_fours = has_commentary && !play.teacher.as_ref().is_some_and(Teacher::is_asking);
    let threats = threats::show(&mut page, live, shared.settings.threats, calls_fours);
    let answered = page.prompt(&shared.messages, &play.input);
    if !answered {
        opening::decisions(&mut page.bottom, live);
    }
    opening::hint(&mut page, live, &play.opening_input);
    match &play.advice {
        advice if let Some(teacher) = &play.teacher => teacher.write(&mut page, advice.as_ref()),
        Some(advice) => page.advise(advice, game, !answered),
        None if answered => {}
        None => remarks(&mut page.bottom, live, has_commentary),
    }
    match live.ending() {
        _ if let Some(teacher) = &play.teacher => teacher.write_rule(&mut page),
        Some(ending) => {
            let has_chat = shared.friend().is_some_and(|it| !it.chat.is_empty());
            result(
                &mut page,
                live,
                ending,
                area.height >= TALL + 8 * u16::from(has_chat),
            );
        }
        None if live.online_info.is_some() => {}
        None => {
            situation(&mut page.bottom, play, live, shared.now, answered);
            if game.moves().len() <= MOVES_WITH_TIP {
                zoom::write_tip(&mut page, area, shared);
            }
        }
    }
    if live.online_info.is_some() {
        friend::write(&mut page, area, shared, live, &play.opening_input);
    }
    opening::picked(&mut page.bottom, live, &play.input);
    super::standing::write(&mut page.bottom, shared, live);
    match &play.chat {
        Some(typed) => friend::typing(&mut page.bottom, typed),
        None => opening::choices(&mut page, &choices, play.list),
    }
    if let Some(threats) = threats {
        threats::list(&mut page.bottom, game, &threats);
    }
    let mut middle = page.draw(canvas, title(look, game.rules()));
    if let Some(online) = shared.friend() {
        middle = friend::chat(canvas, middle, online);
    }
    move_list::draw(canvas, middle, game.moves(), game.moves().len(), |_| None);
}

/// Who plays, whose turn it is, the clocks and the score.
fn players(column: &mut Column, live: &LiveMatch) {
    let look = column.look;
    let mut seats = Seat::ALL;
    if live.seat_of(Side::Black) == Some(Seat::Second) {
        seats.reverse();
    }
    for seat in seats {
        let (player, acts) = (live.terms.player(seat), live.to_act() == Some(seat));
        let stone = live
            .side_of(seat)
            .map_or(column.span(" ? ", Tone::Dim), |side| {
                column.stone(live.rule(), side)
            });
        let name = look.words().seat_name(live, seat);
        let colour = live
            .side_of(seat)
            .map(|side| look.words().side_name(live.rule(), side));
        let program = match player {
            Player::Computer(_) | Player::Engine(_) => Some(look.words().program(player)),
            Player::Human | Player::Remote => colour.filter(|_| live.terms.lone_human().is_none()),
        };
        let program = program.filter(|program| *program != name);
        let left = live.clocks[seat.index()];
        let status = match live.terms.clock {
            Some(_) => format!("{}{}", if acts { "▸ " } else { "" }, locale::clock(left)),
            None if acts && player.is_human() => look.words().turn(live),
            None if acts => "◂".to_owned(),
            None => String::new(),
        };
        let low = live.terms.clock.is_some() && left < LOW_TIME;
        let status = column.span(
            status,
            if low {
                Tone::Bad
            } else if acts {
                Tone::Accent
            } else {
                Tone::Dim
            },
        );
        let name = column.span(
            format!(" {}", fitted(&name, name.len().min(14)).trim_end()),
            if acts { Tone::Strong } else { Tone::Plain },
        );
        let room = usize::from(column.width).saturating_sub(4 + name.width() + status.width());
        let program = column.span(
            fitted(
                &program.map(|it| format!(" {it}")).unwrap_or_default(),
                room,
            ),
            Tone::Dim,
        );
        column.line(Column::spread(
            vec![stone, name, program],
            vec![status],
            column.width,
        ));
    }
    score(column, live);
}

fn score(column: &mut Column, live: &LiveMatch) {
    let (look, tally) = (column.look, live.tally());
    let left = live.terms.lone_human().unwrap_or(Seat::First);
    let score = format!(
        " {} – {} ",
        tally.wins[left.index()],
        tally.wins[left.other().index()]
    );
    let names = [left, left.other()].map(|seat| look.words().seat_name(live, seat));
    let room = usize::from(column.width).saturating_sub(4 + score.width());
    // Each name has half of the room, and whatever the other leaves.
    let [left_name, right_name] = [0, 1].map(|index| {
        let share = (room / 2).max(room.saturating_sub(names[1 - index].width()));
        column.span(fitted(&names[index], share).trim_end(), Tone::Dim)
    });
    let spare = room.saturating_sub(left_name.width() + right_name.width());
    let indent = column.span("    ", Tone::Dim);
    let mut spans = vec![
        indent.clone(),
        left_name,
        column.span(score, Tone::Strong),
        right_name,
    ];
    if tally.draws > 0 {
        let draws = tr!(look.language, "drawn", count = tally.draws);
        if draws.width() + 2 <= spare {
            spans.push(column.span("  ", Tone::Dim));
        } else {
            column.line(std::mem::replace(&mut spans, vec![indent]));
        }
        spans.push(column.span(draws, Tone::Dim));
    }
    column.line(spans);
}

fn remarks(column: &mut Column, live: &LiveMatch, has_commentary: bool) {
    let words = column.look.words();
    for &remark in &live.remarks {
        match remark {
            Remark::Played(seat, made) if !has_commentary => {
                let text = words.played_quietly(words.seat_name(live, seat), made);
                column.text(&text, Tone::Plain);
            }
            Remark::Played(seat, made) => {
                let blocked = live
                    .side_of(seat.other())
                    .filter(|_| live.terms.lone_human().is_none());
                let text = words.played(live.game(), words.seat_name(live, seat), made, blocked);
                column.text(&text, Tone::Plain);
            }
            Remark::NoWin(_, why) => column.text(&words.no_win(why), Tone::Accent),
        }
    }
}

/// What the game is waiting for.
fn situation(column: &mut Column, play: &Play, live: &LiveMatch, now: Duration, answered: bool) {
    let look = column.look;
    let Some(seat) = live.to_act() else {
        return;
    };
    let name = look.words().seat_name(live, seat);
    if let Some(breakdown) = &live.breakdown {
        column.text(
            &look.words().breakdown(live.terms.player(seat), breakdown),
            Tone::Bad,
        );
        return column.text(&tr!(look.language, "engine-game-kept"), Tone::Plain);
    }
    let is_guided = opening::opening_input(column, live, &play.opening_input);
    if let Some(thinking) = &live.thinking {
        thought(column, &name, thinking, now);
    } else if live.humans_turn() && !is_guided {
        guidance(column, live, answered || play.advice.is_some());
    }
    if live.terms.is_watched() {
        let key = if live.watch.paused {
            "watch-paused"
        } else {
            "watch-pace"
        };
        column.text(
            &tr!(
                look.language,
                key,
                seconds = live.watch.rest().as_secs_f64()
            ),
            Tone::Accent,
        );
    }
}

/// Welcomes the first moves of a game. The tip gives way while the panel `is_busy` with an answer.
fn guidance(column: &mut Column, live: &LiveMatch, is_busy: bool) {
    let (look, moves) = (column.look, live.game().moves().len());
    if moves == 0 {
        column.text(&look.label(first_move_key(live.rule())), Tone::Dim);
    } else if moves <= MOVES_WITH_TIP && !is_busy {
        column.text(&look.words().of_pieces("menu-tip", live.rule()), Tone::Dim);
    }
}

fn first_move_key(rule: Rule) -> &'static str {
    if rule == Rule::TicTacToe {
        "first-move-tictactoe"
    } else {
        "first-move-gomoku"
    }
}

fn thought(column: &mut Column, name: &str, thinking: &Thinking, now: Duration) {
    let look = column.look;
    let Some(since) = thinking.since else {
        return column.text(&tr!(look.language, "getting-ready", name = name), Tone::Dim);
    };
    let elapsed = now.saturating_sub(since);
    let dots = ".".repeat(1 + (elapsed.as_millis() / 300 % 3) as usize);
    column.text(
        &format!("{}{dots}", tr!(look.language, "thinking", name = name)),
        Tone::Accent,
    );
    column.text(&look.words().effort(elapsed, thinking.progress), Tone::Dim);
}

fn result(page: &mut Page, live: &LiveMatch, ending: Ending, is_tall: bool) {
    let look = page.top.look;
    let colour = live.winning_side();
    let headline = look
        .words()
        .result(&live.terms, ending, live.rule(), colour);
    let tone = Tone::of_result(&live.terms, ending).beside_board();
    let column = &mut page.bottom;
    column.gap();
    if is_tall {
        let has_line = matches!(live.game().outcome(), Some(Outcome::Line { .. }));
        let count = if has_line {
            live.rule().line_length()
        } else {
            1
        };
        let stones = colour.map_or(Side::ALL.to_vec(), |side| vec![side; count]);
        column.plaque(&headline, tone, live.rule(), &stones);
    } else {
        column.banner(&headline, tone);
    }
    let is_you =
        |seat| live.terms.lone_human().is_some() && *live.terms.player(seat) == Player::Human;
    let how = match (ending, live.game().outcome()) {
        (Ending::Resigned(seat), _) if is_you(seat) => tr!(look.language, "you-resigned"),
        (Ending::OutOfTime(seat), _) if is_you(seat) => tr!(look.language, "you-ran-out"),
        (Ending::Resigned(seat), _) => tr!(
            look.language,
            "resigned",
            name = look.words().seat_name(live, seat)
        ),
        (Ending::OutOfTime(seat), _) => tr!(
            look.language,
            "ran-out",
            name = look.words().seat_name(live, seat)
        ),
        (Ending::DrawAgreed, _) => tr!(look.language, "draw-agreed"),
        (_, Some(Outcome::Line { line, .. })) => {
            let ends = [line.first(), line.last()]
                .map(|end| end.map(ToString::to_string).unwrap_or_default());
            let [from, to] = ends;
            tr!(
                look.language,
                "in-a-row",
                count = line.len(),
                from = from,
                to = to
            )
        }
        (_, Some(Outcome::Foul { .. })) => look.words().state(live.game()),
        _ if live.game().board().is_full() => tr!(look.language, "board-full"),
        _ => tr!(look.language, "both-passed"),
    };
    column.text(&how, Tone::Dim);
}
