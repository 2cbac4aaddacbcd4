//! Studies: one SGF file each, which has the study's title for its name.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use jiff::Zoned;
use jiff::civil::DateTime;
use wuziqi_records::{Record, SgfFile};

use super::games::is_game;
use super::{DiskWrite, FileStamp, Storage, Trouble, files};

/// In characters, so that a title in Chinese fits the 255 bytes of a file's name.
pub(crate) const LONGEST_TITLE: usize = 60;

/// A file in the folder of studies.
#[derive(Clone, Debug)]
pub(crate) struct StudyEntry {
    pub path: PathBuf,
    pub changed: Option<DateTime>,
    pub bytes: u64,
}

/// What a study's file is to hold.
#[derive(Clone, Debug)]
pub(crate) struct Draft {
    pub title: String,
    pub record: Record,
    /// The two records that tell whether every edit was undone: as it is, and as it was opened.
    pub is_needless_if_equal: Option<[Record; 2]>,
}

/// A study's place on disk. Its screen and the disk's thread share it, so that a save outlives
/// the screen, and edits made during one save go out together in the next.
#[derive(Clone, Debug, Default)]
pub(crate) struct StudyFile(Arc<Mutex<State>>);

#[derive(Debug, Default)]
struct State {
    /// The file, and the title that it was made for.
    written: Option<(FileStamp, String)>,
    /// What the disk does not have yet, and how many drafts there have been.
    due: Option<Draft>,
    drafts: u64,
    is_queued: bool,
    has_failed: bool,
}

pub(crate) fn title_of(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default();
    stem.to_string_lossy().into_owned()
}

/// `title` as every system allows a file to be named.
pub(crate) fn file_stem(title: &str) -> String {
    let is_barred = |c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c);
    let title: String = title.chars().take(LONGEST_TITLE).collect();
    let stem = title.replace(is_barred, "_");
    let stem = stem.trim_matches([' ', '.']);
    // Windows keeps such names for devices, whatever follows a dot.
    let head = stem.split('.').next().unwrap_or_default().to_uppercase();
    let device = head.trim_end_matches(|c: char| c.is_ascii_digit());
    if stem.is_empty() || ["CON", "PRN", "AUX", "NUL", "COM", "LPT"].contains(&device) {
        format!("_{stem}")
    } else {
        stem.to_owned()
    }
}

impl StudyFile {
    /// The file of a study that has been read from the folder of studies.
    pub fn opened(seen: FileStamp) -> Self {
        let title = title_of(&seen.path);
        Self(Arc::new(Mutex::new(State {
            written: Some((seen, title)),
            ..State::default()
        })))
    }

    /// Never held while the disk works.
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn seen(&self) -> Option<FileStamp> {
        self.state().written.as_ref().map(|it| it.0.clone())
    }

    pub fn has_failed(&self) -> bool {
        self.state().has_failed
    }

    pub fn unsaved(&self) -> Option<Record> {
        self.state().due.as_ref().map(|due| due.record.clone())
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// Takes `draft` for the next save.
    pub fn change(&self, draft: Draft) {
        let mut state = self.state();
        (state.due, state.drafts) = (Some(draft), state.drafts + 1);
    }

    /// The write that saves it, unless nothing is due or one is waiting already.
    pub fn saving(&self) -> Option<DiskWrite> {
        let mut state = self.state();
        if state.due.is_none() || std::mem::replace(&mut state.is_queued, true) {
            return None;
        }
        let file = self.clone();
        Some(DiskWrite::Change(Box::new(move |storage| {
            file.save(storage)
        })))
    }

    pub fn deleting(&self) -> DiskWrite {
        self.state().due = None;
        let file = self.clone();
        DiskWrite::Change(Box::new(move |_| {
            let written = file.state().written.take();
            written.map_or(Ok(()), |(seen, _)| remove(&seen.path))
        }))
    }

    fn save(&self, storage: &Storage) -> Result<(), Trouble> {
        let (draft, number, written) = {
            let mut state = self.state();
            state.is_queued = false;
            (state.due.clone(), state.drafts, state.written.clone())
        };
        let Some(draft) = draft else {
            return Ok(());
        };
        let result = storage.write_study(draft, written);
        let mut state = self.state();
        state.has_failed = result.is_err();
        state.written = result.map_err(Trouble::writing(&storage.studies()))?;
        if state.drafts == number {
            state.due = None;
        }
        Ok(())
    }
}

fn remove(path: &Path) -> Result<(), Trouble> {
    fs::remove_file(path).map_err(Trouble::writing(path))
}

impl StudyEntry {
    pub fn deleting(&self) -> DiskWrite {
        let path = self.path.clone();
        DiskWrite::Change(Box::new(move |_| remove(&path)))
    }
}

impl Storage {
    pub fn studies(&self) -> PathBuf {
        self.data.join("studies")
    }

