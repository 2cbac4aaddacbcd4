//! Study: its sources, its tree and its edits.

use super::rig::Rig;
use crate::model::GameKind::Gomoku;
use crate::ui::board::Mark;

const TREE: &str = "(;GM[4]SZ[15]RU[Renju]PB[Ann]BR[3d]PW[小明]WR[5d]EV[Club night]RO[2]DT[2026-03-01]XY[kept]\
    ;B[hh](;W[hg];B[ig]C[Flower moon.](;W[gi];B[jf])(;W[jf])(;W[ii];B[gg]))(;W[ig];B[ii])(;W[aa]))";

pub fn empty_board() -> Rig {
    let mut rig = Rig::start();
    rig.choose("Study").choose("Empty board");
    rig
}

fn tree() -> Rig {
    let mut rig = Rig::start();
    rig.paste(TREE);
    rig
}

impl Rig {
    /// The stones on screen, Black's in capitals.
    pub fn stones(&mut self) -> String {
        let name = |(point, side): (wuziqi_rules::Point, _)| match side {
            wuziqi_rules::Side::Black => point.to_string().to_uppercase(),
            wuziqi_rules::Side::White => point.to_string(),
        };
        let mut stones: Vec<_> = self.scene().board.stones().map(name).collect();
        stones.sort();
        stones.join(" ")
    }

    pub fn mark_on(&mut self, point: &str) -> Option<Mark> {
        self.scene().marks.get(&point.parse().unwrap()).cloned()
    }

    /// From the menu that Space opens while stepping.
    #[track_caller]
    pub fn edit(&mut self, item: &str) -> &mut Self {
        self.keys("Space").choose("Edit...").choose(item)
    }
}

#[test]
fn the_tree_and_the_occasion_are_shown() {
    tree()
        .keys("Left Left")
        .snapshot("study")
        .keys("Right v v")
        .snapshot("study-variation");
}

#[test]
fn a_stone_placed_is_a_variation_kept() {
    let mut rig = empty_board();
    rig.moves("j10 k11 l10")
        .keys(", ,")
        .moves("j11")
        .keys("Esc v Right")
        .keep();
    assert_eq!(rig.stones(), "J10 L10 k11");
    assert!(
        rig.study_text().contains(";B[jj](;W[ki];B[lj])(;W[ji])"),
        "{}",
        rig.study_text()
    );
}

#[test]
fn forks_variations_and_the_main_line_are_a_key_or_a_click_away() {
    let mut rig = tree();
    rig.keys("S-Left")
        .shows("Move 3 of 5")
        .keys("S-Left")
        .shows("Move 1 of 5");
    rig.keys("S-Right Right V").shows("Variation, move 4");
    assert_eq!(rig.stones(), "H8 I9 h9 i7");
    rig.keys("Space")
        .choose("Back to the game")
        .shows("Move 3 of 5")
        .keys("Right");
    assert_eq!(rig.stones(), "H8 I9 g7 h9");
    assert_eq!(rig.click("a15").stones(), "H8 a15");
}

#[test]
fn every_edit_is_reached_with_arrows_and_space_and_is_undone() {
    let mut rig = tree();
    rig.keys("v")
        .edit("Make this the main line")
        .lacks("Variation");
    rig.edit("Write a comment")
        .paste("妙手]\r\x1b[2Jsecond")
        .keys("Enter x Esc")
        .shows("妙手]");
    rig.edit("Label points")
        .keys("Up Space Enter Right Space 好 Enter Esc");
    rig.edit("Mark points").keys("Space Space Esc");
    rig.edit("Names")
        .choose("Result")
        .select("Event")
        .keys("Space s Enter Esc")
        .shows("Club nights");
    let text = rig.study_text();
    for part in [
        "C[妙手\\]\n[2Jsecond\nx]",
        "LB[je:A][ke:好]",
        "SQ[jf]",
        "RE[B+]",
        "XY[kept]",
    ] {
        assert!(text.contains(part), "no {part} in {text}");
    }
    assert_eq!(rig.edit("Turn the board").stones(), "H8 I7 i8 j6");
    assert!(matches!(rig.mark_on("k5"), Some(Mark::Label(text, _)) if text == "好"));
    assert_eq!(rig.edit("Mirror left").stones(), "G7 H8 f6 g8");
    assert_eq!(rig.edit("Mirror top").stones(), "G9 H8 f10 g8");
    assert_eq!(rig.edit("Delete from this move").stones(), "G9 H8 g8");
    for _ in 0..12 {
        rig.edit("Undo the last edit");
    }
    assert!(rig.studies().is_empty(), "{}", rig.study_text());
    rig.edit("Redo").lacks("Variation");
    assert_eq!(rig.studies().len(), 1);
}

#[test]
fn stones_and_the_side_to_move_are_set_up() {
    let mut rig = empty_board();
    rig.keys("Esc")
        .edit("Set up stones")
        .keys("Space Right Space Space Right W Up B Up B Space Space");
    assert_eq!(rig.stones(), "J10 L11 k10 l10");
    rig.shows("Black to move")
        .keys("S")
        .shows("White to move")
        .keys("Esc P")
        .moves("a1");
    assert_eq!(rig.stones(), "J10 L11 a1 k10 l10");
    assert!(rig.study_text().contains("PL[W]"));
}

#[test]
fn the_rule_and_the_size_of_an_empty_board_can_be_chosen() {
    let mut rig = Rig::start();
    rig.choose("Study").keys("Right Space").shows("Renju 15×15");
    rig.keys("Esc I Up Left Up Left Esc")
        .shows("14×14")
        .shows("xactly five");
    rig.keys("P Space Esc I").lacks("Board");
}

#[test]
fn it_starts_from_the_last_game_a_puzzle_or_typed_moves() {
    let mut rig = Rig::two_players(Gomoku);
    rig.moves("j10 k11")
        .keys("Esc")
        .choose("Study")
        .choose("The game just played");
    assert_eq!(rig.keys("P").moves("a1").stones(), "A1 J10 k11");
    assert_eq!(rig.played(), "j10 k11");
    rig.keys("Esc Esc Esc").choose("A puzzle").keys("Home");
    let stones = rig.stones();
    assert_eq!(rig.keys("Space").shows("Esc done").stones(), stones);
    rig.keys("Esc Esc Esc")
        .choose("Pasted text")
        .keys("h8zz Enter")
        .mentions("zz");
    rig.keys("Esc Space h8i9 Enter").shows("Move 2 of 2");
}

#[test]
fn a_review_outlasts_a_move_tried_beside_it_but_not_the_end_of_its_line() {
    let mut rig = Rig::start();
    rig.paste("h8 a1 i8 a2 j8 a4 k8 a5 l8")
        .keys("R")
        .work()
        .choose("Go through every move");
    rig.shows("Up/Down mistakes")
        .keys("Home Right Right P")
        .moves("o15")
        .shows("Variation");
    rig.keys("Esc Left Right").lacks("Variation");
    assert_eq!(rig.stones(), "H8 I8 a1");
    rig.keys("x").lacks("Up/Down mistakes");
}
