//! What must hold of the built-in course. `cargo lab prove` checks its answers.

use std::collections::BTreeSet;

use wuziqi_coach::{Task, Theme};

use super::run::parts_of;
use crate::model::{Language, exercises_of, syllabus};

#[test]
fn it_has_forty_steps_that_each_show_one_exercise_and_ask_five() {
    assert!(syllabus().units.len() >= 6 && syllabus().steps().count() >= 40);
    let mut lines = BTreeSet::new();
    for step in syllabus().steps() {
        let (shown, asked): (Vec<_>, Vec<_>) = parts_of(step).partition(|it| it.is_example);
        assert!(shown.len() == 1 && asked.len() >= 5, "{}", step.id);
        for exercise in exercises_of(step) {
            assert!(
                lines.insert(&exercise.line),
                "{:?} is there twice",
                exercise.place
            );
        }
    }
}

#[test]
fn each_theme_is_taught_and_each_exercise_counts_for_its_own() {
    for &theme in Theme::ALL {
        assert!(syllabus().teaching(theme).is_some(), "{theme:?}");
    }
    for step in syllabus().steps() {
        for exercise in exercises_of(step) {
            if let Task::Idea(question) = &exercise.task {
                assert_eq!(question.idea.theme(), step.theme, "{}", step.id);
            }
        }
    }
}

#[test]
fn each_text_is_in_every_language_and_a_rule_is_two_sentences() {
    let of_units = syllabus().units.iter().flat_map(|it| [&it.about, &it.name]);
    let of_steps = syllabus()
        .steps()
        .flat_map(|it| [&it.name, &it.rule, &it.ask, &it.hint]);
    for text in of_units.chain(of_steps) {
        let [english, others @ ..] = Language::ALL.map(|it| text.get(it.tag()));
        assert!(english.is_ascii(), "{english}");
        // Swap2 is called so in every language.
        assert!(
            english == "Swap2" || !others.contains(&english),
            "{english}"
        );
    }
    for step in syllabus().steps() {
        for rule in Language::ALL.map(|it| step.rule.get(it.tag())) {
            assert_eq!(rule.matches(['.', '。']).count(), 2, "{rule}");
        }
    }
}
