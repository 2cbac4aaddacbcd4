//! Hints, threats and the review.

use super::rig::Rig;
use crate::features::Lane;
use crate::model::GameKind::{Gomoku, TicTacToe};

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
    rig.shows("Try n10, blocking Black's four.").shows("[★]");
    assert!(rig.again().play().assisted);
}

#[test]
fn there_is_no_hint_once_the_game_is_over() {
    let mut rig = Rig::two_players(Gomoku);
    rig.moves("j10 a1 k10 a3 l10 a5 m10 a7 n10").keys("!");
    rig.shows("The game is over.");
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
        .work()
        .choose("Go through every move")
        .snapshot("review");
    rig.keys("Space")
        .choose("See what goes wrong")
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
        .shows("a draw with best play");
    assert_eq!(rig.scene().board.stones().count(), 3);
    rig.keys("Esc").shows("Losing move: 2 b3");
}

#[test]
fn a_review_can_be_stopped() {
    let mut rig = Rig::two_players(TicTacToe);
    rig.moves(LOST_BY_O)
        .choose("Review")
        .choose("Go through every move")
        .shows("Reviewing")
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
fn a_review_goes_on_under_the_help_and_beside_a_second_search() {
    let mut rig = Rig::two_players(TicTacToe);
    rig.moves(LOST_BY_O)
        .choose("Review")
        .choose("Go through every move")
        .keys("Left A ?");
    let review = rig.host.jobs[0].0;
    let lanes: Vec<_> = rig.host.jobs.iter().map(|(_, job)| job.lane()).collect();
    assert_eq!(
        lanes,
        [
            Lane::Background,
            Lane::Foreground,
            Lane::Background,
            Lane::Analysis
        ]
    );
    rig.work()
        .keys("Esc")
        .work()
        .shows("result is proved")
        .keys("A")
        .work()
        .shows("Losing move: 2 b3");
    assert!(!rig.host.stopped.contains(&review) && rig.host.jobs.is_empty());
}

#[test]
fn closing_a_screen_stops_its_search() {
    let mut rig = Rig::two_players(TicTacToe);
    rig.moves(LOST_BY_O).choose("Review").keys("Esc");
    assert!(
        rig.host
            .jobs
            .iter()
            .all(|(id, _)| rig.host.stopped.contains(id))
            && rig.host.jobs.len() == 3
    );
    rig.work().shows("Rematch");
}
