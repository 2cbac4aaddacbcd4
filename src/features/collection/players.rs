//! The players of a collection, to choose the one whose page is to open.

use std::convert::Infallible;

use ratatui::layout::Rect;
use wuziqi_records::{Filter, Participant};
use wuziqi_rules::Game;

use super::filtered;
use super::opponent::OpponentPage;
use super::view::known_name;
use crate::features::{Context, Screen, Selection, Shared};
use crate::locale::printable;
use crate::tr;
use crate::ui::look::Tone;
use crate::ui::{Binding, Canvas, Column, Command, Key, List, Nav, TextField, within_margins};

const WIDEST: u16 = 64;
const LONGEST_SEARCH: usize = 60;
const KEYS: &[Binding<Infallible>] = &[
    Binding::UP_DOWN,
    Binding::PAGES,
    Binding::SPACE.does("does-open"),
    Binding::ESC,
];

pub(super) struct PlayerList {
    /// Whoever played them.
    games: Selection,
    position: Option<Game>,
    search: TextField,
    shown: Vec<Participant>,
    list: List,
}

impl PlayerList {
    /// The years, the event and the rule of the filter hold here too, and its player is looked for.
    pub fn new(selection: &Selection, position: Option<Game>) -> Self {
        let filter = &selection.filter;
        let anybody = Filter {
            event: filter.event.clone(),
            years: filter.years.clone(),
            rule: filter.rule.clone(),
            ..Filter::default()
        };
        let mut players = Self {
            games: filtered(selection, anybody),
            position,
            search: TextField::new(&filter.player, LONGEST_SEARCH),
            shown: Vec::new(),
            list: List::default(),
        };
        players.sift();
        players
    }

    fn sift(&mut self) {
        self.shown = (self.games.games).players(&self.games.chosen, self.search.text());
        self.list = List::default();
    }
}

impl Screen for PlayerList {
    type Action = Infallible;
    type Reply = Infallible;

    fn keys(&self, _: &Shared) -> &'static [Binding<Infallible>] {
        KEYS
    }

    fn type_key(&mut self, key: Key) -> bool {
        let is_taken = key != Key::Char(' ') && self.search.key(key);
        if is_taken {
            self.sift();
        }
        is_taken
    }

    fn paste(&mut self, text: &str, cx: &mut Context<Self>) -> bool {
        cx.paste_into(Some(&mut self.search), text.trim());
        self.sift();
        true
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Infallible>> {
        let player = self.list.choose(nav, &self.shown)?;
        cx.open(OpponentPage::new(
            &self.games,
            player,
            self.position.clone(),
        ));
        None
    }

    fn act(&mut self, action: Infallible, _: &mut Context<Self>) {
        match action {}
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &Shared) {
        let (look, area) = (canvas.look, within_margins(area, WIDEST));
        let mut column = Column::new(look, area.width);
        column.text(&look.label("opponents-title"), Tone::Accent);
        column.text(&look.label("opponents-hint"), Tone::Dim);
        self.search.write(&mut column, 1);
        column.gap();
        if self.shown.is_empty() {
            column.text(&format!("   {}", look.label("opponents-none")), Tone::Dim);
        }
        let (count, room) = (
            self.shown.len(),
            area.height.saturating_sub(column.height() + 1),
        );
        for place in self.list.page(count, room) {
            let player = &self.shown[place];
            let name = printable(known_name(look, &player.name, &player.native_name));
            let games = tr!(look.language, "opponent-games", count = player.games);
            column.entry(place, place == self.list.selected(count), name, &games);
        }
        column.draw(canvas, area);
    }
}
