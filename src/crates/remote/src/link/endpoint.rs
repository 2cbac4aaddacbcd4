//! How iroh is set up, which decides who is contacted.

use std::env;
use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use iroh::address_lookup::{DnsAddressLookup, PkarrPublisher, PkarrResolver};
use iroh::dns::DnsResolver;
use iroh::endpoint::{
    BindError, Builder, ConnectError, ConnectingError, Connection, ConnectionError,
    QuicTransportConfig, presets,
};
use iroh::{
    Endpoint, EndpointAddr, NetReportConfig, RelayConfig, RelayMode, RelayUrl, SecretKey, Watcher,
};
use tokio::time::{sleep, timeout};

use super::proxy;
use crate::{Event, LinkError, MAX_FRAME, Plan, Relay, Role};

/// The same for every version, so that the handshake can tell which the peer has.
const ALPN: &[u8] = b"wuziqi";
/// The domain that they are under, for `NO_PROXY`.
const PUBLIC_RELAYS: &str = "https://relay.n0.iroh.link";
/// The bytes that may wait in either direction of a connection.
const WINDOW: u32 = 8 * MAX_FRAME as u32;

fn other(error: impl std::fmt::Display) -> LinkError {
    LinkError::Other(error.to_string())
}

fn own_relay(plan: &Plan) -> Result<Option<RelayUrl>, LinkError> {
    let Relay::Own(url) = &plan.relay else {
        return Ok(None);
    };
    let parsed = url.to_string().parse().map(Some);
    parsed.map_err(|_| other(format!("{url} is not a URL")))
}

/// A host without a relay is found by its port, so it always says which it wants.
fn socket(plan: &Plan) -> Option<SocketAddr> {
    let is_dialled = plan.role == Role::Host && plan.relay == Relay::None;
    let everywhere = SocketAddr::from((Ipv4Addr::UNSPECIFIED, 0));
    let mut socket = plan.listen.or(is_dialled.then_some(everywhere))?;
    if socket.port() == 0 {
        socket.set_port(plan.port);
    }
    Some(socket)
}

/// `Minimal` has no relay and no directory, and iroh is built without its port mapper.
fn builder(plan: &Plan) -> Result<Builder, LinkError> {
    let limits = QuicTransportConfig::builder()
        .max_concurrent_uni_streams(1_u32.into())
        .max_concurrent_bidi_streams(0_u32.into())
        .datagram_receive_buffer_size(None)
        .receive_window(WINDOW.into())
        .send_window(WINDOW.into());
    // Left to itself, the resolver would fall back to public name servers.
    let mut resolver = DnsResolver::builder().disable_fallback();
    if plan.relay != Relay::None {
        resolver = resolver.with_system_defaults();
    }
    // This check would knock at port 80 of the relay's machine, in the clear.
    let mut probes = NetReportConfig::default();
    probes.captive_portal_check = false;
    let mut builder = Endpoint::builder(presets::Minimal)
        .net_report_config(probes)
        .secret_key(SecretKey::from_bytes(&plan.own_key.0))
        .transport_config(limits.build())
        .dns_resolver(resolver.build());
    let relay = match &plan.relay {
        Relay::Public => Some(PUBLIC_RELAYS.to_owned()),
        Relay::Own(url) => Some(url.to_string()),
        Relay::None => None,
    };
    if let Some(url) = relay.and_then(|it| proxy::for_relay(&it, |name| env::var(name).ok())) {
        builder = builder.proxy_url(url.parse().map_err(other)?);
    }
    if plan.role == Role::Host {
        builder = builder.alpns(vec![ALPN.to_vec()]);
    }
    if let Some(socket) = socket(plan) {
        builder = (builder.clear_ip_transports().bind_addr(socket)).map_err(other)?;
    }
    Ok(match (own_relay(plan)?, &plan.relay, plan.role) {
        // Without a certificate a relay has no QUIC, and asking for it would cost three seconds.
        (Some(url), ..) if url.scheme() == "http" => {
            builder.relay_mode(RelayMode::Custom(RelayConfig::new(url, None).into()))
        }
        (Some(url), ..) => builder.relay_mode(RelayMode::custom([url])),
        (None, Relay::Public, Role::Host) => builder
            .relay_mode(RelayMode::Default)
            .address_lookup(PkarrPublisher::n0_dns()),
        (None, Relay::Public, Role::Guest) => builder
            .relay_mode(RelayMode::Default)
            .address_lookup(PkarrResolver::n0_dns())
            .address_lookup(DnsAddressLookup::n0_dns()),
        (None, ..) => builder.relay_mode(RelayMode::Disabled),
    })
}

/// Gives the endpoint, and the addresses for an invitation without a relay.
pub(super) async fn bind(plan: &Plan) -> Result<(Endpoint, Vec<SocketAddr>), LinkError> {
    // The link before this one may take a second to let go of the port.
    let mut tries = 0..15;
    let endpoint = loop {
        match builder(plan)?.bind().await {
            Ok(endpoint) => break endpoint,
            Err(BindError::Sockets { source, .. }) if source.kind() == ErrorKind::AddrInUse => {
                let port = socket(plan).map_or(0, |it| it.port());
                tries.next().ok_or(LinkError::PortInUse(port))?;
                sleep(Duration::from_millis(100)).await;
            }
            Err(BindError::Sockets { source, .. }) => return Err(other(source)),
            Err(error) => return Err(other(error)),
        }
    };
    if plan.role == Role::Guest || plan.relay != Relay::None {
        return Ok((endpoint, Vec::new()));
    }
    let mut watcher = endpoint.watch_addr();
    while watcher.get().is_empty() {
        let found = timeout(Duration::from_secs(2), watcher.updated()).await;
        (found.ok().and_then(Result::ok)).ok_or_else(|| other("this machine has no address"))?;
    }
    let mut addresses: Vec<SocketAddr> = watcher.get().ip_addrs().copied().collect();
    // An invitation holds few. Homes mostly use 192.168, and containers 172.
    addresses.sort_by_key(|address| match address.ip() {
        IpAddr::V4(ip) if ip.octets()[0] == 192 => 0,
        IpAddr::V4(ip) if ip.octets()[0] == 172 => 2,
        _ => 1,
    });
    Ok((endpoint, addresses))
}

/// Tries once to reach the host.
pub(super) async fn dial(endpoint: Endpoint, plan: Plan) -> Result<Connection, Event> {
    let mut host = EndpointAddr::new(SecretKey::from_bytes(&plan.host_key.0).public());
    for &address in &plan.host_addresses {
        host = host.with_ip_addr(address);
    }
    if let Ok(Some(url)) = own_relay(&plan) {
        host = host.with_relay_url(url);
    }
    // QUIC repeats itself ever more slowly, so a fresh try finds a restarted host sooner.
    let patience = Duration::from_secs(if plan.relay == Relay::None { 3 } else { 8 });
    match timeout(patience, endpoint.connect(host, ALPN)).await {
        Ok(Ok(connection)) => Ok(connection),
        Ok(Err(error)) if has_another_key(&error) => Err(Event::WrongHost),
        _ => Err(Event::Unanswered),
    }
}

fn has_another_key(error: &ConnectError) -> bool {
    /// TLS's alert for an unknown issuer, which is how iroh refuses a key.
    const UNKNOWN_CA: u64 = 0x100 + 48;
    matches!(
        error,
        ConnectError::Connecting {
            source: ConnectingError::ConnectionError {
                source: ConnectionError::TransportError(error),
                ..
            },
            ..
        } if u64::from(error.code) == UNKNOWN_CA
    )
}
