//! An online match, which only copies what its session has at the table.

use std::time::Duration;

use wuziqi_remote::{self as remote, Session, Table};
use wuziqi_rules::{Game, Seat};

use super::{LiveMatch, Match, Step, Taken};
use crate::model::{Chair, Meeting, Name, Player, Terms, TimeControl};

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
        clock: table.terms().clock.map(|control| TimeControl {
            start: control.start.max(TimeControl::SHORTEST),
            increment: control.increment,
        }),
        pauses_off_screen: false,
        seed: 0,
    }
}

fn steps_of(table: &Table) -> Vec<Taken> {
    let copy = |taken: &remote::Taken| {
        let step = match taken.step {
            remote::Step::Act(act) => Step::Act(act),
            remote::Step::Resign => Step::Resign,
            remote::Step::OutOfTime => Step::OutOfTime,
            remote::Step::Draw => Step::AgreeDraw,
        };
        Taken {
            seat: taken.seat,
            step,
            clocks_after: taken.clocks_after,
        }
    };
    table.steps().iter().map(copy).collect()
}

impl Terms {
    /// These terms as a host proposes them.
    pub fn proposal(&self, position: &Game) -> remote::Terms {
        let clock = (self.clock).map(|it| remote::TimeControl::new(it.start, it.increment));
        let seat = self.lone_human().unwrap_or(Seat::First);
        remote::Terms::new(position.rules(), self.opening, clock, seat)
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
        let (terms, steps) = (terms_of(session, table), steps_of(table));
        let deed = |taken: &Taken| (taken.seat, taken.step);
        let is_same = self.terms == terms
            && self.game().rules() == table.terms().rules
            && self.steps().iter().map(deed).eq(steps.iter().map(deed));
        if !is_same {
            self.played = Match {
                date: self.played.date.take(),
                meeting: self.meeting,
                ..Match::new(terms, &Game::new(table.terms().rules))
            };
            let remarks = steps.iter().map(|it| self.advance(it.seat, it.step));
            self.remarks = Vec::from_iter(remarks.last().and_then(|it| it.ok()?));
            self.settle();
        }
        for (ours, theirs) in self.played.steps.iter_mut().zip(steps) {
            self.needs_saving |= std::mem::replace(ours, theirs) != theirs;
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
