//! The screen that names a file and its folder, and writes it.

mod games;
mod saving;
mod staging;
mod view;

use std::env::home_dir;
use std::path::{Path, PathBuf};

use ratatui::layout::Rect;
use strum::VariantArray;
use wuziqi_records::{Charset, Record};

use self::saving::Prepared;
use self::staging::{Choice, Shot, Staging};
use crate::features::{
    Batch, Context, ExportHistory, ExportRequest, Layer, PickedFolder, Screen, ScreenRequest,
    Shared, mount,
};
use crate::storage::{FileStamp, file_stem, typed_path};
use crate::ui::export::ExportFormat;
use crate::ui::picture::LONGEST_CAPTION;
use crate::ui::{Binding, Canvas, Command, Edit, Form, Heading, Nav, TextField, turned};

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
