//! A RenLib library in Study: its known moves, through transpositions and mirror images.

use wuziqi_records::{Charset, ReadOptions, Record, read, write_lib};
use wuziqi_rules::{Move, Point, Side};

use super::rig::Rig;
use crate::ui::board::Mark;
use crate::ui::look::Tone;

/// `h8 i9 g6` goes on with `f5`, and the same stones in another order with `j8 k8`.
const TREE: &str = "(;SZ[15]RU[Renju](;B[hh];W[ig];B[gj]LB[fk:a];W[fk])\
    (;B[gj];W[ig];B[hh]LB[jh:必胜];W[jh];B[kh])(;B[aa];W[ab];B[ac])(;B[ac];W[ab];B[aa];W[bb]))";

fn record() -> Record {
    (read(TREE.as_bytes(), &ReadOptions::default()).unwrap()).record
}

fn library(record: &Record) -> Rig {
    let mut rig = Rig::start();
    rig.put("club.lib", write_lib(record, Charset::GBK).unwrap().content);
    rig.browse().choose("club.lib");
    while !rig.screen().contains("Move 0") {
        rig.replies().into_iter().for_each(|reply| rig.send(reply));
    }
    rig
}

#[test]
fn a_transposition_is_listed_with_its_label_and_can_be_gone_to() {
    let mut rig = library(&record());
    rig.mentions("read as GBK").keys("Right Right Right");
    rig.snapshot("library");
    let label = Mark::Label("必胜~".into(), Tone::Good);
    assert_eq!(rig.mark_on("j8"), Some(label));
    rig.keys("Space").choose("Go to a known move").choose("j8");
    rig.shows("Move 4 of 5").shows("A k8").lacks("Saved");
}

#[test]
fn a_mirrored_line_is_followed_on_the_board_as_it_stands() {
    let mut rig = library(&record());
    rig.keys("P").moves("h8 g9 i6").keys("Esc").shows("~ j5");
    rig.shows("mirrored").click("~ f8").shows("~ e8");
    rig.keys("Right").shows("No known move");
    assert_eq!(rig.stones(), "E8 H8 I6 f8 g9");
}

#[test]
fn stepping_past_the_end_goes_on_in_a_transposition_and_edits_nothing() {
    let mut rig = library(&record());
    rig.keys("v v Right Right")
        .shows("Move 3 of 3")
        .keys("Right");
    rig.shows("Move 4 of 4").work().lacks("Saved");
    assert_eq!(rig.stones(), "A13 A15 a14 b14");
}

#[test]
fn a_large_library_is_indexed_aside_and_is_right_after_an_edit() {
    let mut record = record();
    for number in 0..15 * 15 * 15_u32 {
        let point = |row| Point::new((number / 15_u32.pow(row) % 15) as u8, row as u8);
        record.add_line(
            record.root(),
            Side::Black,
            &[0, 1, 2, 3].map(point).map(Move::Place),
        );
    }
    let mut rig = library(&record);
    rig.keys("Right Right Right").shows("A f5").lacks("~ j8");
    rig.work().shows("~ j8").keys("T").shows("~ h6");
    rig.keys("u Home v x Home Right Right Right");
    rig.shows("A f5").lacks("~ j8").keys("u Home V Right Right");
    rig.work().shows("A f5").shows("~ j8");
}

#[test]
fn a_game_lists_only_what_its_tree_does_not_show() {
    let mut rig = Rig::start();
    rig.paste("(;SZ[15];B[hh];C[aside];W[ig](;B[gj])(;B[aa]))");
    rig.keys("Home Right")
        .lacks("known")
        .keys("Right Right")
        .lacks("known");
    rig.paste(TREE).keys("Left").shows("~ j8");
}
