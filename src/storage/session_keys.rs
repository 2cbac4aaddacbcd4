//! The keys of online games: a file for each end of each invitation, apart from the games.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use wuziqi_remote::{ResumeError, Saved, Session};

use super::{Errand, Problem, Slot, Storage, Trouble, files};
use crate::model::{Match, Meeting, SessionId};

const LARGEST: u64 = 4 << 20;

impl SessionId {
    /// Such as `00c0ffee00c0ffee-host`.
    fn name(self) -> String {
        let role = if self.is_host { "host" } else { "guest" };
        format!("{:016x}-{role}", self.invitation)
    }
}

impl Meeting {
    /// As a property of a saved game.
    pub(super) fn write(self) -> String {
        let untold = if self.is_unsettled { " untold" } else { "" };
        format!("{} {}{untold}", self.chair.name(), self.game)
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let mut words = text.split([' ', '-']);
        let read = Self {
            chair: SessionId {
                invitation: u64::from_str_radix(words.next()?, 16).ok()?,
                is_host: words.next()? == "host",
            },
            game: words.next()?.parse().ok()?,
            is_unsettled: words.next().is_some(),
        };
        (read.write() == text).then_some(read)
    }
}

impl Storage {
    pub(super) fn keys_folder(&self) -> PathBuf {
        self.data.join("online")
    }

    fn keys_file(&self, chair: SessionId) -> PathBuf {
        self.keys_folder().join(chair.name() + ".json")
    }

    /// Removes keys that outlived their game, because the program was killed or was release 0.2.
    pub(super) fn forget_finished_keys(&self) {
        let files = std::fs::read_dir(self.keys_folder())
            .into_iter()
            .flatten()
            .flatten();
        let chair_of = |file: std::fs::DirEntry| {
            let name = file.file_name().into_string().ok()?;
            Some(Meeting::read(&format!("{} 0", name.strip_suffix(".json")?))?.chair)
        };
        let is_over = |&chair: &SessionId| {
            let session = (self.keys(chair).ok().flatten())
                .and_then(|it| Session::resume(it, Duration::ZERO).ok());
            session.is_some_and(|it| {
                it.online_match()
                    .is_some_and(|it| it.is_over() && it.request().is_none())
            })
        };
        let mut over: Vec<_> = files.filter_map(chair_of).filter(is_over).collect();
        over.retain(|&chair| {
            self.game_at(chair)
                .is_none_or(|(played, _)| !played.can_go_on())
        });
        // The next launch tries again.
        over.into_iter()
            .for_each(|chair| drop(self.forget_keys(chair)));
    }

    /// What was stored for `chair`, if anything was.
    pub fn keys(&self, chair: SessionId) -> Result<Option<Saved>, Trouble> {
        let file = self.keys_file(chair);
        match files::read(&file, LARGEST) {
            Err(error)
                if [ErrorKind::NotFound, ErrorKind::NotADirectory].contains(&error.kind()) =>
            {
                Ok(None)
            }
            Err(error) => Err(Trouble::reading(&file)(error)),
            Ok(bytes) => Saved::from_bytes(&bytes)
                .map(Some)
                .map_err(|error: ResumeError| Trouble {
                    file,
                    problem: Problem::Keys(error),
                }),
        }
    }

    /// The last game that was saved from `chair`, and the slot to save it in.
    pub fn game_at(&self, chair: SessionId) -> Option<(Match, Slot)> {
        let mut names = self.game_names().ok()?;
        names.sort_unstable();
        names.into_iter().rev().find_map(|name| {
            let (opened, slot) = self.load(&name).ok()?;
            let played = Match::from_record(&opened.record).ok()?;
            (played.meeting?.chair == chair && played.holds_all_of(&opened.record))
                .then_some((played, slot))
        })
    }

    fn forget_keys(&self, chair: SessionId) -> Result<(), Trouble> {
        let file = self.keys_file(chair);
        match std::fs::remove_file(&file) {
            Err(error) if error.kind() != ErrorKind::NotFound => {
                Err(Trouble::writing(&file)(error))
            }
            _ => Ok(()),
        }
    }
}

fn write_secret(file: &Path, bytes: &[u8]) -> Result<(), Trouble> {
    files::replace_privately(file, bytes).map_err(Trouble::writing(file))
}

impl Errand {
    pub fn save_keys(chair: SessionId, saved: Saved) -> Self {
        Self::Change(Box::new(move |storage| {
            write_secret(&storage.keys_file(chair), &saved.to_bytes())
        }))
    }

    pub fn forget_keys(chair: SessionId) -> Self {
        Self::Change(Box::new(move |storage| storage.forget_keys(chair)))
    }

    pub fn write_invitation(file: PathBuf, invitation: String) -> Self {
        Self::Change(Box::new(move |_| {
            write_secret(&file, format!("{invitation}\n").as_bytes())
        }))
    }

    /// Removes what there is of an invitation that came to no game.
    pub fn withdraw(chair: SessionId) -> Self {
        Self::Change(Box::new(move |storage| {
            match chair.is_host.then(|| storage.game_at(chair)).flatten() {
                // Another copy of the program has had the guest.
                Some((played, _)) if played.meeting.is_some_and(|it| !it.is_invitation()) => {
                    return Ok(());
                }
                Some((_, slot)) => storage.delete(&slot.name)?,
                None => {}
            }
            storage.forget_keys(chair)
        }))
    }
}
