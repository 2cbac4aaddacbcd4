//! The panel of a step: what is asked, and how the last try went.

use wuziqi_coach::{Lean, Swap2Offer, Task, ThreatKind, threats_of};
use wuziqi_rules::{Game, Move, Point, Seat};

use super::drill::{Drill, Miss, Turn};
use super::ruling::Note;
use super::run::{Purpose, Run};
use super::step::{ActivePart, StepJudge};
use super::swap2::Swap2Drill;
use crate::features::Attempt;
use crate::locale::{Words, percent};
use crate::model::{Decider, Decision, syllabus};
use crate::tr;
use crate::ui::Column;
use crate::ui::look::{Look, Tone};
use crate::ui::page::Page;

pub(super) fn title(run: &Run, look: Look) -> [String; 2] {
    let (step, tag) = (run.part().step, look.language.tag());
    let name = step.name.get(tag).to_owned();
    match run.purpose {
        Purpose::Test { unit, .. } => [unit.name.get(tag).to_owned(), look.label("course-test")],
        Purpose::Alone | Purpose::Repeat => [name, String::new()],
        Purpose::InCourse => {
            let number = 1 + syllabus().steps().take_while(|&it| it != step).count();
            let total = syllabus().steps().count();
            [
                name,
                tr!(
                    look.language,
                    "course-place",
                    number = number,
                    total = total
                ),
            ]
        }
    }
}

pub(super) fn write_task(page: &mut Page, judge: &StepJudge, attempt: &Attempt<Miss>) {
    let (look, run, part) = (page.top.look, &judge.run, judge.run.part());
    write_heading(&mut page.top, judge, attempt);
    if !run.is_test() {
        page.top
            .text(part.step.rule.get(look.language.tag()), Tone::Plain);
    }
    let column = &mut page.bottom;
    if judge.is_over(attempt) && run.is_last() {
        write_ending(column, run);
    }
    let ask = part.step.ask.get(look.language.tag());
    match &judge.part {
        ActivePart::Stones(drill) => write_drill(column, drill, attempt, ask),
        ActivePart::Offer(offer, guess) if attempt.is_solved() => {
            write_offer(column, offer, *guess)
        }
        ActivePart::Offer(..) => column.text(ask, Tone::Accent),
        ActivePart::Swap2(swap2) => write_swap2(column, swap2),
    }
    column.gap();
}

/// The player's colour, if they have one yet, and which part of the step this is.
fn write_heading(column: &mut Column, judge: &StepJudge, attempt: &Attempt<Miss>) {
    let (look, is_example) = (column.look, judge.run.part().is_example);
    let you = match &judge.part {
        ActivePart::Stones(_) => attempt.side_heading(column, "you-play"),
        ActivePart::Swap2(it) if it.side().is_some() => attempt.side_heading(column, "you-play"),
        _ => vec![column.span(look.label("course-no-colour"), Tone::Strong)],
    };
    let place = match judge.run.place() {
        _ if is_example => column.span(look.label("course-example"), Tone::Accent),
        (_, 1) => column.span("", Tone::Dim),
        (number, count) => column.span(format!("{number}/{count}"), Tone::Dim),
    };
    column.line(Column::spread(you, vec![place], column.width));
    column.gap();
}

fn write_ending(column: &mut Column, run: &Run) {
    let (look, (_, total)) = (column.look, run.place());
    match run.purpose {
        Purpose::InCourse | Purpose::Alone => {
            column.banner(&look.label("course-step-done"), Tone::Good)
        }
        Purpose::Repeat => {}
        Purpose::Test { passed, .. } if passed == total => {
            column.banner(&look.label("course-test-passed"), Tone::Good);
        }
        Purpose::Test { passed, .. } => {
            let text = tr!(
                look.language,
                "course-test-result",
                count = passed,
                total = total
            );
            column.text(&text, Tone::Accent);
            column.gap();
        }
    }
}

fn write_drill(column: &mut Column, drill: &Drill, attempt: &Attempt<Miss>, ask: &str) {
    let (look, words) = (column.look, column.look.words());
    let is_first_stone = matches!(drill.task(), Task::FirstStone(_));
    match drill.turn {
        Turn::Over if is_first_stone => column.text(&look.label("course-moral-stone"), Tone::Good),
        Turn::Over => {
            if drill.game.winner().is_some() && drill.task().is_win() {
                column.text(&look.label("course-moral-five"), Tone::Good);
            } else if !drill.part.is_example {
                column.text(&look.label("course-right"), Tone::Good);
            }
            if let Some((point, Some(note))) = &drill.found {
                column.text(
                    &said(words, drill, drill.task().game(), *point, note),
                    Tone::Strong,
                );
            }
        }
        Turn::Reply(..) => column.text(&look.label("course-right"), Tone::Good),
        Turn::Judging(..) if drill.part.is_example => {}
        // The reason needs the room.
        _ if attempt.is_wrong() => {}
        _ if is_first_stone => column.text(&look.label("course-ask-stone"), Tone::Accent),
        _ if drill.played().is_empty() => column.text(ask, Tone::Accent),
        _ => column.text(&asked_next(words, drill), Tone::Accent),
    }
    if drill.part.step.is_blind && !matches!(drill.turn, Turn::Over) {
        let names = drill.played().iter().map(|&it| words.move_name(it));
        column.parts(&Vec::from_iter(names), 2, Tone::Plain);
    }
}

