//! A study under an opening rule: entering its steps, and what the analysis and the review say.

use wuziqi_rules::Point;

use super::rig::Rig;
use crate::ui::board::Mark;

fn pasted(rule: &str, nodes: &str) -> Rig {
    let mut rig = Rig::start();
    rig.paste(&format!("(;SZ[15]RU[Renju]WZOPENING[{rule}]{nodes})"));
    rig
}

/// The study as the next launch would read it.
fn saved(rig: &mut Rig) -> String {
    rig.wait(5.0).work();
    let mut files = std::fs::read_dir(rig.home.path().join("studies")).unwrap();
    std::fs::read_to_string(files.next().unwrap().unwrap().path()).unwrap()
}

#[test]
fn a_game_is_entered_with_its_swaps_and_offers() {
    let mut rig = Rig::start();
    rig.choose("Study").work().choose("Empty board");
    rig.keys("Tab")
        .choose("Edit")
        .choose("Opening rule")
        .choose("Soosyrv-8");
    assert_eq!(rig.scene().board.rules(), wuziqi_rules::RuleSet::RENJU);
    rig.keys("Space").moves("a1").mentions("not shaded");
    rig.moves("h9")
        .keys("Up Space")
        .mentions("Second player chooses");
    rig.keys("Space")
        .choose("Take Black")
        .mentions("colours swapped");
    rig.keys("Up Space").mentions("White names the number");
    rig.keys("Space").choose("Name 2 offers");
    rig.keys("Space")
        .choose("Stay Black")
        .mentions("Black makes offer 1 of 2");
    rig.moves("g8 i8").mentions("That mirrors offer 1");
    rig.moves("g8").mentions("offer 1 of 2");
    rig.moves("g9 j7").mentions("White keeps an offer");
    rig.moves("j7").mentions("offer 2 of 2, which was kept");
    rig.keys(",").moves("a1").mentions("leaves the rule");

    let sgf = saved(&mut rig);
    let mut rig = Rig::start();
    rig.paste(&sgf)
        .keys("Left")
        .mentions("2 offers declared, no swap");
    rig.mentions("number 2, j7")
        .keys("Left")
        .mentions("colours swapped");
}

#[test]
fn a_step_is_taken_back_and_a_rule_is_taken_off() {
    let mut rig = pasted("rif", ";B[hh];W[hg];B[hf]WZSTEPS[swap]");
    rig.keys("E")
        .choose("Take back the last step")
        .lacks("swapped");
    rig.keys("Space")
        .choose("Enter the choice")
        .choose("Take White");
    rig.mentions("no swap")
        .keys("u u Left Right")
        .mentions("colours swapped");
    rig.keys("I")
        .choose("Opening rule")
        .choose("Free")
        .keys("Esc");
    rig.lacks("RIF").lacks("swapped");
    assert!(!saved(&mut rig).contains("WZSTEPS"));
}

#[test]
fn the_review_judges_a_swap() {
    let mut rig = pasted("swap", ";B[hh];W[aa];B[ih]WZSTEPS[stay];W[gh]");
    rig.keys("R").work().work().choose("Go through every move");
    rig.work().mentions("See the opening, at move 3");
    rig.keys("Up").mentions("Second player: Take White");
    rig.mentions("a blunder").mentions("Better: Take Black");
}

/// Sosei and a fourth move, with the steps that followed that.
fn taraguchi(steps: &str) -> Rig {
    let first = ";B[hh]WZSTEPS[stay];W[hg]WZSTEPS[stay];B[jf]WZSTEPS[stay]";
    let mut rig = pasted("taraguchi-10", &format!("{first};W[ig]WZSTEPS[{steps}]"));
    rig.host.analysis_replies = 1;
    rig
}

/// The moves that have their chances on the board, or else a number.
fn marked(rig: &mut Rig, has_chances: bool) -> Vec<Point> {
    let marks = rig.scene().marks.iter().filter(|(_, mark)| match mark {
        Mark::Worth { .. } => has_chances,
        Mark::Label(..) => !has_chances,
        _ => false,
    });
    marks.map(|(&point, _)| point).collect()
}

#[test]
fn the_ten_best_offers_are_shown_and_entered() {
    let mut rig = taraguchi("offers");
    rig.keys("A").work().mentions("10 best offers");
    let best = marked(rig.mentions("The worst is"), true);
    assert_eq!(best.len(), 10);
    assert!(
        best.iter()
            .all(|it| rig.screen().contains(&format!(" {it} ")))
    );
    rig.moves("a1");
    assert_eq!(marked(&mut rig, false), [Point::new(0, 0)]);
    rig.keys("Tab").choose("Offer these moves").work();
    assert_eq!(marked(rig.mentions("Keep "), true), best);
}

#[test]
fn the_analysis_follows_the_step_that_is_due_and_can_be_asked_the_others() {
    let mut rig = taraguchi("");
    rig.keys("A").work().mentions("Black chooses, with");
    rig.shows("Swap to White: ").shows("Make ten offers: ");
    rig.keys("Q")
        .choose("Which moves to offer")
        .work()
        .mentions("10 best offers");
    rig.keys("Q")
        .choose("The best moves in free play")
        .work()
        .lacks("offers");
    rig.keys("P Space")
        .choose("Swap to White")
        .work()
        .mentions("The most even moves");
    assert_eq!(marked(&mut rig, true).len(), 8);
    rig.keys("Q")
        .choose("Which colour")
        .work()
        .shows("Stay Black: ");
    rig.keys("Home Q").mentions("nothing to analyse here");
}

#[test]
fn nobody_passes_before_move_6() {
    let five = ";B[hh];W[hg];B[jf];W[ig]WZSTEPS[a1 g9];B[gg]";
    for mut rig in [
        pasted("taraguchi-10", ";B[hh]WZSTEPS[stay]"),
        taraguchi(""),
        taraguchi("offers a1"),
        pasted("rif", five),
    ] {
        rig.keys("P Tab").choose("Pass");
        rig.mentions("Nobody may pass until move 6")
            .lacks("Not saved");
    }
    let mut rig = pasted("rif", &format!("{five};W[aa]"));
    rig.keys("P Tab").choose("Pass").shows("Variation, move 7");
}

#[test]
fn the_offers_so_far_are_told_as_a_part_of_the_ten() {
    let mut rig = taraguchi("offers");
    rig.mentions("Black chose to make ten offers")
        .lacks("So far");
    rig.moves("a1 b1").mentions("So far 2 of the 10 offers");
    rig.mentions("Black makes offer 3 of 10");
}

#[test]
fn the_openings_name_stands_apart_from_the_title() {
    let mut rig = pasted("rif", ";B[hh];W[hg];B[ig]");
    for width in 80..90 {
        rig.host.size = (width, 24);
        rig.shows("    Kagetsu");
    }
}
