//! A browser of folders, to open a file or to pick a folder.

mod view;

use std::env::home_dir;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use ratatui::layout::Rect;
use wuziqi_records::ReadOptions;

use crate::features::{
    Context, Lane, Layer, PickedFolder, Route, Screen, ScreenRequest, Shared, mount,
};
use crate::locale::{io_cause, path};
use crate::storage::{DiskWrite, FileKind, Folder, FolderEntry, typed_path};
use crate::tr;
use crate::ui::{Binding, Canvas, Command, Heading, Key, List, Nav, TextField};

const LONGEST_SEARCH: usize = 60;

const KEYS: &[Binding<Action>] = &[
    Binding::UP_DOWN,
    Binding::PAGES,
    Binding::ENDS,
    Binding::SPACE.does("does-open"),
    Binding::own(
        "keys-left",
        "does-parent",
        &[Key::Arrow(Heading::Left), Key::Backspace],
        &Action::Parent,
    ),
    Binding::LEFT_RIGHT.quiet(),
    Binding::ESC,
];

#[derive(Clone, Copy, PartialEq)]
enum Action {
    /// The folder itself, which as a file to open is the collection of its games.
    Pick,
    Parent,
    Home,
    Type,
}

enum Reply {
    Starts(Vec<PathBuf>),
    Listed(Folder),
    /// What a typed path names, if that is no folder.
    Named(PathBuf, FileKind),
    Failed(PathBuf, io::Error),
}

/// Begins where the last file was opened.
pub(crate) fn for_file() -> Box<dyn Layer> {
    mount(Browser::new())
}

pub(crate) fn for_folder(start: PathBuf, picked: PickedFolder) -> Box<dyn Layer> {
    mount(Browser {
        purpose: Purpose::Folder(picked),
        start: std::path::absolute(start).ok(),
        ..Browser::new()
    })
}

/// Like [`for_file`], but the file or the folder of games is left for the screen below.
pub(crate) fn for_input(picked: PickedFolder) -> Box<dyn Layer> {
    mount(Browser {
        purpose: Purpose::Input(picked),
        ..Browser::new()
    })
}

enum Purpose {
    Open,
    Input(PickedFolder),
    Folder(PickedFolder),
}

struct Browser {
    purpose: Purpose,
    start: Option<PathBuf>,
    folder: Option<Folder>,
    is_listing: bool,
    /// The name to select once the next listing comes.
    wanted: Option<OsString>,
    /// What a name must hold to be shown.
    search: String,
    /// The places in the folder of the entries that are shown.
    shown: Vec<usize>,
    /// The actions, and then the entries.
    list: List,
    typed: Option<TextField>,
}

impl Browser {
    fn new() -> Self {
        Self {
            purpose: Purpose::Open,
            start: None,
            folder: None,
            is_listing: true,
            wanted: None,
            search: String::new(),
            shown: Vec::new(),
            list: List::default(),
            typed: None,
        }
    }

    fn wants_folder(&self) -> bool {
        matches!(self.purpose, Purpose::Folder(_))
    }

    fn actions(&self) -> &'static [Action] {
        match self.wants_folder() {
            true => &[Action::Pick, Action::Parent, Action::Home, Action::Type],
            false => &[Action::Parent, Action::Home, Action::Pick, Action::Type],
        }
    }

    fn rows(&self) -> usize {
        self.actions().len() + self.shown.len()
    }

    /// The entry in this place among those that are shown.
    fn entry(&self, place: usize) -> Option<&FolderEntry> {
        self.folder.as_ref()?.entries.get(*self.shown.get(place)?)
    }

    /// The place of the selected entry, unless an action is selected.
    fn place(&self) -> Option<usize> {
        (self.list.selected(self.rows())).checked_sub(self.actions().len())
    }

    fn here(&self) -> &Path {
        self.folder.as_ref().map_or(Path::new(""), |it| &it.path)
    }

    /// Shows the entries that fit the search, and selects the first. A dot finds hidden ones.
    fn sift(&mut self) {
        let search = self.search.to_lowercase();
        let is_shown = |entry: &FolderEntry| {
            (!self.wants_folder() || entry.kind == FileKind::Folder)
                && (!entry.key.starts_with('.') || search.starts_with('.'))
                && entry.key.contains(&search)
        };
        let entries = self.folder.iter().flat_map(|it| &it.entries).enumerate();
        self.shown = (entries.filter(|it| is_shown(it.1)).map(|it| it.0)).collect();
        let is_picking = self.wants_folder() && search.is_empty();
        let has_entry = !self.shown.is_empty() && !is_picking;
        self.list = List::at(if has_entry { self.actions().len() } else { 0 });
    }

    fn show(&mut self, folder: Folder) {
        (self.folder, self.typed) = (Some(folder), None);
        self.search.clear();
        self.sift();
        let wanted = self.wanted.take();
        let is_wanted = |&place: &usize| self.entry(place).map(|it| &it.name) == wanted.as_ref();
        if let Some(place) = (0..self.shown.len()).find(is_wanted) {
            self.list = List::at(self.actions().len() + place);
        }
    }

    /// Goes to the first of `folders` that can be read.
    fn list(&mut self, folders: Vec<PathBuf>, cx: &mut Context<Self>) {
        cx.cancel();
        self.is_listing = true;
        cx.think(Lane::Files, move |_, stop, _| {
            let mut reply = Reply::Failed(PathBuf::new(), io::ErrorKind::NotFound.into());
            for path in folders {
                match Folder::list(&path, stop) {
                    Ok(folder) => return Reply::Listed(folder),
                    Err(error) => reply = Reply::Failed(path, error),
                }
            }
            reply
        });
    }

    fn follow_typed(&mut self, text: String, cx: &mut Context<Self>) {
        let here = self.here().to_owned();
        cx.cancel();
        self.is_listing = true;
        cx.think(Lane::Files, move |_, stop, _| {
            let path = typed_path(&text, &here, home_dir().as_deref());
            let found = path.metadata().and_then(|it| match FileKind::of(&it) {
                FileKind::Folder => Folder::list(&path, stop).map(Reply::Listed),
                kind => Ok(Reply::Named(path.clone(), kind)),
            });
            found.unwrap_or_else(|error| Reply::Failed(path, error))
        });
    }

    fn open(&mut self, file: PathBuf, kind: FileKind, cx: &mut Context<Self>) {
        let key = match kind {
            FileKind::Folder => return self.list(vec![file], cx),
            _ if self.wants_folder() => "browser-not-a-folder",
            FileKind::Special => "browser-not-a-file",
            FileKind::BrokenLink => "browser-leads-nowhere",
            FileKind::File(_) | FileKind::Unreadable => {
                self.typed = None;
                self.start = file.parent().map(Path::to_owned);
                return self.choose(file, cx);
            }
        };
        let name = path(file.file_name().unwrap_or_default().as_ref());
        let text = tr!(cx.look.language, key, file = name);
        cx.refuse(text);
    }

    fn choose(&self, path: PathBuf, cx: &mut Context<Self>) {
        match &self.purpose {
            Purpose::Open => {
                self.remember(cx);
                cx.visit(ScreenRequest::File(path, ReadOptions::default()));
            }
            Purpose::Input(picked) | Purpose::Folder(picked) => {
                picked.set(Some(path));
                cx.go(Route::Back);
            }
        }
    }

    fn remember(&self, cx: &mut Context<Self>) {
        if let (Some(folder), false) = (&self.start, self.wants_folder()) {
            cx.store(DiskWrite::remember_folder(folder.clone()));
        }
    }
}

