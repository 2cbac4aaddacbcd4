//! A folder and My games as collections, an opponent's page, and exporting games.

use std::fs;
use std::rc::Rc;

use tempfile::TempDir;
use wuziqi_records::ReadOptions;

use super::playing::BLACK_WINS;
use super::rig::Rig;
use crate::app::Launch;
use crate::features::ScreenRequest;
use crate::model::GameKind;

const FILES: [(&str, &str); 5] = [
    (
        "1.sgf",
        "(;RU[Renju]PB[Li]PW[Lin]RE[B+];B[hh];W[hg];B[ig];W[gi])",
    ),
    ("2.sgf", "(;RU[Renju]PB[Lin]PW[Li]RE[B+];B[hh];W[ig];B[jj])"),
    (
        "old/3.sgf",
        "(;RU[Renju]PB[Li]PW[Bo]RE[0];B[hh];W[gh];B[gi]C[Kept])",
    ),
    ("old/nameless.txt", "j10 k11"),
    ("old/photo.jpg", "\0\u{1}JFIF"),
];

fn home() -> Rc<TempDir> {
    let home = Rc::new(TempDir::new().unwrap());
    fs::create_dir_all(home.path().join("club/old")).unwrap();
    for (name, text) in FILES {
        fs::write(home.path().join("club").join(name), text).unwrap();
    }
    home
}

pub(super) fn club() -> Rig {
    let home = home();
    let folder = Launch::File(home.path().join("club"), ReadOptions::default());
    let mut rig = Rig::launch(home, folder, 1);
    rig.work();
    rig
}

#[test]
fn the_browser_opens_a_folder_whose_unread_files_are_listed() {
    let mut rig = Rig::launch(home(), Launch::Start, 1);
    let folder = rig.home.path().join("club").display().to_string();
    rig.app.shared.visit(ScreenRequest::PickFile);
    rig.wait(0.0).work().paste(&folder).keys("Enter").work();
    rig.choose("All the games").work();
    rig.shows("4 games")
        .shows("nameless.txt")
        .shows("1 file gave no game");
    rig.choose("More")
        .choose("Notes")
        .mentions("photo.jpg is left out");
    rig.keys("Esc").choose("nameless").shows("Move 2 of 2");
}

#[test]
fn my_games_are_a_collection_too() {
    let mut rig = Rig::two_players(GameKind::Gomoku);
    rig.moves(BLACK_WINS).work();
    let mut rig = rig.again();
    rig.choose("My games")
        .work()
        .choose("Explore them all")
        .work();
    rig.shows("Player 1").shows("1–0");
    rig.choose("Explore").shows("1 game");
}

#[test]
fn an_opponent_has_results_by_colour_and_opening_and_moves_from_here() {
    let mut rig = club();
    rig.choose("More")
        .choose("An opponent")
        .keys("li")
        .lacks("Bo");
    rig.keys("Space").snapshot("opponent");
    rig.choose("D4")
        .shows("2 games · Li (Black)")
        .keys("Esc Esc Esc Esc");

    rig.choose("Explore").moves("h8").keys("Tab");
    rig.choose("Games with this position")
        .choose("More")
        .choose("An opponent");
    rig.keys("Space").shows("Plays i9 here").lacks("Plays h9");
    rig.choose("Plays i9").shows("1 game · Li (White)");
}

#[test]
fn the_filtered_games_are_exported_whole_and_only_as_sgf() {
    let mut rig = club();
    rig.keys("f")
        .select("Opponent")
        .keys("bo Esc")
        .choose("More");
    rig.choose("Export these")
        .work()
        .mentions("1 game, with")
        .lacks("Format");
    rig.choose("Name").keys(".png Enter").choose("Save").work();
    let text = fs::read_to_string(rig.home.path().join("v bo.png.sgf")).unwrap();
    assert!(
        text.contains("C[Kept]") && text.matches("PB[").count() == 1,
        "{text}"
    );
    rig.shows("1 of 4 games");
}

#[test]
fn a_list_names_the_rule_and_an_opened_game_owns_up_to_a_wrong_result() {
    let home = Rc::new(TempDir::new().unwrap());
    let file = home.path().join("match.sgf");
    let five = ";B[aa];W[ac];B[ba];W[bc];B[ca];W[cc];B[da];W[dd];B[ea]";
    fs::write(
        &file,
        format!("(;RU[1]SZ[15]RE[W+R]{five})(;RU[4]SZ[15];B[hh])"),
    )
    .unwrap();
    let mut rig = Rig::launch(home, Launch::File(file, ReadOptions::default()), 1);
    rig.work().shows("standard").shows("renju");
    rig.keys("Space")
        .work()
        .mentions("the stated result and the board disagree");
}
