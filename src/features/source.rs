//! A file that is open, and the games chosen from it: what the collection and a study both know.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use wuziqi_records::{Charset, Collection, Filter, ReadOptions, Reading};

use crate::locale::path;
use crate::storage::title_of;
use crate::ui::look::Look;
use crate::ui::{Command, Item};

/// A file, and what the player has said about it.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    pub path: PathBuf,
    pub options: ReadOptions,
}

impl Source {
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
