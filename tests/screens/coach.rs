//! Hints, threats, the review and puzzles.

use super::rig::Rig;
use crate::features::Lane;
use crate::model::GameKind::{Gomoku, TicTacToe};
use crate::model::PUZZLES;

/// O's first move loses, as every move on an edge does.
const LOST_BY_O: &str = "b2 b3 a3 c1 a1 a2 c3";

#[test]
fn a_hint_lights_the_shape_then_names_the_move_and_counts_as_help() {
    let mut rig = Rig::two_players(Gomoku);
    rig.host.size = (120, 24);
    rig.moves("j10 i10 k10 a1 l10 a3 m10")
        .keys("Tab")
        .choose("Hint")
        .work();
    rig.mentions("Black has a four").lacks("★");
    assert_eq!(rig.scene().marks.len(), 4);
    rig.keys("Tab").choose("Hint: show the move");
    rig.shows("Try n10: it blocks Black's row.").shows("[★]");
    assert!(rig.again().play().assisted);
}

#[test]
fn threats_are_off_until_asked_for() {
    let mut rig = Rig::two_players(Gomoku);
    rig.moves("j10 j8 k10 k8 l10 l8")
        .keys("Up Up Up Up")
        .lacks("open three");
    rig.keys("Tab").choose("Show threats").snapshot("threats");
}

#[test]
fn a_review_finds_the_losing_move_and_lets_it_be_tried_again() {
    let mut rig = Rig::two_players(TicTacToe);
    rig.moves(LOST_BY_O)
        .choose("Review")
        .shows("Reviewing")
        .work()
        .snapshot("review");
    rig.keys("Space")
        .choose("See the refutation")
        .keys("Right")
        .shows("Move 2 of")
        .keys("Esc");
    rig.keys("Space")
        .choose("Try again")
        .moves("a2")
        .work()
        .shows("a blunder");
    rig.choose("Try again")
        .moves("a1")
        .work()
        .shows("a1 · best")
        .shows("best play draws");
    assert_eq!(rig.scene().board.stones().count(), 3);
    rig.keys("Esc").shows("Losing move: 2 b3");
}

#[test]
fn a_review_can_be_stopped() {
    let mut rig = Rig::two_players(TicTacToe);
    rig.moves(LOST_BY_O)
        .choose("Review")
        .keys("Space")
        .choose("Stop the review")
        .work()
        .shows("Review stopped");
}

#[test]
fn analysis_shows_three_moves_and_follows_a_try() {
    let mut rig = Rig::two_players(TicTacToe);
    rig.moves("b2 b3")
        .keys("Esc")
        .choose("My games")
        .keys("Space Space")
        .choose("Analyse")
        .work();
    assert_eq!(
        rig.screen().matches("wins in 3").count(),
        3,
        "{}",
        rig.screen()
    );
    rig.moves("b1")
        .work()
        .shows("O to move")
        .shows("draws")
        .keys("u")
        .work()
        .shows("wins in 3");
}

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
        .shows("See the refutation");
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
fn a_review_goes_on_under_the_help_and_beside_a_second_search() {
    let mut rig = Rig::two_players(TicTacToe);
    rig.moves(LOST_BY_O).choose("Review").keys("Left a ?");
    let lanes: Vec<_> = rig.host.jobs.iter().map(|(_, job)| job.lane()).collect();
    assert_eq!(lanes, [Lane::Background, Lane::Foreground]);
    rig.work()
        .keys("Esc")
        .shows("Done")
        .keys("Esc")
        .shows("Losing move: 2 b3");
    assert!(rig.host.stopped.is_empty() && rig.host.jobs.is_empty());
}

#[test]
fn closing_a_screen_stops_its_search() {
    let mut rig = Rig::two_players(TicTacToe);
    rig.moves(LOST_BY_O).choose("Review").keys("Esc");
    assert_eq!(rig.host.stopped, [rig.host.jobs[0].0]);
    rig.work().shows("Rematch");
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
