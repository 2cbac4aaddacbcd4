//! The review that a record keeps, as a lesson page shows it.

use wuziqi_coach::{
    GameLesson, Grade, KeptReview, Lessons, MoveReview, Review, Scope, annotate, replace_comment,
};
use wuziqi_records::{NodeId, Record};
use wuziqi_rules::{Game, Side};

use super::Html;
use super::diagram::{Diagram, class};
use crate::locale::{Language, ReviewText, Words};
use crate::storage::opening_stones;
use crate::tr;
use crate::ui::export::sentence;
use crate::ui::move_list::sign;

/// The graph's width and height, and the margin that holds its numbers.
const GRAPH: [f64; 3] = [1000.0, 130.0, 22.0];

pub(super) struct Reviewed {
    language: Language,
    scope: Scope,
    review: Review,
    lessons: Lessons,
}

impl Reviewed {
    /// The review of the main line, if `record` keeps one. Where it was written out, with a
    /// verdict on every move, only the moves that teach something keep theirs, in `language`.
    pub fn take(record: &mut Record, language: Language) -> Option<Self> {
        record.property(record.root(), KeptReview::PROPERTY)?;
        let scope = Scope::of(record, record.end(), opening_stones(record)).ok()?;
        let (review, lessons) = KeptReview::read(record, &scope).ok()?.into_parts();
        let reviewed = Self {
            language,
            scope,
            review,
            lessons,
        };
        // An empty review takes back the lines that the earlier one added.
        annotate(record, reviewed.scope.end(), &Review::default(), |_| {
            String::new()
        });
        replace_comment(record, record.root(), "");
        let mut nodes = record.path_to(reviewed.scope.end());
        nodes.retain(|&it| record.played(it).is_some());
        for (node, number) in nodes.into_iter().zip(1..) {
            if let Some(judged) = reviewed.judged(number) {
                let text = reviewed.teaches(judged).then(|| reviewed.comment(judged));
                replace_comment(record, node, &text.unwrap_or_default());
            }
        }
        Some(reviewed)
    }

    /// The move with this number in the record.
    pub fn judged(&self, number: usize) -> Option<&MoveReview> {
        self.review.get(number.checked_sub(self.scope.skipped())?)
    }

    fn teaches(&self, judged: &MoveReview) -> bool {
        judged.grade >= Grade::Mistake
            || judged.missed_win().is_some()
            || self.review.losing_move == Some(judged.number)
            || self.lessons_of(judged).next().is_some()
    }

    fn lessons_of(&self, judged: &MoveReview) -> impl Iterator<Item = &GameLesson> {
        (self.lessons.list.iter()).filter(|it| it.number == judged.number)
    }

    fn taught(&self, lesson: &GameLesson) -> String {
        Words::black_and_white(self.language).game_lesson(lesson, self.scope.skipped())
    }

    /// Its lesson, or else its verdict, and then the remarks on it.
    fn comment(&self, judged: &MoveReview) -> String {
        let mut lines = Vec::from_iter(self.lessons_of(judged).map(|it| self.taught(it)));
        if lines.is_empty() {
            lines.push(sentence(self.language, &self.text().verdict(judged)));
        }
        lines.extend(self.text().remarks(judged));
        lines.join("\n")
    }

    fn text(&self) -> ReviewText<'_> {
        ReviewText {
            language: self.language,
            game: self.scope.game(),
            review: &self.review,
            lessons: &self.lessons,
            steps: &[],
            skipped: self.scope.skipped(),
            full: false,
        }
    }

    /// The better line and the refutation of the move at `node`, each with its heading.
    pub fn lines(&self, record: &Record, node: NodeId) -> Vec<(String, Diagram)> {
        let (language, number, mut lines) = (self.language, record.move_number(node), Vec::new());
        let judged = record.played(node).and(self.judged(number));
        let Some(judged) = judged.filter(|it| self.teaches(it)) else {
            return lines;
        };
        let mut add = |key, after: usize, line, score| {
            let (start, line) = (self.position(after), self.text().printed(line, score));
            let first = self.scope.skipped() + after + 1;
            let heading = tr!(language, key, number = number);
            lines.push((heading, Diagram::of_line(&start, line, first)));
        };
        if judged.better_move().is_some() {
            add(
                "handout-better",
                judged.number - 1,
                &judged.better,
                judged.before,
            );
        }
        if let Some(line) = judged.punishment() {
            add("handout-refutation", judged.number, line, judged.after);
        }
        lines
    }

    /// The reviewed game after so many of its moves.
    fn position(&self, moves: usize) -> Game {
        let mut game = self.scope.game().clone();
        while game.moves().len() > moves {
            game.undo();
        }
        game
    }

    /// The graph of the first player's chance, and the lessons.
    pub fn write(&self, html: &mut Html) {
        let (language, text) = (self.language, self.text());
        html.markup("<section class=\"review\">");
        html.text("h2", &tr!(language, "handout-review"));
        self.graph(html);
        let rule = self.scope.game().rules().rule();
        let side = Words::black_and_white(language).side_name(rule, Side::Black);
        html.text(
            r#"p class="aside""#,
            &tr!(language, "handout-graph", side = side),
        );
        html.markup("<dl>");
        for lesson in &self.lessons.list {
            html.text(
                "dt",
                &text.heading(lesson.number, lesson.side, lesson.played),
            );
            html.text("dd", &self.taught(lesson));
        }
        html.markup("</dl>");
        text.closing_words().for_each(|it| html.text("p", &it));
        html.markup("</section>\n");
    }

    fn graph(&self, html: &mut Html) {
        let ([width, height, margin], chances) = (GRAPH, &self.review.chances);
        let place = |number: usize| {
            let x = width * number as f64 / (chances.len() - 1) as f64;
            (
                x.round(),
                (height * (1.0 - chances[number].unwrap_or(0.5))).round(),
            )
        };
        let curve = (0..chances.len())
            .map(place)
            .map(|(x, y)| format!("{x} {y} "));
        let (curve, middle) = (String::from_iter(curve), height / 2.0);
        let (left, wide, tall) = (-3.0 * margin, width + 4.0 * margin, height + 2.5 * margin);
        html.markup(&format!(
            r#"<svg class="graph" viewBox="{left} -{margin} {wide} {tall}"><path class="area" d="M0 {height} {curve}V{height}z"/><path class="rule" d="M0 0H{width}M0 {middle}H{width}M0 {height}H{width}"/><path class="curve" d="M{curve}"/>"#
        ));
        for (y, percent) in [(0.0, 100), (middle, 50), (height, 0)] {
            html.markup(&format!(
                r#"<text x="-36" y="{}">{percent}%</text>"#,
                y + 5.0
            ));
        }
        let step = chances.len().div_ceil(100) * 5;
        for judged in &self.review.moves {
            let ((x, y), number) = (place(judged.number), self.scope.skipped() + judged.number);
            if number % step == 0 {
                html.markup(&format!(
                    r#"<text x="{x}" y="{}">{number}</text>"#,
                    height + 28.0
                ));
            }
            if self.teaches(judged) {
                let (class, sign) = (class(judged.side), sign(judged.grade));
                html.markup(&format!(
                    r#"<circle class="{class}" cx="{x}" cy="{y}" r="6"/><text class="sign" x="{x}" y="{}">{number}{sign}</text>"#,
                    y - 10.0
                ));
            }
        }
        html.markup("</svg>\n");
    }
}
