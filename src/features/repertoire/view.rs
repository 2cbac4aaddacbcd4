//! What the drill says beside its board.

use wuziqi_coach::Sidestep;
use wuziqi_records::Branch;
use wuziqi_rules::Point;

use super::drill::{Drill, Left, Session, distinct};
use crate::features::Attempt;
use crate::tr;
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::{Column, fitted};

const MOST_NAMED: usize = 8;

pub(super) fn task(page: &mut Page, drill: &Drill, attempt: &Attempt<Left>) {
    page.name_opening(&attempt.game);
    let (look, top) = (page.top.look, &mut page.top);
    top.line(attempt.side_heading(top, "you-play"));
    top.line(vec![
        top.span(fitted(&drill.title, top.width.into()), Tone::Dim),
    ]);
    if let Some(&Session { count, asked, .. }) = drill.session.as_ref() {
        let percent = 100 * count / asked;
        let text = tr!(
            look.language,
            "drill-known",
            count = count,
            asked = asked,
            percent = percent
        );
        top.text(&text, Tone::Plain);
    }
    if attempt.can_move() {
        top.gap();
        top.text(&look.label("drill-task"), Tone::Accent);
    }
}

pub(super) fn feedback(page: &mut Page, drill: &Drill, attempt: &Attempt<Left>, may_speak: bool) {
    let look = page.bottom.look;
    if attempt.can_move() {
        let (points, key) = shown_moves(drill, attempt);
        for &point in &points {
            page.mark(Some(point), look.star(), Tone::Good);
        }
        if may_speak && !points.is_empty() {
            let names = points.iter().take(MOST_NAMED).map(Point::to_string);
            let points = Vec::from_iter(names).join(" ");
            page.bottom
                .text(&tr!(look.language, key, points = points), Tone::Good);
        }
    } else if let Some(left) = attempt.verdict.as_ref().filter(|_| may_speak) {
        write_left(&mut page.bottom, left);
        attempt.write_moves_left_off(&mut page.bottom);
    } else if may_speak {
        let (key, tone) = match &drill.session {
            None => ("drill-right", Tone::Good),
            Some(_) if drill.has_slipped => ("drill-line-slipped", Tone::Accent),
            Some(it) if it.count == it.asked => ("drill-all-known", Tone::Good),
            Some(_) => ("drill-line-clean", Tone::Good),
        };
        page.bottom.text(&look.label(key), tone);
    }
}

/// The moves to star, and the key of the words about them: the answers after a hint, or else the
/// other moves of a known position, if only those still lead to something new.
fn shown_moves(drill: &Drill, attempt: &Attempt<Left>) -> (Vec<Point>, &'static str) {
    let answers = drill.repertoire.branches(&attempt.game);
    if attempt.hint.is_some() {
        return (distinct(&answers), "drill-answers");
    }
    let is_known = |branch: &Branch| {
        drill
            .session
            .iter()
            .any(|it| it.known.contains(&branch.key))
    };
    let mut open = Vec::new();
    if answers.iter().any(is_known) {
        open = drill.leading_to_unknown(&attempt.game, &answers);
    }
    if open.iter().any(is_known) {
        open.clear();
    }
    (distinct(&open), "drill-others")
}

fn write_left(column: &mut Column, left: &Left) {
    let (look, point) = (column.look, column.look.words().move_name(left.tried));
    column.text(&tr!(look.language, "drill-left", point = point), Tone::Bad);
    let (key, tone) = match left.sidestep {
        None => ("practice-waiting", Tone::Dim),
        Some(Sidestep::Better) => ("drill-better", Tone::Good),
        Some(Sidestep::NoWorse) => ("drill-no-worse", Tone::Plain),
        Some(Sidestep::Worse) => ("drill-worse", Tone::Plain),
        Some(Sidestep::MuchWorse) => ("drill-much-worse", Tone::Plain),
        Some(Sidestep::MissesWin) => ("drill-misses-win", Tone::Plain),
        Some(Sidestep::AllLose) => ("drill-all-lose", Tone::Plain),
        Some(Sidestep::Loses(_)) => ("drill-loses", Tone::Plain),
    };
    column.text(&look.label(key), tone);
}
