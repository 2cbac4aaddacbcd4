//! Making the file's bytes, asking before anything is replaced, and writing them.

use std::fs::File;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use wuziqi_records::{Charset, Contents, Note, ReadOptions, Record, load, read_contents};

use super::{Confirmed, Export, Reply, games, view};
use crate::features::{Batch, Context, ExportOrigin, Lane, Route};
use crate::locale::{Language, path, records};
use crate::storage::{DiskWrite, FileStamp, Occupant, Trouble};
use crate::tr;
use crate::ui::export::{Encoded, Encoder, ExportFormat, sentence};
use crate::ui::handout::sheet;
use crate::ui::{Command, Common, Menu};

/// How many of the things that replacing a file loses fit in the question.
const MOST_COSTS: usize = 6;

/// A file that is ready to be written.
pub(super) struct Prepared {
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

impl Export {
    /// The file that the study was opened from, if that is the one to be written.
    fn origin(&self, file: &Path) -> Option<ExportOrigin> {
        self.history.origin().filter(|it| it.seen.path == file)
    }

    pub(super) fn prepare(&mut self, cx: &mut Context<Self>) {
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
    pub(super) fn propose(&mut self, prepared: Prepared, cx: &mut Context<Self>) {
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
    pub(super) fn write(&mut self, prepared: Prepared, cx: &mut Context<Self>) {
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

    pub(super) fn finish(&self, seen: FileStamp, cx: &mut Context<Self>) {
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
