//! From the invitation to the first stone.

use std::fs;

use super::party::{GUEST, HOST, Party, home_of};
use super::timed;
use crate::app::Launch;
use crate::model::{Choices, GameKind, Order};
use crate::tests::rig::Rig;

fn keys_files(rig: &Rig) -> Vec<std::path::PathBuf> {
    let files = fs::read_dir(rig.home.path().join("online"))
        .into_iter()
        .flatten();
    files.map(|file| file.unwrap().path()).collect()
}

#[test]
fn arrows_space_and_a_paste_lead_to_a_game() {
    let mut party = Party::with(Launch::Start);
    party
        .at(HOST)
        .keys("Space Right Right")
        .shows("A friend, online");
    assert!(
        party
            .rigs
            .iter()
            .all(|rig| rig.app.shared.current.online.is_none())
    );
    party.at(HOST).keys("Space");
    party
        .at(HOST)
        .shows("Waiting for your friend")
        .keys("Space")
        .shows("Copied");
    let invitation = party.at(HOST).host.clipboard.clone().unwrap();
    party.at(HOST).shows(&invitation);

    let (start, end) = invitation.split_at(9);
    let chat = format!("Ann: come and play! {}\n {end} :)", start.to_uppercase());
    party.at(GUEST).choose("Settings").answer(&chat);
    party
        .at(GUEST)
        .shows("Ann invites you")
        .shows("You are White")
        .shows("No clock");
    party.at(HOST).shows("小明 is here");
    assert!(party.at(GUEST).app.shared.current.live.is_none());
    party.at(GUEST).keys("Space");
    party.at(HOST).keys("Space").shows("小明 is thinking");
    party.at(GUEST).shows("Ann played j10");
    assert_eq!(party.at(HOST).host.bells, 1);
}

#[test]
fn play_a_friend_invites_and_joins_by_a_paste_or_by_typing() {
    for is_typed in [false, true] {
        let mut party = Party::with(Launch::Start);
        let host = party.at(HOST).choose("Play a friend").choose("Invite");
        host.mentions("No relay is used").keys("Right Space");
        let invitation = party.invitation();
        let guest = party.at(GUEST).choose("Play a friend").select("Join");
        guest.paste("h8 h9").mentions("That is not an invitation");
        if is_typed {
            let (start, end) = invitation.split_at(9);
            guest.keys("Space").keys(start).keys("Enter");
            guest.mentions("cut short").paste(end).keys("Enter");
        } else {
            guest.paste(&invitation);
        }
        assert!(guest.app.shared.current.online.is_none());
        guest.choose("Yes, connect");
        party.at(GUEST).choose("Accept and play");
        party.at(HOST).shows("Tic-tac-toe").moves("b2");
        assert_eq!(party.at(GUEST).played(), "b2");
    }
}

#[test]
fn declining_costs_the_guest_nothing_and_leaves_the_invitation_good() {
    let choices = Choices {
        side: Order::Second,
        swap2: true,
        ..timed()
    };
    let mut party = Party::hosting(GameKind::Gomoku, choices);
    let invitation = party.invitation();
    party
        .at(GUEST)
        .keys("Space Right Space Space")
        .answer(&invitation);
    party
        .at(GUEST)
        .shows("Swap2")
        .shows("1+0")
        .shows("You set the opening")
        .choose("No, thanks");
    party.at(HOST).mentions("The invitation is still good");
    assert_eq!(party.at(GUEST).choose("Continue").played(), "j10");
    assert!(keys_files(party.at(GUEST)).is_empty());
    party.at(2).answer(&invitation);
    party.at(2).choose("Accept");
    party.at(HOST).shows("Eve places stone 1");
}

#[test]
fn the_host_is_called_to_the_board_from_any_screen_even_after_a_kill() {
    let mut party = Party::hosting(GameKind::TicTacToe, Choices::default());
    let invitation = party.invitation();
    party.restart(HOST).shows("your invitation");
    assert!(party.rigs[HOST].host.link_orders.is_empty());
    party.at(HOST).choose("Continue");
    party
        .at(HOST)
        .shows(&invitation)
        .keys("Esc")
        .choose("Settings");
    party.at(GUEST).answer(&invitation);
    party.at(GUEST).choose("Accept");
    party.play(HOST, "b2");
    assert_eq!(party.at(GUEST).played(), "b2");
    assert_eq!(
        (
            party.at(HOST).host.bells,
            party.at(HOST).saved_games().len()
        ),
        (1, 1)
    );
}

