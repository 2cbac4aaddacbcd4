//! Simulated players, who do Today day after day on the real model, puzzles and course.

use std::collections::HashSet;

use jiff::ToSpan;
use jiff::civil::Date;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use wuziqi_coach::{PuzzleFilter, PuzzleResult, Theme};

use super::{Answered, Diary, Exercise, Learner, Part, Report, Schedule, Task};
use crate::model::{
    Course, CourseExercise, GameHistory, PUZZLES, PuzzleResults, Settings, puzzle_with_id, syllabus,
};

/// How much less often an exercise is solved in the theme of a blind spot. It is not the figure
/// that the estimate assumes, and nor is the curve below.
const BLINDNESS: f64 = 0.15;
/// A player of this strength skips steps such as "Five in a row".
const PAST_FIRST_STEPS: f64 = 1000.0;
const FIRST_DAY: Date = Date::constant(2027, 3, 1);

#[derive(Default)]
struct Player {
    strength: f64,
    blind_spot: Option<Theme>,
    skips_course: bool,
    course: Course,
    puzzles: PuzzleResults,
    schedule: Schedule,
    diary: Diary,
    history: GameHistory,
    settings: Settings,
    days: i64,
}

/// Each exercise of one day, with its part and its themes.
type Day = Vec<(Part, Exercise, Vec<Theme>)>;

impl Player {
    fn of_strength(strength: f64) -> Self {
        Self {
            strength,
            ..Self::default()
        }
    }

    fn learner(&self) -> Learner<'_> {
        Learner {
            course: &self.course,
            puzzles: &self.puzzles,
            schedule: &self.schedule,
            diary: &self.diary,
            history: &self.history,
            settings: &self.settings,
            today: FIRST_DAY + self.days.days(),
        }
    }

    fn answer(&mut self, exercise: &Exercise, rng: &mut ChaCha8Rng) -> Vec<Theme> {
        let mut report = match exercise {
            &Exercise::Puzzle(id) => Report::puzzle(puzzle_with_id(id).unwrap(), Answered::Wrong),
            Exercise::Course(asked) => {
                let step = asked.find().unwrap().0;
                Report {
                    exercise: Some(exercise.clone()),
                    themes: vec![step.theme],
                    answered: Answered::Wrong,
                    difficulty: step.rating,
                }
            }
            other => panic!("{other:?} was never missed"),
        };
        let gap = report.difficulty.map_or(1000.0, f64::from) - self.strength;
        let is_blind = self
            .blind_spot
            .is_some_and(|it| report.themes.contains(&it));
        let chance = if is_blind { BLINDNESS } else { 1.0 } / (1.0 + (gap / 200.0).exp());
        let (solved, today) = (rng.random_bool(chance), self.learner().today);
        if solved {
            report.answered = Answered::Right;
        }
        if let &Exercise::Puzzle(id) = exercise {
            self.puzzles.add(PuzzleResult { id, solved });
        }
        self.schedule.tried(exercise, report.answered, today);
        self.diary.add(&report, today);
        report.themes
    }

    /// Solves puzzles as they come outside Today.
    fn browse(&mut self, count: usize, rng: &mut ChaCha8Rng) {
        for _ in 0..count {
            let next = self.puzzles.next(PuzzleFilter::default()).unwrap();
            self.answer(&Exercise::Puzzle(next.id()), rng);
        }
        self.days += 1;
    }

    fn do_today(&mut self, rng: &mut ChaCha8Rng) -> Day {
        let (mut day, planned) = (Day::new(), self.learner().plan().left());
        let mut tasks = 0;
        while let Some((part, task)) = self.learner().next_task() {
            let exercises = match task {
                Task::Exercise(exercise) => vec![exercise],
                Task::Step(step) if self.skips_course => {
                    self.course.skip(&step.id);
                    Vec::new()
                }
                Task::Step(step) => {
                    self.course.finish(&step.id);
                    Vec::from_iter(CourseExercise::all_of(step).skip(1).map(Exercise::Course))
                }
            };
            for exercise in exercises {
                let themes = self.answer(&exercise, rng);
                day.push((part, exercise, themes));
            }
            self.diary.note_done(self.learner().today, part);
            tasks += 1;
            assert!(tasks < planned, "only the game may be left of the plan");
        }
        self.days += 1;
        day
    }
}

/// The share of a day's chosen exercises that are in `theme`.
fn share(day: &Day, theme: Theme) -> f64 {
    let chosen = day.iter().filter(|it| it.0 == Part::Weakest);
    chosen.clone().filter(|it| it.2.contains(&theme)).count() as f64 / chosen.count() as f64
}

/// Strengths, each with a blind spot that a player of that strength might have.
const MAIN_THEMES: &[(f64, Theme)] = &[
    (700.0, Theme::BlockFour),
    (800.0, Theme::OpenFour),
    (1000.0, Theme::BlockThree),
    (1200.0, Theme::FourThree),
    (1300.0, Theme::OnlyDefence),
    (1400.0, Theme::ContinuousFours),
    (1500.0, Theme::DoubleThree),
    (1800.0, Theme::ContinuousThreats),
];
const FINER_THEMES: &[(f64, Theme)] = &[
    (1000.0, Theme::SplitShapes),
    (1300.0, Theme::WhichEnd),
    (1500.0, Theme::MoveOrder),
    (1600.0, Theme::CounterFour),
];

