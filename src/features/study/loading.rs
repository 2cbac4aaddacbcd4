//! Reading a file on another thread, with its progress on screen until it opens.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Duration;

use ratatui::layout::{Constraint, Rect};
use wuziqi_records::{
    Charset, Collection, Contents, FileFormat, NodeId, Progress, ReadOptions, Reading, Record,
    Remark, load, open_contents,
};

use super::export::Origin;
use super::games::Games;
use super::screen::Study;
use crate::features::{Context, Lane, Route, Screen, Shared};
use crate::locale::{Language, io_cause, path, records};
use crate::storage::{Seen, title_of};
use crate::tr;
use crate::ui::look::{Look, Tone};
use crate::ui::{Binding, Canvas, Column, Command, Item, Nav, fitted};

const REFRESH: Duration = Duration::from_millis(100);
const WIDTH: u16 = 48;
const KEYS: &[Binding<()>] = &[Binding::ESC.does("does-stop")];

/// A file, and what the player has said about it.
#[derive(Clone, Debug)]
pub(super) struct Source {
    pub path: PathBuf,
    pub options: ReadOptions,
}

impl Source {
    pub fn name(&self) -> String {
        path(self.path.file_name().map_or(&self.path, Path::new))
    }

    /// One game of several does not get the name of their file.
    fn title(&self, opened: &Reading) -> String {
        let title = title_of(&self.path);
        match self.options.game.filter(|_| opened.games > 1) {
            Some(number) => format!("{title}-{number}"),
            None => title,
        }
    }

    /// A file in the folder of `studies` is taken up as the study that it is.
    fn read(&self, studies: &Path, language: Language) -> Result<Loaded, String> {
        let failed = |cause| {
            tr!(
                language,
                "trouble-reading",
                file = self.name(),
                cause = cause
            )
        };
        // Opening a pipe would wait for ever.
        if self.path.metadata().is_ok_and(|it| !it.is_file()) {
            return Err(tr!(language, "browser-not-a-file", file = self.name()));
        }
        let bytes = File::open(&self.path).and_then(|file| load(file, &self.options.progress));
        let bytes = bytes.map_err(|error| failed(io_cause(language, &error)))?;
        let folder = self.path.parent().unwrap_or(&self.path);
        let is_ours = same_file::is_same_file(folder, studies).unwrap_or_default();
        match open_contents(&bytes, &self.options) {
            Ok(Contents::Game(opened)) if is_ours && is_study(&opened) => Ok(Loaded::Study(
                opened.record,
                Seen::new(self.path.clone(), &bytes),
            )),
            Ok(Contents::Game(opened)) => {
                let origin = Origin::of(self.path.clone(), &bytes, &opened, self.options.charset);
                let study = studies.join(self.title(&opened) + ".sgf");
                Ok(Loaded::Game(opened, origin, !is_ours && study.is_file()))
            }
            Ok(Contents::Games(games)) => Ok(Loaded::Games(games)),
            Err(error) => Err(failed(records::read_error(language, &error))),
        }
    }
}

/// Whether saving it as SGF again loses nothing.
fn is_study(opened: &Reading) -> bool {
    opened.format == FileFormat::Sgf
        && opened.games == 1
        && opened.notes.iter().all(Remark::is_harmless)
}

pub(super) enum Loaded {
    Study(Record, Seen),
    /// With whether there is a study of its name.
    Game(Reading, Option<Origin>, bool),
    Games(Collection),
}

pub(super) enum Reply {
    /// The folder of studies, once the saves before this have been made.
    Ready(PathBuf),
    Read(Box<Result<Loaded, String>>),
}

/// A menu of the character sets that a file can be read again in.
pub(super) fn charsets<A>(look: Look, read_as: fn(Charset) -> A) -> Vec<Item<A>> {
    let item = |&charset: &Charset| {
        let name = charset.name();
        let key = name.to_lowercase().replace('_', "-");
        let label = format!("{} · {name}", look.label(&format!("charset-{key}")));
        (Command::Own(read_as(charset)), label)
    };
    Charset::USUAL.iter().map(item).collect()
}

pub(super) struct Loading {
    source: Source,
    /// If it takes the place of the screen below: which child to follow at each node from the root.
    replaces: Option<Vec<usize>>,
    /// When the bar is next drawn, once reading has begun.
    due: Option<Duration>,
}

impl Loading {
    pub fn new(mut source: Source) -> Self {
        source.options.progress = Progress::default();
        Self {
            source,
            replaces: None,
            due: None,
        }
    }

    pub fn of_file(path: PathBuf) -> Self {
        let options = ReadOptions::default();
        Self::new(Source { path, options })
    }

