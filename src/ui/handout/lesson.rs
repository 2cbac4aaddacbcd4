//! A game or a library as a lesson: a diagram at each comment, and the variations under it.

use unicode_width::UnicodeWidthStr;
use wuziqi_records::{NodeId, Record};
use wuziqi_rules::{NamedOpening, Side};

use super::chapters::{Chapters, Stretch};
use super::diagram::{Diagram, class, common_view};
use super::review::Reviewed;
use super::{Html, MOST_DIAGRAMS};
use crate::locale::{Language, Words, records};
use crate::tr;
use crate::ui::export::Encoded;
use crate::ui::picture::Presentation;

/// A variation with more columns of comment than this takes a whole row.
const SHORT_COMMENT: usize = 320;

/// The line to `end` is the main one. Its losses are notes, as on the command line.
pub(crate) fn lesson(
    record: &Record,
    end: NodeId,
    presentation: &Presentation,
    language: Language,
) -> Encoded {
    let mut record = record.clone();
    let reviewed = Reviewed::take(&mut record, language);
    let chapters = Chapters::of(&record, end);
    let mut lesson = Lesson {
        record: &record,
        chapters: &chapters,
        reviewed: reviewed.as_ref(),
        words: Words::black_and_white(language),
        html: Html::page(language, &title(&record, presentation, language)),
    };
    lesson.heading();
    lesson.main_line(presentation.is_cropped);
    if let Some(reviewed) = reviewed.as_ref().filter(|_| end == record.end()) {
        reviewed.write(&mut lesson.html);
    }
    let bad_move = (chapters.bad_move).map(|bad| {
        let cause = records::illegal_move(language, bad.number, bad.reason);
        tr!(language, "handout-bad-move", cause = cause)
    });
    let cut = chapters.is_cut.then(|| {
        let (shown, all) = (chapters.moves(&record), record.move_count());
        tr!(
            language,
            "handout-cut",
            most = MOST_DIAGRAMS,
            shown = shown,
            all = all
        )
    });
    lesson
        .html
        .finish(cut.into_iter().chain(bad_move).collect())
}

fn fact(record: &Record, name: &str) -> Option<String> {
    let text = record.property(record.root(), name)?;
    Some(text.trim().to_owned()).filter(|it| !it.is_empty())
}

fn title(record: &Record, presentation: &Presentation, language: Language) -> String {
    let players = Vec::from_iter(Side::ALL.iter().filter_map(|&it| record.player(it)));
    (presentation.title().or_else(|| fact(record, "GN")))
        .or_else(|| (players.len() == 2).then(|| players.join(" – ")))
        .unwrap_or_else(|| tr!(language, "handout-lesson"))
}

struct Lesson<'a> {
    record: &'a Record,
    chapters: &'a Chapters,
    reviewed: Option<&'a Reviewed>,
    words: Words,
    html: Html,
}

/// The small diagrams under one of the main line, which are named after it: 3.1, 3.2 and so on.
struct Series {
    main: usize,
    count: usize,
}

impl Series {
    fn next(&mut self) -> String {
        self.count += 1;
        format!("{}.{}", self.main, self.count)
    }
}

impl Stretch {
    fn last(&self) -> NodeId {
        self.nodes[self.nodes.len() - 1]
    }
}