#[test]
fn an_invitation_that_comes_to_nothing_leaves_nothing() {
    for keys in ["Down Space", "Esc Down Down Space Right Space"] {
        let mut party = Party::hosting(GameKind::Gomoku, Choices::default());
        assert_eq!(keys_files(party.at(HOST)).len(), 1);
        let host = party.at(HOST).keys(keys);
        assert!(
            host.app.shared.current.online.is_none(),
            "{}",
            host.screen()
        );
        assert!(keys_files(host).is_empty() && host.saved_games().is_empty());
        host.again().lacks("Continue");
    }
}

#[test]
fn a_paste_that_cannot_be_joined_says_why_and_starts_no_link() {
    let mut party = Party::gomoku();
    let invitation = party.invitation();
    party
        .at(HOST)
        .paste(&invitation)
        .mentions("your own invitation");
    let other = Party::hosting(GameKind::Gomoku, Choices::default()).invitation();
    party
        .at(GUEST)
        .answer(&other)
        .mentions("Leave your online game?")
        .keys("Space");
    party.play(HOST, "h8 h9");
    assert_eq!(party.at(HOST).played(), "h8 h9");

    // No rig has a network, so nothing is contacted for this one.
    let mut host = Rig::start();
    let public = host
        .keys("Space Right Right Space Down Space c")
        .host
        .clipboard
        .clone()
        .unwrap();
    let mut rig = Rig::launch(home_of("Bo"), Launch::Start, 1);
    rig.paste(&invitation[..invitation.len() - 3])
        .mentions("mistyped or cut short");
    rig.paste(&public).mentions("needs the public relays");
    fs::write(rig.home.path().join("settings.toml"), "relay = none").unwrap();
    let mut broken = rig.again();
    broken.paste(&public).mentions("not clear which relay");
    assert!(rig.host.link_orders.is_empty() && broken.host.link_orders.is_empty());
}

#[test]
fn each_wait_comes_to_say_what_to_try() {
    let mut host = Rig::start();
    host.keys("Space Right Right Space Down Space");
    host.send(crate::app::Event::Link(
        1,
        wuziqi_remote::Event::Listening(Vec::new()),
    ));
    host.shows("Reaching the relay")
        .shows("public relays")
        .wait(10.0)
        .shows("The relay does not answer");
    for news in [
        wuziqi_remote::Event::Relay(true),
        wuziqi_remote::Event::Listed(false),
    ] {
        host.send(crate::app::Event::Link(1, news));
    }
    host.shows("cannot find you")
        .mentions("not a SOCKS one")
        .lacks("Waiting");

    let mut party = Party::hosting(GameKind::Gomoku, Choices::default());
    let invitation = party.invitation();
    party.is_cut = true;
    party
        .at(GUEST)
        .answer(&invitation)
        .keys("Space")
        .shows("Looking for your friend")
        .lacks("No answer");
    party.wait(30);
    party.at(GUEST).shows("No answer yet");
    party.at(HOST).shows("0:30").shows("firewall");
}

#[test]
fn relay_and_address_are_settings() {
    let mut rig = Rig::start();
    rig.choose("Settings")
        .choose("Relay")
        .keys("nowhere Enter")
        .mentions("A relay looks like");
    rig.keys("Esc Space none Enter")
        .choose("Address")
        .keys("here Enter")
        .mentions("An address looks like");
    rig.keys("Esc Space 127.0.0.1:0 Enter");
    let text = fs::read_to_string(rig.home.path().join("settings.toml")).unwrap();
    assert_eq!(
        text,
        "version = 1\nrelay = \"none\"\nlisten = \"127.0.0.1:0\"\n"
    );
}

#[cfg(unix)]
#[test]
fn keys_are_for_their_owner_alone_and_in_no_game() {
    use std::os::unix::fs::PermissionsExt;
    let mut party = Party::gomoku();
    party.play(HOST, "h8 h9");
    for who in [HOST, GUEST] {
        let rig = party.at(who);
        let file = keys_files(rig).remove(0);
        assert_eq!(
            fs::metadata(&file).unwrap().permissions().mode() & 0o777,
            0o600
        );
        let stored: serde_json::Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
        assert_eq!(stored["version"], 1);
        let (keys, game) = (
            &stored["keys"],
            fs::read_to_string(&rig.saved_games()[0]).unwrap(),
        );
        for secret in [&keys["secret"], &keys["peer"], &keys["invitation"]["code"]] {
            assert!(!game.contains(secret.as_str().unwrap()), "{game}");
        }
        assert!(
            game.contains("PB[Ann]") && game.contains("PW[小明]") && !game.contains("127.0"),
            "{game}"
        );
    }
}

