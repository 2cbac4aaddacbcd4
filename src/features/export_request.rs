//! What a study hands to the export screen, and what the two remember between exports.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use wuziqi_records::{Book, Charset, Collection, Format, NodeId, Reading, Record};
use wuziqi_rules::{Game, RuleSet};

use super::Selection;
use crate::locale::filter::describe;
use crate::locale::path;
use crate::storage::FileStamp;
use crate::ui::export::ExportFormat;
use crate::ui::fitted;
use crate::ui::look::Look;

pub(crate) struct ExportRequest {
    pub title: String,
    pub record: Record,
    /// The record as SGF is to hold it, such as with its review written out.
    pub annotated: Record,
    /// The node on show, and its position.
    pub node: NodeId,
    pub game: Game,
    /// The editor's revision.
    pub revision: u64,
    pub format: ExportFormat,
    /// With a file, the screen goes straight to asking whether to replace it.
    pub file: Option<PathBuf>,
    pub history: ExportHistory,
    /// What to write in place of the record, which is then only shown.
    pub batch: Option<Batch>,
}

/// Several records that go into one file, which has only one format.
#[derive(Clone)]
pub(crate) enum Batch {
    /// Those of a collection that have these indices.
    Games(Arc<Collection>, Vec<usize>),
    Book(Arc<Book>),
}

impl ExportRequest {
    /// It is named after the filter, and shows the first game.
    pub fn of_games(selection: Selection, look: Look) -> Self {
        let end_of = |&index: &usize| {
            let record = selection.games.open(index).ok()?.record;
            record.game_at(record.end()).ok()
        };
        let game = selection.chosen.iter().find_map(end_of);
        let title = match describe(look.words(), &selection.filter) {
            filter if filter.is_empty() => look.label("games-title"),
            filter => filter.replace(" · ", " "),
        };
        let batch = Batch::Games(selection.games, selection.chosen.to_vec());
        Self::of_batch(title, game, ExportFormat::Sgf, batch)
    }

    /// For a sheet of its problems. It shows the first.
    pub fn of_book(title: &str, book: &Book) -> Self {
        let game = book.problems().next().map(|(_, it)| it.game.clone());
        let mut book = book.clone();
        book.title = Some(title.to_owned()).filter(|it| !it.is_empty());
        Self::of_batch(
            title.to_owned(),
            game,
            ExportFormat::Html,
            Batch::Book(book.into()),
        )
    }

    fn of_batch(title: String, game: Option<Game>, format: ExportFormat, batch: Batch) -> Self {
        let game = game.unwrap_or(Game::new(RuleSet::RENJU));
        let record = Record::from_game(&game);
        Self {
            title,
            node: record.end(),
            annotated: record.clone(),
            record,
            game,
            revision: 0,
            format,
            file: None,
            history: ExportHistory::default(),
            batch: Some(batch),
        }
    }
}

/// Where a study came from and where it last went. Its clones are the same history.
#[derive(Clone, Default)]
pub(crate) struct ExportHistory(Rc<RefCell<Paths>>);

#[derive(Default)]
struct Paths {
    last_folder: Option<PathBuf>,
    origin: Option<ExportOrigin>,
}

impl ExportHistory {
    pub fn last_folder(&self) -> Option<PathBuf> {
        self.0.borrow().last_folder.clone()
    }

    pub fn set_last_folder(&self, folder: Option<PathBuf>) {
        self.0.borrow_mut().last_folder = folder;
    }

    pub fn origin(&self) -> Option<ExportOrigin> {
        self.0.borrow().origin.clone()
    }

    pub fn set_origin(&self, origin: Option<ExportOrigin>) {
        self.0.borrow_mut().origin = origin;
    }

    pub fn origin_words(&self) -> Option<String> {
        self.0.borrow().origin.as_ref()?.to_words()
    }

    /// The name of the file that was opened, while it lacks some edit up to `revision`.
    pub fn outdated_origin(&self, revision: u64) -> Option<String> {
        const LONGEST_NAME: usize = 20;
        let origin = self.origin().filter(|it| it.revision != revision)?;
        Some(fitted(&origin.name(), LONGEST_NAME).trim_end().to_owned())
    }
}

/// A file from elsewhere that edits can be saved to.
#[derive(Clone)]
pub(crate) struct ExportOrigin {
    pub seen: FileStamp,
    pub format: ExportFormat,
    pub charset: Option<Charset>,
    /// That of the editor when the file last had everything, or else one that it never has.
    pub revision: u64,
}

impl ExportOrigin {
    /// `None` unless we write its format, and it holds nothing but this game.
    pub fn of(
        path: PathBuf,
        bytes: &[u8],
        opened: &Reading,
        charset: Option<Charset>,
    ) -> Option<Self> {
        const GZIP: &[u8] = b"\x1f\x8b";
        let format = match opened.format {
            _ if opened.games > 1 || bytes.starts_with(GZIP) => return None,
            Format::Sgf => ExportFormat::Sgf,
            Format::Lib => ExportFormat::Lib,
            _ => return None,
        };
        Some(Self {
            seen: FileStamp::new(path, bytes),
            format,
            charset,
            revision: 0,
        })
    }

    /// The origin as the text that a saved study keeps.
    fn to_words(&self) -> Option<String> {
        let charset = self.charset.map_or("-", Charset::name);
        Some(format!(
            "{} {charset} {}",
            self.format.name(),
            self.seen.to_words()?
        ))
    }

    pub fn from_words(words: &str) -> Option<Self> {
        let mut words = words.splitn(3, ' ');
        let name = words.next()?;
        Some(Self {
            format: [ExportFormat::Sgf, ExportFormat::Lib]
                .into_iter()
                .find(|it| it.name() == name)?,
            charset: Charset::from_label(words.next()?),
            seen: FileStamp::from_words(words.next()?)?,
            revision: u64::MAX,
        })
    }

    fn name(&self) -> String {
        path(self.seen.path.file_name().unwrap_or_default().as_ref())
    }
}
