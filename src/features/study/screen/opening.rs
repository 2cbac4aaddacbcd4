//! What a record tells of its opening rule: the rule, each decision, and the offers.

use wuziqi_records::OpeningLog;
use wuziqi_rules::{Point, Referee};

use super::Study;
use crate::locale::offers_after;
use crate::tr;
use crate::ui::board::{Mark, Scene};
use crate::ui::look::Tone;
use crate::ui::{Column, fitted};

/// The candidates for the next move, or for the one just played.
struct Offers {
    points: Vec<Point>,
    /// The number of the move that they are for.
    number: usize,
    /// Which of them the line goes on with.
    kept: Option<usize>,
    /// How many there are to be, while some are missing.
    due: Option<usize>,
}

impl Offers {
    fn of(study: &Study) -> Option<Self> {
        // These two have marks of their own, which give way only to offers being entered.
        if study.shown_review().is_some() || (study.analysis.is_on() && !study.is_offering()) {
            return None;
        }
        let (log, played) = (log(study)?, study.editor.move_number());
        let referee = study.opening_here().and_then(|it| it.at_node);
        let due = referee
            .filter(Referee::is_offering)
            .and_then(|it| it.opening().offers_due());
        let for_move = |number: usize| {
            let points = offers_after(&log, number.checked_sub(1)?);
            let next = study.moves().nth(number - 1).and_then(|it| it.1.point());
            let kept = points.iter().position(|&it| Some(it) == next);
            (!points.is_empty()).then_some(Self {
                points,
                number,
                kept,
                due,
            })
        };
        // A variation that plays some other point has left the offers behind.
        for_move(played + 1).or_else(|| for_move(played).filter(|it| it.kept.is_some()))
    }

    fn write(&self, column: &mut Column, played: usize) {
        let (words, count) = (column.look.words(), self.points.len());
        let say = |key: &str, index: usize| {
            let (place, point) = (index + 1, self.points[index].to_string());
            let (language, number) = (words.language, self.number);
            tr!(
                language,
                key,
                count = count,
                total = self.due.unwrap_or(count),
                number = number,
                place = place,
                point = point
            )
        };
        let sentences = match self.kept {
            Some(kept) if played == self.number => vec![say("told-move-kept", kept)],
            Some(kept) => vec![say("told-offers-numbered", 0), say("told-star-kept", kept)],
            None if self.due.is_some() => vec![say("told-offers-so-far", 0)],
            None => vec![say("told-offers-numbered", 0)],
        };
        let text = words.join("two-sentences", sentences.into_iter());
        column.text(&text.unwrap_or_default(), Tone::Plain);
    }
}

fn log(study: &Study) -> Option<OpeningLog> {
    study.record().opening(*study.editor.line().last()?)
}

/// Numbers the offers. The one that was kept is a star, until it is the stone just played.
/// Tells whether there are any.
pub(super) fn mark(scene: &mut Scene, study: &Study) -> bool {
    let Some(offers) = Offers::of(study) else {
        return false;
    };
    for (index, &point) in offers.points.iter().enumerate() {
        let mark = match offers.kept == Some(index) {
            true => Mark::Sign('★', Tone::Good),
            false => Mark::Label((index + 1).to_string(), Tone::Accent),
        };
        if scene.board.is_free(point) {
            scene.marks.insert(point, mark);
        }
    }
    true
}

pub(super) fn write_rule(column: &mut Column, study: &Study) {
    let words = column.look.words();
    let rule = log(study).map(|log| words.logged_rule(&log));
    if let Some(rule) = rule.filter(|it| !it.is_empty()) {
        let text = tr!(words.language, "told-rule", rule = rule);
        column.line(vec![
            column.span(fitted(&text, column.width.into()), Tone::Dim),
        ]);
    }
}

/// What was decided after the move just played, and what the marks of the offers mean.
pub(super) fn write_steps(column: &mut Column, study: &Study) {
    let (record, played) = (study.record(), study.editor.move_number());
    // Swap2 keeps its steps in the root, and they are those of the main line alone.
    let own = record.property(study.editor.node(), record.opening_property());
    let log = log(study).filter(|_| own.is_some() || !study.is_in_variation());
    if let Some(text) = log.and_then(|log| column.look.words().decided(&log, played)) {
        column.text(&text, Tone::Strong);
    }
    if let Some(offers) = Offers::of(study) {
        offers.write(column, played);
    }
}
