//! Drilling a repertoire, from the command line, a study and Learn.

use std::collections::HashSet;
use std::rc::Rc;

use tempfile::TempDir;
use wuziqi_rules::{Point, Side};

use super::rig::Rig;
use crate::app::Launch;
use crate::features::{Material, ScreenRequest, Source};
use crate::model::Exercise;

/// Each of Black's answers is the other stone's image through the centre, however it is turned.
const TREE: &str = "(;SZ[15]RU[Renju];B[hh](;W[ig];B[gi])(;W[hf];B[hj]))";

fn drill(home: &Rc<TempDir>, tree: &str, side: Side, seed: u64) -> Rig {
    let file = home.path().join("mine.sgf");
    std::fs::write(&file, tree).unwrap();
    let launch = Launch::Drill(Material::File(Source::of(file)), side);
    let mut rig = Rig::launch(Rc::clone(home), launch, seed);
    rig.work();
    rig
}

fn home() -> Rc<TempDir> {
    Rc::new(TempDir::new().unwrap())
}

fn white_stone(rig: &mut Rig) -> Point {
    let stones = rig.stones();
    let mut white = stones
        .split(' ')
        .filter(|it| it.starts_with(char::is_lowercase));
    white.next().unwrap().parse().unwrap()
}

fn answer(rig: &mut Rig) -> &mut Rig {
    let stone = white_stone(rig);
    rig.moves(&Point::new(14 - stone.column(), 14 - stone.row()).to_string())
}

fn waiting(rig: &Rig) -> Vec<Exercise> {
    let schedule = &rig.app.shared.journals.schedule;
    schedule.waiting().map(|it| it.0.clone()).collect()
}

#[test]
fn what_is_not_known_comes_first_and_what_is_outlasts_an_edit() {
    let home = home();
    for seed in 0..4 {
        let mut rig = drill(&self::home(), TREE, Side::Black, seed);
        answer(rig.shows("Known: 0 of 3").moves("h8")).mentions("you knew all of it");
        answer(rig.choose("Next line").moves("h8")).mentions("You know the whole");
    }
    answer(drill(&home, TREE, Side::Black, 1).moves("h8")).shows("2 of 3 (66%)");
    let edited = "(;SZ[15]RU[Renju];B[hh](;W[hj];B[hf])(;W[aa];B[bb])(;W[gg];B[ii]))";
    drill(&home, edited, Side::Black, 1).shows("Known: 2 of 4");
}

#[test]
fn the_variations_are_turned_at_random() {
    let mut rig = drill(&home(), "h8 i10 g6", Side::Black, 1);
    let reply = |_| {
        let stone = white_stone(rig.moves("h8"));
        answer(&mut rig).choose("Next line");
        stone
    };
    assert!((0..12).map(reply).collect::<HashSet<_>>().len() > 3);
}

#[test]
fn a_miss_is_stopped_and_comes_back_once_however_it_was_turned() {
    let mut rig = drill(&home(), "h8 i10 g6", Side::Black, 1);
    for _ in 0..3 {
        rig.moves("h8 a1")
            .shows("a1 leaves the repertoire")
            .choose("Try again");
        answer(&mut rig)
            .mentions("will come back")
            .shows("1 of 2")
            .choose("Next line");
    }
    answer(rig.moves("h8")).shows("2 of 2");
    let mut next = rig.again();
    let [miss] = &waiting(&next)[..] else {
        panic!("one miss waits");
    };
    next.app.shared.visit(ScreenRequest::Exercise(miss.clone()));
    answer(next.wait(0.0).shows("mine")).shows("That is the repertoire's move");
    assert_eq!(waiting(&next), []);
}

#[test]
fn the_engine_says_whether_a_move_outside_the_repertoire_was_any_worse() {
    // Black has a four on the edge, and White must block it.
    let tree = "(;SZ[15]AB[aa][ab][ac][ad]AW[gh][hh][ih]PL[W];W[ae])";
    let mut rig = drill(&home(), tree, Side::White, 1);
    rig.moves("b3")
        .shows("leaves")
        .lacks("by force")
        .work()
        .shows("It loses by force.");
    rig.choose("Show the move")
        .mentions("The repertoire has")
        .keys("Space");
    rig.mentions("The line ends here");
    // The centre makes five, as the repertoire's move on the edge does.
    let tree = "(;SZ[15]AB[aa][ab][ac][ad][fh][gh][ih][jh]PL[B];B[ae])";
    let mut rig = drill(&home(), tree, Side::Black, 1);
    rig.moves("h8").work().shows("no worse");
}

#[test]
fn the_other_moves_of_a_known_position_are_pointed_out() {
    let tree = "(;SZ[15](;B[hh])(;B[aa];W[hh];B[oo]))";
    let mut rig = drill(&home(), tree, Side::Black, 1);
    rig.lacks("more to learn").moves("h8").choose("Next line");
    rig.mentions("more to learn after a1");
}

#[test]
fn a_tree_with_no_move_for_the_side_says_so() {
    drill(&home(), "h8", Side::White, 1).mentions("mine has no move for White");
}

#[test]
fn a_study_is_drilled_from_its_cursor_and_learn_lists_a_file_that_was_drilled() {
    let mut rig = Rig::start();
    rig.put("mine.sgf", TREE);
    rig.browse().choose("mine.sgf").work().keys("Left");
    answer(rig.chore("Drill from here as Black").shows("0 of 1")).keys("Esc");
    rig.chore("Drill as Black").shows("1 of 3");
    let mut next = rig.again();
    next.choose("Learn")
        .choose("Repertoires")
        .shows("Black 1/3");
    next.keys("Space")
        .work()
        .moves("h8")
        .keys("Esc")
        .shows("Black 2/3");
    next.choose("A library")
        .work()
        .choose("mine.sgf")
        .choose("Drill as White");
    next.work()
        .shows("You play White")
        .keys("Esc Right")
        .choose("Take it off");
    next.lacks("White").shows("Black 2/3");
}
