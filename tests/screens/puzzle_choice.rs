//! Getting to a puzzle: by theme, rule and difficulty, from the list, or by the day.

use std::fs;

use jiff::ToSpan;
use jiff::civil::Date;
use wuziqi_coach::{Band, Puzzle, Theme};
use wuziqi_rules::Rule;

use super::puzzles::{at, at_puzzles, enter, is_at, shown};
use super::rig::Rig;
use crate::model::{FOULS_STEP, PUZZLES, daily_puzzle, puzzle_number};

/// A run in which the puzzles that `holds` of have this result.
fn with_results(solved: bool, holds: impl Fn(&Puzzle) -> bool) -> Rig {
    let rig = Rig::start();
    let tried = PUZZLES.iter().filter(|it| holds(it));
    let results: String = tried
        .map(|it| format!("[{}, {solved}],", it.id()))
        .collect();
    let text = format!("version = 1\nresults = [{results}]\n");
    fs::write(rig.home.path().join("puzzles.toml"), text).unwrap();
    rig.again()
}

fn skip(rig: &mut Rig) -> &mut Rig {
    rig.keys("Tab").choose("Skip")
}

#[test]
fn the_rating_chooses_after_the_lessons() {
    let served = |solved| {
        let mut rig = with_results(solved, |it| it.lesson.is_some());
        let rating = rig.app.shared.journals.puzzles.rating();
        let served = shown(enter(&mut rig)).rating();
        assert!(
            served.abs_diff(rating.max(500)) < 200,
            "{served} at {rating}"
        );
        served
    };
    assert!(served(false) + 400 < served(true));
}

#[test]
fn arrows_and_space_pick_a_theme_rule_and_difficulty_that_the_next_puzzles_keep_to() {
    let mut rig = at_puzzles();
    // The cursor starts on a stone, where Space twice opens the menu.
    rig.keys("Space Space").choose("Choose puzzles");
    rig.keys("Right Right Right Down Right Right Down Right Space");
    let mut seen = Vec::new();
    for _ in 0..3 {
        let rated = shown(rig.mentions("Theme: Open four"));
        // The three may be split.
        let mut themes = rated.themes().to_vec();
        themes.retain(|&it| it != Theme::SplitShapes);
        assert_eq!(
            (&themes[..], rated.rule(), rated.band()),
            (&[Theme::OpenFour][..], Rule::Standard, Band::Beginner)
        );
        assert!(!seen.contains(&rated.id()));
        seen.push(rated.id());
        skip(&mut rig);
    }
    rig.keys("Esc").shows("▸ Puzzles");
}

#[test]
fn a_choice_that_no_puzzle_meets_is_refused() {
    let mut rig = at_puzzles();
    rig.keys("Tab").choose("Choose puzzles");
    rig.keys("Right Down Down Left").shows("Expert");
    for row in ["Start", "Pick from the list"] {
        rig.choose(row).mentions("There is no puzzle like that");
    }
}

#[test]
fn with_all_solved_there_is_still_the_list() {
    let mut rig = with_results(true, |it| it.rule() != Rule::Renju);
    enter(&mut rig).choose("Pick from the list");
    is_at(rig.keys("Home Space"), 1);
    rig.keys("Esc").shows("▸ Puzzles");
}

#[test]
fn the_list_has_every_puzzle_and_strides_through_the_ratings() {
    let ratings = PUZZLES.iter().filter(|it| it.lesson.is_none());
    assert!(ratings.map(Puzzle::rating).is_sorted());
    let mut rig = at_puzzles();
    rig.keys("Tab").choose("All puzzles");
    rig.shows(&format!("0 of {} solved", PUZZLES.len()));
    let mut stop = |key| shown(rig.keys(key)).rating() / 100;
    assert_eq!(
        ["Right", "Right", "Right", "Left"].map(&mut stop),
        [4, 5, 6, 5]
    );
    rig.keys(&"Right ".repeat(40));
    assert_eq!(puzzle_number(shown(&mut rig)), PUZZLES.len());
    assert_eq!(puzzle_number(shown(rig.keys("345"))), 345);
    assert_eq!(puzzle_number(shown(rig.keys("7"))), 7);
    is_at(rig.keys("Esc"), 1);
    rig.keys("Tab").choose("All puzzles");
    is_at(rig.keys("Down Space"), 2);
    rig.keys("Esc").shows("▸ Puzzles");
}

#[test]
fn the_daily_puzzle_depends_on_the_date_alone() {
    let daily = |mut rig: Rig, today| {
        rig.host.today = today;
        enter(&mut rig).keys("Tab").choose("Today's puzzle");
        shown(rig.shows("Today's puzzle ·")).id()
    };
    let (day, next) = (Date::constant(2026, 2, 28), Date::constant(2026, 3, 1));
    let expert = with_results(true, |it| it.band() == Band::Hard);
    assert_eq!(daily(Rig::start(), day), daily(expert, day));
    assert_ne!(daily(Rig::start(), day), daily(Rig::start(), next));
}

#[test]
fn no_renju_puzzle_comes_before_the_fouls_are_taught() {
    let is_left = |it: &Puzzle| it.rule() == Rule::Renju || puzzle_number(it) == 1;
    let mut rig = with_results(true, |it| !is_left(it));
    assert_eq!(puzzle_number(shown(skip(enter(&mut rig)))), 1);
    rig.app.shared.journals.course.finish(FOULS_STEP);
    assert_eq!(shown(skip(&mut rig)).rule(), Rule::Renju);
}

#[test]
fn asking_for_renju_leads_through_the_fouls_to_the_puzzle() {
    let rated = PUZZLES.iter().find(|it| it.rule() == Rule::Renju).unwrap();
    let mut rig = at(rated);
    rig.shows("Renju's fouls").keys("Esc");
    rig.shows("learn the fouls first").keys("Space");
    assert_eq!(shown(skip(rig.shows("Renju's fouls"))), rated);
    rig.shows("Your rating").keys("Esc").shows("▸ Puzzles");

    let mut rig = at_puzzles();
    rig.keys("Tab").choose("Choose puzzles");
    rig.keys("Space")
        .choose("Force a foul")
        .mentions("learn the fouls first")
        .keys("Space");
    let themes = shown(skip(rig.shows("Renju's fouls"))).themes();
    assert!(themes.contains(&Theme::ForcedFoul));
    rig.shows("to play · Renju").keys("Esc").shows("▸ Puzzles");
}

#[test]
fn the_menu_leads_to_the_course_and_back() {
    let mut rig = at_puzzles();
    rig.keys("Tab").choose("Take the course");
    is_at(rig.shows("Start the course").keys("Esc"), 1);
}

#[test]
fn no_standard_puzzle_comes_before_that_rule_is_met() {
    let is_left = |it: &Puzzle| it.rule() == Rule::Standard || puzzle_number(it) == 1;
    let mut rig = with_results(true, |it| !is_left(it));
    is_at(skip(enter(&mut rig)), 1);
    rig.app.shared.journals.course.finish("exactly-five");
    assert_eq!(shown(skip(&mut rig)).rule(), Rule::Standard);
    assert!(
        (0..400).all(|days| daily_puzzle(rig.host.today + days.days()).rule() == Rule::Freestyle)
    );
}
