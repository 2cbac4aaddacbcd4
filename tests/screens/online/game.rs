//! The game itself.

use wuziqi_rules::{Ending, OpeningRule};

use super::party::{GUEST, HOST, Party};
use super::timed;
use crate::app::Event;
use crate::model::{Choices, GameKind};
use crate::tests::openings::under;
use crate::tests::rig::Rig;
use crate::ui::Key;

#[test]
fn both_keep_the_game_review_it_and_play_again_with_colours_changed() {
    let mut party = Party::playing(GameKind::TicTacToe, Choices::default());
    party.at(GUEST).moves("a1").shows("not your turn");
    party.play(HOST, "b2 b3 a3 c1 a1 a2 c3");
    party
        .at(HOST)
        .shows("You won")
        .lacks("rating")
        .choose("Rematch")
        .shows("You have asked");
    party
        .at(GUEST)
        .shows("You lost")
        .choose("Review the game")
        .work()
        .shows("Find the move")
        .shows("Ann wants a rematch");
    party.at(GUEST).keys("Esc").choose("Accept the rematch");
    party.play(GUEST, "a1 b2");
    party.at(HOST).shows("You 1 – 0 小明");
    for who in [HOST, GUEST] {
        assert_eq!(party.at(who).played(), "a1 b2");
        assert!(
            party
                .at(who)
                .app
                .shared
                .journals
                .history
                .ratings()
                .last()
                .is_none()
        );
        assert_eq!(party.at(who).saved_games().len(), 2);
    }
    party
        .restart(GUEST)
        .choose("My games")
        .shows("Ann")
        .shows("You lost")
        .shows("Unfinished");
}

#[test]
fn swap2_is_played_by_its_rules() {
    let mut party = Party::playing(
        GameKind::Gomoku,
        Choices {
            swap2: true,
            ..timed()
        },
    );
    party.at(HOST).moves("j10 k10 j12");
    party.at(GUEST).choose("Take Black");
    party.at(HOST).shows("小明 took Black");
    party.play(HOST, "a1 b1");
    assert_eq!(party.at(HOST).played(), "j10 k10 j12 a1 b1");
}

#[test]
fn every_opening_rule_is_played_through() {
    let mut rng = rand::SeedableRng::seed_from_u64(5);
    for &opening in OpeningRule::ALL {
        let mut party = Party::playing(GameKind::Gomoku, under(opening));
        while let Some(act) = party.at(HOST).any_act(&mut rng) {
            let is_hosts = party.at(HOST).play().humans_turn();
            party.at(if is_hosts { HOST } else { GUEST }).perform(act);
            party.at(GUEST);
        }
        let hosts = party.at(HOST).play().opening().clone();
        assert_eq!(*party.at(GUEST).play().opening(), hosts);
    }
}

#[test]
fn a_guest_takes_offers_back_without_asking_and_the_host_sees_them() {
    let mut party = Party::playing(GameKind::Gomoku, under(OpeningRule::Yamaguchi));
    party.at(HOST).moves("h8 h9 j10").keys("Right Right Space");
    party
        .at(GUEST)
        .shows("Ann named 3 offers.")
        .choose("Take Black");
    party.at(HOST).moves("i9");
    party.at(GUEST).moves("a1 a2").keys("u").moves("a3 a4");
    assert_eq!(party.at(HOST).lacks("undo").offers(), "a1 a3");
    party.at(GUEST).choose("Change an offer").moves("a1");
    party.at(HOST);
    assert_eq!(party.restart(GUEST).offers(), "a3 a4");
    party.at(GUEST).choose("Continue");
    party.wait(5);
    party.at(GUEST).moves("a5").choose("Hand over");
    party.at(HOST).shows("小明 made 3 offers.").keys("Up Space");
    party.at(GUEST).shows("Ann kept offer 2, a4.");
}

#[test]
fn an_undo_and_a_draw_need_consent_which_space_and_arrows_can_give() {
    let mut party = Party::gomoku();
    party
        .at(HOST)
        .keys("Space Space Space")
        .choose("Ask for an undo");
    party
        .at(GUEST)
        .shows("Ann asks for an undo")
        .keys("Space Space")
        .choose("Refuse the undo");
    party.at(HOST).shows("says the move stands").keys("u");
    party.at(GUEST).keys("Space Space").choose("Allow the undo");
    assert_eq!(party.at(HOST).shows("let you take it back").played(), "");

    party
        .at(HOST)
        .moves("h8")
        .keys("Space Space")
        .choose("Offer a draw");
    party
        .at(GUEST)
        .shows("Ann offers a draw")
        .moves("h9")
        .lacks("offers a draw");
    party.at(GUEST).keys("Space Space").choose("Offer a draw");
    party.at(HOST).keys("Space Space").choose("Accept the draw");
    for who in [HOST, GUEST] {
        assert_eq!(
            party.at(who).shows("agreed to a draw").play().ending(),
            Some(Ending::DrawAgreed)
        );
    }
}

#[test]
fn a_request_shows_its_answers_and_leaves_the_keys_with_the_board() {
    let mut party = Party::gomoku();
    party.at(HOST).keys("Space u");
    let guest = party.at(GUEST);
    guest.shows("Allow the undo").lacks("▸ Allow").lacks("mark");
    assert_eq!(guest.keys("Left").cursor(), "i10");
    guest.click("Refuse the undo").lacks("Allow the undo");
    party.at(HOST).shows("says the move stands").keys("u");
    party.at(GUEST).click("Allow the undo");
    assert_eq!(party.at(HOST).played(), "");
}

