//! What a chat program, or a typist, may do to an invitation.

use std::time::Duration;

use wuziqi_remote::{Event, Invitation, InvitationError, Options, Relay, Session, Terms};
use wuziqi_rules::{OpeningRule, RuleSet, Seat};

fn invitation(relay: &str, addresses: &[&str]) -> Invitation {
    let terms = Terms::new(RuleSet::GOMOKU, OpeningRule::Free, None, Seat::First);
    let options = Options {
        relay: relay.parse().unwrap(),
        ..Options::default()
    };
    let mut host = Session::host(terms, options, [1; 32], Duration::ZERO);
    let addresses = addresses.iter().map(|it| it.parse().unwrap()).collect();
    host.handle(Event::Listening(addresses), Duration::ZERO);
    host.invitation().unwrap().clone()
}

fn every_kind() -> [Invitation; 6] {
    [
        invitation("public", &[]),
        invitation("none", &["192.168.1.20:50000"]),
        invitation("https://relay.example.org/", &[]),
        invitation("http://10.0.0.1:3340/Path", &[]),
        invitation(
            "none",
            &[
                "[fd00::1]:7",
                "10.0.0.1:8",
                "10.0.0.2:8",
                "10.0.0.3:8",
                "10.0.0.4:8",
            ],
        ),
        invitation(&format!("http://{}", "a".repeat(193)), &[]),
    ]
}

#[test]
fn it_is_one_short_word() {
    let words = every_kind().map(|it| it.to_string());
    assert_eq!(words[0], "wzq101t8v3cfv0t39ytdb5d37q0");
    assert_eq!([0, 1, 2].map(|kind| words[kind].len()), [27, 38, 56]);
    assert!(words.concat().bytes().all(|it| it.is_ascii_alphanumeric()));
}

#[test]
fn it_survives_a_chat_program() {
    for invitation in every_kind() {
        let word = invitation.to_string();
        let wide = |it| char::from_u32(u32::from(it) + 0xfee0).unwrap();
        for text in [
            word.to_uppercase(),
            format!(
                "{}\r\n> {}-\n\u{200b}{}",
                &word[..2],
                &word[2..13],
                &word[13..]
            ),
            word.chars().flat_map(|it| [it, ' ']).collect(),
            word.chars().map(wide).collect(),
            word.replace('0', "O").replace('1', "l"),
            format!("来下wzq吧：“{word}”。"),
            format!(
                "[10:02] Lan: not {} but wuziqi join {word} ok 123",
                &word[..20]
            ),
        ] {
            assert_eq!(text.parse(), Ok(invitation.clone()), "{text}");
        }
    }
}

#[test]
fn any_one_slip_is_noticed() {
    for invitation in &every_kind()[..3] {
        let word = invitation.to_string();
        for at in 4..word.len() {
            let (before, after) = (&word[..at], &word[at + 1..]);
            let others = ["", "2", "x", "u", "77"].map(|it| format!("{before}{it}{after}"));
            for text in others.iter().filter(|it| !it.starts_with(&word)) {
                assert_eq!(
                    text.parse::<Invitation>(),
                    Err(InvitationError::Mistyped),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn other_text_is_no_invitation() {
    let endless = "wzq".repeat(1_000_000);
    for text in [
        "",
        "h8 i9 j10",
        "(;GM[4]SZ[15];B[hh])",
        "wzq is a good game",
        "wzq1",
        &endless,
    ] {
        assert_eq!(text.parse::<Invitation>(), Err(InvitationError::Absent));
    }
}

#[test]
fn a_later_format_is_named_as_that() {
    let later = "wzq201t8v3cfv0t39ytdb64xx58".parse::<Invitation>();
    assert_eq!(later, Err(InvitationError::Newer));
}

#[test]
fn a_relay_is_a_word_or_a_plain_url() {
    for text in [
        "public",
        "none",
        "https://relay.example.org",
        "http://[::1]:3340",
    ] {
        assert_eq!(text.parse::<Relay>().unwrap().to_string(), text);
    }
    let long = format!("https://{}", "a".repeat(200));
    for text in [
        "",
        "example.org",
        "ftp://a",
        "https://",
        "https://a b",
        "https://\x1b[2J",
        &long,
    ] {
        assert!(text.parse::<Relay>().is_err(), "{text}");
    }
}
