//! Whether a guest could find this host. iroh tells nobody when publishing fails, so we look the
//! record up as a guest would.

use std::future::poll_fn;
use std::time::Duration;

use futures_core::Stream;
use iroh::address_lookup::{AddressLookup, AddressLookupBuilder, PkarrResolver};
use iroh::{Endpoint, EndpointId};
use tokio::sync::mpsc::UnboundedSender;
use tokio::time::{sleep, timeout};

use crate::Event;

const PATIENCE: Duration = Duration::from_secs(4);
/// The first look may come before the record.
const FAILURES_TO_TELL: u64 = 3;

async fn is_listed(directory: &impl AddressLookup, host: EndpointId) -> bool {
    let Some(mut found) = directory.resolve(host) else {
        return false;
    };
    let first = poll_fn(|cx| Stream::poll_next(found.as_mut(), cx));
    matches!(timeout(PATIENCE, first).await, Ok(Some(Ok(_))))
}

/// Looks ever less often, until the record is there.
pub(super) async fn watch(endpoint: Endpoint, events: UnboundedSender<Event>) -> Option<()> {
    let directory = PkarrResolver::n0_dns()
        .into_address_lookup(&endpoint)
        .ok()?;
    // The record names the relay, so there is none before that answers.
    endpoint.online().await;
    for looks in 1_u64.. {
        sleep(Duration::from_secs(looks.min(60))).await;
        if is_listed(&directory, endpoint.id()).await {
            break;
        } else if looks == FAILURES_TO_TELL {
            events.send(Event::Listed(false)).ok()?;
        }
    }
    events.send(Event::Listed(true)).ok()
}
