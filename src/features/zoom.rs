//! A closer look at the fight, which is remembered from game to game.

use ratatui::layout::Rect;
use wuziqi_rules::Game;

use super::{ChangesSettings, Context, Shared};
use crate::ui::board::Scene;
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::{Command, Framing, Item, footer};

/// From this many rows, a whole board of small stones leaves much of the window empty.
const ROWS_FOR_TIP: u16 = 30;

pub(crate) fn framing(game: &Game, shared: &Shared) -> Option<Framing> {
    shared.settings.zoom.then(|| Framing::fight(game).chosen())
}

/// Whether this board has a closer look in this window.
fn has_room(game: &Game, shared: &Shared) -> bool {
    let [area, _] = footer::split(shared.window.into());
    Page::new(shared.look, area, Scene::of(game)).has_closer_look()
}

pub(crate) fn switch(game: &Game, cx: &mut Context<impl ChangesSettings>) {
    match has_room(game, cx) {
        true => cx.change_settings(|settings| settings.zoom = !settings.zoom),
        false => cx.say("zoom-no-room", Tone::Plain),
    }
}

pub(crate) fn item<A>(game: &Game, action: A, shared: &Shared) -> Option<Item<A>> {
    let key = match shared.settings.zoom {
        true => "item-whole-board",
        false => "item-zoom-in",
    };
    has_room(game, shared).then(|| (Command::Own(action), shared.look.label(key)))
}

pub(crate) fn write_tip(page: &mut Page, area: Rect, shared: &Shared) {
    let is_small = area.height >= ROWS_FOR_TIP && !page.is_roomy();
    if is_small && !shared.settings.zoom && page.has_closer_look() {
        page.bottom.text(&shared.look.label("zoom-tip"), Tone::Dim);
    }
}
