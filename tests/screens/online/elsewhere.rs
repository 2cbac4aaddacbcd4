//! What happens while the player is not looking at the board, and the names.

use wuziqi_remote::MAX_NAME;

use super::party::{GUEST, HOST, Party};
use super::timed;
use crate::model::{Choices, GameKind, Name};
use crate::tests::rig::Rig;

#[test]
fn another_game_takes_the_place_of_a_live_one_only_after_a_yes() {
    let other = Party::hosting(GameKind::Gomoku, Choices::default()).invitation();
    let ways: [&dyn Fn(&mut Rig); 3] = [
        &|rig| _ = rig.choose("Tic-tac-toe").keys("Space"),
        &|rig| _ = rig.choose("Tic-tac-toe").keys("Right Right Space"),
        &|rig| _ = rig.paste(&other).answer(&other).paste(&other),
    ];
    for way in ways {
        for leaves in [false, true] {
            let mut party = Party::gomoku();
            party.play(HOST, "h8");
            way(party.at(GUEST).keys("Esc"));
            party.at(GUEST).shows("▸ Stay").mentions("My games");
            party.at(HOST).lacks("has left");
            let keys = if leaves { "Down Space" } else { "Space" };
            party.at(GUEST).keys(keys).lacks("Leave your online game?");
            let host = party.at(HOST).app.shared.current.online.as_ref().unwrap();
            assert_eq!(host.is_connected(), !leaves);
        }
    }
}

#[test]
fn the_selection_starts_afresh_when_a_rematch_is_asked_for() {
    let mut party = Party::playing(GameKind::TicTacToe, Choices::default());
    party.play(HOST, "a1 b1 a2 b2 a3");
    party.at(GUEST).choose("Review the game");
    party.at(HOST).choose("Rematch");
    party.at(GUEST).keys("Esc").shows("▸ Accept the rematch");
}

#[test]
fn an_open_menu_follows_a_request_and_a_question_stays() {
    let mut party = Party::gomoku();
    party.play(HOST, "h8 h9");
    party.at(HOST).keys("Tab Down");
    party.at(GUEST).keys("u");
    party.at(HOST).shows("Allow the undo").shows("▸ Back to");
    party.at(HOST).keys("Esc").moves("i8").keys("u");
    party.at(GUEST).keys("Tab").choose("Refuse the undo");
    party.at(GUEST).keys("Tab").choose("Offer a draw");
    party.at(GUEST).keys("Tab").lacks("Offer a draw");
    party.at(HOST).keys("Tab").choose("Play on");
    party.at(GUEST).shows("Offer a draw").keys("Esc X");
    party.at(HOST).keys("u");
    party.at(GUEST).shows("▸ Cancel");
}

#[test]
fn the_corner_tells_of_chat_and_the_end_until_the_board_is_seen() {
    let mut party = Party::playing(GameKind::Gomoku, timed());
    party.at(HOST).keys("?");
    party.at(GUEST).keys("/ hello Enter");
    party.at(HOST).shows("Your move online 1:00 · New message");
    party.at(HOST).keys("Esc ?").lacks("New message");
    party.wait(61);
    party.at(GUEST).keys("Ctrl-C");
    party.at(HOST).shows("Online game over").keys("Esc");
    party.at(HOST).shows("You ran out").lacks("/ chat");
    party.at(HOST).keys("?").lacks("Online game over");
}

#[test]
fn the_guest_can_give_a_name_beside_the_terms() {
    let mut party = Party::hosting(GameKind::Gomoku, Choices::default());
    let invitation = party.invitation();
    party.at(GUEST).app.shared.settings.name = None;
    party.at(GUEST).answer(&invitation);
    let name = "n".repeat(MAX_NAME);
    party.at(GUEST).shows("▸ Accept").choose("Give your name");
    party.at(GUEST).keys(&name).keys("zz").lacks("zz");
    party.at(GUEST).keys("Enter").choose("Accept");
    for who in [HOST, GUEST] {
        let names = &party.at(who).play().terms.names;
        assert_eq!(names[1].as_ref().unwrap().as_str(), name);
    }
    assert!(party.restart(GUEST).app.shared.settings.name.is_some());
}

#[test]
fn a_friend_without_a_name_fits_in_the_score() {
    let mut party = Party::hosting(GameKind::Gomoku, Choices::default());
    let invitation = party.invitation();
    party.at(GUEST).app.shared.settings.name = None;
    party.at(GUEST).answer(&invitation);
    party.at(GUEST).keys("Space");
    party.at(HOST).shows("You 0 – 0 Your friend");
}

#[test]
fn long_names_cut_nothing_else_short() {
    let mut party = Party::hosting(GameKind::TicTacToe, Choices::default());
    let invitation = party.invitation();
    party.at(GUEST).app.shared.settings.name = Name::new("Christopher Robin");
    party.at(GUEST).answer(&invitation);
    party
        .at(GUEST)
        .shows("Your name: Christopher")
        .shows("No, thanks")
        .keys("Space");
    party.play(HOST, "b2");
    party.at(HOST).keys("?").lacks("…").keys("Esc Esc");
    party.at(HOST).choose("My games").shows("… Unfinished");
    party.at(HOST).keys("Esc").choose("Continue");
    party.at(GUEST).keys("Tab").choose("Offer a draw");
    party.at(HOST).keys("Tab").choose("Accept the draw");
    party.at(HOST).shows("0 Christopher Robin").shows("1 drawn");
}

#[test]
fn word_of_a_stranger_goes_with_the_next_news() {
    let mut party = Party::gomoku();
    let invitation = party.invitation();
    party.play(HOST, "h8");
    party.at(2).answer(&invitation);
    party.wait(2);
    party.at(HOST).shows("turned away");
    party.play(GUEST, "h9");
    party.at(HOST).lacks("turned away");
}

#[test]
fn the_footer_and_the_clipboard_speak_to_a_player() {
    let mut party = Party::playing(GameKind::TicTacToe, Choices::default());
    party.play(HOST, "b2");
    let host = party.at(HOST).keys("Tab").choose("Copy the moves");
    host.shows("were copied").lacks("format");
    let other = party.at(2).keys("Space Right").shows("Space start");
    other.select("Your name").shows("Space edit");
}
