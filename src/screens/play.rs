//! The game under way.

use std::time::Duration;

use ratatui::layout::Rect;
use wuziqi_coach::ThreatKind;
use wuziqi_rules::{Game, Outcome, Rule, Side};

use super::page::{Page, title};
use crate::app::{App, Ending, Phase, Play, Player, Remark, Seat, Swap, Thinking};
use crate::ui::board::Scene;
use crate::ui::look::{Look, Tone};
use crate::ui::{Canvas, Column, fitted, move_list};
use crate::{locale, tr};

const LOW_TIME: Duration = Duration::from_secs(10);
const THREATS_LISTED: usize = 3;
/// For this many moves, the panel says how to reach the menu with Space alone.
const MOVES_WITH_TIP: usize = 4;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, app: &App, play: &Play) {
    let (look, session, game) = (canvas.look, &play.session, play.session.game());
    let choices = play.choices();
    let mut scene = Scene::of(game);
    scene.lit.truncate(play.lit(app.cx.now));
    if choices.is_empty() && !session.terms.is_watched() {
        // While a program thinks, the cursor is still the person's.
        let own = session
            .terms
            .lone_human()
            .and_then(|seat| session.side_of(seat));
        scene.cursor = Some((play.cursor.point, own.unwrap_or(game.to_move())));
    }
    let mut page = Page::new(look, area, scene);
    players(&mut page.top, play);
    if app.unsaved {
        page.top.text(&tr!(look.language, "not-saved"), Tone::Bad);
    }
    if app.cx.settings.threats && session.phase() == Phase::Playing {
        threats(&mut page, game);
    }
    let answered = page.prompt(app, &play.cursor);
    match &play.advice {
        Some(advice) => page.advise(advice, game, !answered),
        None if answered
            && app
                .cx
                .notice
                .as_ref()
                .is_none_or(|notice| notice.tone != Tone::Accent) => {}
        None => remarks(&mut page.bottom, play),
    }
    situation(&mut page.bottom, play, app.cx.now);
    page.choices(&choices, play.selected);
    let middle = page.draw(canvas, title(look, game.rules()));
    move_list::draw(canvas, middle, game.moves(), game.moves().len(), |_| None);
}