    /// Replaces the file if it is still as we last saw it, and otherwise leaves it for a new one.
    fn write_study(
        &self,
        draft: Draft,
        written: Option<(FileStamp, String)>,
    ) -> io::Result<Option<(FileStamp, String)>> {
        let is_needless = (draft.is_needless_if_equal).is_some_and(|[now, then]| now == then);
        let text = (!is_needless)
            .then(|| SgfFile::of(&draft.record))
            .transpose();
        let text = text.or(Err(ErrorKind::FileTooLarge))?;
        let _lock = files::lock(&self.data)?;
        let ours = written.filter(|(seen, _)| seen.is_untouched());
        let path = match (&text, &ours) {
            (Some(text), Some((seen, title))) if *title == draft.title => {
                files::replace(&seen.path, text)?;
                Some(seen.path.clone())
            }
            _ => {
                let stem = file_stem(&draft.title);
                let create = |text| files::create_new(&self.studies(), &stem, "sgf", text);
                let path = text.as_ref().map(create).transpose()?;
                if let Some((seen, _)) = ours {
                    // A copy too many loses nothing.
                    let _ = fs::remove_file(seen.path);
                }
                path
            }
        };
        let seen = path
            .zip(text)
            .map(|(path, text)| FileStamp::new(path, text.as_bytes()));
        Ok(seen.map(|seen| (seen, draft.title)))
    }

    /// Every study, the one last changed first.
    pub fn list_studies(&self) -> Result<Vec<StudyEntry>, Trouble> {
        let folder = match fs::read_dir(self.studies()) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            other => other.map_err(Trouble::reading(&self.studies()))?,
        };
        let entry = |file: fs::DirEntry| {
            let metadata = fs::metadata(file.path()).ok();
            let changed = metadata.as_ref().and_then(|it| it.modified().ok());
            StudyEntry {
                path: file.path(),
                changed: changed.and_then(|it| Some(Zoned::try_from(it).ok()?.datetime())),
                bytes: metadata.map_or(0, |it| it.len()),
            }
        };
        let files = folder.flatten().filter(|file| is_game(&file.file_name()));
        let mut entries: Vec<_> = files.map(entry).collect();
        entries.sort_unstable_by(|a, b| (b.changed, &a.path).cmp(&(a.changed, &b.path)));
        Ok(entries)
    }
}

#[cfg(test)]
mod tests {
    use super::file_stem;

    #[test]
    fn any_title_gives_a_name_inside_the_folder() {
        for (title, stem) in [
            ("花月 D4", "花月 D4"),
            ("../a/b", "_a_b"),
            ("what?\x1b", "what__"),
            (" .. ", "_"),
            ("com1.old", "_com1.old"),
            ("Common", "Common"),
            ("2026", "2026"),
        ] {
            assert_eq!(file_stem(title), stem);
        }
        assert!(file_stem(&"棋".repeat(500)).len() < 240);
    }
}
