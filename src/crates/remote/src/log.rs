//! Every deed of a session, in the order that the host gave them.
//!
//! The list only grows, since an undo and a rematch are deeds too, and the host adds to it only
//! after comparing it with the guest's. So one end's list is always the start of the other's. Each
//! end seals what it adds, which lets it take back from the peer what it has itself forgotten.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuziqi_rules::{Clocks, Refusal};

use crate::clock::{Clock, at_most, millis};
use crate::keys::{Code, Secret, Tag};
use crate::table::Deed;
use crate::terms::NamedTerms;
use crate::wire::to_bytes;
use crate::{Fault, Notice, Request, Role, SessionError, Table, Terms};

pub(crate) const MAX_PENDING: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub deed: Deed,
    /// In milliseconds, before any increment.
    pub clocks: [u64; 2],
    /// The guest's seal, which makes it the guest's deed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guest: Option<Tag>,
    /// The host's seal on all of it.
    pub host: Tag,
}

/// Who did a deed that has this seal of the guest's.
fn doer(guest: Option<Tag>) -> Role {
    guest.map_or(Role::Host, |_| Role::Guest)
}

fn chained(before: Tag, by: Role, deed: Deed) -> Tag {
    before.derive("deed", &to_bytes(&(by, deed)))
}

#[derive(Clone, Debug)]
pub(crate) struct Log {
    role: Role,
    secret: Secret,
    entries: Vec<Entry>,
    /// A digest of the terms and the first so many deeds, for each number from none to all.
    digests: Vec<Tag>,
    /// What the entries come to.
    pub settled: Table,
    /// This end's deeds that the host has yet to enter, and the table after them.
    pending: Option<(Vec<Deed>, Table)>,
    pub clock: Clock,
    /// How many entries there were when the last game ended.
    pub ended_at: usize,
    /// The first round whose end has not been announced.
    announced: u32,
    pub notices: Vec<Notice>,
}

impl Log {
    pub fn new(terms: Terms, role: Role, code: Code, secret: Secret) -> Self {
        let settled = Table::new(terms, role);
        Self {
            role,
            secret,
            entries: Vec::new(),
            digests: vec![code.derive("terms", &to_bytes(&NamedTerms::from(&terms)))],
            clock: Clock {
                left: settled.referee().clocks,
                running: None,
            },
            settled,
            pending: None,
            ended_at: 0,
            announced: 0,
            notices: Vec::new(),
        }
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn pending(&self) -> &[Deed] {
        self.pending.as_ref().map_or(&[], |(deeds, _)| deeds)
    }

    pub fn digest(&self, length: usize) -> Option<Tag> {
        self.digests.get(length).copied()
    }

    pub fn last_digest(&self) -> Tag {
        self.digests[self.entries.len()]
    }

    /// The table with the pending deeds done.
    pub fn shown(&self) -> &Table {
        self.pending.as_ref().map_or(&self.settled, |it| &it.1)
    }

    /// Whether a pending deed changes the position. The clocks wait with it.
    pub fn is_ahead(&self) -> bool {
        self.shown().position() != self.settled.position()
    }

    pub fn clocks(&self, now: Duration) -> Clocks {
        if self.is_ahead() {
            self.shown().referee().clocks
        } else {
            self.clock.at(now)
        }
    }

    /// Does a deed of this end, for the host to enter when it can.
    pub fn intend(&mut self, deed: Deed) -> Result<(), SessionError> {
        if self.pending().len() == MAX_PENDING {
            return Err(SessionError::Backlog);
        }
        let mut table = self.shown().clone();
        let clocks = if self.is_ahead() {
            table.referee().clocks
        } else {
            self.clock.left
        };
        // Two who ask for the same have agreed.
        let deed = match (deed, table.request()) {
            (Deed::Ask(mine), Some((asker, theirs)))
                if mine == theirs && mine != Request::Undo && asker != table.seat() =>
            {
                Deed::Agree(mine)
            }
            _ => deed,
        };
        let finished = table.apply(self.role, deed, clocks)?;
        self.announce(finished);
        self.pending = Some(([self.pending(), &[deed]].concat(), table));
        Ok(())
    }

    /// A guest's pending deeds, each with its seal.
    pub fn proposals(&self) -> Vec<(Deed, Tag)> {
        let mut digest = self.last_digest();
        let sealed = self.pending().iter().map(|&deed| {
            digest = chained(digest, Role::Guest, deed);
            (deed, self.guest_seal(digest))
        });
        sealed.collect()
    }

    /// As the host, enters a deed at the time that the clock has been settled to.
    pub fn enter(&mut self, deed: Deed, guest: Option<Tag>) -> Result<(), Fault> {
        let clocks = self.clock.left.map(millis);
        let host = self.host_seal(
            chained(self.last_digest(), doer(guest), deed),
            clocks,
            guest,
        );
        self.push(Entry {
            deed,
            clocks,
            guest,
            host,
        })
    }

    /// Adds an entry, if the rules allow it and it puts no words in this end's mouth.
    pub fn push(&mut self, entry: Entry) -> Result<(), Fault> {
        let by = doer(entry.guest);
        let digest = chained(self.last_digest(), by, entry.deed);
        let is_sealed = match self.role {
            Role::Host => entry.host == self.host_seal(digest, entry.clocks, entry.guest),
            Role::Guest => entry.guest.is_none_or(|it| it == self.guest_seal(digest)),
        };
        let clocks = at_most(entry.clocks, self.settled.referee().clocks);
        if !is_sealed || clocks.map(millis) != entry.clocks {
            return Err(Fault::FalseHistory);
        }
        let (position, to_act) = (self.settled.position(), self.settled.to_act());
        let finished = match self.settled.apply(by, entry.deed, clocks) {
            Ok(finished) => finished,
            Err(SessionError::Refused(Refusal::NotYourTurn)) => return Err(Fault::OutOfTurn),
            Err(_) => return Err(Fault::IllegalStep),
        };
        self.entries.push(entry);
        self.digests.push(digest);
        self.clock.left = self.settled.referee().clocks;
        if to_act.is_some() && self.settled.is_over() {
            self.ended_at = self.entries.len();
        }
        if self.settled.to_act() != to_act || matches!(entry.deed, Deed::Agree(_)) {
            self.clock.running = None;
        }
        self.notices.extend(match entry.deed {
            _ if by == self.role => None,
            Deed::Ask(request) => Some(Notice::Asked(request)),
            Deed::Agree(request) => Some(Notice::Agreed(request)),
            Deed::Decline(request) => Some(Notice::Declined(request)),
            _ => None,
        });
        self.announce(finished);
        self.carry_pending_past(by, entry.deed, self.settled.position() != position);
        Ok(())
    }

    /// Keeps the pending deeds that still mean what the player meant.
    fn carry_pending_past(&mut self, by: Role, entered: Deed, has_moved: bool) {
        let Some((deeds, _)) = self.pending.take() else {
            return;
        };
        let was_first = by == self.role && deeds[0] == entered;
        let mut is_overtaken = false;
        for &deed in &deeds[usize::from(was_first)..] {
            let is_for_a_position = matches!(
                deed,
                Deed::Act(_) | Deed::Withdraw(_) | Deed::Ask(Request::Undo) | Deed::Agree(_)
            );
            let is_stale = is_for_a_position && has_moved && !was_first;
            let is_kept = !is_stale && self.intend(deed).is_ok();
            is_overtaken |= !is_kept && matches!(deed, Deed::Act(_));
        }
        self.notices
            .extend(is_overtaken.then_some(Notice::Overtaken));
    }

    fn announce(&mut self, finished: Option<Table>) {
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
