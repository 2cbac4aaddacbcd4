//! The link to a friend. Until it is told to start one, there is no socket and no thread.

use std::sync::Arc;

#[cfg(feature = "online")]
use wuziqi_remote::Link;

#[cfg(not(feature = "online"))]
use self::absent::Link;
use crate::app::Event;
use crate::features::LinkOrder;

pub(super) struct Links {
    send: Arc<dyn Fn(Event) + Send + Sync>,
    /// The last one started, which may be saying its last words.
    link: Option<Link>,
}

impl Links {
    pub fn new(send: impl Fn(Event) + Send + Sync + 'static) -> Self {
        let send = Arc::new(send);
        Self { send, link: None }
    }

    /// `is_last` tells that the program is about to end.
    pub fn obey(&mut self, order: LinkOrder, is_last: bool) {
        match order {
            LinkOrder::Start(number, plan) => {
                let send = Arc::clone(&self.send);
                self.link = None;
                self.link = Some(Link::start(*plan, move |event| {
                    send(Event::Link(number, event))
                }));
            }
            LinkOrder::Pass(command) => {
                if let Some(link) = &self.link {
                    link.send(command);
                }
            }
            LinkOrder::Stop if is_last => {}
            LinkOrder::Stop => self.link = None,
        }
    }

    /// Gives a goodbye a moment to leave.
    pub fn finish(&mut self) {
        if let Some(link) = self.link.take() {
            link.finish();
        }
    }
}

#[cfg(not(feature = "online"))]
mod absent {
    use wuziqi_remote::{Command, Event, Plan};

    /// Stands in for the transport in a build without one, where the app starts no link.
    pub struct Link;

    impl Link {
        pub fn start(_: Plan, _: impl Fn(Event)) -> Self {
            Self
        }

        pub fn send(&self, _: Command) {}

        pub fn finish(self) {}
    }
}
