//! A list of puzzles, with the board of the selected one beside it.

use std::convert::Infallible;

use ratatui::layout::Rect;
use ratatui::text::Span;
use wuziqi_coach::{Puzzle, PuzzleFilter};

use super::launcher::{Launcher, needs_fouls_first, open_in_study};
use crate::features::{Context, Screen, Shared};
use crate::model::{PUZZLES, PuzzleResults, puzzle_number};
use crate::tr;
use crate::ui::board::Scene;
use crate::ui::look::{Look, Tone};
use crate::ui::page::Page;
use crate::ui::{Binding, Canvas, Column, Command, Heading, Key, List, Nav, fitted};

const KEYS: &[Binding<Infallible>] = &[
    Binding::UP_DOWN,
    Binding::LEFT_RIGHT.does("does-easier-harder"),
    Binding::LETTERS,
    Binding::PAGES,
    Binding::ENDS,
    Binding::SPACE,
    Binding::ESC,
];
/// How far left and right go, in points of rating.
const RATING_STEP: u16 = 100;
/// What a row needs for the arrow, the number, the sign, the rating and the spaces between.
const AROUND_NAME: usize = 16;

pub(super) struct PuzzleList {
    /// There is at least one.
    rows: Vec<&'static Puzzle>,
    list: List,
    /// The number being typed.
    typed: usize,
    /// With none, the chosen puzzle opens as a study.
    launcher: Option<Launcher>,
}

impl PuzzleList {
    /// The puzzles that the launcher's filter allows. With no launcher, all of them, to study.
    pub fn new(launcher: Option<Launcher>, selected: Option<&Puzzle>) -> Self {
        let filter: PuzzleFilter = launcher.as_ref().map(|it| it.filter).unwrap_or_default();
        let rows: Vec<_> = PUZZLES.iter().filter(|it| filter.allows(it)).collect();
        let selected = selected.map(Puzzle::id);
        let selected = rows.iter().position(|it| Some(it.id()) == selected);
        Self {
            rows,
            list: List::at(selected.unwrap_or_default()),
            typed: 0,
            launcher,
        }
    }

    fn selected(&self) -> usize {
        self.list.selected(self.rows.len())
    }

    /// The nearest row in that direction at which a new hundred of ratings begins, or else the end.
    fn next_rating_step(&self, way: Heading) -> usize {
        let stretch = |row: usize| {
            let rated = self.rows[row];
            (rated.lesson.is_none()).then(|| rated.rating() / RATING_STEP)
        };
        let begins = |&row: &usize| stretch(row) != stretch(row - 1);
        let (selected, count) = (self.selected(), self.rows.len());
        match way {
            Heading::Left => (1..selected).rfind(begins).unwrap_or(0),
            _ => (selected + 1..count).find(begins).unwrap_or(count - 1),
        }
    }
}

impl Screen for PuzzleList {
    type Action = Infallible;
    type Reply = Infallible;

    fn keys(&self, _: &Shared) -> &'static [Binding<Infallible>] {
        KEYS
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Infallible>> {
        self.typed = 0;
        if let Nav::Step(way @ (Heading::Left | Heading::Right)) = nav {
            self.list = List::at(self.next_rating_step(way));
        }
        let rated = self.list.choose(nav, &self.rows)?;
        match &mut self.launcher {
            Some(launcher) => launcher.open(rated, cx),
            None => open_in_study(rated, &rated.game, cx),
        }
        None
    }

    /// Digits go to the puzzle with that number, or to the next that is listed.
    fn type_key(&mut self, key: Key) -> bool {
        let Key::Char(digit @ '0'..='9') = key else {
            return false;
        };
        let digit = usize::from(digit as u8 - b'0');
        let longer = self.typed * 10 + digit;
        self.typed = if longer > PUZZLES.len() {
            digit
        } else {
            longer
        };
        self.list = List::at((self.rows).partition_point(|it| puzzle_number(it) < self.typed));
        true
    }

    fn act(&mut self, action: Infallible, _: &mut Context<Self>) {
        match action {}
    }

    fn enter(&mut self, cx: &mut Context<Self>) {
        if let Some(launcher) = &mut self.launcher {
            launcher.resume(cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        let (look, progress) = (canvas.look, &shared.journals.puzzles);
        let (words, rated) = (look.words(), self.rows[self.selected()]);
        let game = &rated.game;
        let mut page = Page::new(look, area, Scene::of(game));
        let side = words.side_name(rated.rule(), game.to_move());
        let about = [
            tr!(look.language, "puzzle-to-play", side = side),
            look.label(&format!("rule-{}", rated.rule())),
        ];
        page.top.line(vec![
            page.top.stone(rated.rule(), game.to_move()),
            page.top
                .span(format!(" {}", about.join(" · ")), Tone::Strong),
        ]);
        // One line whatever it says, so that the pages keep their length.
        if !shared.messages.write(&mut page.bottom) {
            let note = match progress.solved(rated.id()) {
                _ if self.launcher.is_some() && needs_fouls_first(rated, shared) => {
                    look.label("puzzles-fouls-first")
                }
                Some(true) => words.themes(rated),
                _ => look.label("puzzles-type-number"),
            };
            let note = fitted(&note, page.bottom.width.into());
            page.bottom.line(vec![page.bottom.span(note, Tone::Dim)]);
        }
        let mut column = Column::new(look, page.top.width);
        let score = solved_count(look, progress, self.rows.iter().copied());
        let rest = page
            .form()
            .draw(canvas, [look.label("start-puzzles"), score]);
        for index in self.list.page(self.rows.len(), rest.height) {
            let rated = self.rows[index];
            let name = words.short_task(rated);
            let name = fitted(&name, usize::from(column.width).saturating_sub(AROUND_NAME));
            let spans = vec![
                column.span(format!("{:>4} ", puzzle_number(rated)), Tone::Dim),
                solved_mark(&column, progress.solved(rated.id())),
                column.span(format!(" {name} "), Tone::Plain),
                column.span(format!("{:>4}", rated.rating()), Tone::Dim),
            ];
            column.item(index, index == self.selected(), spans);
        }
        column.draw(canvas, rest);
    }
}

/// The mark of a puzzle that was solved, missed or never tried.
pub(super) fn solved_mark(column: &Column, solved: Option<bool>) -> Span<'static> {
    match solved {
        Some(true) => column.span("✓", Tone::Good),
        Some(false) => column.span("?", Tone::Bad),
        None => column.span(" ", Tone::Dim),
    }
}

/// How many of `puzzles` are solved.
pub(super) fn solved_count<'a>(
    look: Look,
    progress: &PuzzleResults,
    puzzles: impl Iterator<Item = &'a Puzzle> + Clone,
) -> String {
    let (count, total) = (progress.solved_among(puzzles.clone()), puzzles.count());
    tr!(
        look.language,
        "puzzles-solved",
        count = count,
        total = total
    )
}
