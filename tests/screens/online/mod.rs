//! Playing a friend online, on rigs that are joined in memory.

mod elsewhere;
mod game;
mod meeting;
mod party;
mod trouble;

use self::party::{GUEST, HOST, Party};
use super::rig::Rig;
use crate::model::{Choices, ClockSetting, GameKind};

fn timed() -> Choices {
    Choices {
        clock: Some(ClockSetting::new(1, 0)),
        ..Choices::default()
    }
}

/// Calls `show` on each screen in turn.
pub(super) fn tour(mut show: impl FnMut(&mut Rig)) {
    let mut party = Party::hosting(GameKind::Gomoku, timed());
    let invitation = party.invitation();
    // An English screen in ASCII has no other letters.
    party.at(GUEST).app.shared.settings.name = None;
    party.is_cut = true;
    show(party.at(GUEST).paste(&invitation));
    party.at(GUEST).keys("Down Space");
    show(Rig::start().keys("Space Right Right Space"));
    party.wait(31);
    show(party.at(HOST).keys("c"));
    show(party.at(GUEST));
    party.is_cut = false;
    party.wait(1);
    show(party.at(GUEST));
    show(party.at(GUEST).keys("Down Space"));
    party.at(GUEST).keys("Enter Space");
    party
        .at(HOST)
        .keys("/")
        .paste(&"long words ".repeat(18))
        .keys("Enter Tab")
        .choose("Offer a draw");
    show(party.at(GUEST).keys("/ hello"));
    show(party.at(GUEST).keys("Esc Esc"));
    show(
        party
            .at(HOST)
            .keys("Esc")
            .choose("Tic-tac-toe")
            .keys("Space"),
    );
    party.at(HOST).keys("Esc Esc").choose("Continue");
    party.at(HOST).keys("X").choose("Resign");
    show(party.at(GUEST).choose("Continue"));
}
