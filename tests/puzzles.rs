//! The puzzles that ship with the game. `cargo lab prove` proves them all.

use std::{collections::HashSet, sync::LazyLock};

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use wuziqi_coach::{Assessment, Band, Puzzle, PuzzleFilter, PuzzleSet, Theme};
use wuziqi_engine::{Engine, Options};
use wuziqi_rules::Rule;

const LESSONS: usize = 12;

static SET: LazyLock<PuzzleSet> =
    LazyLock::new(|| PuzzleSet::parse(include_str!("../assets/puzzles/puzzles.txt")).unwrap());

fn count(holds: impl Fn(&Puzzle) -> bool) -> usize {
    SET.puzzles().iter().filter(|puzzle| holds(puzzle)).count()
}

/// The lessons, and a seeded choice of `each` from every theme.
fn sample(each: usize) -> Vec<&'static Puzzle> {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let mut sample: Vec<_> = SET.puzzles()[..LESSONS].iter().collect();
    for &theme in Theme::OF_PUZZLES {
        let filter = PuzzleFilter {
            theme: Some(theme),
            ..PuzzleFilter::default()
        };
        sample.extend(Vec::from_iter(SET.matching(filter)).sample(rng, each));
    }
    sample
}

#[test]
fn the_set_is_large_varied_and_free_of_repeats() {
    let all = SET.puzzles();
    let ids: HashSet<_> = all.iter().map(Puzzle::id).collect();
    assert!(all.len() >= 3000 && ids.len() == all.len());
    assert!(count(|puzzle| puzzle.rule() == Rule::Renju) >= 200);
    assert!(4 * count(|puzzle| !puzzle.defences().is_empty()) >= all.len());
    assert!(count(|puzzle| puzzle.band() == Band::Beginner && puzzle.rule() != Rule::Renju) >= 150);
    for theme in Theme::OF_PUZZLES {
        assert!(
            count(|puzzle| puzzle.themes().contains(theme)) >= 20,
            "{theme:?}"
        );
    }
    for &band in Band::ALL {
        assert!(count(|puzzle| puzzle.band() == band) >= 50, "{band:?}");
    }
    let lessons: Vec<_> = all.iter().map_while(|p| p.lesson).collect();
    assert!(lessons.len() == LESSONS && lessons.is_sorted());
    assert!(lessons.contains(&Theme::FourThree));
}

#[test]
fn every_released_puzzle_keeps_its_id() {
    let released = include_str!("samples/released-puzzle-ids.txt").split_whitespace();
    let ids: HashSet<_> = SET.puzzles().iter().map(Puzzle::id).collect();
    let kept = released.filter(|id| ids.contains(&id.parse().unwrap()));
    assert_eq!(kept.count(), 309);
}

#[test]
fn no_daily_puzzle_comes_twice_in_a_year() {
    let year = (20_000..20_366).map(|day| SET.daily(day).unwrap().id());
    assert_eq!(year.collect::<HashSet<_>>().len(), 366);
}

#[test]
fn a_sample_is_proved_again() {
    for puzzle in sample(4) {
        assert!(puzzle.is_proved(), "{puzzle}");
        assert_eq!(puzzle.retagged().themes(), puzzle.themes(), "{puzzle}");
    }
}

#[test]
fn a_false_puzzle_is_not_proved() {
    for rated in &SET.puzzles()[..LESSONS] {
        let mut puzzle = rated.clone();
        assert!(puzzle.is_proved(), "{puzzle}");
        puzzle.solution = puzzle.game.legal_points().next().unwrap();
        assert!(!puzzle.is_proved(), "{puzzle}");
    }
}

#[test]
fn nothing_but_the_five_is_right_in_the_first_puzzle() {
    let (engine, stop) = (&mut Engine::new(Options::default()), &false.into());
    let puzzle = &SET.puzzles()[0];
    for point in ["g8", "g9", "g10", "h10", "k6", "h7", "i10", "j9"] {
        let attempt = point.parse::<wuziqi_rules::Point>().unwrap().into();
        let verdict = puzzle.goal.assess(engine, &puzzle.game, attempt, stop);
        assert_eq!(verdict, Some(Assessment::NoFive), "{point}");
    }
}

#[test]
fn puzzles_can_be_played_to_the_end_against_the_judge() {
    let (engine, stop) = (&mut Engine::new(Options::default()), &false.into());
    for puzzle in sample(1) {
        let (mut game, mut attempt) = (puzzle.game.clone(), puzzle.solution.into());
        loop {
            match puzzle.goal.assess(engine, &game, attempt, stop) {
                Some(Assessment::Solved) => break,
                Some(Assessment::Right { reply, .. }) => {
                    game.play(attempt).unwrap();
                    game.play(reply).unwrap();
                }
                other => panic!("{attempt} after {:?} in {puzzle}: {other:?}", game.moves()),
            }
            attempt = puzzle.solution_from(engine, &game, stop).unwrap()[0];
        }
    }
}
