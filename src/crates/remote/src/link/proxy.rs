//! The HTTP proxy that the environment names. iroh's own choice would take a SOCKS proxy for one,
//! and pays no heed to `NO_PROXY`.

use hyper_util::client::proxy::matcher::Matcher;

/// The proxy for reaching `relay`, if `variable` names one.
pub(super) fn for_relay(relay: &str, variable: impl Fn(&str) -> Option<String>) -> Option<String> {
    let either_case = |name: &str| variable(name).or_else(|| variable(&name.to_lowercase()));
    let named = ["HTTPS_PROXY", "ALL_PROXY", "HTTP_PROXY"]
        .into_iter()
        .filter_map(either_case);
    let mut urls = named
        .filter(|it| !it.is_empty())
        .map(|it| match it.contains("://") {
            true => it,
            false => format!("http://{it}"),
        });
    let proxy = urls.find(|it| it.starts_with("http"))?;
    let exempt = format!(
        "localhost,127.0.0.1,::1,{}",
        either_case("NO_PROXY").unwrap_or_default()
    );
    let matcher = Matcher::builder().all(proxy.clone()).no(exempt).build();
    matcher.intercept(&relay.parse().ok()?).map(|_| proxy)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_http_proxy_is_used_and_not_for_exempt_relays() {
        let proxy = |relay, variables: &[(&str, &str)]| {
            for_relay(relay, |name| {
                Some(variables.iter().find(|it| it.0 == name)?.1.to_owned())
            })
        };
        let (relay, http) = (
            "https://relay.example.org",
            Some("http://p:8080".to_owned()),
        );
        assert_eq!(proxy(relay, &[("https_proxy", "p:8080")]), http);
        assert_eq!(
            proxy(
                relay,
                &[("ALL_PROXY", "socks5://s"), ("HTTP_PROXY", "http://p:8080")]
            ),
            http
        );
        assert_eq!(proxy(relay, &[("HTTPS_PROXY", "socks5://s")]), None);
        assert_eq!(
            proxy(
                relay,
                &[("HTTPS_PROXY", "p:8080"), ("no_proxy", "example.org")]
            ),
            None
        );
        assert_eq!(
            proxy("http://127.0.0.1:3340", &[("HTTPS_PROXY", "p:8080")]),
            None
        );
    }
}
