//! Meeting a friend: the choice of how, the host's wait, and the guest's look at the terms. The
//! game itself is played on the same board as any other.

mod badge;
mod consent;
mod friend;
mod guest;
mod host;
mod leaving;
mod terms;

use std::time::Duration;

pub(crate) use self::badge::draw as draw_badge;
pub(crate) use self::consent::Contact;
use super::{Layer, Route, Shared, StartEntry, mount};
use crate::locale::clock;
use crate::model::Online;
use crate::ui::look::Tone;
use crate::ui::{Column, List};

pub(crate) const START_ENTRY: StartEntry = StartEntry {
    label: "start-friend",
    open: |_| Route::Open(mount(friend::PlayFriend::default())),
    preview: |_| None,
};

pub(crate) fn waiting() -> Box<dyn Layer> {
    mount(host::Waiting::default())
}

pub(crate) fn invited() -> Box<dyn Layer> {
    mount(guest::Invited::default())
}

/// Asks before `contact` touches the network.
pub(crate) fn asking(contact: Contact) -> Box<dyn Layer> {
    let list = List::default();
    mount(consent::Asking { contact, list })
}

/// Asks whether to leave the game with a friend for `route`.
pub(crate) fn leaving(route: Route) -> Box<dyn Layer> {
    mount(leaving::Leaving {
        route: Some(route),
        list: List::default(),
    })
}

fn waited(online: &Online, now: Duration) -> Duration {
    now.saturating_sub(online.session.since())
}

/// When the time on show next changes.
fn next_second(shared: &Shared) -> Option<Duration> {
    let online = shared.current.online.as_ref()?;
    let seconds = waited(online, shared.now).as_secs();
    Some(online.session.since() + Duration::from_secs(seconds + 1))
}

/// The message `key`, and for how long it has been so.
fn progress(column: &mut Column, key: &str, waited: Duration) {
    let time = clock(Duration::from_secs(waited.as_secs()));
    column.text(&format!("{}  {time}", column.look.label(key)), Tone::Accent);
}
