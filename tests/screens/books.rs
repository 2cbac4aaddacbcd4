//! The player's own problem books.

use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use jiff::ToSpan;
use tempfile::TempDir;
use wuziqi_records::ReadOptions;

use super::rig::Rig;
use crate::app::Launch;
use crate::features::{Material, ScreenRequest, Source};
use crate::model::Exercise;

/// Black wins with `h8`, White's block at `i8`, `h9` and a five.
const FOUR_THREE: &str = r#""blackStones": "E8F8G8H6H7", "whiteStones": "D8A1""#;
/// White leaves a four at move 8, and Black misses the five.
const CARELESS: &str = "b5 a5 c5 o15 d5 o1 e5 a15 a1 f5";

fn json(more: &str) -> String {
    format!(
        r#"{{"defaultSettings": {{"title": "Club", "rule": 2, "side": 1, "mode": 32}}, "puzzles": [
        {{"mode": 0}}, {{{FOUR_THREE}, "comment": "Look <b>twice</b>"}}, {{"mode": 193}},
        {{"stones": "H8H9"}}, {{"blackStones": "B2C2D2E2", "whiteStones": "A2"}}{more}]}}"#
    )
}

fn launched(
    home: Rc<TempDir>,
    name: &str,
    text: &str,
    launch: fn(PathBuf, ReadOptions) -> Launch,
) -> Rig {
    let path = home.path().join(name);
    fs::write(&path, text).unwrap();
    let mut rig = Rig::launch(home, launch(path, ReadOptions::default()), 1);
    rig.work();
    rig
}

fn book_in(home: Rc<TempDir>, name: &str, text: &str) -> Rig {
    launched(home, name, text, |path, options| {
        Launch::Book(Material::File(Source { path, options }))
    })
}

fn book(text: &str) -> Rig {
    book_in(Rc::new(TempDir::new().unwrap()), "club.json", text)
}

fn opened(name: &str, text: &str) -> Rig {
    launched(Rc::new(TempDir::new().unwrap()), name, text, Launch::File)
}

fn own_book(rig: &Rig) -> PathBuf {
    rig.home.path().join("books/My problems.sgf")
}

