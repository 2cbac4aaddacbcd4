//! Every operation of a session, in the order that the host gave them.
//!
//! The list only grows, since an undo and a rematch are operations too, and the host adds to it
//! only after comparing it with the guest's. So one end's list is always the start of the other's.
//! Each end seals what it adds, which lets it take back from the peer what it has itself forgotten.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuziqi_rules::{Clocks, Refusal};

use crate::clock::{Clock, at_most, millis};
use crate::json::to_bytes;
use crate::keys::{Code, Secret, Tag};
use crate::operation::Operation;
use crate::terms::NamedTerms;
use crate::{Fault, Notice, OnlineMatch, Request, Role, SessionError, Terms};

pub(crate) const MAX_PENDING: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    #[serde(rename = "deed")]
    pub operation: Operation,
    /// In milliseconds, before any increment.
    pub clocks: [u64; 2],
    /// The guest's seal, which makes it the guest's operation.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guest: Option<Tag>,
    /// The host's seal on all of it.
    pub host: Tag,
}

/// An entry is the guest's if it has the guest's seal, and otherwise the host's.
fn author(guest: Option<Tag>) -> Role {
    guest.map_or(Role::Host, |_| Role::Guest)
}

fn chained(before: Tag, by: Role, operation: Operation) -> Tag {
    // The word is part of the protocol.
    before.derive("deed", &to_bytes(&(by, operation)))
}

#[derive(Clone, Debug)]
pub(crate) struct Log {
    role: Role,
    secret: Secret,
    entries: Vec<Entry>,
    /// A digest of the terms and the first so many operations, for each number from none to all.
    digests: Vec<Tag>,
    /// The match after all the entries.
    pub committed: OnlineMatch,
    /// This end's operations that the host has yet to commit, and the match after them.
    pending: Option<(Vec<Operation>, OnlineMatch)>,
    pub clock: Clock,
    /// How many entries there were when the last game ended.
    pub ended_at: usize,
    /// The first round whose end has not been announced.
    announced: u32,
    pub notices: Vec<Notice>,
}

