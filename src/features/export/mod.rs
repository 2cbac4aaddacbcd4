//! The screen that names a file and its folder, and writes it.

mod games;
mod staging;
mod view;

use std::env::home_dir;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use ratatui::layout::Rect;
use strum::VariantArray;
use wuziqi_records::{Charset, Contents, Note, ReadOptions, Record, load, read_contents};

use self::staging::{Choice, Shot, Staging};
use crate::features::{
    Batch, Context, ExportHistory, ExportOrigin, ExportRequest, Lane, Layer, PickedFolder, Route,
    Screen, ScreenRequest, Shared, mount,
};
use crate::locale::{Language, path, records};
use crate::storage::{DiskWrite, FileStamp, Occupant, Trouble, file_stem, typed_path};
use crate::tr;
use crate::ui::export::{Encoded, Encoder, ExportFormat, sentence};
use crate::ui::handout::sheet;
use crate::ui::picture::LONGEST_CAPTION;
use crate::ui::{
    Binding, Canvas, Command, Common, Edit, Form, Heading, Menu, Nav, TextField, turned,
};

/// How many of the things that replacing a file loses fit in the question.
const MOST_COSTS: usize = 6;
const KEYS: &[Binding<Confirmed>] = &[
    Binding::UP_DOWN,
    Binding::LEFT_RIGHT,
    Binding::LETTERS,
    Binding::SPACE,
    Binding::ESC,
];

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Save,
    Format,
    Name,
    Folder,
    Browse,
    Charset,
    Staged(Choice),
}

/// The answer to the question before writing.
#[derive(Clone, Copy, PartialEq)]
struct Confirmed;

enum Reply {
    WorkingFolder(PathBuf),
    /// The share of a book's problems that is solved.
    Solved(f64),
    Prepared(Box<Result<Prepared, String>>),
    /// With the file as it is, if it was written.
    Finished(Option<FileStamp>),
}

/// A file that is ready to be written.
struct Prepared {
    encoded: Encoded,
    seen: FileStamp,
    occupant: Occupant,
    /// What reading the file that it replaces changed or left out, which replacing makes final.
    remarks: Vec<Note>,
}

/// The [`Prepared::remarks`] on `file`, or the refusal to put one game in the place of several.
fn look_into(
    file: &Path,
    charset: Option<Charset>,
    language: Language,
) -> Result<Vec<Note>, String> {
    let options = ReadOptions::default().with_charset(charset);
    let bytes = File::open(file).and_then(|it| load(it, &options.progress));
    match read_contents(&bytes.unwrap_or_default(), &options) {
        Ok(Contents::Games(games)) => {
            let name = path(file.file_name().unwrap_or_default().as_ref());
            Err(tr!(
                language,
                "export-over-collection",
                file = name,
                games = games.len()
            ))
        }
        Ok(Contents::Game(opened)) => Ok(opened
            .notes
            .into_iter()
            .filter(|it| !it.is_harmless())
            .collect()),
        _ => Ok(Vec::new()),
    }
}

pub(crate) fn open(request: ExportRequest) -> Box<dyn Layer> {
    mount(Export::new(request))
}

struct Export {
    record: Record,
    /// With the review written out, for SGF and for a lesson.
    annotated: Record,
    /// What is written in place of the record.
    batch: Option<Batch>,
    staging: Staging,
    revision: u64,
    history: ExportHistory,
    format: ExportFormat,
    name: PathBuf,
    /// Unknown until the disk's thread has said.
    folder: Option<PathBuf>,
    charset: Charset,
    form: Form,
    typed: Option<TextField>,
    picked: PickedFolder,
    /// Whether to save as soon as the screen opens.
    is_eager: bool,
    is_busy: bool,
    /// While the problems of a sheet are being solved, the share that is.
    solved: Option<f64>,
    prepared: Option<Prepared>,
}

impl Export {
    fn new(request: ExportRequest) -> Self {
        let library = (request.history.origin()).filter(|it| it.format == ExportFormat::Lib);
        let (node, game) = (request.node, request.game);
        let mut export = Self {
            staging: Staging::new(&request.record, Shot { node, game }),
            record: request.record,
            annotated: request.annotated,
            batch: request.batch,
            revision: request.revision,
            format: request.format,
            name: (file_stem(&request.title) + &request.format.ending()).into(),
            folder: request.history.last_folder(),
            history: request.history,
            charset: library.and_then(|it| it.charset).unwrap_or(Charset::GBK),
            form: Form::default(),
            typed: None,
            picked: PickedFolder::default(),
            is_eager: request.file.is_some(),
            is_busy: false,
            solved: None,
            prepared: None,
        };
        if let Some(file) = &request.file {
            export.set_path(file);
        }
        export
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows = vec![Row::Save, Row::Format, Row::Name, Row::Folder, Row::Browse];
        rows.retain(|&row| row != Row::Format || self.batch.is_none());
        rows.extend((self.format == ExportFormat::Lib).then_some(Row::Charset));
        rows.extend(Choice::of(self.format).iter().copied().map(Row::Staged));
        rows
    }

