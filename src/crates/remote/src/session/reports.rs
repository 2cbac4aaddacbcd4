//! The reports that keep the two logs in sync, and the host's running of the clock.

use std::time::Duration;

use super::Session;
use super::channel::HEARTBEAT;
use crate::clock::{at_most, millis};
use crate::log::Log;
use crate::operation::Operation;
use crate::wire::{MAX_ENTRIES, Message, Report};
use crate::{Fault, Notice, Role};

/// How often a guest with no time left reports, which lets the host call the flag.
const LAST_HEARTBEAT: Duration = Duration::from_millis(100);

/// A guest reports at every heartbeat, so a longer silence is the network's fault.
const OUTAGE: Duration = HEARTBEAT.saturating_add(Duration::from_millis(300));

impl Session {
    pub(super) fn report_at(&self) -> Option<Duration> {
        let (channel, log) = (self.channel.as_ref()?, self.log.as_ref()?);
        let heartbeat = channel.sent_at + HEARTBEAT;
        match self.role() {
            Role::Host => channel.peer_has.map(|_| heartbeat),
            Role::Guest => {
                let out = log
                    .clock
                    .runs_out(log.committed.seat())
                    .unwrap_or(heartbeat);
                Some(out.clamp(channel.sent_at + LAST_HEARTBEAT, heartbeat))
            }
        }
    }

    pub(super) fn report(&mut self, now: Duration) {
        let (Some(_), Some(channel), Some(log)) = (self.report_at(), &mut self.channel, &self.log)
        else {
            return;
        };
        let have = log.entries().len();
        let from = channel.peer_has.unwrap_or(have).min(have);
        // The guest is shown the time that it would have left if it moved at once, delay included.
        let is_own_turn = log.committed.to_act() == Some(log.committed.seat());
        let ahead = channel.allowance() / if is_own_turn { 2 } else { 1 };
        let report = Report {
            have: have as u32,
            digest: log.last_digest(),
            from: from as u32,
            entries: log.entries()[from..have.min(from + MAX_ENTRIES)].to_vec(),
            proposals: match self.keys.role {
                Role::Host => Vec::new(),
                Role::Guest => log.proposals(),
            },
            clocks: log.clock.at(now + ahead).map(millis),
            stamp: channel.stamp(now),
            echo: channel.echo(now),
            chat: self.chat.outgoing(),
            heard: self.chat.heard,
        };
        channel.sent_at = now;
        let connection = channel.connection;
        self.send(connection, &Message::Report(report));
    }

    /// Tells whether the report brought either log further.
    pub(super) fn take_report(&mut self, report: &Report, now: Duration) -> Result<bool, Fault> {
        let length = |session: &Self| session.log.as_ref().map_or(0, |log| log.entries().len());
        let peer_has = |session: &Self| {
            session
                .channel
                .as_ref()
                .and_then(|channel| channel.peer_has)
        };
        let (had, peer_had) = (length(self), peer_has(self));

        let taken = self.take_entries(report, now);
        let has_grown = length(self) > had;
        self.is_changed |= has_grown;
        if has_grown && self.keys.peer.is_none() {
            self.keys.peer = self.channel.as_ref().map(|channel| channel.peer.0);
        }
        taken?;
        let was_known = self.is_end_known();
        self.peer_has = self
            .peer_has
            .max(peer_has(self).unwrap_or(0).min(length(self)));
        self.is_changed |= self.is_end_known() != was_known;

        let mut has_news = self.chat.acknowledge(report.heard);
        if let Some((number, text)) = &report.chat
            && let Some(text) = self.chat.hear(*number, text, now)
        {
            has_news = true;
            if !text.is_empty() {
                self.notify(Notice::Chat(text));
            }
        }
        let has_peer_grown = peer_has(self) > peer_had && peer_has(self) <= Some(length(self));
        let is_peer_behind = has_peer_grown && peer_has(self) < Some(length(self));
        if has_news || has_grown || is_peer_behind || peer_had.is_none() {
            self.report(now);
        }
        Ok(has_grown || has_peer_grown)
    }

