//! The effects that read or write files.

use std::path::Path;

use crate::app::{Effect, Stored, Trouble};
use crate::storage::{self, Storage};

/// The unfinished game and the puzzle progress, or what is wrong with any stored file.
pub(crate) fn at_launch(storage: &Storage) -> Vec<Stored> {
    let latest = storage.unfinished().transpose();
    let latest =
        latest.map(|found| found.map(|(session, slot)| Stored::Latest(Box::new(session), slot)));
    let news = [
        storage.settings().err().map(Err),
        Some(storage.progress().map(Stored::Progress)),
        latest,
    ];
    news.into_iter()
        .flatten()
        .map(|result| result.unwrap_or_else(Stored::Trouble))
        .collect()
}

/// Does `effect` if it concerns files, and returns what the state must hear about it.
pub(crate) fn perform(storage: &Storage, effect: Effect) -> Vec<Stored> {
    let news = match effect {
        Effect::Save(record, slot) => Ok(Some(Stored::Saved(storage.save(*record, slot)))),
        Effect::SaveSettings(both) => storage.save_settings(&both[0], &both[1]).map(|()| None),
        Effect::SaveResult(result) => storage
            .change_progress(|progress| progress.add(result))
            .map(|()| None),
        Effect::List => match storage.list() {
            Ok(entries) => Ok(Some(Stored::Listed(entries))),
            Err(trouble) => return vec![Stored::Listed(Vec::new()), Stored::Trouble(trouble)],
        },
        Effect::Load(name) => storage
            .load(&name)
            .map(|(opened, slot)| Some(Stored::Loaded(Box::new(opened), slot))),
        Effect::Delete(name) => storage.delete(&name).map(|()| Some(Stored::Deleted(name))),
        Effect::Export { extension, text } => {
            let folder = std::env::current_dir().unwrap_or_else(|_| Path::new(".").to_owned());
            let written = storage::create_new(&folder, "wuziqi-game", extension, &text);
            written
                .map(|path| Some(Stored::Exported(path)))
                .map_err(Trouble::writing(&folder))
        }
        Effect::Start(..)
        | Effect::Stop
        | Effect::Copy(_)
        | Effect::Redraw
        | Effect::Suspend
        | Effect::Quit => Ok(None),
    };
    news.unwrap_or_else(|trouble| Some(Stored::Trouble(trouble)))
        .into_iter()
        .collect()
}