    fn selected(&self) -> Row {
        self.rows()[self.form.selected(self.rows().len())]
    }

    fn folder(&self) -> &Path {
        self.folder.as_deref().unwrap_or(Path::new(""))
    }

    fn set_path(&mut self, file: &Path) {
        self.name = file.file_name().unwrap_or_default().into();
        self.folder = file.parent().map(Path::to_owned);
    }

    /// A name may bring its folder, and its extension picks the format.
    fn accept(&mut self, text: &str) {
        if self.selected() == Row::Staged(Choice::Caption) {
            return text
                .trim()
                .clone_into(&mut self.staging.presentation.caption);
        }
        let mut typed = typed_path(text, self.folder(), home_dir().as_deref());
        let names_folder = text.trim().ends_with(std::path::is_separator) || text.trim() == "~";
        if self.selected() == Row::Folder || names_folder || typed == self.folder() {
            self.folder = Some(typed);
            return;
        }
        // A batch has only one format.
        let is_possible = |named: &ExportFormat| self.batch.is_none() || *named == self.format;
        match ExportFormat::of_path(&typed).filter(is_possible) {
            Some(named) if named.extension() != self.format.extension() => self.format = named,
            Some(_) => {}
            None => drop(typed.add_extension(self.format.extension())),
        }
        self.set_path(&typed);
    }

    fn change(&mut self, row: Row, edit: Edit, cx: &mut Context<Self>) {
        let way = match edit {
            Edit::Turn(way) => way,
            Edit::Confirm => Heading::Right,
        };
        match row {
            Row::Format => {
                let name = self.name.to_string_lossy();
                let stem = self.name.file_stem().unwrap_or_default().to_string_lossy();
                let stem = name.strip_suffix(&self.format.ending()).unwrap_or(&stem);
                self.format = turned(ExportFormat::VARIANTS, &self.format, way);
                self.name = format!("{stem}{}", self.format.ending()).into();
            }
            Row::Charset => self.charset = turned(Charset::USUAL, &self.charset, way),
            Row::Staged(choice) if choice != Choice::Caption => {
                self.staging.turn(choice, way, &self.record, self.format);
            }
            _ if way == Heading::Left => {}
            Row::Staged(_) => {
                let caption = &self.staging.presentation.caption;
                self.typed = Some(TextField::of_chars(caption, LONGEST_CAPTION));
            }
            Row::Name => {
                let stem = self.name.file_stem().unwrap_or_default().as_ref();
                let has_usual_end = ExportFormat::of_path(&self.name).is_some();
                // `v1.svg` must not be taken for a name that picks a format.
                let is_plain = has_usual_end && ExportFormat::of_path(stem).is_none();
                let name = if is_plain { stem } else { &self.name };
                self.typed = Some(TextField::of_path(&name.to_string_lossy()));
            }
            Row::Folder => {
                self.typed = Some(TextField::of_path(&self.folder().to_string_lossy()));
            }
            Row::Browse => {
                cx.visit(ScreenRequest::PickFolder(
                    self.folder().to_owned(),
                    self.picked.clone(),
                ));
            }
            Row::Save => self.prepare(cx),
        }
    }

    /// The file that the study was opened from, if that is the one to be written.
    fn origin(&self, file: &Path) -> Option<ExportOrigin> {
        self.history.origin().filter(|it| it.seen.path == file)
    }

    fn prepare(&mut self, cx: &mut Context<Self>) {
        let (format, file) = (self.format, self.folder().join(&self.name));
        let (shot, presentation) = (self.staging.shot(format), self.staging.presentation.clone());
        let (record, node) = match format {
            ExportFormat::Sgf | ExportFormat::Html => {
                (self.annotated.clone(), self.annotated.end())
            }
            ExportFormat::Link => {
                let position = Record::from_game(&shot.game);
                let end = position.end();
                (position, end)
            }
            _ => (self.record.clone(), shot.node),
        };
        let encoder = Encoder::on_screen(cx.look, self.charset);
        let (expected, charset) = self.origin(&file).map(|it| (it.seen, it.charset)).unzip();
        // Solving takes a while, and the file browser must not wait for it.
        let (batch, lane) = match &self.batch {
            book @ Some(Batch::Book(_)) => (book.clone(), Lane::Foreground),
            other => (other.clone(), Lane::Files),
        };
        let prepare = move |stop: &AtomicBool, tell: &mut dyn FnMut(Reply)| {
            let occupant = Occupant::of(&file, expected);
            let occupant = occupant.map_err(|it: Trouble| it.words(encoder.language))?;
            let remarks = match occupant {
                Occupant::Nothing | Occupant::NoFolder => Vec::new(),
                _ => look_into(&file, charset.flatten(), encoder.language)?,
            };
            let encoded = match batch {
                Some(Batch::Games(all, chosen)) => games::encode(&all, &chosen, encoder.language)?,
                Some(Batch::Book(book)) => {
                    let progress = |share| tell(Reply::Solved(share));
                    encoder.said(sheet(
                        &book,
                        &presentation,
                        encoder.language,
                        stop,
                        progress,
                    ))?
                }
                None => encoder.present(format, &record, node, &presentation)?,
            };
            Ok(Prepared {
                seen: FileStamp::new(file, &encoded.bytes),
                encoded,
                occupant,
                remarks,
            })
        };
        self.is_busy = true;
        cx.think(lane, |_, stop, tell| {
            Reply::Prepared(prepare(stop, tell).into())
        });
    }

