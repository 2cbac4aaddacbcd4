//! A whole review in words: as a report, or as the comments of a record.

use wuziqi_coach::{
    GameLesson, Grade, KeptReview, Lessons, MoveReview, Prospect, Review, Scope, StepReview,
    annotate, cut_line, introduce, replace_comment,
};
use wuziqi_engine::Score;
use wuziqi_records::Record;
use wuziqi_rules::{Game, Move, Side};

use super::{Language, Words};
use crate::tr;

const BAR_WIDTH: usize = 20;
/// An estimated line means little beyond its first moves.
const ESTIMATED_MOVES: usize = 6;

pub(crate) struct ReviewText<'a> {
    pub language: Language,
    pub game: &'a Game,
    pub review: &'a Review,
    pub lessons: &'a Lessons,
    /// The swaps and offers that came before the game.
    pub steps: &'a [StepReview],
    /// Moves of the record that come before the game.
    pub skipped: usize,
    /// Whether long lines are printed whole.
    pub full: bool,
}

impl ReviewText<'_> {
    /// The lessons, a line for each move with a bar of the first player's chance, and then the
    /// moves that are worth a second look.
    pub fn report(&self, ascii: bool) -> String {
        let language = self.language;
        if self.review.moves.is_empty() {
            let no_moves = || vec![tr!(language, "cli-review-no-moves")];
            return self.opening().unwrap_or_else(no_moves).join("\n") + "\n";
        }
        let mut paragraphs = vec![vec![tr!(language, "lessons-heading")]];
        for lesson in &self.lessons.list {
            let heading = self.heading(lesson.number, lesson.side, lesson.played);
            paragraphs.push(indented(heading, self.taught(lesson)));
        }
        paragraphs.extend(self.closing_words().map(|line| vec![line]));
        paragraphs.extend(self.opening());

        let mut table = vec![tr!(
            language,
            "cli-review-heading",
            side = self.name(Side::Black)
        )];
        table.extend(
            self.review
                .moves
                .iter()
                .map(|judged| self.row(judged, ascii)),
        );
        paragraphs.push(table);
        for judged in self.review.notable() {
            let heading = self.heading(judged.number, judged.side, judged.played);
            paragraphs.push(indented(heading, self.remarks(judged)));
        }
        if self.review.losing_move.is_none() {
            paragraphs.push(vec![tr!(language, "cli-review-no-losing-move")]);
        }
        let paragraphs: Vec<_> = paragraphs.iter().map(|lines| lines.join("\n")).collect();
        paragraphs.join("\n\n") + "\n"
    }

    /// Writes the lessons and verdicts into `record` as comments, the better lines as variations,
    /// and the review itself so that it need not be worked out again.
    pub fn write_into(&self, record: &mut Record, scope: &Scope) {
        annotate(record, scope.end(), self.review, |judged| {
            self.comment(judged)
        });
        introduce(record, &self.introduction());
        let line = record.path_to(scope.end());
        for steps in self
            .steps
            .chunk_by(|one, next| one.number() == next.number())
        {
            let is_its_move = |&&node: &&_| record.move_number(node) == steps[0].number();
            let lines: Vec<_> = steps.iter().flat_map(|it| self.step_remarks(it)).collect();
            if let Some(&node) = line.iter().find(is_its_move) {
                replace_comment(record, node, &lines.join("\n"));
            }
        }
        if let Some(kept) = KeptReview::new(self.review.clone(), self.lessons.clone()) {
            kept.write(record, scope);
        }
    }

    /// The verdict on each swap and offer, after the number of its move.
    fn opening(&self) -> Option<Vec<String>> {
        let mut lines = vec![tr!(self.language, "steps-heading")];
        for judged in self.steps {
            let numbers = [judged.number().to_string(), String::new()];
            let remarks = numbers.into_iter().zip(self.step_remarks(judged));
            lines.extend(remarks.map(|(number, remark)| format!("{number:>3} {remark}")));
        }
        (!self.steps.is_empty()).then_some(lines)
    }

    fn step_remarks(&self, judged: &StepReview) -> impl Iterator<Item = String> {
        let verdict = self.words().step_verdict(judged);
        [verdict]
            .into_iter()
            .chain(self.words().better_step(judged))
    }

    /// What an annotated record says before its first move.
    fn introduction(&self) -> String {
        let mut lines = vec![tr!(self.language, "lessons-heading")];
        for lesson in &self.lessons.list {
            lines.push(self.heading(lesson.number, lesson.side, lesson.played));
            lines.push(self.words().game_lesson(lesson, self.skipped));
        }
        lines.extend(self.closing_words());
        lines.join("\n")
    }

    /// What an annotated record says about a move.
    fn comment(&self, judged: &MoveReview) -> String {
        let lessons = self
            .lessons
            .list
            .iter()
            .filter(|it| it.number == judged.number);
        let mut lines: Vec<_> = lessons
            .map(|it| self.words().game_lesson(it, self.skipped))
            .collect();
        lines.push(self.verdict(judged));
        if self.review.notable().any(|it| it.number == judged.number) {
            lines.extend(self.remarks(judged));
        } else {
            lines.push(self.outlook(judged));
        }
        lines.join("\n")
    }

    fn words(&self) -> Words {
        Words::black_and_white(self.language)
    }

    fn name(&self, side: Side) -> String {
        self.words().side_name(self.game.rules().rule(), side)
    }

    pub fn heading(&self, number: usize, side: Side, played: Move) -> String {
        let (number, side, point) = (self.skipped + number, self.name(side), played.to_string());
        tr!(
            self.language,
            "cli-review-move",
            number = number,
            side = side,
            point = point
        )
    }

    /// A lesson's sentence, and its line stone by stone unless that is only the five.
    fn taught(&self, lesson: &GameLesson) -> Vec<String> {
        let mut lines = vec![self.words().game_lesson(lesson, self.skipped)];
        if let [_, .., last] = &lesson.line[..] {
            let (steps, left_off) = self.cut(&lesson.line);
            let rule = self.game.rules().rule();
            let steps = steps
                .iter()
                .map(|step| self.words().step(rule, last.side, step));
            let heading = self.words().label(match lesson.kind.is_missed_chance() {
                true => "lessons-solution",
                false => "lessons-punishment",
            });
            lines.extend(indented(heading, steps.chain(left_off)));
        }
        lines
    }

    /// Says that there is no lesson, and what was done well.
    pub fn closing_words(&self) -> impl Iterator<Item = String> {
        let (rule, worst) = (self.game.rules().rule(), self.review.worst());
        let none = (self.lessons.list.is_empty())
            .then(|| self.words().no_lesson(rule, worst, self.skipped));
        let praise = |praise| self.words().praise(rule, praise, self.skipped);
        none.into_iter()
            .chain(self.lessons.praise.as_ref().map(praise))
    }

    /// As much of a line as is printed, and a word on the rest.
    fn cut<'a, T>(&self, line: &'a [T]) -> (&'a [T], Option<String>) {
        match cut_line(line) {
            (start, count @ 1..) if !self.full => (
                start,
                Some(tr!(self.language, "line-is-cut", count = count)),
            ),
            _ => (line, None),
        }
    }

    /// As much of a line with this score as is printed.
    pub fn printed<'a>(&self, line: &'a [Move], score: Score) -> &'a [Move] {
        match score {
            Score::Estimate(_) => &line[..line.len().min(ESTIMATED_MOVES)],
            _ => self.cut(line).0,
        }
    }

    fn shown(&self, line: &[Move], score: Score) -> String {
        let start = spaced(self.printed(line, score));
        match (score, self.cut(line).1) {
            (Score::Estimate(_), _) | (_, None) => start,
            (_, Some(rest)) => format!("{start} {rest}"),
        }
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

    pub fn verdict(&self, judged: &MoveReview) -> String {
        let language = self.language;
        let grade = tr!(language, &format!("cli-grade-{}", judged.grade.name()));
        match judged.grade {
            _ if judged.is_in_lost_game() => tr!(language, "grade-lost-game"),
            Grade::Best | Grade::Good => grade,
            Grade::Inaccuracy | Grade::Mistake | Grade::Blunder => {
                let key = format!("cli-better-{}", judged.prospect().name());
                tr!(
                    language,
                    &key,
                    grade = grade,
                    best = judged.best().to_string()
                )
            }
        }
    }

    pub fn remarks(&self, judged: &MoveReview) -> Vec<String> {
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
        if judged.better_move().is_some() {
            let line = self.shown(&judged.better, judged.before);
            let key = match judged.prospect() {
                Prospect::Holds => "cli-review-better",
                Prospect::Doubtful => "cli-review-better-doubtful",
                Prospect::ProbablyLost => "cli-review-better-probably-lost",
                Prospect::Lost => "cli-review-better-lost",
            };
            remarks.push(tr!(language, key, line = line));
        }
        if let Some(punishment) = judged.punishment() {
            let line = self.shown(punishment, judged.after);
            remarks.push(tr!(language, "cli-review-refutation", line = line));
        }
        remarks
    }

    fn outlook(&self, judged: &MoveReview) -> String {
        self.words().outlook_after(self.game.rules().rule(), judged)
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

fn indented(heading: String, lines: impl IntoIterator<Item = String>) -> Vec<String> {
    let lines = lines.into_iter().map(|line| format!("  {line}"));
    [heading].into_iter().chain(lines).collect()
}

fn spaced(line: &[Move]) -> String {
    let names: Vec<_> = line.iter().map(ToString::to_string).collect();
    names.join(" ")
}