/// What is asked once a win is under way.
fn asked_next(words: Words, drill: &Drill) -> String {
    let (game, us) = (&drill.game, drill.task().game().to_move());
    let urgent = |side| threats_of(game.board(), side).next().map(|it| it.kind);
    let (ours, theirs) = (urgent(us), urgent(us.opponent()));
    let key = match (ours, theirs) {
        _ if game.to_move() != us => "course-ask-block",
        _ if drill.part.step.is_blind => "course-ask-four",
        (Some(ThreatKind::OpenFour | ThreatKind::Four), _) => "course-ask-five",
        (_, Some(ThreatKind::OpenFour | ThreatKind::Four)) => "course-ask-answer",
        (Some(ThreatKind::OpenThree), _) => "course-ask-open-four",
        (None, _) => "course-ask-on",
    };
    let last = drill.played().last().copied().unwrap_or(Move::Pass);
    let side = words.side_name(game.rules().rule(), us.opponent());
    tr!(
        words.language,
        key,
        side = side,
        point = words.move_name(last)
    )
}

/// `note` about a stone on `point` in `game`, as a sentence.
fn said(words: Words, drill: &Drill, game: &Game, point: Point, note: &Note) -> String {
    match (note, drill.task()) {
        (Note::Idea(remark), Task::Idea(question)) => words.remark(question, point, remark),
        (Note::Footing(footing, reply), _) => words.footing(game, point, *footing, reply.first()),
        (Note::Merit(merit), _) => words.merit(game, point.into(), *merit),
        (Note::Sequel(sequel), _) => words.sequel(game, sequel),
        (Note::NoBlock | Note::Idea(_), _) => words.label("course-miss-block"),
    }
}

/// Why the last try will not do, and where to look.
pub(super) fn write_feedback(
    page: &mut Page,
    drill: &Drill,
    attempt: &Attempt<Miss>,
    has_hints: bool,
) {
    let look = page.bottom.look;
    if let Some(Miss { point, note }) = &attempt.verdict {
        let text = said(look.words(), drill, &drill.game, *point, note);
        page.bottom.text(&text, Tone::Strong);
    }
    attempt.write_status(&mut page.bottom);
    if !has_hints
        && attempt.is_wrong()
        && let Some(point) = drill.answer()
    {
        let free = Some(point).filter(|&it| !attempt.line().contains(&it.into()));
        page.mark(free, look.star(), Tone::Good);
        let text = tr!(
            look.language,
            "course-answer-was",
            point = point.to_string()
        );
        page.bottom.text(&text, Tone::Good);
    }
    if !attempt.can_move() || !has_hints {
        return;
    }
    let is_new = syllabus().steps().next() == Some(drill.part.step);
    match (&attempt.hint, attempt.hinted_move()) {
        (_, Some(next)) => {
            attempt.mark_hinted_move(page);
            let text = tr!(
                look.language,
                "course-answer",
                point = look.words().move_name(next)
            );
            page.bottom.text(&text, Tone::Good);
        }
        (Some(_), _) if drill.played().is_empty() => {
            let hint = drill.part.step.hint.get(look.language.tag());
            page.bottom.text(hint, Tone::Good);
        }
        (Some(_), _) if drill.part.step.is_blind => {
            page.bottom
                .text(&look.label("course-look-blind"), Tone::Good);
        }
        (Some(_), _) if let Some(next) = drill.answer() => {
            page.bottom
                .text(&look.label(drill.clue(next).0), Tone::Good);
        }
        // The tip waits until there is a stone to press Space on.
        (None, _) if is_new && drill.task().has_answer() => {
            page.bottom.text(&look.label("course-menu-tip"), Tone::Dim);
        }
        _ => {}
    }
}

fn write_offer(column: &mut Column, offer: &Swap2Offer, guess: Option<Lean>) {
    let words = column.look.words();
    match guess.map(|it| it == Lean::of(offer.percent)) {
        Some(true) => column.text(&words.label("course-right"), Tone::Good),
        Some(false) => column.text(&words.label("course-wrong"), Tone::Bad),
        None => {}
    }
    column.text(&words.offer_judged(offer), Tone::Strong);
}

fn write_swap2(column: &mut Column, swap2: &Swap2Drill) {
    let (words, played) = (column.look.words(), &swap2.played);
    if let Some((seat, choice)) = swap2.last_choice() {
        let (is_stand_in, chose) = (false, &Decision::Chose(choice, None));
        let text = words.decision(played, Decider { seat, is_stand_in }, chose);
        column.text(&text, Tone::Strong);
    }
    match (words.opening_step(played), swap2.chance) {
        (None, Some(chance)) => {
            let key = match swap2.seat {
                Seat::First if Lean::of(percent(chance)) != Lean::Even => "course-moral-unfair",
                Seat::First => "course-moral-offer",
                Seat::Second => "course-moral-choice",
            };
            column.text(
                &tr!(words.language, key, percent = percent(chance)),
                Tone::Good,
            );
        }
        (Some([step, help]), _) if !swap2.waits() => {
            column.text(&step, Tone::Accent);
            column.text(&help, Tone::Plain);
        }
        _ => column.text(&words.label("practice-waiting"), Tone::Dim),
    }
}
