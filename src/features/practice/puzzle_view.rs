//! What is said about a puzzle: its task, each move and its solution.

use wuziqi_coach::{Assessment, Puzzle, Theme};
use wuziqi_rules::Point;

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
    let look = page.top.look;
    page.top.line(attempt.to_play_heading(&page.top));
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

/// The solution as far as the player has come, and its next move.
pub(super) fn answers_so_far(rated: &Puzzle, attempt: &Attempt<Assessment>) -> Vec<Point> {
    let so_far = rated.line().iter().take(attempt.moves_made() + 1);
    so_far.copied().collect()
}

/// What follows the word that it is solved.
pub(super) fn write_solved(
    column: &mut Column,
    attempt: &Attempt<Assessment>,
    rated: &Puzzle,
    is_missed: bool,
) {
    let look = column.look;
    attempt.write_merit(column, !rated.defences().is_empty());
    let played = attempt.game.moves().last().and_then(|last| last.point());
    let mut others = rated.defences().to_vec();
    others.retain(|&defence| Some(defence) != played);
    if !others.is_empty() {
        let points = look.words().any_of(&others);
        column.text(
            &tr!(look.language, "puzzle-also-holds", points = points),
            Tone::Plain,
        );
    }
    if is_missed {
        column.text(&look.label("puzzle-not-counted"), Tone::Dim);
    }
}

pub(super) fn write_solution(column: &mut Column, attempt: &Attempt<Assessment>, rated: &Puzzle) {
    let (look, is_defence) = (column.look, !rated.defences().is_empty());
    column.banner(&look.label("puzzle-solution"), Tone::Accent);
    if is_defence {
        let points = look.words().any_of(rated.defences());
        let text = tr!(look.language, "puzzle-defend-at", points = points);
        column.text(&text, Tone::Plain);
    }
    attempt.write_merit(column, is_defence);
    attempt.write_moves_left_off(column);
}
