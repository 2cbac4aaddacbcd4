//! A library or collection as the reference for another game, and merging in Study.

use std::fs;

use wuziqi_records::{Charset, ReadOptions, read, write_lib};

use super::rig::Rig;

const TREE: &str = "(;SZ[15]RU[Renju];B[hh];W[ig];B[gj]LB[fk:a](;W[fk];B[kg])(;W[jh];B[kh]))";
/// The tree's line in a mirror, until its fourth move.
const GAME: &str = "h8 g9 i6 a1 b1";
const LEFT: &str = "^ Move 4, a1, left club.lib. Known: j5 f8";

fn library() -> Rig {
    let mut rig = Rig::start();
    let record = read(TREE.as_bytes(), &ReadOptions::default())
        .unwrap()
        .record;
    rig.put(
        "club.lib",
        write_lib(&record, Charset::GBK).unwrap().content,
    );
    rig.browse().choose("club.lib").work();
    rig
}

impl Rig {
    #[track_caller]
    pub fn chore(&mut self, label: &str) -> &mut Self {
        self.keys("Tab")
            .choose("Reference, merge")
            .choose(label)
            .work()
    }

    #[track_caller]
    fn merge(&mut self, way: &str, file: &str) -> &mut Self {
        self.chore("Merge in a file")
            .choose(way)
            .work()
            .choose(file)
            .work()
    }
}

#[test]
fn a_game_pasted_over_a_library_has_its_rule_and_shows_where_it_left() {
    let mut rig = library();
    rig.paste("a1").paste(GAME).work();
    rig.shows("Renju").mentions(LEFT);
    rig.keys("^")
        .shows("Move 3 of 5")
        .shows("2 moves in club.lib")
        .shows("~ j5   a");
    rig.keys("Esc").shows("Move 0 of 5").lacks("club.lib");
}

#[test]
fn a_pasted_game_keeps_a_rule_or_a_size_of_its_own() {
    let mut rig = library();
    rig.paste("(;SZ[15]RU[Freestyle];B[hh])")
        .work()
        .lacks("Renju");
    rig.paste("s19 a1")
        .work()
        .lacks("Renju")
        .mentions("not in club.lib");
}

#[test]
fn the_reference_is_read_by_the_first_study_of_the_next_run_until_it_is_closed() {
    let mut rig = library();
    rig.chore("Keep this as the reference");
    let mut next = rig.again();
    assert!(next.host.jobs.is_empty() && next.app.shared.reference.is_none());
    next.paste(GAME).shows("Renju").work().mentions(LEFT);
    next.chore("Close the reference").lacks("club.lib");
    next.again()
        .paste(GAME)
        .work()
        .lacks("Renju")
        .lacks("club.lib");
}

#[test]
fn a_missing_reference_is_said_once_and_comes_back_with_its_file() {
    let mut rig = library();
    rig.chore("Keep this as the reference");
    let [here, away] = ["club.lib", "away"].map(|it| rig.home.path().join(it));
    fs::rename(&here, &away).unwrap();
    rig.again()
        .paste(GAME)
        .work()
        .mentions("The reference is not open");
    rig.again().paste(GAME).work().lacks("reference");
    fs::rename(away, here).unwrap();
    rig.again().paste(GAME).work().mentions(LEFT);
}

#[test]
fn a_folder_is_chosen_as_the_reference_and_gives_its_counts() {
    let mut rig = Rig::start();
    for (name, game) in [
        ("a", "h8 i9 g6 f5"),
        ("b", "h8 g9 i6 j5"),
        ("c", "g6 i9 h8 j8"),
    ] {
        rig.put(&format!("club/{name}.txt"), game);
    }
    rig.paste(GAME)
        .chore("Choose a reference")
        .choose("club")
        .work();
    rig.choose("All the games").work();
    rig.mentions("left club. Known: j5 f8")
        .keys("^")
        .shows("1 j5         2");
}

#[test]
fn a_collection_stays_open_under_a_pasted_game() {
    let mut rig = Rig::start();
    rig.put("all.sgf", [TREE, TREE].concat());
    rig.browse().choose("all.sgf").work().paste(GAME).work();
    rig.shows("Renju")
        .mentions("left all.sgf. Known: j5")
        .keys("Esc")
        .shows("2 games");
}

#[test]
fn a_merge_is_one_edit_and_leaves_both_files_alone() {
    let mut rig = library();
    let before = fs::read(rig.home.path().join("club.lib")).unwrap();
    rig.put("game.txt", GAME);
    rig.put("large.sgf", "(;SZ[19];B[aa])");
    rig.merge("Also turned", "game.txt")
        .mentions("added 2 moves");
    rig.keys("Right Right Right")
        .shows("C o1")
        .keys("u Home Right Right Right")
        .lacks("o1");
    rig.merge("Those with", "game.txt")
        .mentions("added 4 moves");
    rig.merge("Those with", "large.sgf")
        .mentions("19x19, and the tree is renju");
    assert_eq!(fs::read(rig.home.path().join("club.lib")).unwrap(), before);
}
