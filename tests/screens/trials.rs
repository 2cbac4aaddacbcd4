//! Study, for somebody who only wants to try a move.

use super::rig::Rig;
use super::study::empty_board;
use crate::app::Event;
use crate::ui::Key;
use crate::ui::board::Mark;
use crate::ui::look::Depth;

const GAME: &str = "h8 i9 j10 g10 h9 h10 i10 g8 g9 f9 e8 k11 j9 j8 i8 k10 l9 m8";

fn game() -> Rig {
    let mut rig = Rig::start();
    rig.paste(GAME);
    rig
}

/// Two stones, after the sixth move.
fn trial() -> Rig {
    let mut rig = game();
    rig.keys("Home").keys(&"Right ".repeat(6)).moves("a1 b2");
    rig
}

impl Rig {
    pub fn keep(&mut self) -> &mut Self {
        self.send(Event::Key(Key::Ctrl('s')));
        self
    }

    fn row_of(&mut self, text: &str) -> usize {
        let row = self.screen().lines().position(|it| it.contains(text));
        row.unwrap_or_else(|| panic!("no {text:?} in\n{}", self.screen()))
    }
}

#[test]
fn the_game_stays_the_trunk() {
    let mut rig = trial();
    rig.snapshot("study-trial").lacks("of 8");
    assert_eq!(rig.row_of("h10┬i10") + 1, rig.row_of("└a1"));
    rig.keys("Left Left").shows("Move 6 of 18");
    assert_eq!(rig.row_of("h10┬i10") + 1, rig.row_of("└a1"));
    rig.keys("Right").shows("Move 7 of 18").lacks("Back to");
    // The fork has left the window.
    rig.keys("Down Right").moves("c3 d5 a7 b9 a11");
    assert_eq!(rig.row_of("j9") + 1, rig.row_of("a11"));
}

#[test]
fn up_and_down_go_between_variations_at_the_same_move() {
    let mut rig = trial();
    let tried = rig.stones();
    rig.keys("Up").shows("Move 8 of 18");
    rig.keys("Up").shows("Move 8 of 18");
    assert_eq!(rig.keys("Down").stones(), tried);
    let other = rig.keys("<").moves("o1").stones();
    rig.keys("Up").shows("Variation, move 7");
    assert!(rig.stones().contains("A1"));
    assert_eq!(rig.keys("Up Down Down Down").stones(), other);
    game()
        .keys("Up")
        .shows("Move 18 of 18")
        .shows("no variations");
}

#[test]
fn the_way_back_to_the_game_is_in_sight_whatever_else_goes_on() {
    for keys in ["", "P", "A", "A /", "w"] {
        let mut rig = trial();
        keys.split(' ').for_each(|key| _ = rig.keys(key).work());
        rig.click("Back to the game").shows("Move 6 of 18");
        rig.keys("Right").shows("Move 7 of 18");
    }
    trial().keys("Esc").shows("Move 6 of 18");
    let mut rig = trial();
    rig.keys("Space").choose("Back to the game");
    rig.shows("Move 6 of 18");
}

#[test]
fn moves_after_the_end_are_no_part_of_the_game_until_they_are_made_so() {
    let mut rig = game();
    rig.moves("a1 b2").shows("Variation, move 20");
    assert_eq!(rig.row_of("m8─┐") + 1, rig.row_of("└a1"));
    rig.keys("Up").shows("Move 18 of 18").keys("Home");
    rig.send(Event::Key(Key::End));
    rig.shows("Move 18 of 18").keys("Down M");
    assert_eq!(rig.shows("Move 19 of 20").studies().len(), 1);
}

#[test]
fn a_trial_is_a_study_once_something_is_written_or_it_is_kept() {
    let mut rig = trial();
    rig.keys("u y T x").shows("Not saved").keys("Esc Esc");
    assert!(rig.shows("My games").studies().is_empty());
    for keys in ["C why Esc", "C why Ctrl-C", "I Down Space Ann Enter", "M"] {
        assert!(
            trial().keys(keys).study_text().contains("B[ao];W[bn]"),
            "{keys}"
        );
    }
    let mut rig = trial();
    rig.click("Not saved").shows("Study saved").moves("c3");
    assert!(rig.study_text().contains("W[bn];B[cm]"));
}

#[test]
fn a_long_trial_is_never_dropped_unasked() {
    let long = |keys| {
        let mut rig = trial();
        assert!(rig.moves("c3 d5 a7").studies().is_empty());
        rig.keys(keys);
        rig
    };
    assert!(long("Ctrl-C").study_text().contains("B[ai]"));
    assert_eq!(long("x u T u Ctrl-C").studies().len(), 1);
    assert!(long("u Ctrl-C").studies().is_empty());
    let mut rig = long("Esc Esc");
    rig.choose("Keep as a study").shows("My games");
    assert!(rig.study_text().contains("B[ai]"));
    let mut rig = long("Esc Esc");
    assert!(
        rig.choose("Leave without")
            .shows("My games")
            .studies()
            .is_empty()
    );

    let mut rig = empty_board();
    assert!(rig.moves("a1 a2 a3 a4").studies().is_empty());
    assert_eq!(rig.moves("a5").studies().len(), 1);
}

#[test]
fn a_typed_point_means_the_same_in_either_mode() {
    for (mode, is_placing) in [("", false), ("P", true)] {
        let mut rig = game();
        rig.keys(mode).moves("a1 c1 e1 h1 i1 j2 k2 l2 m2 n2");
        assert_eq!(rig.scene().board.stones().count(), 28);
        assert_eq!(rig.screen().contains("Placing stones"), is_placing);
        rig.keys("a").mentions("Shift+A: analyse").keys("Esc A");
        assert_eq!(rig.shows("chances").scene().cursor.is_some(), is_placing);
        assert_eq!(rig.keys("h").shows("Placing stones").cursor(), "m2");
    }
}

#[test]
fn labels_marks_and_set_up_stones_take_typed_points() {
    let mut rig = game();
    rig.edit("Label points").shows("Labelling").moves("c3");
    rig.keys("key Enter Esc").edit("Mark points").moves("k4");
    assert!(matches!(rig.mark_on("c3"), Some(Mark::Label(text, _)) if text == "key"));
    assert!(matches!(rig.mark_on("k4"), Some(Mark::Symbol(_))));
    rig.keys("Esc").edit("Set up stones").moves("b4 a4 a4");
    assert!(rig.stones().contains("B4") && rig.stones().contains("a4"));
}

#[test]
fn zoomed_in_a_point_has_room_for_its_depth() {
    let mut rig = Rig::start();
    rig.app.shared.look.depth = Depth::True;
    rig.host.size = (120, 36);
    rig.paste("19x19 j10 k11 l10 k10").keys("A").work();
    let depths = |rig: &mut Rig| rig.screen().matches("d4").count();
    let listed = depths(&mut rig);
    assert_eq!(depths(rig.keys("z")), listed + 3, "{}", rig.screen());
}

#[test]
fn the_next_screen_says_that_a_few_tried_moves_were_not_kept() {
    trial()
        .keys("Esc Esc")
        .shows("My games")
        .mentions("were not kept");
    for mut rig in [game(), trial()] {
        rig.keys("u u Esc").shows("My games").lacks("not kept");
    }
    trial().keep().keys("Esc Esc").lacks("not kept");
}
