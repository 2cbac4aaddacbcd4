use std::time::Duration;

const MOST: f64 = 7.0 * 24.0 * 3600.0;

/// Reads the value of a `--time` option.
pub(super) fn parse(text: &str) -> Result<Duration, String> {
    match text.trim().trim_end_matches('s').parse() {
        Ok(seconds) if seconds > 0.0 && seconds <= MOST => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(format!("give a number of seconds above 0 and up to {MOST}")),
    }
}
