//! The loop that joins a session's commands to its connections.

use std::collections::{HashMap, VecDeque};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use iroh::endpoint::{Connection as Quic, Incoming};
use iroh::{Endpoint, Watcher};
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::timeout;

use super::directory;
use super::endpoint::{bind, dial};
use super::stream::{LINGER, Outbox, serve};
use crate::{Command, Connection, Event, Key, Plan, Relay, Role};

/// The most connections in QUIC's own handshake, and the time that each gets.
const MAX_HANDSHAKES: usize = 16;
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(5);
/// The most that the session has yet to close. It keeps few, unless it has stopped reading.
const MAX_OPEN: usize = 16;
/// The most that are open or closing.
const MAX_SERVED: usize = 64;

/// Counted across links, so that a late event of one means nothing to the session of the next.
static NEXT_ID: AtomicU64 = AtomicU64::new(1);

struct Switchboard {
    endpoint: Endpoint,
    events: UnboundedSender<Event>,
    outboxes: HashMap<Connection, Outbox>,
    served: JoinSet<()>,
    opening: JoinSet<Result<Quic, Option<Event>>>,
    handshakes: VecDeque<AbortHandle>,
}

/// Runs until the link is dropped.
pub(super) async fn run(
    plan: &Plan,
    mut commands: UnboundedReceiver<Command>,
    deliver: &impl Fn(Event),
) {
    // A session has nothing to ask before the link is listening.
    let bound = tokio::select! {
        bound = bind(plan) => bound,
        () = async { while commands.recv().await.is_some() {} } => return,
    };
    let (endpoint, addresses) = match bound {
        Ok(bound) => bound,
        Err(error) => return deliver(Event::Failed(error)),
    };
    deliver(Event::Listening(addresses));
    let (events, mut inbox) = mpsc::unbounded_channel();
    tokio::spawn(watch_relay(endpoint.clone(), events.clone()));
    if plan.role == Role::Host && plan.relay == Relay::Public {
        tokio::spawn(directory::watch(endpoint.clone(), events.clone()));
    }
    let mut board = Switchboard {
        endpoint,
        events,
        outboxes: HashMap::new(),
        served: JoinSet::new(),
        opening: JoinSet::new(),
        handshakes: VecDeque::new(),
    };
    loop {
        tokio::select! {
            biased;
            command = commands.recv() => match command {
                Some(command) => board.obey(command, plan),
                None => break,
            },
            Some(event) = inbox.recv() => deliver(event),
            Some(_) = board.served.join_next() => {}
            Some(opened) = board.opening.join_next() => match opened {
                Ok(Ok(quic)) => board.open(quic),
                Ok(Err(Some(event))) => deliver(event),
                Ok(Err(None)) | Err(_) => {}
            },
            Some(incoming) = board.endpoint.accept() => board.answer(incoming),
        }
    }
    drop(inbox);
    board.close().await;
}

async fn watch_relay(endpoint: Endpoint, events: UnboundedSender<Event>) -> Option<()> {
    let (mut relays, mut told) = (endpoint.home_relay_status(), false);
    loop {
        let has_relay = relays.get().iter().any(|relay| relay.is_connected());
        if std::mem::replace(&mut told, has_relay) != has_relay {
            events.send(Event::Relay(has_relay)).ok()?;
        }
        relays.updated().await.ok()?;
    }
}

impl Switchboard {
    fn obey(&mut self, command: Command, plan: &Plan) {
        match command {
            Command::Dial => {
                let dialled = dial(self.endpoint.clone(), plan.clone());
                self.opening.spawn(async { dialled.await.map_err(Some) });
            }
            Command::Send(id, frame) => {
                if let Some(outbox) = self.outboxes.get(&id) {
                    outbox.send(frame);
                }
            }
            Command::Close(id) => drop(self.outboxes.remove(&id)),
        }
    }

    /// The oldest handshake makes way, so that those who stall cannot keep the guest out.
    fn answer(&mut self, incoming: Incoming) {
        if self.outboxes.len() >= MAX_OPEN || self.served.len() >= MAX_SERVED {
            return incoming.refuse();
        }
        self.handshakes.retain(|it| !it.is_finished());
        if self.handshakes.len() == MAX_HANDSHAKES
            && let Some(oldest) = self.handshakes.pop_front()
        {
            oldest.abort();
        }
        self.handshakes.push_back(self.opening.spawn(async {
            let opened = timeout(HANDSHAKE_TIMEOUT, incoming).await;
            opened.ok().and_then(Result::ok).ok_or(None)
        }));
    }

    fn open(&mut self, quic: Quic) {
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        let peer = Key::from(*quic.remote_id().as_bytes());
        self.events.send(Event::Opened(id, peer)).ok();
        let (outbox, task) = serve(quic, id, self.events.clone());
        self.outboxes.insert(id, outbox);
        self.served.spawn(task);
    }

    async fn close(mut self) {
        self.opening.abort_all();
        self.outboxes.clear();
        timeout(LINGER, self.served.join_all()).await.ok();
        (timeout(Duration::from_millis(200), self.endpoint.close()).await).ok();
    }
}
