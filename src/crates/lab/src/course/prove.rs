//! Checks the whole course, as the program would read it.

use std::{fs, path::Path};

use anyhow::{Context, Result, anyhow, ensure};
use wuziqi_coach::{Question, Survey, Syllabus, Task};

use super::{first_moves, offers, won};

/// The files of the folders in `folder`, each with its path from there.
fn files_in(folder: &Path) -> Result<Vec<(String, String)>> {
    let list =
        |path: &Path| fs::read_dir(path).with_context(|| format!("cannot list {}", path.display()));
    let mut files = Vec::new();
    for part in list(folder)? {
        for file in list(&part?.path())? {
            let path = file?.path();
            let text = fs::read_to_string(&path)
                .with_context(|| format!("cannot read {}", path.display()))?;
            files.push((path.strip_prefix(folder)?.display().to_string(), text));
        }
    }
    Ok(files)
}

fn check(question: &Question) -> Result<(), String> {
    if question.is_sound() {
        return Ok(());
    }
    Err(match Survey::of(&question.game).find(question.idea) {
        Some(found) => format!("with its right answers it reads `{}`", found.question),
        None => format!("the position does not show {}", question.idea.name()),
    })
}

pub(crate) fn run(folder: &Path) -> Result<()> {
    let files = files_in(folder)?;
    let texts = files.iter().map(|(path, text)| (&path[..], &text[..]));
    let in_folder = |fault: &dyn std::fmt::Display| format!("{}/{fault}", folder.display());
    let syllabus = Syllabus::read(texts).map_err(|error| anyhow!(in_folder(&error)))?;
    let (mut faults, mut lost, mut count) = (Vec::new(), Vec::new(), 0);
    for step in syllabus.steps() {
        let exercises = step
            .exercises()
            .map_err(|error| anyhow!(in_folder(error)))?;
        for exercise in exercises {
            let checked = match &exercise.task {
                Task::Idea(question) => check(question),
                Task::FirstMove(first) => first_moves::check(first),
                Task::Won(opening) => won::check(opening, &mut lost),
                Task::Offer(offer) => offers::check(offer),
                Task::FirstStone(_) | Task::Swap2(..) => Ok(()),
            };
            let (file, line) = &exercise.place;
            faults.extend(
                checked
                    .err()
                    .map(|it| in_folder(&format!("{file}:{line}: {it}"))),
            );
        }
        count += exercises.len();
    }
    ensure!(faults.is_empty(), "not proved:\n{}", faults.join("\n"));
    let steps = syllabus.steps().count();
    println!("The course's {steps} steps are sound, with {count} exercises.");
    Ok(())
}
