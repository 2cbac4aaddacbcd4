//! What a feature writes to be a screen.

use std::time::Duration;

use ratatui::layout::Rect;
use wuziqi_rules::{Board, Move, OpeningRule, Rule};

use super::{Context, OpenReference, Shared};
use crate::ui::meter::Place;
use crate::ui::{Binding, BoardInput, Canvas, Command, Item, Key, Nav, TextField};

/// Input goes to the screen on top. Replies, and changes to the match, reach any that is open.
pub(crate) trait Screen: Sized + 'static {
    /// What its own keys and menu items ask for.
    type Action: Copy + PartialEq + 'static;
    /// What its jobs send back.
    type Reply: Send + 'static;

    /// Whether this is the board of the match under way.
    const SHOWS_MATCH: bool = false;

    fn keys(&self, shared: &Shared) -> &'static [Binding<Self::Action>];

    /// Follows arrows, Space or the mouse, and returns any command that this comes to.
    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Self::Action>>;

    fn act(&mut self, action: Self::Action, cx: &mut Context<Self>);

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared);

    /// The keys that the help shows, if not those of a game.
    fn explained_keys(&self, _shared: &Shared) -> Option<&'static [Binding<Self::Action>]> {
        None
    }

    /// The opening rule that the help begins with, and the rule of its game.
    fn explained_opening(&self, _shared: &Shared) -> Option<(OpeningRule, Rule)> {
        None
    }

    /// What Tab opens, if anything.
    fn menu(&self, _shared: &Shared) -> Vec<Item<Self::Action>> {
        Vec::new()
    }

    /// The board on which a stone is awaited. It gets the cursor's keys, typed moves and clicks
    /// on its points before the screen does.
    fn board<'a>(&'a mut self, _shared: &'a Shared) -> Option<AtBoard<'a, Self::Action>> {
        None
    }

    /// The board that gets typed moves, even if only to refuse them.
    fn typed_at<'a>(&'a mut self, shared: &'a Shared) -> Option<AtBoard<'a, Self::Action>> {
        self.board(shared)
    }

    /// Where it keeps the field that is being typed in, which gets keys and pastes until Esc.
    fn field(&mut self) -> Option<&mut Option<TextField>> {
        None
    }

    /// Takes a key as text, and tells whether it did.
    fn type_key(&mut self, key: Key) -> bool {
        self.field().is_some_and(|it| TextField::offer(it, key))
    }

    /// Takes pasted text, and tells whether it did.
    fn paste(&mut self, text: &str, cx: &mut Context<Self>) -> bool {
        cx.paste_into(self.field().and_then(Option::as_mut), text)
    }

    /// The library or collection on show, which a pasted game is to be held against.
    fn reference(&self) -> Option<OpenReference> {
        None
    }

    /// The screen has come to the top, for the first time or again.
    fn enter(&mut self, _cx: &mut Context<Self>) {}

    /// The screen above has closed with its work done, and not by Esc.
    fn go_on(&mut self, _cx: &mut Context<Self>) {}

    /// Where the screen above stands in this one's series.
    fn place_in_series(&self, _shared: &Shared) -> Option<Place> {
        None
    }

    /// It is about to leave the top. If it comes back, it is entered again.
    fn cover(&mut self, _cx: &mut Context<Self>) {}

    /// The screen is gone for good.
    fn close(&mut self, _cx: &mut Context<Self>) {}

    fn reply(&mut self, _reply: Self::Reply, _cx: &mut Context<Self>) {}

    /// An event has been handled, here or elsewhere, and may have changed what is shared.
    fn follow(&mut self, _cx: &mut Context<Self>) {}

    /// When what it shows next changes by itself.
    fn wake_at(&self, _shared: &Shared) -> Option<Duration> {
        None
    }
}

pub(crate) struct AtBoard<'a, A> {
    pub input: &'a mut BoardInput,
    pub board: &'a Board,
    /// The action that plays a move.
    pub play: fn(Move) -> A,
}