/// For `each` players of every kind, who have tried so many puzzles before: the mean share of
/// their blind spot on each of seven days. It is mended after the third.
fn shares_by_day(kinds: &[(f64, Theme)], each: usize, earlier_puzzles: usize) -> [f64; 7] {
    let (mut means, players) = ([0.0; 7], each * kinds.len());
    for (seed, &(strength, theme)) in (0..players as u64).zip(kinds.iter().cycle()) {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut player = Player::of_strength(strength);
        player.blind_spot = Some(theme);
        player.skips_course = strength >= PAST_FIRST_STEPS;
        player.browse(earlier_puzzles, rng);
        for (day, mean) in means.iter_mut().enumerate() {
            player.blind_spot.take_if(|_| day == 3);
            *mean += share(&player.do_today(rng), theme) / players as f64;
        }
    }
    println!("{players} players after {earlier_puzzles} puzzles: {means:.2?}");
    means
}

fn assert_found_and_let_go(each: usize) {
    for earlier_puzzles in [0, 30] {
        let shares = shares_by_day(MAIN_THEMES, each, earlier_puzzles);
        let after = shares[4..].iter().sum::<f64>() / 3.0;
        assert!(shares[2] > 0.5 && after < 0.3, "{shares:?}");
    }
}

#[test]
fn a_weakness_gets_most_of_the_exercises_within_three_days_and_fewer_once_it_is_mended() {
    assert_found_and_let_go(3);
}

#[test]
#[ignore = "gives the figures"]
fn the_same_with_many_players_and_finer_themes() {
    assert_found_and_let_go(10);
    for earlier_puzzles in [0, 30] {
        shares_by_day(FINER_THEMES, 10, earlier_puzzles);
    }
}

#[test]
fn thirty_days_give_no_empty_or_repeated_today() {
    let mut finished = Player::of_strength(9000.0);
    syllabus()
        .steps()
        .for_each(|it| finished.course.finish(&it.id));
    for id in PUZZLES.iter().map(|it| it.id()) {
        finished.puzzles.add(PuzzleResult { id, solved: true });
    }
    let players = [
        ("usual", Player::of_strength(1100.0)),
        ("fails everything", Player::of_strength(-9000.0)),
        ("has finished everything", finished),
    ];
    for (name, mut player) in players {
        let rng = &mut ChaCha8Rng::seed_from_u64(1);
        let (mut seen, mut sizes) = (HashSet::new(), Vec::new());
        for _ in 0..30 {
            let day = player.do_today(rng);
            let names = |only: fn(Part) -> bool| {
                let asked = day.iter().filter(move |it| only(it.0));
                asked.map(|it| format!("{:?}", it.1))
            };
            // Each day chooses something that no earlier day chose, and asks nothing twice.
            let chosen = names(|it| it == Part::Weakest);
            let fresh = chosen.filter(|it| seen.insert(it.clone())).count();
            assert_eq!(
                HashSet::<_>::from_iter(names(|_| true)).len(),
                day.len(),
                "{name}: {day:?}"
            );
            assert!(day.len() >= 6 && fresh > 0, "{name}: {day:?}");
            sizes.push(day.len());
        }
        assert_eq!(player.learner().days_in_a_row(), 30);
        println!(
            "{name}: {:?} to {:?} exercises a day, {} different ones chosen",
            sizes.iter().min(),
            sizes.iter().max(),
            seen.len()
        );
    }
}

#[test]
fn whoever_takes_the_course_is_asked_what_it_has_taught_and_the_next_theme() {
    for (seed, strength) in (0..).zip([400.0, 700.0, 1000.0]) {
        let (mut player, rng) = (
            Player::of_strength(strength),
            &mut ChaCha8Rng::seed_from_u64(seed),
        );
        for _ in 0..8 {
            let (day, ahead) = (player.do_today(rng), player.course.themes_ahead());
            for (_, _, themes) in day.iter().filter(|it| it.0 == Part::Weakest) {
                let is_early = themes.iter().any(|it| ahead[1..].contains(it));
                assert!(!is_early, "{strength}, day {}: {themes:?}", player.days);
            }
        }
    }
}

#[test]
fn puzzles_do_not_teach_a_theme_that_is_known() {
    let (mut player, rng) = (
        Player::of_strength(9000.0),
        &mut ChaCha8Rng::seed_from_u64(1),
    );
    let taught = |it: &Player| {
        it.learner()
            .next_puzzle(PuzzleFilter::default())
            .unwrap()
            .lesson
    };
    assert_eq!(taught(&player), Some(Theme::Five));
    for exercise in CourseExercise::all_of(syllabus().steps().next().unwrap()) {
        player.answer(&Exercise::Course(exercise), rng);
    }
    assert_eq!(taught(&player), Some(Theme::BlockFour));
}
