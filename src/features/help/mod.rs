//! Pages of text that scroll: the help, and long comments.

mod view;

use std::convert::Infallible;

use ratatui::layout::Rect;
use wuziqi_rules::{OpeningRule, Rule};

use super::{Context, Layer, Route, Screen, ScreenRequest, Shared, StartEntry, mount};
use crate::ui::{Binding, Canvas, Command, Common, Heading, Key, Legend, Nav, slide};

pub(crate) const START_ENTRY: StartEntry = StartEntry {
    label: "start-help",
    open: |_| Route::Visit(Box::new(ScreenRequest::Help(None, None))),
    preview: |_| None,
};

const KEYS: &[Binding<Close>] = &[
    Binding::ARROWS.does("does-scroll"),
    Binding::LETTERS,
    Binding::PAGES,
    Binding::SPACE.quiet(),
    Binding::own("keys-help", "does-help", &[Key::Char('?')], &Close).quiet(),
    Binding::ESC,
];

/// The key that opened the help closes it.
#[derive(Clone, Copy, PartialEq)]
struct Close;

enum Reading {
    /// Any opening rule under way, these keys, and then the rules.
    Help(Vec<Legend>, Option<(OpeningRule, Rule)>),
    Text(String),
}

struct Reader {
    reading: Reading,
    scroll: usize,
}

pub(crate) fn with_keys(keys: Vec<Legend>, opening: Option<(OpeningRule, Rule)>) -> Box<dyn Layer> {
    let reading = Reading::Help(keys, opening);
    mount(Reader { reading, scroll: 0 })
}

pub(crate) fn text(text: String) -> Box<dyn Layer> {
    let reading = Reading::Text(text);
    mount(Reader { reading, scroll: 0 })
}

impl Screen for Reader {
    type Action = Close;
    type Reply = Infallible;

    fn keys(&self, _: &Shared) -> &'static [Binding<Close>] {
        KEYS
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Close>> {
        let nav = match nav {
            Nav::Confirm => return Some(Common::Back.into()),
            Nav::Step(way @ (Heading::Left | Heading::Right)) => Nav::Jump(way),
            other => other,
        };
        let sheet = view::Sheet::of(&self.reading, cx.look, cx.area());
        self.scroll = slide(self.scroll, sheet.most_scroll(), nav);
        None
    }

    fn act(&mut self, Close: Close, cx: &mut Context<Self>) {
        cx.go(Route::Back);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &Shared) {
        view::Sheet::of(&self.reading, canvas.look, area).draw(canvas, self.scroll);
    }
}