impl Screen for Browser {
    type Action = Action;
    type Reply = Reply;

    fn keys(&self, _: &Shared) -> &'static [Binding<Action>] {
        match self.typed {
            Some(_) => Binding::TYPING,
            None => KEYS,
        }
    }

    fn enter(&mut self, cx: &mut Context<Self>) {
        if self.folder.is_none() {
            cx.read(|storage| Reply::Starts(storage.starting_folders()));
        }
    }

    fn type_key(&mut self, key: Key) -> bool {
        if self.typed.is_some() {
            return TextField::offer(&mut self.typed, key);
        }
        match key {
            Key::Char(start @ ('/' | '~')) if self.search.is_empty() => {
                self.typed = Some(TextField::of_path(&start.to_string()));
                return true;
            }
            Key::Char(' ') => return false,
            Key::Char(_) if self.search.len() >= LONGEST_SEARCH => {}
            Key::Char(letter) => self.search.push(letter),
            Key::Backspace if !self.search.is_empty() => drop(self.search.pop()),
            Key::Esc if !self.search.is_empty() => self.search.clear(),
            _ => return false,
        }
        self.sift();
        true
    }

    /// Anything that is no path may be a game, which the app opens.
    fn paste(&mut self, text: &str, cx: &mut Context<Self>) -> bool {
        let text = text.trim();
        let start = text.trim_start_matches(['\'', '"']);
        let is_path = !text.contains('\n')
            && (start.starts_with(['~', '.'])
                || Path::new(start).has_root()
                || (self.folder.iter().flat_map(|it| &it.entries)).any(|it| it.name == text));
        if is_path {
            (self.typed).get_or_insert_with(|| TextField::of_path(""));
        }
        cx.paste_into(self.typed.as_mut(), text)
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Action>> {
        if let Some(typed) = &self.typed {
            match nav {
                Nav::Confirm => self.follow_typed(typed.text().to_owned(), cx),
                Nav::Click(_) => self.typed = None,
                _ => {}
            }
            return None;
        }
        let is_on_folder = (self.place().and_then(|place| self.entry(place)))
            .is_some_and(|entry| entry.kind == FileKind::Folder);
        let nav = match nav {
            Nav::Step(Heading::Right) if is_on_folder => Nav::Confirm,
            other => other,
        };
        let row = self.list.navigate(nav, self.rows())?;
        let Some(place) = self.place() else {
            return Some(Command::Own(self.actions()[row]));
        };
        let entry = self.entry(place)?;
        self.open(self.here().join(&entry.name), entry.kind, cx);
        None
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Pick => {
                if let Some(folder) = &self.folder {
                    self.choose(folder.path.clone(), cx);
                }
            }
            Action::Parent => {
                self.wanted = self.here().file_name().map(ToOwned::to_owned);
                if let Some(parent) = self.here().parent() {
                    self.list(vec![parent.to_owned()], cx);
                }
            }
            Action::Home => self.follow_typed("~".to_owned(), cx),
            Action::Type => self.typed = Some(TextField::of_path("")),
        }
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context<Self>) {
        self.is_listing = false;
        match reply {
            Reply::Starts(usual) => {
                self.list(self.start.iter().cloned().chain(usual).collect(), cx)
            }
            Reply::Listed(folder) => {
                self.start = Some(folder.path.clone());
                self.show(folder);
            }
            Reply::Named(file, kind) => self.open(file, kind, cx),
            Reply::Failed(file, error) => {
                let language = cx.look.language;
                let (file, cause) = (path(&file), io_cause(language, &error));
                let text = tr!(language, "trouble-reading", file = file, cause = cause);
                cx.refuse(text);
            }
        }
    }

    fn close(&mut self, cx: &mut Context<Self>) {
        self.remember(cx);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        view::draw(canvas, area, shared, self);
    }
}