impl Lesson<'_> {
    /// Who played, where, and how it ended.
    fn heading(&mut self) {
        let (record, words, language) = (self.record, self.words, self.words.language);
        self.html.markup("<p class=\"players\">");
        for (side, rank) in Side::ALL.into_iter().zip(["BR", "WR"]) {
            if let Some(name) = record.player(side) {
                let name = Vec::from_iter([name].into_iter().chain(fact(record, rank)));
                let tag = format!(r#"span class="stone {}""#, class(side));
                self.html.text(&tag, &name.join(", "));
            }
        }
        self.html.markup("</p>");
        // A library's first line is no game, so it names neither the opening nor the result.
        let is_game = Side::ALL.iter().any(|&it| record.player(it).is_some());
        let game = record.game_at(record.end()).ok().filter(|_| is_game);
        let result = if is_game {
            record.final_result()
        } else {
            record.result()
        };
        let facts = [
            fact(record, "EV"),
            fact(record, "RO").map(|it| tr!(language, "study-round", round = it)),
            fact(record, "DT"),
            fact(record, "PC"),
            Some(words.game_name(record.rules())),
            game.and_then(|it| NamedOpening::of(&it))
                .map(|it| words.named(it)),
            result.map(|it| words.stated_result(record.rules().rule(), it)),
        ];
        let facts = Vec::from_iter(facts.into_iter().flatten()).join(" · ");
        self.html.text(r#"p class="aside""#, &facts);
        self.html.markup("</header>\n");
        self.html
            .paragraphs("p", &fact(record, "GC").unwrap_or_default());
    }

    fn diagram(&self, stretch: &Stretch) -> Diagram {
        let game = self.record.game_at(stretch.last());
        let game = game.expect("a line ends before a move that cannot be played");
        Diagram::of_nodes(self.record, &stretch.nodes, &game)
    }

    fn main_line(&mut self, is_cropped: bool) {
        let line = &self.chapters.lines[0];
        let diagrams = Vec::from_iter(line.iter().map(|it| self.diagram(it)));
        // One view for all, so that the stones keep their places from one diagram to the next.
        let scenes = Vec::from_iter(diagrams.iter().map(|it| it.scene.clone()));
        let view = common_view(&scenes, is_cropped);
        let mut series = Series { main: 0, count: 0 };
        for (stretch, mut diagram) in line.iter().zip(diagrams) {
            let comment = self.record.comment(stretch.last()).unwrap_or_default();
            let is_bare = diagram.scene.board.stones().next().is_none()
                && diagram.scene.marks.is_empty()
                && diagram.moves.is_empty();
            if is_bare && stretch.variations.is_empty() && line.len() > 1 {
                self.html.paragraphs("p", &comment);
                continue;
            }
            (series.main, series.count, diagram.scene.view) = (series.main + 1, 0, view);
            for played in &mut diagram.moves {
                let judged = self.reviewed.and_then(|it| it.judged(played.number));
                played.grade = judged.map(|it| it.grade);
            }
            let name = series.main.to_string();
            self.html.markup("<section><div class=\"main\">");
            diagram.draw(&mut self.html);
            self.caption("h2", &name, &self.span(&diagram));
            diagram.list(&mut self.html, self.words, |_| true);
            self.comment(&diagram, &comment);
            self.html.markup("</div><div class=\"cards\">");
            let lines = self
                .reviewed
                .map(|it| it.lines(self.record, stretch.last()));
            for (heading, diagram) in lines.into_iter().flatten() {
                self.card(diagram, &series.next(), &heading, "");
            }
            self.variations(stretch, &name, &mut series);
            self.html.markup("</div></section>\n");
        }
    }

    /// Each variation of `stretch`, whose diagram is named `origin`, and then that one's own.
    fn variations(&mut self, stretch: &Stretch, origin: &str, series: &mut Series) {
        let (record, language) = (self.record, self.words.language);
        for line in stretch
            .variations
            .iter()
            .map(|&it| &self.chapters.lines[it])
        {
            let before = record.parent(line[0].nodes[0]).unwrap_or(record.root());
            let number = record.move_number(before) + 1;
            let mut heading = tr!(
                language,
                "handout-instead",
                number = number,
                diagram = origin
            );
            let mut names = Vec::new();
            for stretch in line {
                let name = series.next();
                let comment = record.comment(stretch.last()).unwrap_or_default();
                self.card(self.diagram(stretch), &name, &heading, &comment);
                heading = tr!(language, "handout-after", diagram = &name);
                names.push(name);
            }
            for (stretch, name) in line.iter().zip(names) {
                self.variations(stretch, &name, series);
            }
        }
    }

    fn card(&mut self, mut diagram: Diagram, name: &str, heading: &str, comment: &str) {
        diagram.crop();
        self.html.markup(match comment.width() > SHORT_COMMENT {
            true => "<figure class=\"wide\">",
            false => "<figure>",
        });
        diagram.draw(&mut self.html);
        self.caption("h3", name, heading);
        diagram.list(&mut self.html, self.words, |it| !diagram.shows(it));
        self.comment(&diagram, comment);
        self.html.markup("</figure>\n");
    }

    fn caption(&mut self, tag: &str, name: &str, heading: &str) {
        let name = tr!(self.words.language, "handout-diagram", name = name);
        self.html.caption(tag, &name, heading);
    }

    /// Which moves a diagram numbers.
    fn span(&self, diagram: &Diagram) -> String {
        let language = self.words.language;
        match &diagram.moves[..] {
            [] => String::new(),
            [only] => tr!(language, "handout-move", number = only.number),
            [first, .., last] => tr!(
                language,
                "handout-moves",
                first = first.number,
                last = last.number
            ),
        }
    }

    fn comment(&mut self, diagram: &Diagram, comment: &str) {
        self.html.paragraphs("p", comment);
        for (point, label) in diagram.long_labels() {
            let (language, point) = (self.words.language, point.to_string());
            let note = tr!(language, "handout-label", point = point, label = label);
            self.html.text(r#"p class="aside""#, &note);
        }
    }
}