fn text_of(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

fn win(rig: &mut Rig) -> &mut Rig {
    rig.moves("h8").work().moves("h9").work();
    let is_blocked = rig.screen().contains("h10");
    rig.moves(if is_blocked { "h5" } else { "h10" }).work()
}

/// Each screen of the feature, for the tests of layout.
pub(super) fn tour(show: &mut impl FnMut(&mut Rig)) {
    let mut rig = book(&json(""));
    show(&mut rig);
    show(rig.keys("Space").work());
    show(rig.moves("i8").work());
    show(rig.choose("Next unsolved").work());
    let mut rig = opened("games.txt", &format!("{CARELESS}\nb5 a5 c5"));
    show(rig.keys("Tab").choose("Make a problem book"));
    show(rig.work());
    show(rig.keys("Space"));
    show(
        opened("one.txt", "h8 h9")
            .keys("Tab")
            .choose("Add to a problem book"),
    );
}

#[test]
fn a_book_is_solved_in_order_and_what_is_no_problem_is_named() {
    let mut rig = book(&json(""));
    rig.shows("Club")
        .shows("0 of 3 solved")
        .shows("Cover page")
        .shows("Marking points");
    rig.keys("Space")
        .work()
        .shows("Problem 2")
        .shows("Win with fours")
        .shows("Look twice");
    win(&mut rig).shows("Solved").keys("Space").work();
    rig.shows("Problem 4")
        .mentions("proved to have no such win")
        .keys("Space");
    rig.moves("f2").work().shows("Solved").keys("Space");
    rig.shows("2 of 2 solved")
        .shows("Broken")
        .mentions("No unsolved problem");
    assert_eq!(rig.app.shared.journals.schedule.waiting().count(), 0);
}

#[test]
fn no_move_is_a_miss_in_a_broken_problem_however_soon_it_is_made() {
    let mut rig = book(&json(""));
    rig.keys("Down Down Space").moves("a1").work();
    rig.mentions("Broken").lacks("Not this one");
    assert_eq!(rig.app.shared.journals.schedule.waiting().count(), 0);
}

#[test]
fn progress_survives_the_file_being_moved_and_added_to() {
    let mut rig = book(&json(""));
    win(rig.keys("Space")).shows("Solved");
    fs::remove_file(rig.home.path().join("club.json")).unwrap();
    let mut rig = book_in(
        rig.home.clone(),
        "moved.json",
        &json(r#", {"stones": "A1"}"#),
    );
    rig.shows("1 of 4 solved").shows("2 ✓");
    let listed = rig.app.shared.journals.books.listed();
    assert!(listed.len() == 1 && listed[0].path.ends_with("moved.json"));
    let mut rig = rig.again();
    rig.choose("Learn").choose("Problem books").shows("1/4");
    rig.keys("Space").work().shows("1 of 4 solved");
}

#[test]
fn a_miss_comes_back_without_its_file_until_it_is_solved() {
    let mut rig = book(&json(""));
    rig.keys("Space")
        .moves("h9")
        .work()
        .mentions("That is not a four");
    win(rig.choose("Try again"))
        .shows("Solved")
        .mentions("it comes back tomorrow");
    rig.keys("Esc").shows("? Missed: Win with fours");
    fs::remove_file(rig.home.path().join("club.json")).unwrap();

    let mut rig = rig.again();
    let waiting = |rig: &Rig| -> Vec<(Exercise, _)> {
        let cards = rig.app.shared.journals.schedule.waiting();
        cards
            .map(|(exercise, day)| (exercise.clone(), day))
            .collect()
    };
    let [(exercise, day)] = &waiting(&rig)[..] else {
        panic!("one miss");
    };
    assert_eq!(*day, rig.host.today + 1.day());
    rig.app
        .shared
        .visit(ScreenRequest::Exercise(exercise.clone()));
    win(rig.wait(0.0).shows("Problem 2").shows("Club")).shows("Solved");
    assert_eq!(waiting(&rig), []);
}

#[test]
fn the_solution_is_shown_and_counts_as_a_miss() {
    let mut rig = book(&json(""));
    rig.keys("Space Tab").choose("Show the solution").work();
    rig.shows("The solution")
        .mentions("h8")
        .keys("Esc")
        .shows("2 ?");
}

#[test]
fn a_book_that_names_no_rule_can_be_played_under_another() {
    let mut rig = book("(;SZ[15]AB[hh]AW[hg])(;SZ[15]AB[hh]AW[gg])");
    rig.mentions("freestyle")
        .keys("Tab")
        .choose("Play it under renju");
    rig.work().shows("Renju");
    let mut rig = rig.again();
    rig.choose("Learn").choose("Problem books").keys("Space");
    rig.work().shows("Renju");
}

#[test]
fn a_position_is_added_from_study_once_and_with_a_task_that_it_has() {
    let mut rig = opened("one.txt", "e8,f8,g8,h6,h7/d8,a1,a3,a5,a15");
    rig.keys("Tab").choose("Add to a problem book").work();
    rig.choose("Find a defence").mentions("no threat");
    rig.choose("Win with fours")
        .choose("A new book")
        .keys("Enter");
    rig.mentions("Added 1 problem to My problems");
    let first = text_of(&own_book(&rig));
    assert!(first.contains("WZPROBLEM[fours]"), "{first}");

    let mut add = |task| {
        rig.keys("Tab").choose("Add to a problem book").work();
        rig.choose(task).choose("My problems");
        text_of(&own_book(&rig))
    };
    assert_eq!(add("Win with fours"), first);
    let both = add("Win in 4");
    assert!(both.starts_with(&first) && both.contains("[stones-4]"));
}

#[test]
fn a_collection_gives_a_book_and_a_failure_to_write_loses_nothing() {
    let mut rig = opened("games.txt", &format!("{CARELESS}\nb5 a5 c5"));
    rig.keys("Tab")
        .choose("Make a problem book")
        .shows("0 of 2");
    rig.work().mentions("Add 2 problems");
    fs::create_dir(rig.home.path().join("books")).unwrap();
    fs::write(own_book(&rig), "h8 i9").unwrap();
    rig.choose("A new book")
        .keys("Enter")
        .mentions("only to SGF");
    assert_eq!(text_of(&own_book(&rig)), "h8 i9");

    fs::remove_file(own_book(&rig)).unwrap();
    rig.keys("Enter").mentions("Added 2 problems");
    let mut rig = rig.again();
    rig.choose("Learn")
        .choose("Problem books")
        .keys("Space")
        .work();
    rig.keys("Space")
        .shows("Game 1, move 8")
        .moves("f5")
        .work()
        .shows("Solved");
}

#[test]
fn stopping_keeps_what_was_found() {
    let mut rig = opened("games.txt", &format!("{CARELESS}\nb5 a5 c5"));
    rig.keys("Tab").choose("Make a problem book");
    let first_game = rig.replies().remove(0);
    rig.send(first_game);
    rig.shows("1 of 2").keys("Esc").mentions("Add 2 problems");
    rig.keys("Esc").shows("Leave without them");
}

#[test]
fn a_file_with_nothing_to_ask_is_not_listed() {
    let listed = |rig: &Rig| rig.app.shared.journals.books.listed().len();
    assert_eq!(listed(&book(CARELESS.trim_end_matches(" a1 f5"))), 1);
    assert_eq!(listed(&book("h8 a1 h9 a2 h10 a3 h11 a4 h12")), 0);
    assert_eq!(
        listed(&book(r#"{"puzzles": [{"mode": 0}, {"mode": 193}]}"#)),
        0
    );
    let mut broken = book(r#"{"puzzles": [{"mode": 32, "stones": "H8H9"}]}"#);
    assert_eq!(listed(broken.keys("Space").work()), 0);
}
