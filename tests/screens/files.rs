//! Autosave, My games, replay and settings.

use std::fs;

use super::playing::BLACK_WINS;
use super::rig::Rig;
use crate::model::GameKind::{Gomoku, TicTacToe};
use crate::model::{Choices, Level, Order, Player};
use crate::ui::look::ThemeName;
use wuziqi_rules::Seat;

/// A run whose home holds `text` as the game last played.
pub fn with_latest(text: &str) -> Rig {
    let rig = Rig::start();
    fs::create_dir(rig.home.path().join("games")).unwrap();
    fs::write(rig.home.path().join("games/kept.sgf"), text).unwrap();
    fs::write(rig.home.path().join("latest"), "kept.sgf\n").unwrap();
    let mut rig = rig.again();
    rig.host.size = (120, 40);
    rig
}

#[test]
fn continue_resumes_the_same_players_in_the_same_file() {
    let mut rig = Rig::against(
        2,
        Choices {
            side: Order::Second,
            ..Choices::default()
        },
    );
    rig.work().moves("a1");
    let mut next = rig.again();
    next.shows("▸ Continue").keys("Space").shows("Level 2");
    assert_eq!(next.undated(), rig.undated());
    assert_eq!(next.work().position().moves().len(), 3);
    assert_eq!(next.saved_games().len(), 1);
}

#[test]
fn the_sample_of_format_version_1_resumes() {
    let mut rig = with_latest(include_str!("../samples/saved-game-1.sgf"));
    rig.keys("Space").shows("4:41");
    let session = rig.play();
    assert_eq!(
        session.terms.players,
        [Player::Computer(Level::numbered(4).unwrap()), Player::Human]
    );
    assert_eq!(
        session.seat_of(wuziqi_rules::Side::White),
        Some(Seat::Second)
    );
    assert!(session.assisted);
    assert_eq!(rig.played(), "h8 i9 j8 g7 h10");
}

#[test]
fn two_copies_never_overwrite_each_other() {
    let mut first = Rig::two_players(Gomoku);
    let mut second = first.moves("j10").again();
    first.moves("a1");
    second.keys("Space").moves("s19");
    first.moves("a2");
    let texts: Vec<_> = first
        .saved_games()
        .iter()
        .map(|file| fs::read_to_string(file).unwrap())
        .collect();
    assert_eq!(texts.len(), 2);
    assert!(
        texts.iter().any(|text| text.contains("B[ar]"))
            && texts.iter().any(|text| text.contains("W[sa]"))
    );
}

#[test]
fn a_failing_disk_is_reported_once_and_play_goes_on() {
    let mut rig = Rig::two_players(Gomoku);
    fs::write(
        rig.home.path().join("games"),
        "a file where the folder should be",
    )
    .unwrap();
    rig.moves("j10")
        .shows("Cannot save")
        .wait(5.0)
        .moves("j11 j12")
        .lacks("Cannot save")
        .shows("(not saved)");
    fs::remove_file(rig.home.path().join("games")).unwrap();
    rig.moves("j13").lacks("(not saved)");
    assert_eq!(rig.again().played(), "j10 j11 j12 j13");
}

#[test]
fn a_damaged_or_newer_game_is_reported_and_left_alone() {
    let newer = include_str!("../samples/saved-game-1.sgf").replace("WZV[1]", "WZV[2]");
    for text in ["(;GM[4]SZ[15];B[h", &newer] {
        let mut rig = with_latest(text);
        rig.shows("kept.sgf")
            .lacks("Continue")
            .keys("Space Space Space");
        assert_eq!(
            fs::read_to_string(rig.home.path().join("games/kept.sgf")).unwrap(),
            text
        );
    }
}

#[test]
fn a_comment_added_elsewhere_is_not_saved_over() {
    let text = include_str!("../samples/saved-game-1.sgf").replace("B[hh]", "B[hh]C[mine]");
    let mut rig = with_latest(&text);
    rig.keys("Space").moves("a1");
    assert_eq!(
        fs::read_to_string(rig.home.path().join("games/kept.sgf")).unwrap(),
        text
    );
    assert_eq!(rig.saved_games().len(), 2);
}

#[test]
fn my_games_scores_marks_replays_and_deletes() {
    let mut rig = Rig::game(TicTacToe, Player::Computer(Level::Easy), Choices::default());
    rig.moves("a1")
        .work()
        .keys("u")
        .moves("b2")
        .work()
        .keys("X")
        .choose("Resign")
        .keys("Esc");
    rig.choose("My games")
        .shows("Easy     0–0–1")
        .shows("You lost")
        .shows("assisted");
    rig.keys("Space")
        .shows("O wins by resignation")
        .keys("Left")
        .shows("Move 1 of 2");
    rig.keys("Space").choose("Delete").choose("Cancel");
    assert_eq!(rig.saved_games().len(), 1);
    rig.keys("Space")
        .choose("Delete")
        .choose("Delete")
        .shows("No games yet");
    assert!(rig.saved_games().is_empty());
}

