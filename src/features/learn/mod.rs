//! Learn: the course, puzzles, the player's own mistakes and their progress, each one step away.

use std::convert::Infallible;

use ratatui::layout::Rect;

use super::{Context, Layer, Screen, ScreenRequest, Shared, StartEntry, mount};
use crate::model::{GameKind, PUZZLES, PuzzleResults, syllabus};
use crate::tr;
use crate::ui::board::Scene;
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::samples::sample;
use crate::ui::{Binding, Canvas, Command, List, Nav};

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Course,
    Puzzles,
    Mistakes,
    Progress,
    More(usize),
}

struct Learn {
    course: StartEntry,
    puzzles: StartEntry,
    more: &'static [StartEntry],
    list: List,
}

/// The screen, pointing at the course for a beginner who has not turned it down.
pub(crate) fn open(
    course: StartEntry,
    puzzles: StartEntry,
    more: &'static [StartEntry],
    shared: &Shared,
) -> Box<dyn Layer> {
    let taken = &shared.journals.course;
    let is_wanted = |next| Some(next) != syllabus().steps().next() || !taken.offered;
    let is_beginner = shared.journals.puzzles == PuzzleResults::default();
    let row = match is_beginner && taken.next().is_some_and(is_wanted) {
        true => 0,
        false => 1,
    };
    mount(Learn {
        course,
        puzzles,
        more,
        list: List::at(row),
    })
}

impl Learn {
    fn rows(&self) -> Vec<Row> {
        let main = [Row::Course, Row::Puzzles, Row::Mistakes, Row::Progress];
        main.into_iter()
            .chain((0..self.more.len()).map(Row::More))
            .collect()
    }

    /// The key of a row's label. That of the words about it adds `-text`.
    fn key(&self, row: Row) -> &'static str {
        match row {
            Row::Course => self.course.label,
            Row::Puzzles => self.puzzles.label,
            Row::Mistakes => "learn-mistakes",
            Row::Progress => "learn-progress",
            Row::More(index) => self.more[index].label,
        }
    }

    fn preview(&self, row: Row, shared: &Shared) -> Option<Scene> {
        match row {
            Row::Course => (self.course.preview)(shared),
            Row::Puzzles => (self.puzzles.preview)(shared),
            Row::Mistakes => Some(Scene::of(
                &shared.journals.schedule.next_mistake()?.0.position,
            )),
            Row::Progress => None,
            Row::More(index) => (self.more[index].preview)(shared),
        }
    }
}

/// How far the player has come with a row, once they have begun.
fn detail(row: Row, shared: &Shared) -> Option<String> {
    let journals = &shared.journals;
    let (key, count) = match row {
        Row::Course => ("learn-steps-done", journals.course.steps_done()),
        Row::Puzzles => (
            "learn-solved",
            journals.puzzles.solved_among(PUZZLES.iter()),
        ),
        Row::Mistakes => ("learn-to-mend", journals.schedule.unmended()),
        Row::More(_) => return None,
        Row::Progress => (
            "learn-rating",
            journals.history.ratings().last()?.round() as usize,
        ),
    };
    let total = syllabus().steps().count();
    (count > 0).then(|| tr!(shared.look.language, key, count = count, total = total))
}

impl Screen for Learn {
    type Action = Infallible;
    type Reply = Infallible;

    fn keys(&self, _: &Shared) -> &'static [Binding<Infallible>] {
        Binding::ENTRIES
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Infallible>> {
        match self.list.choose(nav, &self.rows())? {
            Row::Course => cx.go((self.course.open)(cx)),
            Row::Puzzles => cx.go((self.puzzles.open)(cx)),
            Row::Mistakes => match cx.journals.schedule.next_mistake() {
                Some((mistake, _)) => cx.visit(ScreenRequest::MyMistakes(mistake.clone())),
                None => cx.say("learn-no-mistakes", Tone::Accent),
            },
            Row::Progress => cx.visit(ScreenRequest::MyProgress),
            Row::More(index) => cx.go((self.more[index].open)(cx)),
        }
        None
    }

    fn act(&mut self, action: Infallible, _: &mut Context<Self>) {
        match action {}
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        let look = canvas.look;
        let rows = self.rows();
        let selected = rows[self.list.selected(rows.len())];
        let scene = self.preview(selected, shared);
        let scene = scene.unwrap_or_else(|| sample(GameKind::Gomoku, &shared.settings));
        let mut page = Page::new(look, area, scene).form().gathered();
        page.top.text(&look.label("start-learn"), Tone::Strong);
        page.top.gap();
        for (index, &row) in rows.iter().enumerate() {
            let (label, detail) = (look.label(self.key(row)), detail(row, shared));
            (page.top).entry(index, row == selected, label, &detail.unwrap_or_default());
        }
        if !shared.messages.write(&mut page.bottom) {
            let about = look.label(&format!("{}-text", self.key(selected)));
            page.bottom.text(&about, Tone::Plain);
        }
        page.draw(canvas, Default::default());
    }
}
