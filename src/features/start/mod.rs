//! The start screen.

mod logo;
mod view;

use std::convert::Infallible;

use ratatui::layout::Rect;

use super::{Context, Layer, Route, Screen, ScreenRequest, Shared, StartEntry, mount};
use crate::model::GameKind;
use crate::ui::{Binding, Canvas, Command, Heading, List, Nav};

const KEYS: &[Binding<Infallible>] = &[
    Binding::ARROWS.does("does-choose"),
    Binding::LETTERS,
    Binding::ENDS,
    Binding::SPACE,
    Binding::HELP,
    Binding::QUIT,
    Binding::ESC.does("does-quit"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Entry {
    Continue,
    Game(GameKind),
    /// The door with this index.
    Feature(usize),
    Quit,
}

struct Start {
    start_entries: &'static [StartEntry],
    entries: Vec<Entry>,
    list: List,
}

/// The start screen, pointing at the match if there is one.
pub(crate) fn open(start_entries: &'static [StartEntry], shared: &Shared) -> Box<dyn Layer> {
    let wanted = shared
        .current
        .live
        .as_ref()
        .map(|live| match shared.continued() {
            Some(_) => Entry::Continue,
            None => Entry::Game(GameKind::of(live.rule())),
        });
    mount(Start::pointing_at(wanted, start_entries, shared))
}

impl Start {
    fn pointing_at(
        wanted: Option<Entry>,
        start_entries: &'static [StartEntry],
        shared: &Shared,
    ) -> Self {
        let mut entries = Vec::from_iter(shared.continued().map(|_| Entry::Continue));
        entries.extend([GameKind::Gomoku, GameKind::TicTacToe].map(Entry::Game));
        entries.extend(
            (0..start_entries.len())
                .map(Entry::Feature)
                .chain([Entry::Quit]),
        );
        let selected = entries.iter().position(|&entry| Some(entry) == wanted);
        let list = List::at(selected.unwrap_or_default());
        Self {
            start_entries,
            entries,
            list,
        }
    }

    fn selected(&self) -> Entry {
        self.entries[self.list.selected(self.entries.len())]
    }
}

impl Screen for Start {
    type Action = Infallible;
    type Reply = Infallible;

    fn keys(&self, _: &Shared) -> &'static [Binding<Infallible>] {
        KEYS
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Infallible>> {
        // The way to the menu with arrows alone, where the board has no stone to press Space on.
        if nav == Nav::Step(Heading::Right) && self.selected() == Entry::Continue {
            cx.go(Route::Continue { with_menu: true });
        }
        let route = match self.list.choose(nav, &self.entries)? {
            Entry::Game(kind) => Route::Visit(Box::new(ScreenRequest::SetUp(kind))),
            Entry::Continue => Route::Continue { with_menu: false },
            Entry::Feature(index) => (self.start_entries[index].open)(cx),
            Entry::Quit => Route::Back,
        };
        cx.go(route);
        None
    }

    fn act(&mut self, action: Infallible, _: &mut Context<Self>) {
        match action {}
    }

    /// The match may end, or be deleted, while it is off screen.
    fn follow(&mut self, cx: &mut Context<Self>) {
        *self = Self::pointing_at(Some(self.selected()), self.start_entries, cx);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        view::draw(canvas, area, shared, self);
    }
}
