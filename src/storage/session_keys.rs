//! The keys of online games: a file for each end of each invitation, apart from the games.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use wuziqi_remote::{ResumeError, Saved, Session};

use super::{DiskWrite, Problem, Slot, Storage, Trouble, files};
use crate::model::{Match, OnlineInfo, SessionId};

const LARGEST: u64 = 4 << 20;

impl SessionId {
    /// Such as `00c0ffee00c0ffee-host`.
    fn name(self) -> String {
        let role = if self.is_host { "host" } else { "guest" };
        format!("{:016x}-{role}", self.invitation)
    }
}

impl OnlineInfo {
    /// As a property of a saved game.
    pub(super) fn write(self) -> String {
        let untold = if self.is_unsettled { " untold" } else { "" };
        format!("{} {}{untold}", self.session_id.name(), self.game)
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let mut words = text.split([' ', '-']);
        let read = Self {
            session_id: SessionId {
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

    fn keys_file(&self, session_id: SessionId) -> PathBuf {
        self.keys_folder().join(session_id.name() + ".json")
    }

    /// Removes keys that outlived their game, because the program was killed or was release 0.2.
    pub(super) fn forget_finished_keys(&self) {
        let files = std::fs::read_dir(self.keys_folder())
            .into_iter()
            .flatten()
            .flatten();
        let chair_of = |file: std::fs::DirEntry| {
            let name = file.file_name().into_string().ok()?;
            Some(OnlineInfo::read(&format!("{} 0", name.strip_suffix(".json")?))?.session_id)
        };
        let is_over = |&session_id: &SessionId| {
            let session = (self.keys(session_id).ok().flatten())
                .and_then(|it| Session::resume(it, Duration::ZERO).ok());
            session.is_some_and(|it| {
                it.online_match()
                    .is_some_and(|it| it.is_over() && it.request().is_none())
            })
        };
        let mut over: Vec<_> = files.filter_map(chair_of).filter(is_over).collect();
        over.retain(|&session_id| {
            self.game_at(session_id)
                .is_none_or(|(played, _)| !played.can_go_on())
        });
        // The next launch tries again.
        over.into_iter()
            .for_each(|session_id| drop(self.forget_keys(session_id)));
    }

    /// What was stored for `session_id`, if anything was.
    pub fn keys(&self, session_id: SessionId) -> Result<Option<Saved>, Trouble> {
        let file = self.keys_file(session_id);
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

    /// The last game that was saved from `session_id`, and the slot to save it in.
    pub fn game_at(&self, session_id: SessionId) -> Option<(Match, Slot)> {
        let mut names = self.game_names().ok()?;
        names.sort_unstable();
        names.into_iter().rev().find_map(|name| {
            let (opened, slot) = self.load(&name).ok()?;
            let played = Match::from_record(&opened.record).ok()?;
            (played.online_info?.session_id == session_id && played.holds_all_of(&opened.record))
                .then_some((played, slot))
        })
    }

    fn forget_keys(&self, session_id: SessionId) -> Result<(), Trouble> {
        let file = self.keys_file(session_id);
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

impl DiskWrite {
    pub fn save_keys(session_id: SessionId, saved: Saved) -> Self {
        Self::Change(Box::new(move |storage| {
            write_secret(&storage.keys_file(session_id), &saved.to_bytes())
        }))
    }

    pub fn forget_keys(session_id: SessionId) -> Self {
        Self::Change(Box::new(move |storage| storage.forget_keys(session_id)))
    }

    pub fn write_invitation(file: PathBuf, invitation: String) -> Self {
        Self::Change(Box::new(move |_| {
            write_secret(&file, format!("{invitation}\n").as_bytes())
        }))
    }

    /// Removes what there is of an invitation that came to no game.
    pub fn withdraw(session_id: SessionId) -> Self {
        Self::Change(Box::new(move |storage| {
            match session_id
                .is_host
                .then(|| storage.game_at(session_id))
                .flatten()
            {
                // Another copy of the program has had the guest.
                Some((played, _)) if played.online_info.is_some_and(|it| !it.is_invitation()) => {
                    return Ok(());
                }
                Some((_, slot)) => storage.delete(&slot.name)?,
                None => {}
            }
            storage.forget_keys(session_id)
        }))
    }
}