#[test]
fn a_typed_clock_is_offered_and_played_with() {
    let mut party = Party::with(Launch::Start);
    party.at(HOST).go_to_clock().keys("2.5+0.5 Enter");
    party.at(HOST).select("Opponent").keys("Right Right Space");
    let invitation = party.invitation();
    party.at(GUEST).answer(&invitation);
    party.at(GUEST).shows("2.5+0.5").keys("Space");
    for who in [HOST, GUEST] {
        assert_eq!(party.at(who).play().terms.clock, "2.5+0.5".parse().ok());
    }
}

#[test]
fn an_invitation_explains_its_opening_rule() {
    for &opening in &wuziqi_rules::OpeningRule::ALL[1..] {
        let mut party = Party::hosting(GameKind::Gomoku, crate::tests::openings::under(opening));
        let invitation = party.invitation();
        party.at(GUEST).answer(&invitation);
        let guest = party.at(GUEST).lacks("Either may");
        if opening == wuziqi_rules::OpeningRule::Rif {
            guest.mentions("Nobody may pass until move 6");
        }
        for language in crate::locale::Language::ALL {
            guest.app.shared.look.language = language;
            let (look, screen) = (guest.app.shared.look, guest.screen());
            let margin = |row: &str| row.rfind('·').map_or(0, |at| at + '·'.len_utf8());
            let is_said = |it: &char| !it.is_whitespace() && !"·+".contains(*it);
            let rows = screen.lines().map(|row| &row[margin(row)..]);
            let panel: String = rows.flat_map(str::chars).filter(is_said).collect();
            let text = look.label(&format!("opening-{}-text", opening.name()));
            let start: String = text.chars().filter(is_said).take(8).collect();
            // The last sentence has not been pushed off the screen.
            let last = look.label("terms-no-help");
            let end = &last[last.char_indices().nth_back(2).unwrap().0..];
            assert!(panel.contains(&start) && panel.contains(end), "{screen}");
        }
    }
}

#[test]
fn nobody_is_contacted_before_a_yes_which_is_remembered_for_hosting() {
    let mut host = Rig::start();
    host.keys("Space Right Right Space")
        .shows("iroh.link")
        .mentions("learn your IP address");
    host.keys("Space Space Space Space Enter Enter");
    assert!(host.host.link_orders.is_empty());
    host.choose("Yes, go online").keys("c");
    assert!(!host.host.link_orders.is_empty());
    let invitation = host.host.clipboard.clone().unwrap();
    host.keys("Down Space");
    host.again()
        .choose("Gomoku")
        .keys("Space")
        .shows("Invite a friend");

    // Not even somebody who hosts has agreed to contact a stranger.
    let mut guest = host.again();
    guest
        .paste(&invitation)
        .shows("Contact whoever wrote it?")
        .keys("Space");
    assert!(guest.host.link_orders.is_empty());
    assert!(!guest.answer(&invitation).host.link_orders.is_empty());
}

#[test]
fn keys_go_when_a_game_is_over_for_both_and_come_back_for_a_rematch() {
    let mut party = Party::playing(GameKind::TicTacToe, Choices::default());
    let counts = |party: &mut Party| [HOST, GUEST].map(|who| keys_files(party.at(who)).len());
    party.play(HOST, "a1 b1 a2 b2 a3");
    assert_eq!(counts(&mut party), [0, 0]);
    party.at(HOST).choose("Rematch");
    assert_eq!(counts(&mut party), [1, 1]);
    party.at(GUEST).keys("Ctrl-C");
    assert_eq!(counts(&mut party), [0, 0]);
    party.restart(GUEST).lacks("Continue");
    party.restart(HOST).lacks("Continue");
}

#[test]
fn whoever_is_killed_while_a_rematch_is_asked_for_finds_the_way_back() {
    for killed in [HOST, GUEST] {
        let mut party = Party::playing(GameKind::TicTacToe, Choices::default());
        party.play(HOST, "a1 b1 a2 b2 a3");
        party.at(HOST).choose("Rematch");
        party.at(GUEST);
        party.restart(killed).choose("Continue");
        party.wait(6);
        party.at(GUEST).choose("Accept the rematch");
        party.play(GUEST, "b2");
        assert_eq!(party.at(HOST).played(), "b2");
    }
}