/// Who plays, whose turn it is, the clocks and the score.
fn players(column: &mut Column, play: &Play) {
    let (look, session) = (column.look, &play.session);
    let mut seats = Seat::ALL;
    if session.seat_of(Side::Black) == Some(Seat::Second) {
        seats.reverse();
    }
    for seat in seats {
        let (player, acts) = (session.terms.player(seat), session.to_act() == Some(seat));
        let stone = session
            .side_of(seat)
            .map_or(column.span(" ? ", Tone::Dim), |side| {
                column.stone(play.rule(), side)
            });
        let name = look.words().seat_name(session, seat);
        let program = Some(look.words().program(player))
            .filter(|program| !player.is_human() && *program != name);
        let left = session.clocks[seat as usize];
        let status = match session.terms.clock {
            Some(_) => format!("{}{}", if acts { "▸ " } else { "" }, locale::clock(left)),
            None if acts && player.is_human() => tr!(look.language, "to-move"),
            None if acts => "◂".to_owned(),
            None => String::new(),
        };
        let low = session.terms.clock.is_some() && left < LOW_TIME;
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
    column.gap();
    let tally = play.tally();
    let left = session.terms.lone_human().unwrap_or(seats[0]);
    let score = format!(
        " {} – {} ",
        tally.wins[left as usize],
        tally.wins[left.other() as usize]
    );
    let mut spans = vec![
        column.span(look.words().seat_name(session, left), Tone::Dim),
        column.span(score, Tone::Strong),
        column.span(look.words().seat_name(session, left.other()), Tone::Dim),
    ];
    if tally.draws > 0 {
        spans.push(column.span(
            format!("  {}", tr!(look.language, "drawn", count = tally.draws)),
            Tone::Dim,
        ));
    }
    column.line(spans);
}

fn threats(page: &mut Page, game: &Game) {
    let (look, rule) = (page.top.look, game.rules().rule());
    let threats = wuziqi_coach::threats(game.board());
    let tone = |side| {
        if side == game.to_move() {
            Tone::Good
        } else {
            Tone::Bad
        }
    };
    // The most urgent come first, and so are marked last.
    for threat in threats.iter().rev() {
        let length = match threat.kind {
            _ if rule == Rule::TicTacToe => '2',
            ThreatKind::OpenThree => '3',
            ThreatKind::Four | ThreatKind::OpenFour => '4',
        };
        let signs = threat.stones.iter().map(|point| (point, length));
        for (&point, sign) in signs.chain(threat.answers.iter().map(|point| (point, '!'))) {
            page.mark(Some(point), sign, tone(threat.side));
        }
    }
    page.top.gap();
    for threat in threats.iter().take(THREATS_LISTED) {
        page.top
            .text(&look.words().threat(rule, threat), tone(threat.side));
    }
    if threats.is_empty() {
        page.top.text(&tr!(look.language, "no-threats"), Tone::Dim);
    }
}

fn remarks(column: &mut Column, play: &Play) {
    let (look, session, rule) = (column.look, &play.session, play.rule());
    for &remark in &play.remarks {
        let text = match remark {
            Remark::Played(seat, made, reason) => {
                let blocked = session
                    .side_of(seat.other())
                    .filter(|_| session.terms.lone_human().is_none());
                let (name, reason) = (
                    look.words().seat_name(session, seat),
                    look.words().reason(rule, reason, blocked),
                );
                tr!(
                    look.language,
                    "played",
                    name = name,
                    point = look.words().move_name(made),
                    reason = reason
                )
            }
            Remark::Swapped(seat, Swap::AddTwo) => tr!(
                look.language,
                "swap2-added",
                name = look.words().seat_name(session, seat)
            ),
            Remark::Swapped(seat, Swap::Take(side)) => {
                let name = match session.terms.lone_human() {
                    Some(_) => look.words().seat_name(session, seat),
                    None => tr!(look.language, "player-number", number = seat as u8 + 1),
                };
                tr!(
                    look.language,
                    "swap2-took",
                    name = name,
                    side = look.words().side_name(rule, side)
                )
            }
        };
        column.text(&text, Tone::Plain);
    }
}

/// What the game is waiting for, or how it ended.
fn situation(column: &mut Column, play: &Play, now: Duration) {
    let (look, session) = (column.look, &play.session);
    let Some(seat) = session.to_act() else {
        return session
            .ending()
            .into_iter()
            .for_each(|ending| result(column, play, ending));
    };
    let name = look.words().seat_name(session, seat);
    if let Some(failure) = &play.failure {
        column.text(
            &look.words().failure(session.terms.player(seat), failure),
            Tone::Bad,
        );
        return column.text(&tr!(look.language, "engine-game-kept"), Tone::Plain);
    }
    if let Some(thinking) = &play.thinking {
        thought(column, &name, thinking, now);
    } else if play.humans_turn() {
        guidance(column, play, &name);
    }
    if session.terms.is_watched() {
        let key = if play.watch.paused {
            "watch-paused"
        } else {
            "watch-pace"
        };
        column.text(
            &tr!(
                look.language,
                key,
                seconds = play.watch.rest().as_secs_f64()
            ),
            Tone::Accent,
        );
    }
}

/// Leads through a Swap2 opening, and welcomes the first move of any other game.
fn guidance(column: &mut Column, play: &Play, name: &str) {
    let (look, game) = (column.look, play.session.game());
    let side = look.words().side_name(play.rule(), game.to_move());
    let (step, help) = match play.session.phase() {
        Phase::Opening { until } => {
            let (number, help) = (
                game.moves().len() + 1,
                if until == 3 {
                    "swap2-offer"
                } else {
                    "swap2-add"
                },
            );
            (
                tr!(
                    look.language,
                    "swap2-stone",
                    name = name,
                    number = number,
                    total = until,
                    side = side
                ),
                help,
            )
        }
        Phase::Choosing { may_add } => (
            tr!(look.language, "swap2-choose", name = name),
            if may_add {
                "swap2-first-choice"
            } else {
                "swap2-last-choice"
            },
        ),
        _ if game.moves().is_empty() => {
            return column.text(&look.label(first_move_key(play.rule())), Tone::Dim);
        }
        _ if game.moves().len() <= MOVES_WITH_TIP && play.advice.is_none() => {
            return column.text(&look.label("menu-tip"), Tone::Dim);
        }
        _ => return,
    };
    column.text(&step, Tone::Accent);
    column.text(&look.label(help), Tone::Plain);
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
    let seconds = format!("{:.1}", elapsed.as_secs_f32());
    column.text(&progress(look, seconds, thinking.progress), Tone::Dim);
}

pub(super) fn progress(look: Look, seconds: String, search: Option<(u32, u64)>) -> String {
    match search {
        Some((depth, nodes)) => tr!(
            look.language,
            "search-progress",
            seconds = seconds,
            depth = depth,
            nodes = locale::count(nodes)
        ),
        None => tr!(look.language, "search-seconds", seconds = seconds),
    }
}

fn result(column: &mut Column, play: &Play, ending: Ending) {
    let (look, session) = (column.look, &play.session);
    let colour = ending.winner().and_then(|seat| session.side_of(seat));
    let headline = look
        .words()
        .result(&session.terms, ending, play.rule(), colour);
    let tone = Tone::of_result(&session.terms, ending);
    column.gap();
    column.banner(&headline, tone);
    let is_you =
        |seat| session.terms.lone_human().is_some() && *session.terms.player(seat) == Player::Human;
    let how = match (ending, session.game().outcome()) {
        (Ending::Resigned(seat), _) if is_you(seat) => tr!(look.language, "you-resigned"),
        (Ending::OutOfTime(seat), _) if is_you(seat) => tr!(look.language, "you-ran-out"),
        (Ending::Resigned(seat), _) => tr!(
            look.language,
            "resigned",
            name = look.words().seat_name(session, seat)
        ),
        (Ending::OutOfTime(seat), _) => tr!(
            look.language,
            "ran-out",
            name = look.words().seat_name(session, seat)
        ),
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
        (_, Some(Outcome::Foul { .. })) => look.words().state(session.game()),
        _ if session.game().board().is_full() => tr!(look.language, "board-full"),
        _ => tr!(look.language, "both-passed"),
    };
    column.text(&how, Tone::Dim);
}