#[test]
fn chat_breaks_between_words_as_it_is_typed_and_once_it_is_sent() {
    let line = "remarkable combination, congratulations on outmanoeuvring everybody";
    let mut party = Party::gomoku();
    let is_whole = |rig: &mut Rig| line.split(' ').for_each(|word| _ = rig.shows(word));
    is_whole(party.at(HOST).keys("/").paste(line));
    party.at(HOST).keys("Enter");
    is_whole(party.at(GUEST));
}

#[test]
fn resigning_needs_no_turn() {
    let mut party = Party::gomoku();
    party
        .at(GUEST)
        .keys("Tab")
        .choose("Resign")
        .choose("Resign")
        .shows("You resigned");
    party.at(HOST).shows("You won").shows("小明 resigned");
}

#[test]
fn chat_is_text_in_any_script_and_reaches_any_screen() {
    let mut party = Party::gomoku();
    party.at(GUEST).keys("/ 你好 Space").paste("h8\x1b[2J");
    // The line being typed outlasts a move.
    party.play(HOST, "j10");
    party.at(GUEST).keys("Enter").shows("You: 你好 h8[2J");
    party.at(HOST).shows("小明: 你好 h8[2J").keys("Esc");
    party
        .at(GUEST)
        .keys("Space Space")
        .choose("Quick message")
        .choose("Good move");
    party
        .at(HOST)
        .shows("小明: Good move!")
        .keys("Right")
        .choose("Read all")
        .shows("你好");
    assert_eq!(party.at(HOST).played(), "j10");
    party.at(HOST).host.size = (40, 20);
    party.at(HOST).keys("Esc").shows("小明: Good move!");
}

#[test]
fn a_line_that_is_too_long_is_kept_to_be_shortened() {
    let mut party = Party::gomoku();
    party
        .at(GUEST)
        .keys("/")
        .paste(&"长".repeat(201))
        .keys("Enter")
        .mentions("200 characters");
    party.at(HOST).lacks("长");
    party.at(GUEST).send(Event::Key(Key::Backspace));
    party.at(GUEST).keys("Enter");
    party.at(HOST).shows("长");
}

#[test]
fn the_bell_rings_only_after_a_long_wait() {
    let mut party = Party::gomoku();
    party.wait(5);
    party.play(HOST, "h8 h9");
    assert_eq!(party.at(GUEST).host.bells, 0);
    party.wait(10);
    party.play(HOST, "i8");
    party.wait(2);
    assert_eq!(party.at(GUEST).host.bells, 1);
}

#[test]
fn the_coach_is_silent_until_the_end() {
    let mut party = Party::gomoku();
    party.at(GUEST).app.shared.settings.threats = true;
    party.play(HOST, "h8 a1 i8 a3 j8 a5 k8");
    let guest = party.at(GUEST);
    assert!(guest.scene().marks.is_empty());
    guest
        .lacks("five!")
        .lacks("four")
        .keys("!")
        .mentions("are off")
        .keys("Tab")
        .lacks("Hint")
        .keys("Esc");
    let try_everything = |rig: &mut Rig| {
        for keys in ["A", "R", "w", "!", "/"] {
            rig.keys(keys).mentions("are off");
        }
        rig.keys("Space")
            .choose("Play on from here")
            .mentions("are off");
        rig.click("· · ·").mentions("are off");
        assert!(rig.host.jobs.is_empty());
    };
    try_everything(guest.paste("h8 a1 i8 a3 j8 a5 k8"));
    // Nor does putting the game aside for another help.
    guest
        .keys("Esc Esc")
        .choose("Tic-tac-toe")
        .keys("Right Space")
        .choose("Leave it")
        .keys("Esc");
    try_everything(guest.choose("My games").keys("Space"));
    guest.keys("Space").choose("Resume this game");
    party.at(GUEST).moves("g8");
    party.at(HOST).moves("l8");
    party
        .at(GUEST)
        .shows("You lost")
        .paste("h8 h9")
        .keys("A")
        .lacks("are off");
    assert!(!party.at(GUEST).host.jobs.is_empty());
    assert_eq!(party.at(GUEST).saved_games().len(), 1);
}

#[test]
fn an_analysis_ends_when_a_friend_sits_down() {
    let mut party = Party::hosting(GameKind::Gomoku, timed());
    let invitation = party.invitation();
    assert_eq!(
        party
            .at(HOST)
            .keys("Esc")
            .paste("h8 h9")
            .keys("A")
            .searches(),
        1
    );
    party.at(GUEST).answer(&invitation);
    party.at(GUEST).choose("Accept and play");
    assert!(party.at(HOST).play().bars_help());
    assert_eq!(party.at(HOST).lacks("chances").searches(), 0);
}

#[test]
fn the_clock_runs_whatever_screen_is_on_top() {
    let mut party = Party::playing(GameKind::Gomoku, timed());
    party.play(HOST, "h8");
    party.at(GUEST).keys("Esc").choose("Settings");
    party.wait(20);
    party.at(GUEST).shows("Your move online 0:40");
    party.at(HOST).shows("0:40").keys("?");
    party.wait(41);
    party.at(HOST).keys("Esc").shows("小明 ran out of time");
    party
        .at(GUEST)
        .keys("Esc")
        .choose("Continue")
        .shows("You ran out of time");
}
