//! Level 10 on the player's time.

use super::rig::Rig;
use crate::features::Lane;
use crate::model::Choices;

/// The player is to move, after a stone of each side.
fn against(level: u8) -> Rig {
    let mut rig = Rig::against(level, Choices::default());
    rig.keys("Space").work();
    rig
}

fn is_pondering(rig: &Rig) -> bool {
    let mut jobs = rig.host.jobs.iter();
    jobs.any(|(id, job)| job.lane() == Lane::Turns && !rig.host.stopped.contains(id))
}

#[test]
fn only_level_10_ponders_and_it_stops_for_a_key_until_all_is_quiet() {
    assert!(!is_pondering(against(9).wait(1.0)));
    let mut rig = against(10);
    assert!(!is_pondering(&rig) && is_pondering(rig.wait(1.0)));
    assert!(!is_pondering(rig.keys("Left").wait(0.1)));
    assert!(is_pondering(rig.wait(1.0)));
}

#[test]
fn it_waits_for_a_hint_and_while_another_screen_is_open() {
    let mut rig = against(10);
    assert!(!is_pondering(rig.wait(1.0).keys("?").wait(1.0)));
    assert!(is_pondering(rig.keys("Esc").wait(1.0)));
    assert!(!is_pondering(rig.keys("!").wait(1.0)));
    assert!(is_pondering(rig.work().wait(1.0)));
}

#[test]
fn a_game_that_is_left_alone_comes_to_rest() {
    let mut rig = against(10);
    rig.wait(1.0).wait(60.0).keys("Left").wait(1.0).work();
    assert!(!is_pondering(rig.keys("Right").wait(1.0)));
}
