//! An online match, which only copies what its session has at the table.

use std::time::Duration;

use wuziqi_remote::{self as remote, Session, Table};
use wuziqi_rules::{Game, Seat, TakenStep, TimeControl};

use super::{LiveMatch, Match};
use crate::model::time_control::ClockSetting;
use crate::model::{Chair, Meeting, Name, Player, Terms};

fn terms_of(session: &Session, table: &Table) -> Terms {
    let mut players = [Player::Human, Player::Remote];
    let mut names = [session.name(), session.peer_name()].map(Name::new);
    if table.seat() == Seat::Second {
        players.reverse();
        names.reverse();
    }
    Terms {
        players,
        names,
        opening: table.terms().opening,
        // A peer may propose a clock that is too short to be written in a saved game.
        clock: (table.terms().clock)
            .map(|it| ClockSetting(TimeControl::new(it.start, it.increment))),
        pauses_off_screen: false,
        seed: 0,
    }
}

impl Terms {
    /// These terms as a host proposes them.
    pub fn proposal(&self, position: &Game) -> remote::Terms {
        let seat = self.lone_human().unwrap_or(Seat::First);
        remote::Terms::new(position.rules(), self.opening, self.time_control(), seat)
    }
}

impl LiveMatch {
    /// The game at `table`.
    pub fn online(session: &Session, table: &Table) -> Self {
        let position = Game::new(table.terms().rules);
        let mut live = Self::resume(Match::new(terms_of(session, table), &position));
        live.mirror(session, table);
        live
    }

    /// Becomes the game at `table`, which may have gained steps or lost some.
    pub fn mirror(&mut self, session: &Session, table: &Table) {
        let (terms, referee) = (terms_of(session, table), table.referee());
        let untimed = |taken: &TakenStep| (taken.seat, taken.step);
        let is_same = self.terms == terms
            && self.game().rules() == table.terms().rules
            && (self.steps().iter().map(untimed)).eq(referee.steps().iter().map(untimed));
        if !is_same {
            self.played = Match {
                date: self.played.date.take(),
                meeting: self.meeting,
                referee: referee.clone(),
                ..Match::new(terms, &Game::new(table.terms().rules))
            };
            self.remarks = Vec::from_iter(self.overline());
            self.settle();
        } else if self.steps() != referee.steps() {
            // The host has put its own times on the same steps.
            let clocks = self.clocks;
            self.played.referee = referee.clone();
            (self.played.clocks, self.needs_saving) = (clocks, true);
        }
        let is_latest = session
            .table()
            .is_some_and(|it| it.round() == table.round());
        let is_unsettled = table.is_over() && is_latest && !session.is_finished();
        let meeting = Some(Meeting {
            chair: Chair::of(session),
            game: Meeting::number(table),
            is_unsettled,
        });
        self.needs_saving |= std::mem::replace(&mut self.played.meeting, meeting) != meeting;
    }

    /// The session runs the clocks, and calls the flag.
    pub fn mirror_clocks(&mut self, session: &Session, now: Duration) {
        self.played.clocks = session.clocks(now).unwrap_or(self.clocks);
    }
}
