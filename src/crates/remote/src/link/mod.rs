//! The network, on a thread of its own.

mod directory;
mod endpoint;
mod proxy;
mod stream;
mod switchboard;

use std::thread::{self, JoinHandle};

use tokio::sync::mpsc::{self, UnboundedSender};

use crate::{Command, Event, LinkError, Plan};

/// Carries one session over iroh. Nothing touches the network before one is started.
///
/// Dropping it lets the last words go and ends its thread, without waiting for either.
#[derive(Debug)]
pub struct Link {
    commands: UnboundedSender<Command>,
    thread: JoinHandle<()>,
}

impl Link {
    /// Starts the thread, which gives each event to `deliver`. That must not block, and need not:
    /// the link reads only so far ahead of the session. Its events are for that session alone.
    ///
    /// # Panics
    ///
    /// If the system cannot start a thread.
    pub fn start(plan: Plan, deliver: impl Fn(Event) + Send + 'static) -> Self {
        let (commands, inbox) = mpsc::unbounded_channel();
        let thread = thread::spawn(move || {
            let mut builder = tokio::runtime::Builder::new_current_thread();
            match builder.enable_all().build() {
                Ok(runtime) => {
                    runtime.block_on(switchboard::run(&plan, inbox, &deliver));
                    runtime.shutdown_background();
                }
                Err(error) => deliver(Event::Failed(LinkError::Other(error.to_string()))),
            }
        });
        Self { commands, thread }
    }

    /// Does what the session asks, without waiting.
    pub fn send(&self, command: Command) {
        // A link that has failed has said so.
        self.commands.send(command).ok();
    }

    /// Ends the link, and waits about a second at most for the last words to go.
    pub fn finish(self) {
        drop(self.commands);
        self.thread.join().ok();
    }
}
