//! Typing a clock in the set-up.

use super::rig::Rig;

impl Rig {
    /// From the start screen.
    pub fn go_to_clock(&mut self) -> &mut Self {
        self.keys("Space").choose("More options").select("Clock")
    }

    fn erase(&mut self) -> &mut Self {
        self.send(crate::app::Event::Key(crate::ui::Key::Ctrl('u')));
        self
    }
}

#[test]
fn a_typed_clock_is_played_with_and_remembered_among_the_others() {
    let mut rig = Rig::start();
    rig.go_to_clock().mentions("just type it");
    rig.keys("7+2 Enter").shows("◂ 7+2 ▸");
    rig.keys("Left").shows("◂ 5+3 ▸");
    rig.keys("Right Right").shows("◂ 10+5 ▸");
    rig.keys("Left").choose("Start").shows("7:00").moves("j10");
    assert_eq!(rig.play().terms.clock, "7+2".parse().ok());
    let mut rig = rig.again();
    rig.choose("Gomoku").select("Clock").shows("◂ 7+2 ▸");
    rig.keys("Right Left").shows("◂ 7+2 ▸");
}

#[test]
fn a_digit_begins_a_clock_and_space_edits_it() {
    let mut rig = Rig::start();
    rig.keys("Space 5").lacks("Minutes+seconds").keys("Esc");
    rig.go_to_clock().keys("10 Enter").shows("◂ 10+0 ▸");
    rig.keys("０。５＋１ Enter").shows("◂ 0.5+1 ▸");
    rig.keys("Space 5 Enter").shows("◂ 0.5+15 ▸");
    rig.keys("9 Esc").shows("◂ 0.5+15 ▸");
    rig.keys("Space").erase().keys("Enter").shows("◂ Off ▸");
    rig.keys("Space").paste("5 + 3").keys("Enter Right Left");
    rig.shows("◂ 5+3 ▸").keys("Left").shows("◂ 3+2 ▸");
}

#[test]
fn a_bad_clock_is_refused_with_the_cause_and_can_be_mended() {
    let mut rig = Rig::start();
    rig.go_to_clock().keys("Space");
    for (typed, cause) in [
        ("5:00", "“5:00” is not a number of minutes."),
        ("5+3s", "“3s” is not a number of seconds."),
        ("+3", "The minutes before the + are missing."),
        ("0", "The minutes must be from 0.01 to 600."),
        ("5+601", "The seconds must be from 0 to 600."),
        ("5+", "The seconds after the + are missing."),
    ] {
        rig.erase().keys(typed).keys("Enter").mentions(cause);
    }
    rig.snapshot("clock-refused");
    rig.keys("4 Enter").shows("◂ 5+4 ▸");
}
