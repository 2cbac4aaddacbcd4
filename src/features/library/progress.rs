//! The progress page: the ratings over time, the levels beaten, and the mistakes.

use std::convert::Infallible;

use ratatui::layout::Rect;

use super::progress_view::Sheet;
use crate::features::{Context, Screen, Shared};
use crate::model::GameHistory;
use crate::storage::Trouble;
use crate::ui::{Binding, Canvas, Command, Common, Nav, slide};

const KEYS: &[Binding<Infallible>] = &[Binding::SPACE.does("does-back").quiet(), Binding::ESC];
/// The keys when the page does not fit in the window.
const SCROLLING: &[Binding<Infallible>] = &[
    Binding::UP_DOWN.does("does-scroll"),
    Binding::LETTERS,
    Binding::PAGES,
    Binding::ENDS,
    Binding::SPACE.does("does-back").quiet(),
    Binding::ESC,
];

#[derive(Debug, Default)]
pub(super) struct ProgressPage {
    scrolled: usize,
}

impl Screen for ProgressPage {
    type Action = Infallible;
    type Reply = Result<GameHistory, Trouble>;

    fn keys(&self, shared: &Shared) -> &'static [Binding<Infallible>] {
        match Sheet::new(shared, shared.area()).hidden_rows() {
            0 => KEYS,
            _ => SCROLLING,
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
        self.scrolled = slide(self.scrolled, Sheet::new(cx, cx.area()).hidden_rows(), nav);
        (nav == Nav::Confirm).then_some(Common::Back.into())
    }

    fn act(&mut self, action: Infallible, _: &mut Context<Self>) {
        match action {}
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        Sheet::new(shared, area).draw(canvas, self.scrolled);
    }
}
