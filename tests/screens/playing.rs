//! From the start screen to the end of a game.

use std::rc::Rc;

use wuziqi_rules::{Point, Rule};

use super::rig::Rig;
use crate::app::Launch;
use crate::model::GameKind::{Gomoku, TicTacToe};
use crate::model::{Choices, Level, Order, Player};

pub const BLACK_WINS: &str = "j10 j9 k10 k9 l10 l9 m10 m9 n10";

fn second() -> Choices {
    Choices {
        side: Order::Second,
        ..Choices::default()
    }
}

#[test]
fn three_presses_of_space_place_a_stone_before_the_computer_answers() {
    let mut rig = Rig::start();
    rig.snapshot("start")
        .keys("Space")
        .snapshot("set-up")
        .keys("Space Space");
    assert_eq!(rig.played(), "j10");
    rig.shows("[●]")
        .keys("Left")
        .shows("[·]●)")
        .shows("Space move now");
    rig.work().shows("Computer played");
    assert_eq!(rig.position().moves().len(), 2);
}

#[test]
fn space_hurries_the_computer() {
    let mut rig = Rig::against(10, Choices::default());
    rig.keys("Space Space");
    assert_eq!(rig.host.stopped, [rig.host.jobs[0].0]);
    assert_eq!(rig.work().position().moves().len(), 2);
}

#[test]
fn a_game_looks_right_in_each_plain_style() {
    let mut rig = Rig::two_players(Gomoku);
    rig.moves("j10 k11 i11 k9 k10 i10")
        .keys("Right Right Right")
        .snapshot("gomoku");
    rig.app.shared.look.ascii = true;
    rig.snapshot("gomoku-ascii");
    let mut rig = Rig::two_players(TicTacToe);
    rig.moves("b2 a1 c3").keys("Left").snapshot("tictactoe");
    rig.app.shared.look.language = crate::locale::Language::SimplifiedChinese;
    rig.app.shared.look.ascii = true;
    rig.snapshot("tictactoe-ascii-chinese");
}

#[test]
fn the_cursor_stays_on_the_board_and_jumps_over_stones() {
    let mut rig = Rig::two_players(Gomoku);
    rig.moves("j10 k10 l10").keys("S-Left");
    assert_eq!(rig.cursor(), "i10");
    rig.keys("L");
    assert_eq!(rig.cursor(), "m10");
    rig.keys(&"h Up ".repeat(30)).keys("S-Up");
    assert_eq!(rig.cursor(), "a19");
}

#[test]
fn each_bad_entry_has_its_own_message_and_keeps_the_turn() {
    let mut rig = Rig::two_players(TicTacToe);
    rig.keys("2 Space 3 Enter");
    rig.moves("xyz").shows("is not a move");
    rig.moves("d1").shows("d1 is off the board");
    rig.moves("c2").shows("c2 is already occupied");
    rig.keys("a Esc").shows("Tic-tac-toe ·");
    assert_eq!(rig.played(), "c2");
}

#[test]
fn every_column_can_be_typed_although_some_letters_are_commands() {
    let mut rig = Rig::game(
        Gomoku,
        Player::Human,
        Choices {
            size: Some(22),
            ..Choices::default()
        },
    );
    let points: Vec<_> = (0..22)
        .map(|column| Point::new(column, column % 3).to_string())
        .collect();
    assert_eq!(rig.moves(&points.join(" ")).played(), points.join(" "));
}

#[test]
fn undo_after_the_end_resumes_play_and_the_game_counts_once() {
    let mut rig = Rig::two_players(Gomoku);
    rig.moves(BLACK_WINS).wait(1.0).snapshot("result");
    rig.keys("u")
        .shows("Black 0 – 0 White")
        .keys("y")
        .shows("Black 1 – 0 White");
    rig.choose("Undo").moves("i10").shows("Black 1 – 0 White");
    rig.choose("Rematch").shows("Black 1 – 0 White");
    assert_eq!(rig.played(), "");
}

#[test]
fn undo_against_the_computer_goes_back_to_the_players_turn() {
    let mut rig = Rig::against(1, second());
    let opening = rig.work().played();
    rig.keys("u").shows("nothing to undo");
    let both = rig.moves("a1").work().played();
    assert_eq!(rig.keys("u").played(), opening);
    assert_eq!(rig.keys("y").played(), both);
    assert!(rig.host.jobs.is_empty());
}

#[test]
fn a_stale_reply_is_dropped_after_undo_or_a_new_game() {
    for interruption in ["u", "Esc Down Space Space"] {
        for asks_for_hint in [false, true] {
            let mut rig = Rig::game(TicTacToe, Player::Computer(Level::Easy), Choices::default());
            rig.moves("a1");
            if asks_for_hint {
                rig.work().keys("!");
            }
            let replies = rig.replies();
            let before = rig.keys(interruption).played();
            replies.into_iter().for_each(|reply| rig.send(reply));
            assert_eq!(rig.played(), before);
            assert!(rig.host.stopped.len() == 1 && rig.scene().marks.is_empty());
        }
    }
}

