//! A review in words.

use wuziqi_coach::{Grade, MoveReview, Review};
use wuziqi_engine::Score;
use wuziqi_rules::{Game, Move, Side};

use crate::cli::words;
use crate::locale::{Language, Words};
use crate::tr;

const BAR_WIDTH: usize = 20;
/// An estimated line means little beyond its first moves.
const ESTIMATED_MOVES: usize = 6;

pub(super) struct Wording<'a> {
    pub language: Language,
    pub game: &'a Game,
    pub review: &'a Review,
    /// Moves of the record that come before the game.
    pub skipped: usize,
}

impl Wording<'_> {
    /// A line for each move with a bar of the first player's chance, then the chief findings.
    pub fn report(&self, ascii: bool) -> String {
        let language = self.language;
        if self.review.moves.is_empty() {
            return tr!(language, "cli-review-no-moves") + "\n";
        }
        let mut lines = vec![tr!(
            language,
            "cli-review-heading",
            side = self.name(Side::Black)
        )];
        lines.extend(
            self.review
                .moves
                .iter()
                .map(|judged| self.row(judged, ascii)),
        );
        for judged in self
            .review
            .moves
            .iter()
            .filter(|judged| self.is_notable(judged))
        {
            let (number, side) = (self.skipped + judged.number, self.name(judged.side));
            let point = judged.played.to_string();
            lines.push(String::new());
            lines.push(tr!(
                language,
                "cli-review-move",
                number = number,
                side = side,
                point = point
            ));
            lines.extend(
                self.remarks(judged)
                    .iter()
                    .map(|remark| format!("  {remark}")),
            );
        }
        if self.review.losing_move.is_none() {
            lines.extend([String::new(), tr!(language, "cli-review-no-losing-move")]);
        }
        lines.join("\n") + "\n"
    }

    /// What an annotated record says about a move.
    pub fn comment(&self, judged: &MoveReview) -> String {
        let mut lines = vec![self.verdict(judged)];
        if self.is_notable(judged) {
            lines.extend(self.remarks(judged));
        } else {
            lines.push(self.outlook(judged));
        }
        lines.join("\n")
    }

    fn name(&self, side: Side) -> String {
        Words::black_and_white(self.language).side_name(self.game.rules().rule(), side)
    }

    fn is_notable(&self, judged: &MoveReview) -> bool {
        judged.grade >= Grade::Mistake || judged.missed_win().is_some()
    }

    fn row(&self, judged: &MoveReview, ascii: bool) -> String {
        let chance = self.review.chances[judged.number].unwrap_or(0.5);
        let filled = (chance * BAR_WIDTH as f64).round() as usize;
        let [full, empty] = if ascii { ["#", "."] } else { ["█", "░"] };
        let bar = full.repeat(filled) + &empty.repeat(BAR_WIDTH - filled);
        let (number, played) = (self.skipped + judged.number, judged.played);
        let percent = percent(chance, judged.is_proved());
        format!(
            "{number:>3} {played:<4} {bar} {percent:>4}  {}",
            self.verdict(judged)
        )
    }

    fn verdict(&self, judged: &MoveReview) -> String {
        let (language, best) = (self.language, judged.best().to_string());
        match judged.grade {
            Grade::Best => tr!(language, "cli-grade-best"),
            Grade::Good => tr!(language, "cli-grade-good"),
            Grade::Inaccuracy => tr!(language, "cli-grade-inaccuracy", best = best),
            Grade::Mistake => tr!(language, "cli-grade-mistake", best = best),
            Grade::Blunder => tr!(language, "cli-grade-blunder", best = best),
        }
    }

    fn remarks(&self, judged: &MoveReview) -> Vec<String> {
        let language = self.language;
        let mut remarks = Vec::new();
        if self.review.losing_move == Some(judged.number) {
            remarks.push(if judged.is_proved() {
                tr!(language, "cli-review-losing-proved")
            } else {
                tr!(language, "cli-review-losing-estimated")
            });
        }
        if let Some(moves) = judged.missed_win() {
            remarks.push(tr!(language, "cli-review-missed-win", moves = moves));
        }
        remarks.push(self.outlook(judged));
        if judged.best() != judged.played {
            let line = shown(&judged.better, judged.before);
            remarks.push(tr!(language, "cli-review-better", line = line));
        }
        if !judged.refutation.is_empty() {
            let line = shown(&judged.refutation, judged.after);
            remarks.push(tr!(language, "cli-review-refutation", line = line));
        }
        remarks
    }

    fn outlook(&self, judged: &MoveReview) -> String {
        Words::black_and_white(self.language).outlook_after(self.game.rules().rule(), judged)
    }
}

/// Only a proof reads as 0% or 100%, and an estimate is marked as one.
fn percent(chance: f64, is_proved: bool) -> String {
    if is_proved {
        format!("{:.0}%", chance * 100.0)
    } else {
        format!("~{:.0}%", (chance * 100.0).clamp(1.0, 99.0))
    }
}

fn shown(line: &[Move], score: Score) -> String {
    let longest = if matches!(score, Score::Estimate(_)) {
        ESTIMATED_MOVES
    } else {
        line.len()
    };
    words::spaced(&line[..line.len().min(longest)])
}