    fn take_entries(&mut self, report: &Report, now: Duration) -> Result<(), Fault> {
        let (Some(channel), Some(log)) = (&mut self.channel, &mut self.log) else {
            return Ok(());
        };
        let have = report.have as usize;
        if self.keys.role == Role::Host && channel.is_synced && have > log.entries().len() {
            return Err(Fault::FalseHistory);
        }
        let is_latest = channel.time(report, now);
        let known = log.entries().len().checked_sub(report.from as usize);
        let wanted = have.saturating_sub(log.entries().len());
        for &entry in (report.entries.iter().skip(known.unwrap_or(usize::MAX))).take(wanted) {
            log.push(entry)?;
        }
        channel.peer_has = channel.peer_has.max(Some(have));
        match log.digest(have) {
            None => return Ok(()),
            Some(digest) if digest != report.digest => return Err(Fault::FalseHistory),
            Some(_) => {}
        }
        if !std::mem::replace(&mut channel.is_synced, true) {
            self.since = now;
        }
        match self.keys.role {
            Role::Host => {
                let (guest, is_behind) = (log.committed.seat().other(), have < log.entries().len());
                if let Some((_, from)) = log.clock.running.as_mut().filter(|it| it.0 == guest) {
                    // A guest is not charged for a move that has not reached it, nor for silence.
                    if is_behind && report.proposals.is_empty() {
                        return Ok(());
                    } else if now > *from + OUTAGE {
                        *from = now;
                    }
                }
                self.pay_for_absence(report, now);
                self.commit_proposals(report, now)?;
            }
            Role::Guest if is_latest && have == log.entries().len() && !log.is_ahead() => {
                self.is_changed |= self.claim.take().is_some();
                log.clock.left = at_most(report.clocks, log.committed.referee().clocks);
                log.clock.running = timed(log).map(|seat| (seat, now));
            }
            Role::Guest => {}
        }
        Ok(())
    }

    fn commit_proposals(&mut self, report: &Report, now: Duration) -> Result<(), Fault> {
        self.run_clock(now);
        if let Some(log) = &mut self.log {
            for (number, &(operation, seal)) in (report.have as usize..).zip(&report.proposals) {
                match log.entries().get(number) {
                    None => log.commit(operation, Some(seal))?,
                    Some(entry) if (entry.operation, entry.guest) == (operation, Some(seal)) => {}
                    // Something else came first, and the guest will think again.
                    Some(_) => break,
                }
            }
        }
        self.commit_own(now);
        Ok(())
    }

    /// As the host, commits what it has done, unless the guest may have entries that it lacks.
    pub(super) fn commit_own(&mut self, now: Duration) {
        let (Some(channel), Some(log)) = (
            self.channel.as_ref().filter(|it| it.is_synced),
            &mut self.log,
        ) else {
            return;
        };
        while let Some(&operation) = log.pending().first()
            && log.commit(operation, None).is_ok()
        {}
        if log.clock.running.is_none() {
            let own = log.committed.seat();
            let start = |seat| now + channel.allowance() * u32::from(seat != own);
            log.clock.running = timed(log).map(|seat| (seat, start(seat)));
        }
    }

    /// When the host's own time is up. The guest's is only called when the guest is heard from,
    /// so that a connection that has died unnoticed loses nobody the game.
    pub(super) fn own_flag_at(&self) -> Option<Duration> {
        let log = self.log.as_ref().filter(|_| self.role() == Role::Host)?;
        log.clock.runs_out(log.committed.seat())
    }

    /// As the host, charges the time up to `now`, and calls the flag.
    pub(super) fn run_clock(&mut self, now: Duration) {
        let Some(log) = &mut self.log else { return };
        log.clock.settle(now);
        if let Some((seat, _)) = log.clock.running
            && log.clock.left[seat.index()].is_zero()
        {
            let flagged = log.commit(Operation::Flag, None);
            debug_assert!(flagged.is_ok(), "a clock runs only while someone must act");
            self.is_changed = true;
        }
    }

    /// The guest is charged up to when it was last heard, and the host up to `now`.
    pub(super) fn stop_clock(&mut self, now: Duration) {
        let is_own = self.own_flag_at().is_some();
        if let Some(log) = &mut self.log {
            if is_own {
                log.clock.settle(now);
            }
            self.is_unsaved |= log.clock.running.take().is_some();
        }
    }
}

/// Whose clock should run.
fn timed(log: &Log) -> Option<wuziqi_rules::Seat> {
    log.committed.terms().clock.and(log.committed.to_act())
}
