//! Meeting a friend online: the host's wait, and the guest's look at the terms. The game itself
//! is played on the same board as any other.

mod badge;
mod guest;
mod host;
mod terms;

use std::time::Duration;

pub(crate) use self::badge::draw as draw_badge;
use super::{Layer, Shared, mount};
use crate::locale::clock;
use crate::model::Online;
use crate::ui::Column;
use crate::ui::look::Tone;

pub(crate) fn waiting() -> Box<dyn Layer> {
    mount(host::Waiting::default())
}

pub(crate) fn invited() -> Box<dyn Layer> {
    mount(guest::Invited::default())
}

fn waited(online: &Online, now: Duration) -> Duration {
    now.saturating_sub(online.session.since())
}

/// When the time on show next changes.
fn next_second(shared: &Shared) -> Option<Duration> {
    let online = shared.online.as_ref()?;
    let seconds = waited(online, shared.now).as_secs();
    Some(online.session.since() + Duration::from_secs(seconds + 1))
}

/// The message `key`, and for how long it has been so.
fn progress(column: &mut Column, key: &str, waited: Duration) {
    let time = clock(Duration::from_secs(waited.as_secs()));
    column.text(&format!("{}  {time}", column.look.label(key)), Tone::Accent);
}
