//! The puzzles that ship with the game.

use std::collections::HashSet;

use wuziqi_coach::{Goal, Judgement, Lesson, Puzzle};
use wuziqi_engine::{Engine, Limits, Options};

fn puzzles() -> Vec<Puzzle> {
    Puzzle::parse_all(include_str!("../assets/puzzles/puzzles.txt")).unwrap()
}

#[test]
fn the_set_is_large_graded_and_free_of_repeats() {
    let puzzles = puzzles();
    assert!(puzzles.len() >= 300);
    assert_eq!(
        puzzles.iter().map(Puzzle::id).collect::<HashSet<_>>().len(),
        puzzles.len()
    );
    assert_eq!(
        puzzles
            .iter()
            .map(Puzzle::difficulty)
            .collect::<HashSet<_>>()
            .len(),
        10
    );
    assert!(
        puzzles
            .iter()
            .any(|puzzle| matches!(puzzle.goal, Goal::Defend(2..)))
    );
    let lessons: Vec<_> = puzzles.iter().map_while(|puzzle| puzzle.lesson).collect();
    assert!(lessons.len() == 12 && lessons.is_sorted() && lessons.contains(&Lesson::FourThree));
}

#[test]
fn every_puzzle_is_proved_again() {
    let engine = &mut Engine::new(Options::default());
    let unsound = puzzles()
        .into_iter()
        .filter(|puzzle| !puzzle.is_sound(engine));
    let lines: Vec<_> = unsound.map(|puzzle| puzzle.to_string()).collect();
    assert!(lines.is_empty(), "{lines:#?}");
}

#[test]
fn a_false_puzzle_is_not_proved() {
    let engine = &mut Engine::new(Options::default());
    for mut puzzle in puzzles().into_iter().take(12) {
        puzzle.solution = puzzle.game.legal_points().next().unwrap();
        assert!(!puzzle.is_sound(engine), "{puzzle}");
    }
}

#[test]
fn puzzles_can_be_played_to_the_end_against_the_judge() {
    let (engine, stop) = (&mut Engine::new(Options::default()), &false.into());
    let all = puzzles();
    for puzzle in all[..12].iter().chain(all.iter().step_by(10)) {
        let (mut game, mut attempt) = (puzzle.game.clone(), puzzle.solution.into());
        loop {
            match puzzle.judge(engine, &game, attempt, stop) {
                Some(Judgement::Solved) => break,
                Some(Judgement::Right { reply, .. }) => {
                    game.play(attempt).unwrap();
                    game.play(reply).unwrap();
                }
                other => panic!("{attempt} after {:?} in {puzzle}: {other:?}", game.moves()),
            }
            let report = engine.search(&game, &Limits::nodes(1_000_000), stop, &mut |_| {});
            attempt = report.best_move().unwrap();
        }
    }
}
