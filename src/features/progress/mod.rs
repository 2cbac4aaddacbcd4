//! My progress: the next milestone, the ratings, the levels, the themes and the mistakes. Each row
//! leads to practice.

mod chart;
mod sheet;
mod view;

use std::convert::Infallible;

use ratatui::layout::Rect;
use wuziqi_coach::{Step, Theme};

use self::sheet::Sheet;
use super::{Context, Layer, Route, Screen, ScreenRequest, Shared, mount};
use crate::model::{GameHistory, Level};
use crate::storage::Trouble;
use crate::ui::{Binding, Canvas, Command, Heading, List, Nav, slide};

/// `puzzles` is the way to the puzzle that suits the player.
pub(crate) fn open(puzzles: fn(&Shared) -> Route) -> Box<dyn Layer> {
    mount(Progress {
        page: view::overview,
        selected: 0,
        puzzles,
    })
}

/// Where a row leads.
#[derive(Clone, Copy)]
enum Link {
    Play(Level),
    Practise(Theme),
    Step(&'static Step),
    Games,
    Puzzles,
    Themes,
}

/// The keys, with other words for Space.
macro_rules! keys {
    ($does:literal) => {
        const {
            &[
                Binding::ARROWS.does("does-choose"),
                Binding::LETTERS,
                Binding::PAGES,
                Binding::ENDS,
                Binding::SPACE.does($does),
                Binding::ESC,
            ]
        }
    };
}

/// Lays a page out in an area, with a row selected.
type Page = fn(&Shared, Rect, usize) -> Sheet;

struct Progress {
    page: Page,
    selected: usize,
    puzzles: fn(&Shared) -> Route,
}

impl Progress {
    fn sheet(&self, shared: &Shared) -> Sheet {
        (self.page)(shared, shared.area(), self.selected)
    }
}

impl Screen for Progress {
    type Action = Infallible;
    type Reply = Result<GameHistory, Trouble>;

    fn keys(&self, shared: &Shared) -> &'static [Binding<Infallible>] {
        match self.sheet(shared).link_at(self.selected) {
            Some(Link::Play(_)) => keys!("does-play-level"),
            Some(Link::Practise(_) | Link::Step(_) | Link::Puzzles) => keys!("does-practise"),
            Some(Link::Games | Link::Themes) | None => keys!("does-open"),
        }
    }

    /// Another copy of the program may have played since.
    fn enter(&mut self, cx: &mut Context<Self>) {
        cx.read(|storage| storage.journal());
    }

    fn reply(&mut self, stored: Self::Reply, cx: &mut Context<Self>) {
        match stored {
            Ok(stored) => cx.take_in_results(stored),
            Err(trouble) => cx.alert(&trouble),
        }
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Infallible>> {
        let (sheet, mut list) = (self.sheet(cx), List::at(self.selected));
        let chosen = list.navigate(nav, sheet.links());
        self.selected = match nav {
            Nav::Step(way @ (Heading::Left | Heading::Right)) => sheet.beside(way)?,
            // A page that scrolls does not go round.
            Nav::Step(_) => slide(self.selected, sheet.links() - 1, nav),
            _ => list.selected(sheet.links()),
        };
        match sheet.link_at(chosen?)? {
            Link::Play(level) => cx.play_level(level),
            Link::Practise(theme) => cx.visit(ScreenRequest::PractiseTheme(theme)),
            Link::Step(step) => cx.visit(ScreenRequest::CourseStep(step)),
            Link::Games => cx.visit(ScreenRequest::MyGames),
            Link::Puzzles => cx.go((self.puzzles)(cx)),
            Link::Themes => cx.open(Self {
                page: view::themes,
                selected: 0,
                ..*self
            }),
        }
        None
    }

    fn act(&mut self, action: Infallible, _: &mut Context<Self>) {
        match action {}
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        (self.page)(shared, area, self.selected).draw(canvas);
    }
}
