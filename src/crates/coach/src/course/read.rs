//! Reads the course's folder: `N-UNIT/unit.toml`, `N-UNIT/N-STEP.toml`, and the files of exercises
//! that the steps name.

use std::{
    collections::BTreeMap,
    ops::Range,
    path::{Path, is_separator},
    sync::OnceLock,
};

use serde::{Deserialize, de::DeserializeOwned};
use thiserror::Error;
use toml::Spanned;

use super::{Step, StepExercise, Syllabus, Task, Text, Unit, syllabus::ENGLISH};

const UNIT_FILE: &str = "unit.toml";

/// What is wrong with a file of the course, and where.
#[derive(Debug, Error, PartialEq, Eq)]
#[error("{file}:{line}: {cause}")]
pub struct CourseError {
    file: String,
    line: usize,
    cause: String,
}

type WrittenText = Spanned<BTreeMap<String, Spanned<String>>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenUnit {
    name: WrittenText,
    about: WrittenText,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenStep {
    theme: Spanned<String>,
    rating: Option<u16>,
    exercises: Spanned<Vec<Spanned<String>>>,
    #[serde(default)]
    blind: bool,
    name: WrittenText,
    rule: WrittenText,
    ask: WrittenText,
    hint: WrittenText,
}

#[derive(Clone, Copy)]
struct File<'a> {
    path: &'a str,
    text: &'a str,
}

impl<'a> File<'a> {
    fn error_at(self, span: Range<usize>, cause: impl Into<String>) -> CourseError {
        let before = self.text.bytes().take(span.start);
        CourseError {
            file: self.path.to_owned(),
            line: 1 + before.filter(|&byte| byte == b'\n').count(),
            cause: cause.into(),
        }
    }

    fn error(self, cause: impl Into<String>) -> CourseError {
        self.error_at(0..0, cause)
    }

    fn parse<T: DeserializeOwned>(self) -> Result<T, CourseError> {
        toml::from_str(self.text)
            .map_err(|error| self.error_at(error.span().unwrap_or_default(), error.message()))
    }

    /// The number and the rest of `name`, which is this file's or its folder's.
    fn numbered(self, name: &'a str) -> Result<(u32, &'a str), CourseError> {
        let parts = name.split_once('-').filter(|(_, id)| !id.is_empty());
        (parts.and_then(|(number, id)| Some((number.parse().ok()?, id)))).ok_or_else(|| {
            self.error(format!(
                "`{name}` is not a number, a hyphen and a name, like `20-forks`"
            ))
        })
    }

    fn text(self, written: WrittenText) -> Result<Text, CourseError> {
        if !written.get_ref().contains_key(ENGLISH) {
            return Err(self.error_at(written.span(), "this text lacks `en`"));
        }
        let checked = written.into_inner().into_iter().map(|(tag, words)| {
            match words.get_ref().contains(char::is_control) {
                true => {
                    Err(self.error_at(words.span(), "a text is one line, with no control codes"))
                }
                false => Ok((tag, words.into_inner())),
            }
        });
        checked.collect::<Result<_, _>>().map(Text)
    }

    fn step(self, id: &str, files: &[File]) -> Result<Step, CourseError> {
        let written: WrittenStep = self.parse()?;
        let (theme, named) = (&written.theme, written.exercises.get_ref());
        if named.is_empty() {
            return Err(self.error_at(written.exercises.span(), "a step needs exercises"));
        }
        let sources = named.iter().map(|path| {
            let found = files
                .iter()
                .find(|file| Path::new(file.path) == path.get_ref());
            found
                .map(|file| (file.path.to_owned(), file.text.to_owned()))
                .ok_or_else(|| {
                    self.error_at(
                        path.span(),
                        format!("there is no file {:?}", path.get_ref()),
                    )
                })
        });
        Ok(Step {
            id: id.to_owned(),
            theme: (theme.get_ref().parse()).map_err(|_| {
                self.error_at(theme.span(), format!("{:?} is no theme", theme.get_ref()))
            })?,
            rating: written.rating,
            is_blind: written.blind,
            sources: sources.collect::<Result<_, _>>()?,
            name: self.text(written.name)?,
            rule: self.text(written.rule)?,
            ask: self.text(written.ask)?,
            hint: self.text(written.hint)?,
            exercises: OnceLock::new(),
        })
    }
}

impl Syllabus {
    /// Reads the course from the text of each file, under its path in the course's folder. The
    /// exercises wait for [`Step::exercises`].
    ///
    /// # Errors
    ///
    /// The first fault in a file.
    pub fn read<'a>(
        files: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, CourseError> {
        let files = Vec::from_iter(files.into_iter().map(|(path, text)| File { path, text }));
        let mut folders = BTreeMap::<_, Vec<_>>::new();
        for &file in files.iter().filter(|file| file.path.ends_with(".toml")) {
            let Some((folder, name)) = file.path.split_once(is_separator) else {
                return Err(file.error("a step belongs in the folder of a unit"));
            };
            let folder = folders.entry(file.numbered(folder)?);
            folder.or_default().push((name, file));
        }
        let mut ids = BTreeMap::new();
        let units = folders.into_values().map(|held| {
            let (mut title, mut steps) = (None, BTreeMap::new());
            for &(name, file) in &held {
                if name == UNIT_FILE {
                    title = Some(file);
                    continue;
                }
                let (number, id) = file.numbered(name.trim_end_matches(".toml"))?;
                if let Some(other) = ids.insert(id, file.path) {
                    return Err(file.error(format!("{other} is named {id:?} too")));
                }
                steps.insert((number, id), file.step(id, &files)?);
            }
            let title =
                title.ok_or_else(|| held[0].1.error(format!("its folder lacks `{UNIT_FILE}`")))?;
            if steps.is_empty() {
                return Err(title.error("a unit needs a step"));
            }
            let written: WrittenUnit = title.parse()?;
            Ok(Unit {
                name: title.text(written.name)?,
                about: title.text(written.about)?,
                steps: steps.into_values().collect(),
            })
        });
        units.collect::<Result<_, _>>().map(|units| Self { units })
    }
}

pub(super) fn exercises(step: &Step) -> Result<Vec<StepExercise>, CourseError> {
    let mut exercises = Vec::new();
    for (path, text) in &step.sources {
        let error = |line, cause| CourseError {
            file: path.clone(),
            line,
            cause,
        };
        let earlier = exercises.len();
        let lines = (1..).zip(text.lines().map(str::trim));
        for (number, line) in lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#')) {
            let task: Task = line.parse().map_err(|cause| error(number, cause))?;
            if step.is_blind && !task.is_win() {
                let cause = "a blind step takes only wins by fours";
                return Err(error(number, cause.to_owned()));
            }
            let exercise = StepExercise {
                place: (path.clone(), number),
                line: line.to_owned(),
                task,
            };
            exercises.push((exercises.len() - earlier, exercise));
        }
        if exercises.len() == earlier {
            return Err(error(1, "it has no exercise".to_owned()));
        }
    }
    // The files take turns, so that a step asks some of each.
    exercises.sort_by_key(|&(turn, _)| turn);
    Ok(exercises.into_iter().map(|(_, it)| it).collect())
}
