use std::time::Duration;

const MOST: f64 = 7.0 * 24.0 * 3600.0;

/// Reads the value of a `--time` option.
pub(super) fn parse(text: &str) -> Result<Duration, String> {
    match number(text) {
        Some(seconds) if seconds > 0.0 && seconds <= MOST => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(format!("give a number of seconds above 0 and up to {MOST}")),
    }
}

/// Like [`parse`], where 0 asks for no search at all.
pub(super) fn parse_or_zero(text: &str) -> Result<Duration, String> {
    match number(text) {
        Some(0.0) => Ok(Duration::ZERO),
        _ => parse(text).map_err(|_| format!("give a number of seconds from 0 to {MOST}")),
    }
}

fn number(text: &str) -> Option<f64> {
    text.trim().trim_end_matches('s').parse().ok()
}
