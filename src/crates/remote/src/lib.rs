//! Play a friend who is somewhere else.
//!
//! A [`Session`] is one end of the protocol. It does no I/O and reads no clock: give it the
//! player's actions, the link's [`Event`]s and the time, and after each call carry out its
//! [`effects`](Session::effects). Call [`tick`](Session::tick) at
//! [`wake_at`](Session::wake_at). `now` is any steady time that never goes back.
//!
//! `Link`, behind the `iroh` feature, is the network. Start one for [`Effect::Start`], hand it
//! each [`Effect::Link`], and drop it with the session. Only `finish` waits.
//!
//! ```text
//! Link::start(plan: Plan, deliver: impl Fn(Event) + Send + 'static) -> Link
//! Link::send(&self, command: Command)
//! Link::finish(self)      before the program exits: at most a second for the last words to go
//! ```
//!
//! Anything that answers [`Command`]s with [`Event`]s can stand in for it, as here:
//!
//! ```
//! use std::time::Duration;
//! use wuziqi_remote::{Command, Effect, Event, Key, Options, Session, Status, Terms};
//! use wuziqi_rules::{OpeningRule, Point, RuleSet, Seat};
//!
//! let now = Duration::ZERO;
//! let carry = |ends: &mut [Session; 2]| {
//!     for from in [0, 1].repeat(8) {
//!         for effect in ends[from].effects() {
//!             match effect {
//!                 Effect::Start(_) => ends[from].handle(Event::Listening(Vec::new()), now),
//!                 Effect::Link(Command::Dial) => {
//!                     let peer = Key::from([9; 32]);
//!                     ends.iter_mut().for_each(|end| end.handle(Event::Opened(1, peer), now));
//!                 }
//!                 Effect::Link(Command::Send(connection, frame)) => {
//!                     ends[1 - from].handle(Event::Frame(connection, frame), now);
//!                 }
//!                 // A program also stores `saved`, redraws from `online_match` and words notices.
//!                 _ => {}
//!             }
//!         }
//!     }
//! };
//!
//! // The seeds must be secret and random in earnest.
//! let terms = Terms::new(RuleSet::GOMOKU, OpeningRule::Free, None, Seat::First);
//! let host = Session::host(terms, Options::new("Lan"), [1; 32], now);
//! let chat = format!("Come and play! {}", host.invitation().unwrap());
//! let guest = Session::join(&chat.parse()?, Options::new("Ming"), [2; 32], now)?;
//! let mut ends = [host, guest];
//! carry(&mut ends);
//!
//! assert_eq!((ends[1].status(), ends[1].terms()), (Status::Deciding, Some(&terms)));
//! ends[1].accept(now)?;
//! carry(&mut ends);
//! ends[0].play("j10".parse::<Point>()?.into(), now)?;
//! carry(&mut ends);
//! assert_eq!(ends[1].online_match().unwrap().to_act(), Some(Seat::Second));
//! assert_eq!(ends[1].peer_name(), "Lan");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The [`OnlineMatch`] is the truth about the game. It may jump by several steps, lose some to an
//! undo or become a rematch, so on [`Effect::Changed`] copy its referee rather than count steps.
//! The session runs the clocks and calls the flag: show [`Session::clocks`], and keep none beside
//! it.
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod chat;
mod clock;
mod errors;
mod invitation;
mod json;
mod keys;
#[cfg(feature = "iroh")]
mod link;
mod log;
mod online_match;
mod operation;
mod rate_limit;
mod route;
mod saved;
mod session;
mod signals;
mod terms;
mod wire;

pub use chat::{MAX_CHAT, MAX_NAME};
pub use errors::{DisconnectReason, Fault, LinkError, SessionError};
pub use invitation::{Invitation, InvitationError};
pub use keys::Key;
#[cfg(feature = "iroh")]
pub use link::Link;
pub use online_match::OnlineMatch;
pub use operation::Request;
pub use route::{NeedsRelay, Options, ParseRelayError, Plan, Relay, RelayUrl};
pub use saved::{ResumeError, Saved};
pub use session::{GRACE, Session};
pub use signals::{Command, Connection, Effect, Event, Frame, Notice, Status};
pub use terms::{Role, Terms};
pub use wire::{MAX_FRAME, VERSION};
