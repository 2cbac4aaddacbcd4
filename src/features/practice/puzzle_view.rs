//! What is said about a puzzle: its task, each move and its solution.

use wuziqi_coach::{Assessment, Puzzle, Theme, explain_line};
use wuziqi_rules::{Foul, Game, Point, Rule, Side};

use super::rating::Scorecard;
use super::solution::{hint_from, stored_line};
use crate::features::Attempt;
use crate::tr;
use crate::ui::Column;
use crate::ui::look::Tone;
use crate::ui::page::Page;

pub(super) fn write_task(
    page: &mut Page,
    attempt: &Attempt<Assessment>,
    rated: &Puzzle,
    chosen_theme: Option<Theme>,
    scorecard: &Scorecard,
) {
    let (look, rule) = (page.top.look, rated.rule());
    let mut heading = attempt.side_heading(&page.top, "puzzle-to-play");
    // Puzzles follow one another under different rules.
    if rule != Rule::Freestyle {
        let name = look.label(&format!("rule-{rule}"));
        heading.push(page.top.span(format!(" · {name}"), Tone::Strong));
    }
    page.top.line(heading);
    page.top.gap();
    let (words, lesson) = (look.words(), rated.lesson);
    page.top.text(&words.task(rated), Tone::Accent);
    // The theme would give away half the answer, so it waits unless the player chose it.
    let is_over = attempt.is_solved() || attempt.is_given_up();
    let theme = match lesson {
        Some(lesson) => Some(words.theme(lesson)),
        None if is_over => Some(words.themes(rated)),
        None => chosen_theme
            .filter(|theme| rated.themes().contains(theme))
            .map(|theme| words.theme(theme)),
    };
    if let Some(theme) = theme {
        page.top.text(
            &tr!(look.language, "puzzle-about", theme = theme),
            Tone::Plain,
        );
    }
    let is_at_start = attempt.moves_made() == 0 && attempt.can_move();
    if let Some(briefing) = words.briefing(rated).filter(|_| is_at_start) {
        page.top.gap();
        page.top.text(&briefing, Tone::Plain);
    }
    page.top.gap();
    scorecard.write(&mut page.top);

    // The plainest lessons speak of stones that a newcomer may not yet pick out.
    if is_at_start
        && matches!(
            lesson,
            Some(Theme::Five | Theme::BlockFour | Theme::OpenFour)
        )
        && let Some(hint) = hint_from(rated, &attempt.game, &stored_line(rated))
    {
        let stones = hint.clue(&attempt.game).stones;
        let is_theirs = lesson == Some(Theme::BlockFour);
        let tone = if is_theirs { Tone::Bad } else { Tone::Good };
        page.scene().light_shape(&stones, tone);
    }
    if attempt.is_given_up() {
        for &defence in rated.defences() {
            let star = look.star();
            page.mark(Some(defence), star, Tone::Good);
        }
    }
}

pub(super) fn write_assessment(
    column: &mut Column,
    attempt: &Attempt<Assessment>,
    rated: &Puzzle,
    is_missed: bool,
    assessment: &Assessment,
) {
    let look = column.look;
    let (words, language) = (look.words(), look.language);
    let side = words.side_name(rated.rule(), attempt.side.opponent());
    match assessment {
        Assessment::Solved => {
            column.banner(&look.label("puzzle-solved"), Tone::Good);
            if is_missed {
                column.text(&look.label("puzzle-not-counted"), Tone::Dim);
            }
            let played = attempt.game.moves().last().and_then(|last| last.point());
            let mut others = rated.defences().to_vec();
            others.retain(|&defence| Some(defence) != played);
            if !others.is_empty() {
                let text = tr!(
                    language,
                    "puzzle-also-holds",
                    points = words.any_of(&others)
                );
                column.text(&text, Tone::Plain);
            }
        }
        &Assessment::Right { reply, moves_left } => {
            let point = words.move_name(reply);
            let text = tr!(
                language,
                "puzzle-right",
                side = &side,
                point = point,
                moves = moves_left
            );
            column.text(&text, Tone::Good);
            if let Some((point, foul)) = forbidden_block(&attempt.game) {
                let (point, foul) = (point.to_string(), words.foul(foul));
                let text = tr!(
                    language,
                    "puzzle-cannot-block",
                    side = side,
                    point = point,
                    foul = foul
                );
                column.text(&text, Tone::Plain);
            }
        }
        &Assessment::Slower { quicker } => {
            column.text(&look.label("second-try-slower"), Tone::Accent);
            column.text(
                &tr!(language, "puzzle-quicker", moves = quicker),
                Tone::Plain,
            );
        }
        Assessment::Wrong { refutation, loses } => {
            column.banner(&look.label("puzzle-wrong"), Tone::Bad);
            let Some(&answer) = refutation.first() else {
                return;
            };
            let mut answered = attempt.game.clone();
            let key = match answered.replay(answer).is_ok() && answered.winner().is_some() {
                true => "puzzle-loses-at-once",
                false if *loses => "puzzle-loses",
                false => "puzzle-escapes",
            };
            let text = tr!(language, key, side = side, point = words.move_name(answer));
            column.text(&text, Tone::Plain);
        }
        Assessment::NoFive => {
            column.banner(&look.label("puzzle-wrong"), Tone::Bad);
            column.text(&look.label("puzzle-no-five"), Tone::Plain);
        }
        Assessment::Unproved => column.text(&look.label("puzzle-unproved"), Tone::Accent),
    }
}

/// Where White is about to make five, if Black was not allowed to block there.
fn forbidden_block(game: &Game) -> Option<(Point, Foul)> {
    let mut before = game.clone();
    before.undo().filter(|_| game.to_move() == Side::White)?;
    let board = before.board();
    let mut fives = board
        .points()
        .filter(|&it| board.is_free(it) && board.winning_line(it, Side::White).is_some());
    fives.find_map(|point| Some((point, board.foul(point)?)))
}

pub(super) fn write_solution(column: &mut Column, attempt: &Attempt<Assessment>, rated: &Puzzle) {
    let look = column.look;
    column.banner(&look.label("puzzle-solution"), Tone::Accent);
    if !rated.defences().is_empty() {
        let points = look.words().any_of(rated.defences());
        let text = tr!(look.language, "puzzle-defend-at", points = points);
        column.text(&text, Tone::Plain);
    } else if let Some(first) = explain_line(&attempt.game, attempt.line()).first() {
        let text = look.words().step(rated.rule(), attempt.side, first);
        column.text(&text, Tone::Plain);
    }
}
