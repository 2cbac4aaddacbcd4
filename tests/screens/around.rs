//! What is around the board: warnings, menus, motion, labels and the graph.

use wuziqi_rules::Point;

use super::playing::BLACK_WINS;
use super::rig::Rig;
use crate::model::GameKind::{Gomoku, TicTacToe};
use crate::ui::board::Mark;
use crate::ui::look::{Depth, Tone};

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn in_colour(mut rig: Rig) -> Rig {
    rig.app.shared.look.depth = Depth::True;
    rig
}

/// A game against the computer, taken up after `moves`.
fn resumed(moves: &str) -> Rig {
    let mut rig = in_colour(Rig::start());
    let game = "(;GM[4]SZ[15]RU[Freestyle]WZV[1]WZFIRST[human]WZSECOND[level 1]WZSEED[1]";
    rig.paste(&format!("{game}{moves})")).keys("Space");
    rig.choose("Resume");
    rig
}

#[test]
fn a_four_against_the_player_is_called_out_until_it_is_stopped() {
    let mut rig = resumed(";B[gh];W[hh];B[aa];W[ih];B[ac];W[jh];B[ae];W[kh]");
    rig.shows("Computer threatens five!");
    assert_eq!(
        rig.scene().marks[&point("i8")],
        Mark::Shape(Some(4), Tone::Bad)
    );
    rig.moves("l8").work().lacks("threatens five");
}

#[test]
fn a_player_who_can_win_first_is_not_told_to_defend() {
    resumed(";B[aa];W[hh];B[ab];W[ih];B[ac];W[jh];B[ad];W[kh]")
        .shows("to move")
        .lacks("threatens five");
}

#[test]
fn what_the_computer_said_is_next_to_the_players() {
    let mut rig = resumed(";B[gh];W[hh]");
    rig.host.size = (120, 36);
    let screen = rig.moves("a1").work().screen();
    let row = |text| screen.lines().position(|row| row.contains(text)).unwrap();
    assert!(row("Computer played") - row("Level 1") <= 3, "{screen}");
}

#[test]
fn a_menu_leaves_the_board_in_sight() {
    for size in [(80, 24), (120, 36), (150, 45)] {
        let mut rig = Rig::two_players(Gomoku);
        rig.host.size = size;
        for keys in ["Space Tab", "Esc X"] {
            let pictures = &rig.keys(keys).shows("╭").frame().pictures;
            assert_eq!(pictures[0].covered, [], "{size:?} {keys}");
        }
    }
}

#[test]
fn the_start_screen_shows_the_board_that_the_game_has() {
    for size in [(80, 24), (120, 36), (150, 45)] {
        let mut rig = Rig::start();
        rig.host.size = size;
        let promised = (rig.frame().pictures[0].area, rig.scene().board.size());
        rig.keys("Space Space").shows("to move");
        assert_eq!(
            (rig.frame().pictures[0].area, rig.scene().board.size()),
            promised
        );
    }
}

#[test]
fn a_stone_lands_while_keys_go_on_and_then_nothing_ticks() {
    let mut rig = in_colour(Rig::two_players(Gomoku));
    assert_eq!(rig.keys("Space").scene().landing, Some((point("j10"), 0.0)));
    assert!(rig.app.wake_at().is_some());
    assert_eq!(rig.keys("Left Space").played(), "j10 i10");
    assert_eq!(rig.wait(0.15).scene().landing, None);
    assert_eq!(rig.app.wake_at(), None);
    assert_eq!(rig.keys("u").scene().landing, None);
}

#[test]
fn the_five_lights_up_within_a_third_of_a_second() {
    let mut rig = in_colour(Rig::two_players(Gomoku));
    let early = rig.moves(BLACK_WINS).wait(0.1).scene().glow;
    assert!(0.0 < early && early < 1.0);
    assert_eq!(rig.wait(0.2).scene().glow, 1.0);
    assert_eq!(rig.app.wake_at(), None);
}

#[test]
fn the_setting_stops_all_motion_and_is_remembered() {
    let mut first = Rig::start();
    first.choose("Settings").choose("Animation");
    let mut rig = in_colour(first.again());
    rig.keys("Space Space Space");
    assert_eq!(rig.scene().board.stones().count(), 1);
    assert_eq!(rig.scene().landing, None);
}

#[test]
fn a_replay_draws_labels_and_spells_out_long_ones() {
    let mut rig = Rig::start();
    rig.paste(include_str!("../samples/labels.sgf"))
        .keys("Home Right Right");
    let label = |text: &str| Mark::Label(text.into(), Tone::Accent);
    assert_eq!(rig.scene().marks[&point("g6")], label("Z"));
    rig.shows("Z · · 7").keys("Left").lacks("Z ·");
    rig.paste("(;GM[4]SZ[15]LB[aa:best\x1b[2J move][zz:off][bb:][nonsense])")
        .shows("a15 best[2J move");
    assert_eq!(rig.scene().marks.len(), 1);
}

#[test]
fn a_click_on_a_mistake_under_the_graph_goes_to_it() {
    let mut rig = Rig::two_players(TicTacToe);
    rig.moves("b2 b3 a3 c1 a1 a2 c3")
        .choose("Review")
        .choose("Go through every move")
        .work();
    rig.keys("Home")
        .shows("▴0")
        .click("2?")
        .shows("▴2")
        .shows("a blunder");
}

#[test]
fn the_longest_rule_is_whole_at_the_usual_size() {
    let mut rig = Rig::start();
    rig.paste(include_str!("../samples/labels.sgf"))
        .shows("no 3-3, 4-4 or overline for Black");
}
