//! The games of a collection, and exploring its positions.

use std::rc::Rc;

use tempfile::TempDir;
use wuziqi_records::ReadOptions;

use super::rig::Rig;
use crate::app::Launch;
use crate::locale::Language;

const CLUB: &str = include_str!("../../src/crates/records/tests/samples/club.rif");

fn opened(text: &str) -> Rig {
    let home = Rc::new(TempDir::new().unwrap());
    let path = home.path().join("club.rif");
    std::fs::write(&path, text).unwrap();
    let mut rig = Rig::launch(home, Launch::File(path, ReadOptions::default()), 1);
    rig.work();
    rig
}

#[test]
fn a_collection_is_a_list_whose_games_open() {
    let mut rig = opened(CLUB);
    rig.snapshot("collection").keys("Down Space");
    rig.shows("Boris Reed").shows("Move 4 of 4").shows("1 game");
    rig.keys("Esc")
        .shows("▸ Lin Yu")
        .keys("Esc")
        .shows("Settings");
}

#[test]
fn the_filter_follows_each_key_and_holds_for_exploring() {
    let mut rig = opened(CLUB);
    rig.choose("Filter").keys("anna").shows("2 of 4 games");
    rig.select("Colour")
        .keys("Right")
        .shows("1 of 4 games")
        .keys("Left");
    rig.select("Years")
        .keys("2")
        .shows("2 of 4")
        .keys("020-")
        .shows("1 of 4");
    rig.snapshot("collection-filter").choose("Show the games");
    rig.choose("Explore")
        .shows("1 game · anna · 2020-")
        .keys("Esc Esc");
    rig.keys("f")
        .choose("Clear")
        .select("Rule")
        .keys("Left Esc")
        .shows("1 of 4");
    rig.choose("Explore")
        .shows("Standard")
        .moves("h8")
        .shows("1 i9");
}

#[test]
fn exploring_leads_to_the_games_with_a_position_turned_to_match() {
    let mut rig = opened(CLUB);
    rig.choose("Explore")
        .shows("3 games")
        .shows("Black's score")
        .click("1 h8");
    rig.moves("g8").snapshot("collection-explore");
    rig.keys("Tab")
        .choose("Known moves")
        .choose("f8")
        .shows("White's score");
    rig.keys("Tab")
        .choose("Games with this position")
        .shows("1 with this position");
    let explored = rig.keys("Esc").stones();
    rig.keys("Tab")
        .choose("Games with this position")
        .keys("Space");
    assert_eq!(
        rig.shows("Move 3 of 4")
            .mentions("turned to match")
            .stones(),
        explored
    );
    rig.keys("P")
        .moves("h11")
        .shows("No game has this position");
}

#[test]
fn a_bad_game_is_counted_and_says_why() {
    let mut rig = opened(&CLUB.replace("j8", "h8").replace("Anna", "An\x1b[31m"));
    rig.shows("4 games")
        .shows("game 2 cannot be read")
        .shows("An[31m");
    rig.keys("Down Space").mentions("move 3: h8 is occupied");
    rig.choose("More")
        .choose("Notes on the file")
        .shows("Game 2 cannot be read");
}

#[test]
fn pasted_games_are_a_collection() {
    Rig::start()
        .paste("(;B[hh])(;PB[Ann];B[aa])")
        .shows("2 games")
        .shows("Ann");
}

#[test]
fn every_page_fits_any_window_in_any_language() {
    let mut rig = opened(CLUB);
    let mut browsing = Rig::start();
    browsing.browse();
    let check = |rig: &mut Rig| {
        rig.app.shared.look.ascii = true;
        for language in Language::ALL {
            for size in [(30, 12), (45, 14), (60, 21), (80, 24), (200, 60)] {
                (rig.app.shared.look.language, rig.host.size) = (language, size);
                assert!(rig.screen().is_ascii() || language != Language::English);
            }
        }
    };
    for keys in [
        "",
        "Right Left f",
        "Down Down Down Down Esc Up Up Up Space",
        "Tab",
    ] {
        check(rig.keys(keys));
    }
    check(&mut browsing);
    check(browsing.keys("/"));
}

#[test]
fn left_and_right_turn_whole_pages() {
    let mut rig = Rig::start();
    rig.paste(&"(;B[hh])".repeat(30))
        .shows("Game 14 ")
        .lacks("Game 15 ");
    rig.keys("Right").shows("▸ Game 15 ").lacks("Game 14 ");
    rig.keys("Right Right").shows("▸ Game 30 ");
    rig.keys("Left Left Left").shows("▸ Game 1 ");
}

#[test]
fn an_opening_rule_has_the_name_that_its_game_gives_it() {
    let mut rig = opened(CLUB);
    rig.choose("Filter").select("Rule").keys("Right");
    for language in [Language::SimplifiedChinese, Language::TraditionalChinese] {
        rig.app.shared.look.language = language;
        rig.shows("◂ 塔拉山口-10 ▸").lacks("Taraguchi");
    }
    rig.keys("Esc Down Down")
        .shows("2025 塔拉山口-10")
        .lacks("Taraguchi");
}
