//! The repertoires that have been drilled, and the way to another.

use std::path::PathBuf;

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;
use wuziqi_rules::{Rule, Side};

use super::preparing::Preparing;
use crate::features::{
    Context, DrillRequest, Material, PickedFolder, Screen, ScreenRequest, Shared, Source,
};
use crate::locale::printable;
use crate::model::{Drilled, GameKind, Repertoires};
use crate::storage::{Trouble, title_of};
use crate::tr;
use crate::ui::Command::Own;
use crate::ui::look::{Look, Tone};
use crate::ui::page::Page;
use crate::ui::samples::sample;
use crate::ui::{Binding, Canvas, Command, Heading, Item, List, Menu, Nav, available, fitted};

#[rustfmt::skip]
const KEYS: &[Binding<Action>] = &[
    Binding::ARROWS.does("does-choose"), Binding::LETTERS, Binding::ENDS, Binding::SPACE,
    Binding::MORE.quiet(), Binding::delete(&Action::Unlist).does("does-unlist"), Binding::ESC,
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    /// Drills the file that was picked.
    Begin(Side),
    Unlist,
}

#[derive(Default)]
pub(super) struct RepertoireList {
    drilled: Vec<Drilled>,
    /// Those, and then the way to the browser.
    list: List,
    picked: PickedFolder,
    /// The file whose side is being asked for.
    file: Option<PathBuf>,
}

impl RepertoireList {
    fn place(&self) -> usize {
        self.list.selected(self.drilled.len() + 1)
    }
}

fn begin(source: Source, side: Side, cx: &mut Context<RepertoireList>) {
    let request = DrillRequest::new(Material::File(source), side, cx.look);
    cx.open(Preparing::new(request));
}

fn as_side(look: Look, side: Side) -> String {
    let side = look.words().side_name(Rule::Freestyle, side);
    tr!(look.language, "item-drill", side = side)
}

impl Screen for RepertoireList {
    type Action = Action;
    type Reply = Result<Repertoires, Trouble>;

    fn keys(&self, _: &Shared) -> &'static [Binding<Action>] {
        KEYS
    }

    fn enter(&mut self, cx: &mut Context<Self>) {
        cx.read(|storage| storage.journal());
        self.file = self.picked.take();
        if let Some(file) = &self.file {
            let sides = Side::ALL.map(|it| (Own(Action::Begin(it)), as_side(cx.look, it)));
            *cx.menu = Some(Menu::asking(printable(&title_of(file)), sides.into()));
        }
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Action>> {
        if nav == Nav::Step(Heading::Right) {
            cx.offer(self.menu(cx));
            return None;
        }
        match self
            .drilled
            .get(self.list.navigate(nav, self.drilled.len() + 1)?)
        {
            Some(entry) => begin(Source::from(&entry.file), entry.side, cx),
            None => cx.visit(ScreenRequest::PickInput(self.picked.clone())),
        }
        None
    }

    fn menu(&self, shared: &Shared) -> Vec<Item<Action>> {
        let any = self.place() < self.drilled.len();
        let items = [
            (any, Nav::Confirm.into(), "item-open"),
            (any, Own(Action::Unlist), "item-unlist"),
        ];
        available(shared.look, items)
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match (action, self.file.take()) {
            (Action::Begin(side), Some(file)) => begin(Source::of(file), side, cx),
            (Action::Unlist, _) if self.place() < self.drilled.len() => {
                let entry = self.drilled.remove(self.place());
                cx.record_on_disk(move |stored: &mut Repertoires| stored.unlist(&entry));
            }
            _ => {}
        }
    }

    fn reply(&mut self, stored: Self::Reply, cx: &mut Context<Self>) {
        self.drilled = stored
            .inspect_err(|it| cx.alert(it))
            .unwrap_or_default()
            .drilled;
        self.list = List::default();
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        let (look, place) = (canvas.look, self.place());
        let scene = sample(GameKind::Gomoku, &shared.settings);
        let mut page = Page::new(look, area, scene).form().gathered();
        page.top.text(&look.label("learn-repertoire"), Tone::Strong);
        page.top.gap();
        for (index, entry) in self.drilled.iter().enumerate() {
            let side = look.words().side_name(Rule::Freestyle, entry.side);
            let detail = format!(" {side} {}/{}", entry.known, entry.asked);
            let title = printable(&title_of(&entry.file.path));
            let room = usize::from(page.top.width).saturating_sub(detail.width() + 4);
            (page.top).entry(index, index == place, fitted(&title, room), &detail);
        }
        let last = self.drilled.len();
        (page.top).choice(last, place == last, look.label("drill-pick"));
        if !shared.messages.write(&mut page.bottom) {
            page.bottom.text(&look.label("drill-about"), Tone::Plain);
        }
        page.draw(canvas, Default::default());
    }
}