#[test]
fn a_full_board_is_a_draw_and_a_win_on_the_last_square_is_a_win() {
    let points = (0..19).flat_map(|row| (0..19).map(move |column| Point::new(column, row)));
    let (black, white): (Vec<_>, Vec<_>) =
        points.partition(|it| (it.column() + 2 * it.row()) % 4 < 2);
    let mut rig = Rig::two_players(Gomoku);
    let mut game = rig.position().clone();
    for index in 0..360 {
        game.play([&black, &white][index % 2][index / 2]).unwrap();
    }
    let moves: Vec<_> = game.moves().iter().map(ToString::to_string).collect();
    rig.paste(&moves.join(" "))
        .keys("Space")
        .choose("Play on")
        .keys("Right Space");
    rig.moves(&black[180].to_string())
        .shows("Draw")
        .shows("The board is full");
    Rig::two_players(TicTacToe)
        .moves("a1 b1 c1 a2 b2 c2 b3 a3 c3")
        .shows("X wins");
}

#[test]
fn escape_keeps_the_game_and_a_second_one_quits() {
    let mut rig = Rig::against(1, Choices::default());
    rig.keys("Space Esc")
        .shows("▸ Continue")
        .keys("Space")
        .work();
    assert_eq!(rig.position().moves().len(), 2);
    assert!(!rig.keys("Esc").app.has_quit());
    assert!(rig.keys("Esc").app.has_quit());
}

#[test]
fn arrows_and_space_reach_the_game_menu_in_two_ways() {
    let mut rig = Rig::two_players(Gomoku);
    rig.keys("Space Space Space")
        .snapshot("menu")
        .choose("Undo");
    assert_eq!(rig.played(), "");
    rig.keys("Esc")
        .shows("▸ Continue")
        .keys("Right")
        .choose("Resign")
        .choose("Resign")
        .shows("White wins")
        .shows("Black resigned");
}

#[test]
fn a_seed_repeats_a_game_and_others_vary_it() {
    let game = |seed| {
        let players = [Player::Human, Player::Computer(Level::numbered(1).unwrap())];
        let launch = Launch::Game {
            kind: Gomoku,
            choices: second(),
            players,
        };
        let mut rig = Rig::launch(Rc::new(tempfile::tempdir().unwrap()), launch, seed);
        rig.work().moves("a1").work().moves("a3").work().played()
    };
    assert_eq!(game(7), game(7));
    assert!((1..5).any(|seed| game(seed) != game(7)));
}

#[test]
fn the_computer_says_which_line_it_blocks() {
    let mut rig = Rig::game(
        TicTacToe,
        Player::Computer(Level::Perfect),
        Choices::default(),
    );
    rig.moves("a1")
        .work()
        .moves("b1")
        .work()
        .mentions("Computer played c1, threatening three in a row and blocking your row.");
}

#[test]
fn an_overline_is_explained_where_it_does_not_win() {
    let mut rig = Rig::game(
        Gomoku,
        Player::Human,
        Choices {
            rule: Some(Rule::Standard),
            ..Choices::default()
        },
    );
    rig.moves("a1 a3 b1 b3 c1 c3 e1 e3 f1 g3 d1")
        .shows("exactly five in a row")
        .shows("Six or more in a row do not");
    assert!(rig.position().outcome().is_none());
}

#[test]
fn renju_marks_and_names_a_foul_and_allows_a_pass() {
    let mut rig = Rig::game(
        Gomoku,
        Player::Human,
        Choices {
            rule: Some(Rule::Renju),
            ..Choices::default()
        },
    );
    rig.moves("f8 a1 g8 a3 h9 a5 h10 a7").shows("● ● ×");
    rig.moves("h8").shows("h8 is forbidden").shows("double");
    assert!(rig.keys("Tab").choose("Pass").played().ends_with("a7 pass"));
}

#[test]
fn an_idle_game_asks_for_no_ticks() {
    let mut rig = Rig::two_players(Gomoku);
    assert_eq!(rig.moves("j10").app.wake_at(), None);
    rig.keys("u").moves(BLACK_WINS).wait(1.0);
    assert_eq!(rig.app.wake_at(), None);
}

#[test]
fn every_value_of_the_set_up_can_be_shown_and_comes_round_again() {
    for game in ["Gomoku", "Tic-tac-toe"] {
        let mut rig = Rig::start();
        rig.choose(game).choose("More options").keys("Home");
        while !rig.screen().contains("▸ Start") {
            let first = rig.screen();
            assert!(
                (0..20).any(|_| rig.keys("Right").screen() == first),
                "{first}"
            );
            rig.keys("Down");
        }
    }
}

#[test]
fn the_computers_reply_lands_whatever_screen_is_on_top() {
    for away in ["?", "Esc", "Esc Up Up Up Space"] {
        let mut rig = Rig::against(1, Choices::default());
        assert_eq!(
            rig.keys("Space").keys(away).work().position().moves().len(),
            2
        );
        assert!(rig.host.stopped.is_empty(), "{away}");
        assert_eq!(rig.again().played(), rig.played());
    }
}

#[test]
fn left_and_right_leave_a_list_where_it_is() {
    let mut rig = Rig::start();
    rig.keys("Left")
        .shows("▸ Gomoku")
        .keys("Right")
        .shows("▸ Gomoku");
    Rig::two_players(Gomoku)
        .moves(BLACK_WINS)
        .keys("Left")
        .shows("▸ Rematch");
}
