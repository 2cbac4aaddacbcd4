//! The start screen, and the screens that it leads to first: Play a friend, and Learn.

use super::playing::BLACK_WINS;
use super::rig::Rig;
use crate::app::Launch;
use crate::locale::Language;
use crate::model::GameKind::{Gomoku, TicTacToe};
use crate::model::Player;

/// The label of each row in turn, going down from the selected one until the list comes round.
fn entries(rig: &mut Rig) -> Vec<String> {
    let mut labels = Vec::new();
    loop {
        let screen = rig.screen();
        let row = screen.split("▸ ").nth(1).unwrap().lines().next().unwrap();
        let label = row.split("  ").next().unwrap().to_owned();
        if labels.contains(&label) {
            return labels;
        }
        labels.push(label);
        rig.keys("Down");
    }
}

#[test]
fn continue_comes_first_and_only_when_there_is_a_game() {
    let usual = "Gomoku, Tic-tac-toe, Play a friend, Learn, Study, My games, Settings, Help, Quit";
    let mut rig = Rig::start();
    assert_eq!(entries(&mut rig).join(", "), usual);
    assert_eq!(rig.keys("Space Space Space").played(), "j10");
    let listed = entries(rig.keys("Esc Home").shows("Gomoku, move 2"));
    assert_eq!(listed.join(", "), format!("Continue, {usual}"));
}

#[test]
fn every_entry_and_its_words_fit_under_the_logo_at_80_by_24() {
    for language in Language::ALL {
        let mut rig = Rig::two_players(Gomoku);
        rig.keys("Space Esc").app.shared.look.language = language;
        let quit = rig.app.shared.look.label("start-quit");
        for _ in 0..10 {
            let stops = |rig: &mut Rig| rig.screen().matches(['.', '。', '？']).count();
            let usual = stops(rig.keys("Down").shows("█").shows(&format!(" {quit}\n")));
            rig.host.size = (80, 60);
            assert_eq!(usual, stops(&mut rig), "{}", rig.screen());
            rig.host.size = (80, 24);
        }
    }
}

#[test]
fn the_logo_has_the_chinese_name_except_in_english_ascii() {
    let mut rig = Rig::start();
    rig.shows("▀ 五").shows("子").shows("棋");
    rig.app.shared.look.language = Language::SimplifiedChinese;
    rig.snapshot("start-chinese").app.shared.look.ascii = true;
    rig.shows("五 子 棋").app.shared.look.language = Language::English;
    assert!(rig.shows("W U Z I Q I").screen().is_ascii());
}

#[test]
fn a_friend_here_plays_either_game_and_leaves_the_usual_opponent_alone() {
    let mut rig = Rig::start();
    rig.choose("Play a friend").snapshot("friend").keys("Space");
    rig.shows("Not given").keys("Space Space");
    assert!(rig.play().terms.is_shared() && rig.played() == "j10");
    rig.keys("Esc").choose("Play a friend");
    rig.keys("Space Right Space Space");
    assert!(rig.play().terms.is_shared() && rig.played() == "b2");
    for game in ["Gomoku", "Tic-tac-toe"] {
        let mut rig = rig.again();
        rig.choose(game).keys("Space");
        let [_, opponent] = &rig.play().terms.players;
        assert!(matches!(opponent, Player::Computer(_)), "{game}");
    }
}

#[test]
fn each_row_of_learn_is_one_step_and_one_esc_away() {
    let mut rig = Rig::launch(Rig::start().home, Launch::Learn, 1);
    rig.snapshot("learn");
    for (row, screen) in [
        ("The course", "Start the course"),
        ("Puzzles", "Puzzle ·"),
        ("My progress", "Levels beaten"),
        ("Choose a theme", "Theme"),
    ] {
        rig.choose(row).shows(screen).keys("Esc");
    }
    rig.choose("My mistakes")
        .mentions("None from a review is waiting");
    rig.keys("Esc").shows("Play a friend");
}

#[test]
fn the_way_to_the_menu_speaks_of_the_pieces_of_the_game_and_is_no_error() {
    for (kind, piece) in [(Gomoku, "stone"), (TicTacToe, "mark")] {
        let mut rig = Rig::two_players(kind);
        rig.keys("Space").mentions(&format!("twice on a {piece}."));
        rig.keys("Space")
            .shows("Press Space again")
            .lacks("already")
            .lacks("twice");
        let red = rig.app.shared.look.theme().page.bad.into();
        assert!(rig.frame().cells.content.iter().all(|cell| cell.fg != red));
        rig.keys("Space").shows("▸ Back to the board");
    }
}

#[test]
fn the_result_offers_study_and_esc_comes_back_to_it() {
    let mut rig = Rig::two_players(Gomoku);
    rig.moves(BLACK_WINS).choose("Study the game");
    rig.shows("Move 9 of 9").keys("Left");
    assert_eq!(rig.scene().board.stones().count(), 8);
    rig.keys("Esc").shows("Rematch");
}
