//! Caro on screen.

use wuziqi_rules::{Rule, Side};

use super::rig::Rig;
use crate::model::GameKind::Gomoku;
use crate::model::{Choices, Player};

fn two_players(rule: Rule) -> Rig {
    let choices = Choices {
        rule: Some(rule),
        ..Choices::default()
    };
    Rig::game(Gomoku, Player::Human, choices)
}

#[test]
fn a_five_that_does_not_count_is_explained_and_the_game_is_saved_as_caro() {
    let mut rig = two_players(Rule::Caro);
    rig.shows("Caro 19×19").moves("e8 d8 f8 a1 g8 a2 h8 j8 i8");
    rig.mentions("That five does not count: it is blocked at both ends.");
    assert_eq!(rig.again().position().rules().rule(), Rule::Caro);
}

#[test]
fn six_between_two_stones_win_unless_five_must_be_exact() {
    let moves = "e8 d8 f8 k8 g8 a1 i8 a2 j8 a3 h8";
    let mut rig = two_players(Rule::Caro);
    assert_eq!(rig.moves(moves).position().winner(), Some(Side::Black));
    let mut rig = two_players(Rule::CaroExact);
    rig.moves(moves)
        .mentions("Six or more in a row do not count");
}
