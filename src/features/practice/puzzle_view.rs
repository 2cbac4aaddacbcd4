//! What is said about a puzzle: its task, its ratings and each move.

use wuziqi_coach::{Assessment, Lesson, RatedPuzzle, steps};
use wuziqi_rules::{Foul, Game, Move, Point, Side};

use super::attempt::Practice;
use super::puzzle::{Sitting, hint_from, stored_line};
use crate::model::{PUZZLES, puzzle_number};
use crate::tr;
use crate::ui::Column;
use crate::ui::look::{Look, Tone};
use crate::ui::page::Page;

/// A settled rating never moves this far.
const BIG_STEP: i32 = 60;

pub(super) fn title(look: Look, sitting: &Sitting) -> String {
    if sitting.is_daily {
        return look.label("puzzle-daily");
    }
    let (number, total) = (puzzle_number(sitting.rated), PUZZLES.len());
    tr!(
        look.language,
        "puzzle-number",
        number = number,
        total = total
    )
}

pub(super) fn brief(page: &mut Page, practice: &Practice, sitting: &Sitting) {
    let (look, rated) = (page.top.look, sitting.rated);
    let (words, lesson) = (look.words(), rated.puzzle().lesson);
    page.top.text(&words.task(rated), Tone::Accent);
    // A theme is half the answer.
    let is_over = practice.is_solved() || practice.solution().is_some();
    let theme = match lesson {
        Some(lesson) => Some(words.lesson_name(lesson)),
        None if is_over => Some(words.themes(rated)),
        None => (sitting.filter.theme)
            .filter(|theme| rated.themes().contains(theme))
            .map(|theme| words.theme(theme)),
    };
    if let Some(theme) = theme {
        page.top.text(
            &tr!(look.language, "puzzle-about", theme = theme),
            Tone::Plain,
        );
    }
    let is_at_start = practice.tries() == 0 && practice.can_move();
    if let Some(briefing) = words.briefing(rated).filter(|_| is_at_start) {
        page.top.gap();
        page.top.text(&briefing, Tone::Plain);
    }
    page.top.gap();
    difficulty(&mut page.top, rated);
    rating(&mut page.top, sitting);

    // The plainest lessons speak of stones that a newcomer may not yet pick out.
    if is_at_start
        && matches!(
            lesson,
            Some(Lesson::Four | Lesson::BlockFour | Lesson::OpenThree)
        )
        && let Some(hint) = hint_from(rated, &practice.game, &stored_line(rated))
    {
        let stones = hint.clue(&practice.game).stones;
        let is_theirs = lesson == Some(Lesson::BlockFour);
        let tone = if is_theirs { Tone::Bad } else { Tone::Good };
        page.scene().light_shape(&stones, tone);
    }
    if practice.solution().is_some() {
        for &defence in rated.defences() {
            let star = if look.ascii { '!' } else { '★' };
            page.mark(Some(defence), star, Tone::Good);
        }
    }
}

fn difficulty(column: &mut Column, rated: &RatedPuzzle) {
    let (look, rating) = (column.look, rated.rating());
    let value = format!("{} · {rating}", look.words().band(rated.band()));
    figure(column, "puzzle-difficulty", value, Tone::Plain);
}

fn rating(column: &mut Column, sitting: &Sitting) {
    let rating = sitting.rating;
    let (value, tone) = match sitting.change.filter(|_| sitting.is_rated) {
        Some(0) => (format!("{rating} (+0)"), Tone::Plain),
        Some(change) if change < 0 => (format!("{rating} ({change})"), Tone::Bad),
        Some(change) => (format!("{rating} (+{change})"), Tone::Good),
        None => (rating.to_string(), Tone::Plain),
    };
    figure(column, "puzzle-your-rating", value, tone);
    if !sitting.is_rated {
        column.text(&column.look.label("puzzle-unrated"), Tone::Dim);
    } else if sitting.change.is_some_and(|it| it.abs() >= BIG_STEP) {
        column.text(&column.look.label("puzzle-rating-is-new"), Tone::Dim);
    }
}

/// A row with the message `key` at one end and its value at the other.
pub(super) fn figure(column: &mut Column, key: &str, value: String, tone: Tone) {
    let label = column.span(column.look.label(key), Tone::Dim);
    let value = column.span(value, tone);
    column.line(Column::spread(vec![label], vec![value], column.width));
}

pub(super) fn assessed(
    column: &mut Column,
    practice: &Practice,
    sitting: &Sitting,
    assessment: &Assessment,
) {
    let (look, rated) = (column.look, sitting.rated);
    let (words, language) = (look.words(), look.language);
    let side = words.side_name(rated.rule(), practice.side.opponent());
    match assessment {
        Assessment::Solved => {
            column.banner(&look.label("puzzle-solved"), Tone::Good);
            if sitting.is_missed {
                column.text(&look.label("puzzle-not-counted"), Tone::Dim);
            }
            let played = practice.game.moves().last().and_then(|last| last.point());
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
        &Assessment::Right {
            reply, moves_left, ..
        } => {
            let point = words.move_name(reply);
            let text = tr!(
                language,
                "puzzle-right",
                side = &side,
                point = point,
                moves = moves_left
            );
            column.text(&text, Tone::Good);
            if let Some((point, foul)) = forbidden_block(&practice.game) {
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
        &Assessment::Slower { quicker, .. } => {
            column.text(&look.label("second-try-slower"), Tone::Accent);
            column.text(
                &tr!(language, "puzzle-quicker", moves = quicker),
                Tone::Plain,
            );
        }
        Assessment::Wrong {
            refutation, loses, ..
        } => {
            column.banner(&look.label("puzzle-wrong"), Tone::Bad);
            let Some(&answer) = refutation.first() else {
                return;
            };
            let mut answered = practice.game.clone();
            let key = match answered.replay(answer).is_ok() && answered.winner().is_some() {
                true => "puzzle-loses-at-once",
                false if *loses => "puzzle-loses",
                false => "puzzle-escapes",
            };
            let text = tr!(language, key, side = side, point = words.move_name(answer));
            column.text(&text, Tone::Plain);
        }
        _ => column.text(&look.label("puzzle-unproved"), Tone::Accent),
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

pub(super) fn solution(column: &mut Column, practice: &Practice, sitting: &Sitting, line: &[Move]) {
    let (look, rated) = (column.look, sitting.rated);
    column.banner(&look.label("puzzle-solution"), Tone::Accent);
    if !rated.defences().is_empty() {
        let points = look.words().any_of(rated.defences());
        let text = tr!(look.language, "puzzle-defend-at", points = points);
        column.text(&text, Tone::Plain);
    } else if let Some(first) = steps(&practice.game, line).first() {
        let text = look.words().step(rated.rule(), practice.side, first);
        column.text(&text, Tone::Plain);
    }
}
