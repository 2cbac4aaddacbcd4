//! Changes to the settings and the journals, each kept until the disk has it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Journal, Problem, Storage, Trouble};
use crate::model::Settings;

type Change = Box<dyn Fn(&Storage) -> Result<(), Trouble> + Send>;

/// Each change with the name of its file, oldest first. The disk's thread shares it.
#[derive(Clone, Default)]
pub(crate) struct Backlog(Arc<Mutex<Vec<(&'static str, Change)>>>);

impl Backlog {
    /// Never held while the disk works.
    fn changes(&self) -> MutexGuard<'_, Vec<(&'static str, Change)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn change_journal<T: Journal>(&self, change: impl Fn(&mut T) + Send + 'static) {
        let change = move |storage: &Storage| storage.change_journal(&change);
        self.changes().push((T::FILE, Box::new(change)));
    }

    pub fn change_settings(&self, before: Settings, after: Settings) {
        let change = move |storage: &Storage| storage.save_settings(&before, &after);
        self.changes().push(("settings", Box::new(change)));
    }

    /// Makes the changes in order. One that cannot be written waits, and so do the later ones to
    /// its file. One to a broken file is dropped, since that file is left alone.
    pub(super) fn write(&self, storage: &Storage) -> Vec<Trouble> {
        let changes = std::mem::take(&mut *self.changes());
        let (mut waiting, mut troubles) = (Vec::<(&str, Change)>::new(), Vec::new());
        for (file, change) in changes {
            if waiting.iter().any(|it| it.0 == file) {
                waiting.push((file, change));
            } else if let Err(trouble) = change(storage) {
                waiting.extend(trouble.may_pass().then_some((file, change)));
                troubles.push(trouble);
            }
        }
        self.changes().splice(..0, waiting);
        troubles
    }
}

impl Trouble {
    /// Whether it is one such as a full disk, after which the same write may succeed.
    pub fn may_pass(&self) -> bool {
        matches!(self.problem, Problem::Writing(_))
    }
}
