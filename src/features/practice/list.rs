//! The list of all puzzles.

use std::convert::Infallible;

use ratatui::layout::Rect;

use super::attempt::Practice;
use crate::features::{Context, Route, Screen, Shared};
use crate::model::{PUZZLES, Progress};
use crate::tr;
use crate::ui::board::Scene;
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::{Binding, Canvas, Column, Command, List, Nav, fitted};

pub(super) struct Puzzles {
    /// [`Progress::solved`] for each puzzle.
    solved: Vec<Option<bool>>,
    list: List,
    /// Whether a puzzle lies under the list, to go back to or to be replaced.
    is_over_puzzle: bool,
}

impl Puzzles {
    /// With the index of the puzzle that it was opened from.
    pub fn new(progress: &Progress, opened_from: Option<usize>) -> Self {
        Self {
            solved: PUZZLES
                .iter()
                .map(|puzzle| progress.solved(puzzle.id()))
                .collect(),
            list: List::at(opened_from.unwrap_or_default()),
            is_over_puzzle: opened_from.is_some(),
        }
    }
}

impl Screen for Puzzles {
    type Action = Infallible;
    type Reply = Infallible;

    fn keys(&self, _: &Shared) -> &'static [Binding<Infallible>] {
        Binding::LIST
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Infallible>> {
        let index = self.list.navigate(nav, self.solved.len())?;
        cx.go(Route::Back);
        if self.is_over_puzzle {
            cx.go(Route::Back);
        }
        cx.open(Practice::puzzle(index));
        None
    }

    fn act(&mut self, action: Infallible, _: &mut Context<Self>) {
        match action {}
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        draw(canvas, area, shared, self);
    }
}

fn draw(canvas: &mut Canvas, area: Rect, shared: &Shared, puzzles: &Puzzles) {
    let look = canvas.look;
    let selected = puzzles.list.selected(PUZZLES.len());
    let mut page = Page::new(look, area, Scene::of(&PUZZLES[selected].game));
    shared.messages.write(&mut page.bottom);
    let solved = puzzles
        .solved
        .iter()
        .filter(|&&solved| solved == Some(true))
        .count();
    let score = tr!(
        look.language,
        "puzzles-solved",
        count = solved,
        total = PUZZLES.len()
    );
    let mut column = Column::new(look, page.top.width);
    let rest = page
        .form()
        .draw(canvas, [look.label("start-puzzles"), score]);
    for index in puzzles.list.page(PUZZLES.len(), rest.height) {
        let puzzle = &PUZZLES[index];
        let (sign, tone) = match puzzles.solved[index] {
            Some(true) => ("✓", Tone::Good),
            Some(false) => ("?", Tone::Bad),
            None => (" ", Tone::Dim),
        };
        let name = puzzle.lesson.map_or_else(
            || look.words().task(puzzle.goal),
            |lesson| look.words().lesson(lesson)[0].clone(),
        );
        let spans = vec![
            column.span(format!("{:>3} ", index + 1), Tone::Dim),
            column.span(sign, tone),
            column.span(
                format!(
                    " {}",
                    fitted(&name, usize::from(column.width).saturating_sub(9))
                ),
                Tone::Plain,
            ),
        ];
        column.item(index, index == selected, spans);
    }
    column.draw(canvas, rest);
}
