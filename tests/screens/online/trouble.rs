//! Lost connections, kills and bad peers.

use std::fs;

use wuziqi_remote::{Event as News, LinkError};

use super::party::{GUEST, HOST, Party};
use super::timed;
use crate::model::{Choices, GameKind};

#[test]
fn a_lost_connection_shows_within_five_seconds_stops_the_clocks_and_mends_itself() {
    let mut party = Party::playing(GameKind::Gomoku, timed());
    party.play(HOST, "h8");
    party.is_cut = true;
    party.wait(5);
    for who in [HOST, GUEST] {
        party
            .at(who)
            .shows("Connection lost")
            .mentions("Both clocks are stopped");
    }
    party.wait(70);
    party.at(GUEST).moves("h9").mentions("will be sent then");
    party.is_cut = false;
    party.wait(1);
    assert_eq!(party.at(HOST).lacks("Connection lost").played(), "h8 h9");
    assert_eq!(party.at(HOST).play().ending(), None);
}

#[test]
fn either_side_or_both_can_be_killed_and_continue() {
    let mut party = Party::gomoku();
    for (killed, points) in [
        (&[HOST][..], "h8 h9"),
        (&[GUEST], "i8 i9"),
        (&[HOST, GUEST], "j8 j9"),
    ] {
        for &who in killed {
            party.restart(who).shows("online: ");
        }
        party.wait(6);
        for &who in killed {
            assert!(party.rigs[who].app.shared.current.online.is_none());
            party.at(who).choose("Continue");
        }
        party.wait(1);
        party.play(HOST, points);
    }
    for who in [HOST, GUEST] {
        assert_eq!(party.at(who).played(), "h8 h9 i8 i9 j8 j9");
        assert_eq!(party.at(who).saved_games().len(), 1);
    }
}

#[test]
fn the_same_invitation_takes_the_seat_again_and_nobody_else_gets_it() {
    let mut party = Party::gomoku();
    let invitation = party.invitation();
    party.play(HOST, "h8 h9");
    party.at(2).answer(&invitation);
    party
        .at(2)
        .mentions("Somebody else is already in this game");
    party.at(HOST).mentions("was turned away");

    party
        .at(GUEST)
        .keys("Esc")
        .choose("Tic-tac-toe")
        .keys("Right Space")
        .choose("Leave it")
        .mentions("kept in My games")
        .keys("Space");
    party.at(HOST).shows("小明 has left").moves("i8");
    party.at(2).choose("Try again");
    party.wait(1);
    party.at(2).mentions("This invitation has been used");
    party.restart(GUEST).answer(&invitation);
    assert_eq!(party.at(GUEST).played(), "h8 h9 i8");
    assert_eq!(party.at(GUEST).saved_games().len(), 2);
}

#[test]
fn an_ending_that_the_friend_has_not_seen_can_still_be_delivered() {
    let mut party = Party::gomoku();
    party.play(HOST, "h8");
    party.restart(HOST);
    party.wait(5);
    party
        .at(GUEST)
        .keys("X")
        .choose("Resign")
        .mentions("may not have seen the end");
    party.restart(GUEST).choose("Continue");
    party.at(HOST).choose("Continue");
    party.wait(1);
    party.at(HOST).shows("小明 resigned").keys("Ctrl-C");
    party
        .at(GUEST)
        .shows("Ann has left")
        .lacks("Rematch")
        .keys("Esc")
        .lacks("Continue");
    party.restart(GUEST).lacks("Continue");
}

#[test]
fn a_bad_peer_gets_a_clear_end_at_both_ends_and_the_game_goes_on() {
    let frame = |text: &str| wuziqi_remote::Frame::from(text.as_bytes().to_vec());
    for (bad, words) in [
        (
            Some(frame("GET / HTTP/1.1")),
            "something that makes no sense",
        ),
        (Some(frame(r#"{"wuziqi":99}"#)), "Both update"),
        (None, "far too long"),
    ] {
        let mut party = Party::gomoku();
        party.play(HOST, "h8");
        let connection = party.last_connection();
        party.tell(
            HOST,
            bad.map_or(News::HugeFrame(connection), |it| {
                News::Frame(connection, it)
            }),
        );
        party.at(HOST).shows("Not connected").mentions(words);
        party.at(GUEST).mentions(words).choose("Try again");
        party.play(GUEST, "h9 i8");
        assert_eq!(party.at(GUEST).played(), "h8 h9 i8");
    }
}

#[test]
fn a_link_that_cannot_start_says_why_and_can_be_tried_again() {
    let mut party = Party::hosting(GameKind::Gomoku, Choices::default());
    party.tell(HOST, News::Failed(LinkError::PortInUse(4000)));
    party.at(HOST).shows("using port 4000").choose("Try again");
    party.at(HOST).shows("Waiting for your friend");
}

#[test]
fn keys_that_cannot_be_used_are_named_and_left_alone() {
    let mut party = Party::gomoku();
    party.play(HOST, "h8");
    let folder = party.at(HOST).home.path().join("online");
    let file = fs::read_dir(folder)
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    for (text, words) in [(r#"{"version":9}"#, "a newer wuziqi"), ("{", "damaged")] {
        fs::write(&file, text).unwrap();
        party
            .restart(HOST)
            .choose("Continue")
            .mentions(words)
            .choose("Try again")
            .mentions(words);
        assert_eq!(fs::read_to_string(&file).unwrap(), text);
    }
    fs::remove_file(file).unwrap();
    let host = party
        .restart(HOST)
        .choose("Continue")
        .mentions("its keys are not here");
    host.choose("Resign").keys("Down Space").shows("You lost");
    assert!(host.host.link_orders.is_empty());
}

#[test]
fn a_friend_who_quits_in_their_own_turn_loses_on_time() {
    for (quitter, stayer) in [(HOST, GUEST), (GUEST, HOST)] {
        let mut party = Party::playing(GameKind::Gomoku, timed());
        party.play(HOST, ["h8 h9", "h8"][quitter]);
        party.at(quitter).keys("Ctrl-C");
        party
            .at(stayer)
            .mentions("their clock runs on")
            .wait(40.0)
            .shows("0:30");
        party.at(stayer).wait(31.0).shows("You won");
    }
}
