//! Frames on one connection: a stream each way, and four bytes of length before each frame.

use std::sync::Arc;
use std::time::Duration;

use iroh::endpoint::Connection as Quic;
use tokio::sync::mpsc::{self, Receiver, Sender, UnboundedSender};
use tokio::sync::{Semaphore, oneshot};
use tokio::time::sleep;

use crate::{Connection, Event, Frame, MAX_FRAME};

/// The most frames that wait, for the session or for the peer.
const QUEUE: usize = 32;
/// How long the last words get.
pub(super) const LINGER: Duration = Duration::from_millis(700);

/// The way into a connection, which closes once this is dropped.
pub(super) struct Outbox {
    frames: Sender<Frame>,
    _open: oneshot::Sender<()>,
}

impl Outbox {
    /// A peer that does not read loses frames, which the protocol bears.
    pub fn send(&self, frame: Frame) {
        self.frames.try_send(frame).ok();
    }
}

/// The connection's outbox, and the task that serves it.
pub(super) fn serve(
    quic: Quic,
    id: Connection,
    events: UnboundedSender<Event>,
) -> (Outbox, impl Future<Output = ()>) {
    let (frames, unsent) = mpsc::channel(QUEUE);
    let (_open, closed) = oneshot::channel();
    let task = async move {
        let reading = async {
            let last = read(&quic, id, &events).await;
            events.send(last.unwrap_or(Event::Closed(id))).ok();
        };
        tokio::select! {
            _ = async { tokio::join!(reading, write(&quic, unsent)) } => {}
            () = async { closed.await.ok(); sleep(LINGER).await } => {}
        }
        quic.close(0_u32.into(), b"");
    };
    (Outbox { frames, _open }, task)
}

/// Reads until the connection ends, or until it must be ended with an event.
async fn read(quic: &Quic, id: Connection, events: &UnboundedSender<Event>) -> Option<Event> {
    let mut stream = quic.accept_uni().await.ok()?;
    let credit = Arc::new(Semaphore::new(QUEUE));
    loop {
        let permit = Arc::clone(&credit).acquire_owned().await.ok()?;
        let mut length = [0; 4];
        stream.read_exact(&mut length).await.ok()?;
        let length = u32::from_be_bytes(length) as usize;
        if length > MAX_FRAME {
            return Some(Event::HugeFrame(id));
        }
        let mut bytes = vec![0; length];
        stream.read_exact(&mut bytes).await.ok()?;
        let mut frame = Frame::from(bytes);
        frame._credit = Some(Arc::new(permit));
        events.send(Event::Frame(id, frame)).ok()?;
    }
}

async fn write(quic: &Quic, mut unsent: Receiver<Frame>) -> Option<()> {
    let mut stream = quic.open_uni().await.ok()?;
    while let Some(frame) = unsent.recv().await {
        let length = u32::try_from(frame.bytes().len()).ok()?.to_be_bytes();
        let bytes = [&length, frame.bytes()].concat();
        stream.write_all(&bytes).await.ok()?;
    }
    stream.finish().ok()?;
    stream.stopped().await.ok().map(drop)
}
