//! My games: the list of saved games.

mod view;

use std::collections::BTreeMap;
use std::path::PathBuf;

use ratatui::layout::Rect;
use wuziqi_records::{ReadOptions, Reading};
use wuziqi_rules::Seat;

use super::{Context, Layer, Route, Screen, ScreenRequest, Shared, StartEntry, mount};
use crate::model::{Level, Player, Scoreline};
use crate::storage::{DiskWrite, Entry, Slot, Storage, Trouble};
use crate::ui::look::Tone;
use crate::ui::{Binding, Canvas, Command, Item, List, Nav, available};

pub(crate) const START_ENTRY: StartEntry = StartEntry {
    label: "start-games",
    open: |_| Route::Open(games()),
    preview: |_| None,
};

pub(crate) fn games() -> Box<dyn Layer> {
    mount(Games::new())
}

/// The rows above the games.
const ACTIONS: [Action; 2] = [Action::Collection, Action::Progress];

const KEYS: &[Binding<Action>] = &[
    Binding::ARROWS.does("does-choose"),
    Binding::LETTERS,
    Binding::PAGES,
    Binding::ENDS,
    Binding::SPACE,
    Binding::MORE.quiet(),
    Binding::delete(&Action::AskDelete),
    Binding::ESC,
];

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Collection,
    Progress,
    EngineMatches,
    Open,
    AskDelete,
    Delete,
}

enum Reply {
    /// To open as a collection, unless no game has made it yet.
    Folder(Option<PathBuf>),
    Listed(Result<Vec<Entry>, Trouble>),
    Loaded(Result<(Box<Reading>, Slot), Trouble>),
}

#[derive(Debug)]
struct Games {
    /// Newest first, once the folder has been read.
    entries: Option<Vec<Entry>>,
    /// The score against each level, the person's wins first.
    scores: BTreeMap<Level, Scoreline>,
    /// The actions, and then a row for each game.
    list: List,
}

impl Games {
    fn new() -> Self {
        Self {
            entries: None,
            scores: BTreeMap::new(),
            list: List::at(ACTIONS.len()),
        }
    }

    /// None until the folder has been read, so that an early key does not lose the first game.
    fn rows(&self) -> usize {
        self.entries
            .as_ref()
            .map_or(0, |entries| ACTIONS.len() + entries.len())
    }

    /// The index of the selected game, unless a row above them is selected.
    fn place(&self) -> Option<usize> {
        self.list.selected(self.rows()).checked_sub(ACTIONS.len())
    }

    fn entries(&self) -> &[Entry] {
        self.entries.as_deref().unwrap_or_default()
    }

    fn selected(&self) -> Option<&Entry> {
        self.entries().get(self.place()?)
    }

    fn fill(&mut self, entries: Vec<Entry>) {
        self.scores.clear();
        for summary in entries
            .iter()
            .filter_map(|entry| entry.summary.as_ref().ok())
        {
            let human = summary
                .terms
                .lone_human()
                .filter(|_| summary.ending.is_some());
            if let Some(human) = human
                && let Player::Computer(level) = summary.terms.player(human.other())
            {
                let tally = self.scores.entry(*level).or_default();
                *tally = if human == Seat::First {
                    tally.with(summary.ending)
                } else {
                    tally.swapped().with(summary.ending).swapped()
                };
            }
        }
        self.entries = Some(entries);
    }
}

fn open_folder(folder: fn(&Storage) -> PathBuf, cx: &mut Context<Games>) {
    cx.cancel();
    cx.read(move |storage| Reply::Folder(Some(folder(storage)).filter(|it| it.exists())));
}

impl Screen for Games {
    type Action = Action;
    type Reply = Reply;

    fn keys(&self, _: &Shared) -> &'static [Binding<Action>] {
        KEYS
    }

    fn enter(&mut self, cx: &mut Context<Self>) {
        cx.read(|storage| Reply::Listed(storage.list()));
    }

    fn navigate(&mut self, nav: Nav, _: &mut Context<Self>) -> Option<Command<Action>> {
        let row = self.list.navigate(nav, self.rows())?;
        Some(Command::Own(*ACTIONS.get(row).unwrap_or(&Action::Open)))
    }

    fn menu(&self, shared: &Shared) -> Vec<Item<Action>> {
        let any = self.selected().is_some();
        available(
            shared.look,
            [
                (any, Command::Own(Action::Open), "item-open"),
                (any, Command::Own(Action::AskDelete), "item-delete"),
                (
                    true,
                    Command::Own(Action::EngineMatches),
                    "item-engine-matches",
                ),
            ],
        )
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match (action, self.selected().map(|entry| entry.name.clone())) {
            (Action::Collection, _) => open_folder(Storage::games, cx),
            (Action::EngineMatches, _) => open_folder(Storage::matches, cx),
            (Action::Progress, _) => {
                cx.cancel();
                cx.visit(ScreenRequest::MyProgress);
            }
            (_, None) => {}
            (Action::Open, Some(name)) => {
                // A second press on a slow disk must not open it twice.
                cx.cancel();
                cx.read(move |storage| {
                    Reply::Loaded(
                        storage
                            .load(&name)
                            .map(|(opened, slot)| (Box::new(opened), slot)),
                    )
                });
            }
            (Action::AskDelete, _) => cx.confirm("ask-delete", Action::Delete, "item-delete-now"),
            (Action::Delete, Some(name)) => {
                cx.store(DiskWrite::Delete(name));
                self.enter(cx);
            }
        }
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context<Self>) {
        match reply {
            Reply::Listed(entries) => {
                // The rows may have moved from under a question about one of them.
                *cx.menu = None;
                self.fill(
                    entries
                        .inspect_err(|trouble| cx.alert(trouble))
                        .unwrap_or_default(),
                );
            }
            Reply::Loaded(Ok((opened, slot))) => {
                cx.visit(ScreenRequest::Replay(opened, Some(slot)))
            }
            Reply::Folder(Some(folder)) => {
                cx.visit(ScreenRequest::File(folder, ReadOptions::default()))
            }
            Reply::Folder(None) => cx.say("games-none-yet", Tone::Plain),
            Reply::Loaded(Err(trouble)) => cx.alert(&trouble),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        view::draw(canvas, area, shared, self);
    }
}