impl Log {
    pub fn new(terms: Terms, role: Role, code: Code, secret: Secret) -> Self {
        let committed = OnlineMatch::new(terms, role);
        Self {
            role,
            secret,
            entries: Vec::new(),
            digests: vec![code.derive("terms", &to_bytes(&NamedTerms::from(&terms)))],
            clock: Clock {
                left: committed.referee().clocks,
                running: None,
            },
            committed,
            pending: None,
            ended_at: 0,
            announced: 0,
            notices: Vec::new(),
        }
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn pending(&self) -> &[Operation] {
        self.pending
            .as_ref()
            .map_or(&[], |(operations, _)| operations)
    }

    pub fn digest(&self, length: usize) -> Option<Tag> {
        self.digests.get(length).copied()
    }

    pub fn last_digest(&self) -> Tag {
        self.digests[self.entries.len()]
    }

    /// The match with the pending operations done.
    pub fn shown(&self) -> &OnlineMatch {
        self.pending.as_ref().map_or(&self.committed, |it| &it.1)
    }

    /// Whether a pending operation changes the position. The clocks wait with it.
    pub fn is_ahead(&self) -> bool {
        self.shown().position() != self.committed.position()
    }

    pub fn clocks(&self, now: Duration) -> Clocks {
        if self.is_ahead() {
            self.shown().referee().clocks
        } else {
            self.clock.at(now)
        }
    }

    /// Shows an operation of this end at once, and keeps it pending until the host commits it.
    pub fn submit(&mut self, operation: Operation) -> Result<(), SessionError> {
        if self.pending().len() == MAX_PENDING {
            return Err(SessionError::Backlog);
        }
        let mut online_match = self.shown().clone();
        let clocks = if self.is_ahead() {
            online_match.referee().clocks
        } else {
            self.clock.left
        };
        // Two who ask for the same have agreed.
        let operation = match (operation, online_match.request()) {
            (Operation::Ask(mine), Some((asker, theirs)))
                if mine == theirs && mine != Request::Undo && asker != online_match.seat() =>
            {
                Operation::Agree(mine)
            }
            _ => operation,
        };
        let finished = online_match.apply(self.role, operation, clocks)?;
        self.announce(finished);
        self.pending = Some(([self.pending(), &[operation]].concat(), online_match));
        Ok(())
    }

    /// A guest's pending operations, each with its seal.
    pub fn proposals(&self) -> Vec<(Operation, Tag)> {
        let mut digest = self.last_digest();
        let sealed = self.pending().iter().map(|&operation| {
            digest = chained(digest, Role::Guest, operation);
            (operation, self.guest_seal(digest))
        });
        sealed.collect()
    }

    /// As the host, commits an operation at the time that the clock has been settled to.
    pub fn commit(&mut self, operation: Operation, guest: Option<Tag>) -> Result<(), Fault> {
        let clocks = self.clock.left.map(millis);
        let host = self.host_seal(
            chained(self.last_digest(), author(guest), operation),
            clocks,
            guest,
        );
        self.push(Entry {
            operation,
            clocks,
            guest,
            host,
        })
    }

    /// Adds an entry, if the rules allow it and it bears this end's own seal wherever it should.
    pub fn push(&mut self, entry: Entry) -> Result<(), Fault> {
        let by = author(entry.guest);
        let digest = chained(self.last_digest(), by, entry.operation);
        let is_sealed = match self.role {
            Role::Host => entry.host == self.host_seal(digest, entry.clocks, entry.guest),
            Role::Guest => entry.guest.is_none_or(|it| it == self.guest_seal(digest)),
        };
        let clocks = at_most(entry.clocks, self.committed.referee().clocks);
        if !is_sealed || clocks.map(millis) != entry.clocks {
            return Err(Fault::FalseHistory);
        }
        let (position, to_act) = (self.committed.position(), self.committed.to_act());
        let finished = match self.committed.apply(by, entry.operation, clocks) {
            Ok(finished) => finished,
            Err(SessionError::Refused(Refusal::NotYourTurn)) => return Err(Fault::OutOfTurn),
            Err(_) => return Err(Fault::IllegalStep),
        };
        self.entries.push(entry);
        self.digests.push(digest);
        self.clock.left = self.committed.referee().clocks;
        if to_act.is_some() && self.committed.is_over() {
            self.ended_at = self.entries.len();
        }
        if self.committed.to_act() != to_act || matches!(entry.operation, Operation::Agree(_)) {
            self.clock.running = None;
        }
        self.notices.extend(match entry.operation {
            _ if by == self.role => None,
            Operation::Ask(request) => Some(Notice::Asked(request)),
            Operation::Agree(request) => Some(Notice::Agreed(request)),
            Operation::Decline(request) => Some(Notice::Declined(request)),
            _ => None,
        });
        self.announce(finished);
        self.rebase_pending(by, entry.operation, self.committed.position() != position);
        Ok(())
    }

    /// Keeps the pending operations that still mean what the player meant.
    fn rebase_pending(&mut self, by: Role, committed: Operation, has_moved: bool) {
        let Some((operations, _)) = self.pending.take() else {
            return;
        };
        let was_first = by == self.role && operations[0] == committed;
        let mut is_overtaken = false;
        for &operation in &operations[usize::from(was_first)..] {
            let is_for_a_position = matches!(
                operation,
                Operation::Act(_)
                    | Operation::Withdraw(_)
                    | Operation::Ask(Request::Undo)
                    | Operation::Agree(_)
            );
            let is_stale = is_for_a_position && has_moved && !was_first;
            let is_kept = !is_stale && self.submit(operation).is_ok();
            is_overtaken |= !is_kept && matches!(operation, Operation::Act(_));
        }
        self.notices
            .extend(is_overtaken.then_some(Notice::Overtaken));
    }

    fn announce(&mut self, finished: Option<OnlineMatch>) {
        if let Some(finished) = finished.filter(|it| it.round() >= self.announced) {
            self.announced = finished.round() + 1;
            self.notices.push(Notice::Rematch(Box::new(finished)));
        }
    }

    fn guest_seal(&self, digest: Tag) -> Tag {
        self.secret.derive("guest's seal", &digest.0)
    }

    fn host_seal(&self, digest: Tag, clocks: [u64; 2], guest: Option<Tag>) -> Tag {
        (self.secret).derive("host's seal", &to_bytes(&(digest, clocks, guest)))
    }
}