#[test]
fn a_replay_has_comments_variations_and_numbers() {
    let mut rig = Rig::start();
    rig.paste("(;GM[4]SZ[9]RU[Standard]PB[Ann\x1b[2J];B[ee]C[The centre.](;W[ed];B[dd])(;W[ff]C[Also fine.];B[gg]))");
    rig.keys("Home Right")
        .snapshot("replay")
        .keys("Space")
        .choose("Variation B")
        .shows("Also fine.");
    rig.keys("Right Space")
        .choose("Copy...")
        .choose("Copy the moves");
    assert_eq!(rig.host.clipboard.as_deref(), Some("e5 f4 g3"));
    rig.keys("v").shows("Move 2 of 3").lacks("Also fine.");
    rig.keys("Space").choose("Play on").keys("Space");
    assert_eq!(rig.played(), "e5 e6");
    assert!(rig.play().humans_turn());
}

#[test]
fn pasted_text_says_what_was_assumed_or_what_is_wrong() {
    let mut rig = Rig::two_players(Gomoku);
    rig.moves(BLACK_WINS)
        .paste("h8 i9 zz")
        .shows("The pasted text is not a game");
    rig.paste(&format!("h8{}", " ".repeat(crate::app::LONGEST_PASTE)))
        .shows("over 16 MB");
    rig.paste("H8, I9")
        .shows("Move 2 of 2")
        .shows("15×15")
        .keys("Esc")
        .shows("Black wins");
}

#[test]
fn a_record_from_elsewhere_cannot_name_a_program_to_run() {
    let text = include_str!("../samples/saved-game-1.sgf")
        .replace("WZFIRST[level 4]", "WZFIRST[engine other]");
    let mut rig = Rig::start();
    rig.host.size = (120, 24);
    rig.paste(&text)
        .keys("Space")
        .choose("Resume")
        .shows("may not start a");
    assert_eq!(
        rig.play().terms.players[0],
        Player::Computer(Level::numbered(10).unwrap())
    );
}

#[test]
fn settings_and_last_choices_persist_and_comments_survive() {
    let rig = Rig::start();
    let file = rig.home.path().join("settings.toml");
    fs::write(&file, "\u{feff}# Mine.\r\ntheme = \"wood\" # For now.\r\n").unwrap();
    let mut rig = rig.again();
    rig.keys("Space Down Right Space Esc")
        .choose("Settings")
        .keys("Down Right");
    let text = fs::read_to_string(&file).unwrap();
    assert!(
        text.contains("# Mine.")
            && text.contains("\"classic\" # For now.")
            && text.contains("version = 1"),
        "{text}"
    );
    let mut next = rig.again();
    assert_eq!(next.app.shared.settings.theme, ThemeName::Classic);
    next.keys("Space Space").shows("Level 2");
}

#[test]
fn settings_saved_as_utf16_are_read() {
    let rig = Rig::start();
    let bytes: Vec<u8> = "\u{feff}threats = true\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    fs::write(rig.home.path().join("settings.toml"), bytes).unwrap();
    assert!(rig.again().app.shared.settings.threats);
}

#[test]
fn broken_settings_are_reported_with_their_line_and_never_overwritten() {
    for fault in [
        "theme = ",
        "theme = \"pink\"",
        "thme = 1",
        "version = 0",
        "gomoku.size = 40",
        "gomoku.level = 11",
    ] {
        let rig = Rig::start();
        let (file, text) = (
            rig.home.path().join("settings.toml"),
            format!("ascii = false\n\n{fault}\n"),
        );
        fs::write(&file, &text).unwrap();
        let mut rig = rig.again();
        rig.mentions("settings.toml, line 3")
            .choose("Settings")
            .keys("Down Right");
        assert_eq!(fs::read_to_string(&file).unwrap(), text);
    }
}

#[test]
fn the_next_variation_is_the_next_legal_one() {
    let mut rig = Rig::start();
    rig.paste("(;GM[4]SZ[15]RU[Freestyle];B[hh](;W[ii])(;W[hh])(;W[aa]))");
    rig.keys("v")
        .shows("└a15")
        .mentions("Variation B is skipped")
        .keys("v")
        .shows("┬i7");
}
