//! A file that is open, and the games chosen from it: what the collection and a study both know.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use wuziqi_records::{Charset, Collection, Contents, Filter, ReadOptions, Reading, read_path};

use crate::locale::{Language, path, records};
use crate::model::KnownFile;
use crate::storage::title_of;
use crate::tr;
use crate::ui::look::Look;
use crate::ui::{Command, Item};

/// A file, and what the player has said about it.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    pub path: PathBuf,
    pub options: ReadOptions,
}

impl From<&KnownFile> for Source {
    fn from(file: &KnownFile) -> Self {
        Self {
            path: file.path.clone(),
            options: file.options(),
        }
    }
}

impl Source {
    /// With nothing said about it.
    pub fn of(path: PathBuf) -> Self {
        let options = ReadOptions::default();
        Self { path, options }
    }

    /// Reads the file or the folder, which only a job may do. The error is in words.
    pub fn read(&self, language: Language) -> Result<Contents, String> {
        read_path(&self.path, &self.options).map_err(|why| {
            let cause = records::path_error(language, &why);
            tr!(
                language,
                "trouble-reading",
                file = self.name(),
                cause = cause
            )
        })
    }

    pub fn name(&self) -> String {
        path(self.path.file_name().map_or(&self.path, Path::new))
    }

    /// One game of several does not get the name of their file.
    pub fn title(&self, opened: &Reading) -> String {
        let title = title_of(&self.path);
        match self.options.game.filter(|_| opened.games > 1) {
            Some(number) => format!("{title}-{number}"),
            None => title,
        }
    }
}

/// The games of a collection that a filter lets through.
#[derive(Clone)]
pub(crate) struct Selection {
    pub games: Arc<Collection>,
    pub source: Option<Source>,
    pub filter: Filter,
    pub chosen: Rc<[usize]>,
}

impl Selection {
    /// Every game.
    pub fn new(games: Collection, source: Option<Source>) -> Self {
        let filter = Filter::default();
        Self {
            chosen: games.select(&filter).into(),
            games: Arc::new(games),
            source,
            filter,
        }
    }
}

/// A menu of the character sets that a file can be read again in.
pub(crate) fn charset_menu<A>(look: Look, read_as: fn(Charset) -> A) -> Vec<Item<A>> {
    let item = |&charset: &Charset| {
        let name = charset.name();
        let key = name.to_lowercase().replace('_', "-");
        let label = format!("{} · {name}", look.label(&format!("charset-{key}")));
        (Command::Own(read_as(charset)), label)
    };
    Charset::USUAL.iter().map(item).collect()
}
