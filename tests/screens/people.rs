//! Two people at one keyboard: their names, and the draw offer.

use wuziqi_rules::Ending;

use super::rig::Rig;
use crate::model::GameKind;

fn ann_and_ming() -> Rig {
    let mut rig = Rig::start();
    rig.keys("Space Right")
        .choose("Your name")
        .keys("Ann Enter");
    rig.choose("Friend's name").paste("小\x1b明").keys("Enter");
    rig
}

#[test]
fn names_are_shown_remembered_and_kept_with_the_game() {
    let mut rig = ann_and_ming();
    rig.select("First move").keys("Right Space").moves("h8");
    rig.shows("小明 Black").shows("Ann White");
    let text = std::fs::read_to_string(&rig.saved_games()[0]).unwrap();
    assert!(
        ["PB[小明]", "PW[Ann]", "WZV[1]"]
            .iter()
            .all(|it| text.contains(it)),
        "{text}"
    );

    let mut again = rig.again();
    again.choose("Continue").shows("小明 Black").keys("Esc");
    // The names cost no further press on the way to a stone.
    again
        .choose("Gomoku")
        .keys("Space Space")
        .shows("Ann White");
    assert_eq!(again.played(), "j10");
}

#[test]
fn the_own_name_is_a_setting_and_the_computer_still_says_you() {
    let mut rig = Rig::start();
    rig.choose("Settings")
        .choose("Your name")
        .keys("Bo Enter Esc");
    rig.choose("Gomoku")
        .keys("Space Space")
        .shows("You")
        .lacks("Bo ");
    let text = std::fs::read_to_string(&rig.saved_games()[0]).unwrap();
    assert!(text.contains("PB[Bo]"), "{text}");
    rig.keys("Tab").lacks("Offer a draw");
}

#[test]
fn a_draw_takes_both_players_and_can_be_undone() {
    let mut rig = Rig::two_players(GameKind::Gomoku);
    rig.moves("h8").keys("Tab").choose("Offer a draw");
    rig.shows("White offers a draw").choose("Play on");
    assert_eq!(rig.play().ending(), None);
    rig.keys("Tab")
        .choose("Offer a draw")
        .choose("Accept the draw");
    rig.shows("Draw").shows("You agreed to a draw");
    assert_eq!(rig.play().ending(), Some(Ending::DrawAgreed));
    rig.again().lacks("Continue");
    rig.keys("u");
    assert_eq!((rig.play().ending(), rig.played()), (None, "h8".into()));
}
