//! "Analyse this line" and "Expand from here".

use super::super::rig::Rig;
use super::memory::game;
use super::{patient, study};

/// It is even, so that nothing in it is proved.
const OPENING: &str = "h8 i9 f6 i7";

impl Rig {
    fn begin(&mut self, item: &str, time: &str) -> &mut Self {
        self.keys("Tab").choose(item).choose(time)
    }

    /// A search from the position before gives only one move.
    fn has_searched(&self, moves: &str) -> bool {
        let known = self.store().known(&game(moves)).unwrap();
        known.is_proved() || known.candidates().count() >= 3
    }
}

#[test]
fn a_line_is_analysed_from_its_end_and_taken_up_where_it_stopped() {
    let mut rig = study(OPENING);
    rig.host.analysis_replies = 3;
    rig.begin("Analyse this line", "Until I stop")
        .shows("Analysing the line");
    rig.think_on()
        .shows("depth 10")
        .shows("2/5")
        .shows("Remembered for Black");
    assert!(rig.has_searched(OPENING) && rig.has_searched("h8 i9 f6"));
    assert!(!rig.has_searched("h8 i9"));
    rig.keys("Left").shows("Remembered for White").shows("2/5");
    assert_eq!(
        rig.keys("Esc")
            .shows("Stopped.")
            .shows("Move 3 of 4")
            .searches(),
        0
    );
    rig.work().host.analysis_replies = 1;
    rig.begin("Go on analysing", "Until I stop")
        .think_on()
        .shows("2/5");

    let mut later = rig.again();
    later.host.analysis_replies = 1;
    later
        .paste(OPENING)
        .begin("Analyse this line", "Until I stop");
    later.think_on().shows("2/5");
}

#[test]
fn a_tree_grows_along_the_studys_moves_and_the_best_ones() {
    let mut rig = study("h8 i9 a1");
    rig.keys("Left").begin("Expand", "Until I stop");
    rig.think_on().shows("Expanding").shows("3/20");
    let known = rig.store().known(&game("h8 i9")).unwrap();
    let moves = known.moves.iter().map(|it| it.play.to_string());
    let searched = Vec::from_iter(moves.filter(|it| rig.has_searched(&format!("h8 i9 {it}"))));
    assert!(
        searched.len() >= 2 && searched.contains(&"a1".to_owned()),
        "{searched:?}"
    );
    rig.shows("Move 2 of 3").keys("A").shows("Stopped.");
    assert_eq!(rig.keys("Tab").shows("Go on expanding").searches(), 0);
}

#[test]
fn it_ends_with_its_time_and_gives_way_to_a_question() {
    let mut rig = study(OPENING);
    rig.begin("Expand", "For 10 minutes").shows("10 min left");
    assert_eq!(rig.app.wake_at(), Some(std::time::Duration::from_secs(60)));
    assert_eq!(rig.wait(599.0).shows("1 min left").searches(), 1);
    assert_eq!(rig.wait(1.0).shows("Stopped.").searches(), 0);
    rig.begin("Go on expanding", "Until I stop").keys("w");
    assert_eq!(rig.lacks("Expanding").searches(), 1);
}

#[test]
fn one_win_leaves_the_other_candidates_to_be_expanded() {
    let mut rig = study("f8 a1 g8 a15 h8 o1");
    rig.keys("!").choose("Solve by fours").work().keys("Esc");
    rig.host.analysis_replies = 2;
    rig.work().begin("Expand", "Until I stop").think_on();
    assert!(rig.shows("Proved: Black wins in 2").worths().len() >= 3);
}

#[test]
fn it_ends_when_all_is_proved() {
    let mut rig = patient("f8 a1 g8 a19 h8 s1");
    rig.app.shared.settings.candidates = Some(2);
    rig.begin("Expand", "Until I stop").work();
    rig.mentions("nothing more to search")
        .mentions("Proved: Black wins in 2");
    rig.keys("Tab").lacks("Go on");
}
