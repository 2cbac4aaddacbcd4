//! The question before another game takes the place of one with a friend.

use std::convert::Infallible;

use ratatui::layout::Rect;

use crate::features::{Context, Route, Screen, Shared};
use crate::ui::Command::Own;
use crate::ui::board::Scene;
use crate::ui::look::Tone;
use crate::ui::page::{Page, title};
use crate::ui::{Binding, Canvas, Command, Common, Item, List, Nav, available};

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Leave;

pub(super) struct Leaving {
    /// Where the player was going.
    pub route: Option<Route>,
    pub list: List,
}

fn items(shared: &Shared) -> Vec<Item<Leave>> {
    let answers = [
        (true, Common::Back.into(), "item-stay-online"),
        (true, Own(Leave), "item-leave-online"),
    ];
    available(shared.look, answers)
}

impl Screen for Leaving {
    type Action = Leave;
    type Reply = Infallible;

    fn keys(&self, _: &Shared) -> &'static [Binding<Leave>] {
        Binding::LIST
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Leave>> {
        self.list.choose(nav, &items(cx)).map(|item| item.0)
    }

    fn act(&mut self, _: Leave, cx: &mut Context<Self>) {
        if let Some(route) = self.route.take() {
            cx.go(Route::Back);
            cx.go(Route::Agreed(Box::new(route)));
        }
    }

    /// Pasting an invitation again must not pile questions up.
    fn paste(&mut self, _: &str, _: &mut Context<Self>) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        let (Some(live), look) = (&shared.current.live, canvas.look) else {
            return;
        };
        let game = live.game();
        let mut page = Page::new(look, area, Scene::of(game)).gathered().form();
        page.top.text(&look.label("ask-leave-online"), Tone::Strong);
        page.top.gap();
        page.top.choices(&items(shared), self.list);
        shared.messages.write(&mut page.bottom);
        page.bottom
            .text(&look.label("ask-leave-online-text"), Tone::Plain);
        if live.terms.clock.is_some() && live.humans_turn() {
            page.bottom
                .text(&look.label("ask-leave-online-clock"), Tone::Accent);
        }
        page.draw(canvas, title(look, game.rules()));
    }
}
