//! The clock of a player who quits in their own turn. It runs for as long as the other waits, and
//! the one who waits is the one who measures it.

use std::time::Duration;

use super::Session;
use crate::Role;
use crate::clock::at_most;
use crate::operation::Operation;
use crate::wire::Report;

/// How long a player who quits in their own turn is not charged: enough to start the program again.
pub const GRACE: Duration = Duration::from_secs(10);

impl Session {
    /// The peer has said goodbye.
    pub(super) fn begin_absence(&mut self, now: Duration) {
        if let Some(log) = self
            .log
            .as_mut()
            .filter(|it| it.committed.terms().clock.is_some())
        {
            let peer = log
                .committed
                .to_act()
                .filter(|&it| it != log.committed.seat());
            log.clock.running = peer.map(|seat| (seat, now + GRACE));
        }
    }

    /// The peer is back, or this end has stopped waiting.
    pub(super) fn end_absence(&mut self, now: Duration) {
        if let (Some(_), Some(log)) = (self.absent_flag_at(), &mut self.log) {
            log.clock.settle(now);
            log.clock.running = None;
            self.is_unsaved = true;
        }
    }

    /// When the time of a peer who has quit will be up.
    pub(super) fn absent_flag_at(&self) -> Option<Duration> {
        let log = self
            .log
            .as_ref()
            .filter(|it| self.channel.is_none() && !it.shown().is_over())?;
        log.clock.runs_out(log.committed.seat().other())
    }

    pub(super) fn call_absent_flag(&mut self, now: Duration) {
        match self.role() {
            Role::Host => self.run_clock(now),
            Role::Guest => {
                self.end_absence(now);
                self.claim_flag();
            }
        }
    }

    /// Only the host can commit a loss on time, so a guest shows it until the host is back.
    pub(super) fn claim_flag(&mut self) {
        let is_guest = self.role() == Role::Guest;
        let Some(log) = self.log.as_ref().filter(|it| is_guest && !it.is_ahead()) else {
            return;
        };
        let mut online_match = log.committed.clone();
        if online_match.to_act() == Some(online_match.seat().other())
            && online_match
                .apply(Role::Host, Operation::Flag, log.clock.left)
                .is_ok()
        {
            (self.claim, self.is_changed) = (Some(online_match), true);
        }
    }

    /// As a host that is back, takes the guest's word for how long it waited.
    pub(super) fn pay_for_absence(&mut self, report: &Report, now: Duration) {
        let Some(log) = self
            .log
            .as_mut()
            .filter(|_| std::mem::take(&mut self.owes_time))
        else {
            return;
        };
        self.is_unsaved = true;
        let own = log.committed.seat();
        if log.committed.to_act() == Some(own) && report.have as usize == log.entries().len() {
            log.clock.left[own.index()] = at_most(report.clocks, log.clock.left)[own.index()];
            log.clock.running = Some((own, now));
        }
    }
}
