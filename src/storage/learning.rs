//! `lessons.toml` and `diary.toml`: what comes back when, and every result.

use toml_edit::{DocumentMut, Item, Table};

use super::Journal;
use super::versions::Versions;
use crate::model::{Diary, Schedule};

impl Journal for Diary {
    const FILE: &str = "diary.toml";
    const VERSIONS: Versions<DocumentMut> = Versions(&[]);
}

impl Journal for Schedule {
    const FILE: &str = "lessons.toml";
    const VERSIONS: Versions<DocumentMut> = Versions(&[name_the_kind]);
}

/// Version 1 had only the player's own mistakes.
fn name_the_kind(journal: &mut DocumentMut) {
    let cards = (journal.get_mut("lessons")).and_then(Item::as_array_of_tables_mut);
    for card in cards.into_iter().flat_map(|it| it.iter_mut()) {
        if let Some(mistake) = card.remove("exercise") {
            let mut exercise = Table::from_iter([("mistake", mistake)]);
            exercise.set_implicit(true);
            card["exercise"] = exercise.into();
        }
    }
}