    /// Writes it, or first asks whether to replace a file or make a folder.
    fn propose(&mut self, prepared: Prepared, cx: &mut Context<Self>) {
        let language = cx.look.language;
        let (question, answer) = match prepared.occupant {
            Occupant::Nothing => return self.write(prepared, cx),
            Occupant::NoFolder => {
                let folder = view::short_path(self.folder());
                (
                    tr!(language, "export-ask-folder", folder = folder),
                    "item-make-folder",
                )
            }
            Occupant::File | Occupant::Expected(_) => {
                let name = tr!(language, "export-ask-replace", file = path(&self.name));
                let remarks = prepared.remarks.iter();
                let remarks = remarks.map(|it| sentence(language, &records::note(language, it)));
                let costs = prepared.encoded.losses.iter().cloned().chain(remarks);
                let lines: Vec<_> = [name].into_iter().chain(costs.take(MOST_COSTS)).collect();
                (lines.join("\n"), "item-replace")
            }
        };
        let answers = vec![
            (Common::Cancel.into(), cx.look.label("item-cancel")),
            (Command::Own(Confirmed), cx.look.label(answer)),
        ];
        *cx.menu = Some(Menu::asking(question, answers));
        self.prepared = Some(prepared);
    }

    /// The app says how it went, so that leaving this screen hides nothing.
    fn write(&mut self, prepared: Prepared, cx: &mut Context<Self>) {
        let (seen, Encoded { bytes, losses }) = (prepared.seen, prepared.encoded);
        let is_written = Arc::new(AtomicBool::new(false));
        let (file, occupant, flag) = (seen.path.clone(), prepared.occupant, is_written.clone());
        let write = move || {
            occupant.give_way(&file, &bytes)?;
            flag.store(true, Ordering::Relaxed);
            Ok(file)
        };
        self.is_busy = true;
        cx.store(DiskWrite::Export(Box::new(write), losses));
        cx.read(move |_| Reply::Finished(is_written.load(Ordering::Relaxed).then_some(seen)));
    }

    fn finish(&self, seen: FileStamp, cx: &mut Context<Self>) {
        self.history.set_last_folder(self.folder.clone());
        if let Some(origin) = self.origin(&seen.path) {
            self.history.set_origin(Some(ExportOrigin {
                seen,
                revision: self.revision,
                charset: (self.format == ExportFormat::Lib).then_some(self.charset),
                ..origin
            }));
        }
        cx.go(Route::Back);
    }
}

impl Screen for Export {
    type Action = Confirmed;
    type Reply = Reply;

    fn keys(&self, _: &Shared) -> &'static [Binding<Confirmed>] {
        Binding::unless_typing(&self.typed, KEYS)
    }

    fn field(&mut self) -> Option<&mut Option<TextField>> {
        Some(&mut self.typed)
    }

    /// A paste would open a screen on top of this one, which a reply then closes.
    fn paste(&mut self, text: &str, cx: &mut Context<Self>) -> bool {
        cx.paste_into(self.typed.as_mut(), text) || self.is_busy
    }

    fn enter(&mut self, cx: &mut Context<Self>) {
        self.folder = self.picked.take().or(self.folder.take());
        if self.folder.is_none() {
            cx.read(|storage| Reply::WorkingFolder(storage.exports()));
        } else if std::mem::take(&mut self.is_eager) {
            self.prepare(cx);
        }
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Confirmed>> {
        if let Some(typed) = self.typed.take_if(|_| nav == Nav::Confirm) {
            self.accept(typed.text());
        } else if self.typed.is_none() && !self.is_busy {
            let (row, edit) = self.form.navigate(nav, &self.rows())?;
            match row {
                Row::Save if self.folder.is_none() => self.is_eager = true,
                _ => self.change(row, edit, cx),
            }
        }
        None
    }

    fn act(&mut self, Confirmed: Confirmed, cx: &mut Context<Self>) {
        if let Some(prepared) = self.prepared.take() {
            self.write(prepared, cx);
        }
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context<Self>) {
        (self.is_busy, self.solved) = (false, None);
        match reply {
            Reply::Solved(share) => (self.is_busy, self.solved) = (true, Some(share)),
            Reply::WorkingFolder(folder) => {
                self.folder.get_or_insert(folder);
                self.enter(cx);
            }
            Reply::Prepared(prepared) => match *prepared {
                Ok(prepared) => self.propose(prepared, cx),
                Err(why) => cx.refuse(why),
            },
            Reply::Finished(Some(seen)) => self.finish(seen, cx),
            Reply::Finished(None) => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        view::draw(canvas, area, shared, self);
    }
}
