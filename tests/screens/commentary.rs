//! What is said of the computer's moves, and when nothing is.

use super::path::against;
use super::rig::Rig;
use crate::model::{Choices, ClockSetting};

/// The computer makes a four with its last move.
const FOUR: &str = "i10 j10 s1 k10 a19 l10 s19 m10";

fn is_commented(rig: &mut Rig) -> bool {
    let screen = rig.shows("Computer played m10").screen();
    let is_called_out = screen.contains("threatens five");
    assert_eq!(screen.contains("played m10,"), is_called_out, "{screen}");
    is_called_out
}

fn timed() -> Choices {
    Choices {
        clock: Some(ClockSetting::new(5, 3)),
        ..Choices::default()
    }
}

#[test]
fn the_menu_switches_it_and_that_is_remembered() {
    let mut rig = against(1);
    assert!(is_commented(rig.script(FOUR)));
    rig.keys("Tab").choose("Switch commentary off");
    assert!(!is_commented(&mut rig));
    assert_eq!(rig.again().app.shared.settings.commentary, Some(false));
    rig.keys("Tab").choose("Switch commentary on");
    assert!(is_commented(&mut rig));
    assert_eq!(rig.again().app.shared.settings.commentary, None);
}

#[test]
fn under_a_clock_it_is_off_until_the_settings_ask_for_it() {
    let mut rig = Rig::against(1, timed());
    assert!(!is_commented(rig.script(FOUR)));
    rig.keys("Esc").choose("Settings").select("Commentary");
    rig.keys("Left").shows("◂ On ▸").keys("Esc");
    assert!(is_commented(rig.choose("Continue")));
}

#[test]
fn under_an_opening_rule_it_is_off() {
    let mut choices = Choices::default();
    choices.choose_opening(wuziqi_rules::OpeningRule::Pro);
    let mut rig = Rig::against(1, choices);
    rig.script("h8 h9").shows("Computer played h9.");
}
