//! The course's exercises for each idea. `cargo lab prove` checks them all.

use std::{collections::HashSet, fs};

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use wuziqi_coach::{Idea, Question, Ruling};

fn exercises(idea: Idea) -> Vec<Question> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/course/exercises");
    let text = fs::read_to_string(format!("{folder}/{}.txt", idea.name())).unwrap();
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.parse().unwrap()).collect()
}

fn all() -> Vec<Question> {
    Idea::ALL.iter().flat_map(|&idea| exercises(idea)).collect()
}

/// A seeded choice among those that do not rest on an estimate.
fn sample(count: usize) -> Vec<Question> {
    let proved = Vec::from_iter(all().into_iter().filter(|it| !it.idea.is_estimate()));
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    proved.sample(rng, count).cloned().collect()
}

#[test]
fn every_idea_has_one_to_show_and_five_to_ask_and_none_comes_twice() {
    for &idea in Idea::ALL {
        let own = exercises(idea);
        assert!(
            own.len() >= 6 && own.iter().all(|it| it.idea == idea),
            "{idea:?}"
        );
    }
    let all = all();
    assert_eq!(
        HashSet::<_>::from_iter(all.iter().map(Question::id)).len(),
        all.len()
    );
}

#[test]
fn every_exercise_has_stones_to_light_and_calls_its_answers_right() {
    for question in all() {
        assert!(!question.lit().is_empty(), "{question}");
        for &answer in &question.answers {
            let ruling = question.judge(answer, &false.into());
            assert!(
                matches!(ruling, Some(Ruling::Right(_))),
                "{answer} in {question}"
            );
        }
    }
}

#[test]
fn a_sample_is_proved_again() {
    for question in sample(16) {
        assert!(question.is_sound(), "{question}");
    }
}

#[test]
fn a_move_in_the_corner_is_never_right_and_its_line_can_be_played() {
    for question in sample(16) {
        let corner = question.game.legal_points().next().unwrap();
        let ruling = question.judge(corner, &false.into()).unwrap();
        assert!(!matches!(ruling, Ruling::Right(_)), "{question}");
        let (mut game, line) = (question.game.clone(), ruling.remark().line());
        game.play(corner).unwrap();
        assert!(line.len() <= 5 && line.iter().all(|&next| game.play(next).is_ok()));
    }
}
