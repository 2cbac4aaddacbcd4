//! A study under an opening rule: entering its steps, and what the review says of them.

use super::rig::Rig;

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
fn a_step_is_taken_back_and_a_rule_is_taken_off() {
    let mut rig = pasted("rif", ";B[hh];W[hg];B[hf]WZSTEPS[swap]");
    rig.keys("e")
        .choose("Take back the last step")
        .lacks("swapped");
    rig.keys("Space")
        .choose("Enter the choice")
        .choose("Take White");
    rig.mentions("no swap")
        .keys("u u Left Right")
        .mentions("colours swapped");
    rig.keys("i")
        .choose("Opening rule")
        .choose("Free")
        .keys("Esc");
    rig.lacks("RIF").lacks("swapped");
    assert!(!saved(&mut rig).contains("WZSTEPS"));
}

#[test]
fn the_review_judges_a_swap() {
    let mut rig = pasted("swap", ";B[hh];W[aa];B[ih]WZSTEPS[stay];W[gh]");
    rig.keys("r").work().work().choose("Go through every move");
    rig.work().mentions("See the opening, at move 3");
    rig.keys("End Up").mentions("Second player: Take White");
    rig.mentions("a blunder").mentions("Better: Take Black");
}
