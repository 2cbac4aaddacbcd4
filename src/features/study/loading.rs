//! Reading a file or a folder on another thread, with its progress on screen until it opens.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Duration;

use ratatui::layout::{Constraint, Rect};
use wuziqi_records::{
    Charset, Collection, Contents, Format, Note, Progress, ReadOptions, Reading, Record, load,
    read_contents, read_path,
};

use super::screen::Study;
use crate::features::{
    Context, ExportOrigin, Lane, Route, Screen, ScreenRequest, Selection, Shared, Source,
};
use crate::locale::{Language, io_cause, records};
use crate::storage::FileStamp;
use crate::tr;
use crate::ui::look::Tone;
use crate::ui::{Binding, Canvas, Column, Command, Nav, fitted};

const REFRESH: Duration = Duration::from_millis(100);
const WIDTH: u16 = 48;
const KEYS: &[Binding<()>] = &[Binding::ESC.does("does-stop")];

/// A file in the folder of `studies` is taken up as the study that it is.
fn read(source: &Source, studies: &Path, language: Language) -> Result<Loaded, String> {
    let failed = |cause| {
        tr!(
            language,
            "trouble-reading",
            file = source.name(),
            cause = cause
        )
    };
    if source.path.is_dir() {
        return match read_path(&source.path, &source.options) {
            Ok(Contents::Games(games)) if games.is_empty() && games.unread().is_empty() => {
                Err(failed(tr!(language, "folder-no-games")))
            }
            Ok(Contents::Games(games)) => Ok(Loaded::Games(games)),
            Ok(Contents::Game(opened)) => Ok(Loaded::Game(opened, None, false)),
            Err(why) => Err(failed(records::path_error(language, &why))),
        };
    }
    // Opening a pipe would wait for ever.
    if source.path.metadata().is_ok_and(|it| !it.is_file()) {
        return Err(tr!(language, "browser-not-a-file", file = source.name()));
    }
    let bytes = File::open(&source.path).and_then(|file| load(file, &source.options.progress));
    let bytes = bytes.map_err(|error| failed(io_cause(language, &error)))?;
    let folder = source.path.parent().unwrap_or(&source.path);
    let is_ours = same_file::is_same_file(folder, studies).unwrap_or_default();
    match read_contents(&bytes, &source.options) {
        Ok(Contents::Game(opened)) if is_ours && is_study(&opened) => Ok(Loaded::Study(
            opened.record,
            FileStamp::new(source.path.clone(), &bytes),
        )),
        Ok(Contents::Game(opened)) => {
            let origin =
                ExportOrigin::of(source.path.clone(), &bytes, &opened, source.options.charset);
            let study = studies.join(source.title(&opened) + ".sgf");
            Ok(Loaded::Game(opened, origin, !is_ours && study.is_file()))
        }
        Ok(Contents::Games(games)) => Ok(Loaded::Games(games)),
        Err(error) => Err(failed(records::read_error(language, &error))),
    }
}

/// Whether saving it as SGF again loses nothing.
fn is_study(opened: &Reading) -> bool {
    opened.format == Format::Sgf && opened.games == 1 && opened.notes.iter().all(Note::is_harmless)
}

pub(super) enum Loaded {
    Study(Record, FileStamp),
    /// With whether there is a study of its name.
    Game(Reading, Option<ExportOrigin>, bool),
    Games(Collection),
}

pub(super) enum Reply {
    /// The folder of studies, once the saves before this have been made.
    Ready(PathBuf),
    Read(Box<Result<Loaded, String>>),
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
        let outcome = match reply {
            Reply::Read(read) => *read,
            Reply::Ready(studies) => {
                cx.think(Lane::Files, move |_, _, _| {
                    Reply::Read(read(&source, &studies, language).into())
                });
                return;
            }
        };
        cx.go(Route::Back);
        let loaded = match outcome {
            Ok(loaded) => loaded,
            Err(text) => return cx.refuse(text),
        };
        if let (Some(_), Some(charset)) = (&self.replaces, source.options.charset) {
            cx.go(Route::Back);
            let text = tr!(language, "loading-read-as", name = charset.name());
            cx.say_text(text, Tone::Good);
        }
        match loaded {
            Loaded::Study(record, seen) => cx.open(Study::of_file(record, seen)),
            Loaded::Game(opened, origin, has_study) => {
                if has_study && self.replaces.is_none() {
                    cx.say("loading-has-study", Tone::Accent);
                }
                cx.open(Study::of_source(
                    opened,
                    source,
                    origin,
                    self.replaces.as_deref(),
                ));
            }
            Loaded::Games(games) => cx.visit(ScreenRequest::Collection(
                Selection::new(games, Some(source)),
                None,
            )),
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
