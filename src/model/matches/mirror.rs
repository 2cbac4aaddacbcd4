//! An online match, which is a copy of the one that its session runs.

use std::time::Duration;

use wuziqi_remote::{self as remote, OnlineMatch, Session};
use wuziqi_rules::{Game, Seat, TakenStep, TimeControl};

use super::{LiveMatch, Match};
use crate::model::time_control::ClockSetting;
use crate::model::{Name, OnlineInfo, Player, SessionId, Terms};

fn terms_of(session: &Session, online_match: &OnlineMatch) -> Terms {
    let mut players = [Player::Human, Player::Remote];
    let mut names = [session.name(), session.peer_name()].map(Name::new);
    if online_match.seat() == Seat::Second {
        players.reverse();
        names.reverse();
    }
    Terms {
        players,
        names,
        opening: online_match.terms().opening,
        // A peer may propose a clock that is too short to be written in a saved game.
        clock: (online_match.terms().clock)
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
    /// A copy of `online_match`.
    pub fn online(session: &Session, online_match: &OnlineMatch) -> Self {
        let position = Game::new(online_match.terms().rules);
        let mut live = Self::resume(Match::new(terms_of(session, online_match), &position));
        live.mirror(session, online_match);
        live
    }

    /// Becomes a copy of `online_match`, which may have gained steps or lost some.
    pub fn mirror(&mut self, session: &Session, online_match: &OnlineMatch) {
        let (terms, referee) = (terms_of(session, online_match), online_match.referee());
        let untimed = |taken: &TakenStep| (taken.seat, taken.step);
        let is_same = self.terms == terms
            && self.game().rules() == online_match.terms().rules
            && (self.steps().iter().map(untimed)).eq(referee.steps().iter().map(untimed));
        if !is_same {
            self.played = Match {
                date: self.played.date.take(),
                online_info: self.online_info,
                referee: referee.clone(),
                ..Match::new(terms, &Game::new(online_match.terms().rules))
            };
            self.remarks = Vec::from_iter(self.no_win());
            self.after_change();
        } else if self.steps() != referee.steps() {
            // The host has put its own times on the same steps.
            let clocks = self.clocks;
            self.played.referee = referee.clone();
            (self.played.clocks, self.needs_saving) = (clocks, true);
        }
        let is_latest = session
            .online_match()
            .is_some_and(|it| it.round() == online_match.round());
        let is_unsettled = online_match.is_over() && is_latest && !session.is_finished();
        let online_info = Some(OnlineInfo {
            session_id: SessionId::of(session),
            game: OnlineInfo::number(online_match),
            is_unsettled,
        });
        self.needs_saving |=
            std::mem::replace(&mut self.played.online_info, online_info) != online_info;
    }

    /// The session runs the clocks, and calls the flag.
    pub fn mirror_clocks(&mut self, session: &Session, now: Duration) {
        self.played.clocks = session.clocks(now).unwrap_or(self.clocks);
    }
}
