//! Puzzles.

use super::rig::Rig;
use crate::model::PUZZLES;

#[test]
fn a_solved_puzzle_is_remembered_and_the_next_follows() {
    let mut rig = Rig::start();
    rig.choose("Puzzles")
        .shows("Puzzle 1 of")
        .shows("Win in 1")
        .shows("The four");
    rig.moves(&PUZZLES[0].solution.to_string())
        .work()
        .shows("Solved")
        .choose("All puzzles")
        .shows("1 ✓");
    rig.again().choose("Puzzles").shows("Puzzle 2 of");
}

#[test]
fn a_wrong_move_is_refuted_and_only_the_first_try_counts() {
    let mut rig = Rig::start();
    let wrong = PUZZLES[0].game.legal_points().next().unwrap().to_string();
    rig.choose("Puzzles")
        .moves(&wrong)
        .work()
        .shows("Not this one")
        .shows("See what goes wrong");
    rig.choose("Try again")
        .keys("! ! Space")
        .work()
        .shows("Solved");
    assert_eq!(
        rig.again().app.shared.puzzles.solved(PUZZLES[0].id()),
        Some(false)
    );
}

#[test]
fn escape_leads_from_all_puzzles_back_to_the_puzzle() {
    let mut rig = Rig::start();
    rig.choose("Puzzles")
        .keys("Tab")
        .choose("All puzzles")
        .keys("Esc")
        .shows("Puzzle 1 of");
    rig.keys("Tab")
        .choose("All puzzles")
        .keys("Down Space")
        .shows("Puzzle 2 of");
    rig.keys("Esc").shows("▸ Puzzles");
}

#[test]
fn the_undo_key_works_once_a_puzzle_move_has_its_verdict() {
    let mut rig = Rig::start();
    let wrong = PUZZLES[0].game.legal_points().next().unwrap().to_string();
    rig.choose("Puzzles")
        .moves(&wrong)
        .work()
        .shows("Not this one");
    assert_eq!(rig.keys("u").scene().board, *PUZZLES[0].game.board());
    rig.moves(&PUZZLES[0].solution.to_string())
        .work()
        .shows("Solved")
        .keys("u")
        .lacks("Solved");
}