    /// In place of the screen that asks, and at the node that `way` leads to.
    pub fn again(source: &Source, charset: Charset, way: Vec<usize>) -> Self {
        let mut loading = Self::new(source.clone());
        (loading.source.options.charset, loading.replaces) = (Some(charset), Some(way));
        loading
    }
}

impl Study {
    /// Which child to follow at each node from the root, to come to the cursor.
    pub fn way(&self) -> Vec<usize> {
        let (record, path) = (self.record(), &self.editor.line()[..=self.editor.depth()]);
        let place = |pair: &[NodeId]| {
            record
                .children(pair[0])
                .iter()
                .position(|&it| it == pair[1])
        };
        path.windows(2).filter_map(place).collect()
    }

    /// A library has no main line, so it opens at its start.
    fn of_source(opened: Reading, source: Source, way: Option<&[usize]>) -> Self {
        let record = &opened.record;
        let child = |node, &place: &usize| record.children(node).get(place).copied().ok_or(node);
        let (Ok(node) | Err(node)) = match way {
            Some(way) => way.iter().try_fold(record.root(), child),
            None if opened.format == FileFormat::Lib => record.start().ok_or(record.root()),
            None => Ok(record.end()),
        };
        let title = source.title(&opened);
        let mut study = Self::new(opened.record, opened.notes)
            .at(node)
            .titled(title);
        study.known.is_library = opened.format == FileFormat::Lib;
        study.source = Some(source);
        study
    }
}

impl Screen for Loading {
    type Action = ();
    type Reply = Reply;

    fn keys(&self, _: &Shared) -> &'static [Binding<()>] {
        KEYS
    }

    fn enter(&mut self, cx: &mut Context<Self>) {
        if self.due.replace(cx.now + REFRESH).is_none() {
            cx.read(|storage| Reply::Ready(storage.studies()));
        }
    }

    /// A paste would open a screen on top of this one, which the reply then closes.
    fn paste(&mut self, _: &str, _: &mut Context<Self>) -> bool {
        true
    }

    fn navigate(&mut self, _: Nav, _: &mut Context<Self>) -> Option<Command<()>> {
        None
    }

    fn act(&mut self, (): (), _: &mut Context<Self>) {}

    fn follow(&mut self, cx: &mut Context<Self>) {
        if self.due.is_some_and(|due| due <= cx.now) {
            self.due = Some(cx.now + REFRESH);
        }
    }

    fn wake_at(&self, _: &Shared) -> Option<Duration> {
        self.due
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context<Self>) {
        let (source, language) = (self.source.clone(), cx.look.language);
        let read = match reply {
            Reply::Read(read) => *read,
            Reply::Ready(studies) => {
                cx.think(Lane::Files, move |_, _, _| {
                    Reply::Read(source.read(&studies, language).into())
                });
                return;
            }
        };
        cx.go(Route::Back);
        let loaded = match read {
            Ok(loaded) => loaded,
            Err(text) => return cx.messages.refuse(text),
        };
        if let (Some(_), Some(charset)) = (&self.replaces, source.options.charset) {
            cx.go(Route::Back);
            let text = tr!(language, "loading-read-as", name = charset.name());
            cx.messages.say(text, Tone::Good);
        }
        match loaded {
            Loaded::Study(record, seen) => cx.open(Study::of_file(record, seen)),
            Loaded::Game(opened, origin, has_study) => {
                if has_study && self.replaces.is_none() {
                    cx.say("loading-has-study", Tone::Accent);
                }
                let mut study = Study::of_source(opened, source, self.replaces.as_deref());
                study.set_origin(origin);
                cx.open(study);
            }
            Loaded::Games(games) => cx.open(Games::new(games, Some(source))),
        }
    }

    fn close(&mut self, _: &mut Context<Self>) {
        self.source.options.progress.stop();
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        let look = canvas.look;
        let mut column = Column::new(look, WIDTH.min(area.width.saturating_sub(2)));
        let title = tr!(look.language, "loading-title", file = self.source.name());
        column.line(vec![
            column.span(fitted(&title, column.width.into()), Tone::Strong),
        ]);
        column.gap();
        let fraction = self.source.options.progress.fraction();
        let width = usize::from(column.width.saturating_sub(5));
        let done = (fraction * width as f32) as usize;
        column.line(vec![
            column.span("█".repeat(done), Tone::Accent),
            column.span("░".repeat(width.saturating_sub(done)), Tone::Dim),
            column.span(format!("{:4}%", (fraction * 100.0) as u8), Tone::Plain),
        ]);
        shared.messages.write(&mut column);
        let [width, height] = [column.width, column.height()].map(Constraint::Length);
        column.draw(canvas, area.centered(width, height));
    }
}
