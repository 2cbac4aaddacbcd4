//! What a tally of games says about strength.

use std::{fmt, str::FromStr};

use anyhow::{Context, ensure};

const Z_95: f64 = 1.959_964;
/// `ln(0.95 / 0.05)`: each kind of error has a chance of 5%.
const SPRT_BOUND: f64 = 2.944_439;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct MatchScore {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl MatchScore {
    pub fn games(self) -> u32 {
        self.wins + self.losses + self.draws
    }

    pub fn score(self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(self.games().max(1))
    }

    /// Wilson's interval, which stays honest near 0% and 100%. Draws make it a little wide.
    pub fn interval(self) -> [f64; 2] {
        let (score, spread) = (self.score(), Z_95.powi(2) / f64::from(self.games().max(1)));
        let radius = (spread * (score * (1.0 - score) + spread / 4.0)).sqrt();
        [-radius, radius].map(|r| ((score + spread / 2.0 + r) / (1.0 + spread)).clamp(0.0, 1.0))
    }
}

impl fmt::Display for MatchScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "+{} -{} ={}", self.wins, self.losses, self.draws)
    }
}

pub(crate) fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

/// A sequential test between two Elo differences.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sprt {
    pub low: f64,
    pub high: f64,
}

impl Sprt {
    /// The log-likelihood ratio, by the normal approximation.
    pub fn ratio(self, tally: MatchScore) -> f64 {
        // One imagined win and loss keep a clean sweep from having no variance.
        let padded = MatchScore {
            wins: tally.wins + 1,
            losses: tally.losses + 1,
            ..tally
        };
        let (mean, drawn) = (
            padded.score(),
            f64::from(padded.draws) / f64::from(padded.games()),
        );
        let variance = mean * (1.0 - mean) - drawn / 4.0;
        let (low, high) = (expected_score(self.low), expected_score(self.high));
        f64::from(tally.games()) * (high - low) * (2.0 * mean - low - high) / (2.0 * variance)
    }

    /// The difference that the games have shown, once they have.
    pub fn accepted(self, tally: MatchScore) -> Option<f64> {
        let ratio = self.ratio(tally);
        (ratio.abs() >= SPRT_BOUND).then_some(if ratio > 0.0 { self.high } else { self.low })
    }
}

impl FromStr for Sprt {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let (low, high) = text
            .split_once(',')
            .context("give two numbers, as in 0,30")?;
        let (low, high): (f64, f64) = (low.parse()?, high.parse()?);
        ensure!(low < high, "the first number must be the lower");
        Ok(Self { low, high })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(wins: u32, losses: u32, draws: u32) -> MatchScore {
        MatchScore {
            wins,
            losses,
            draws,
        }
    }

    #[test]
    fn intervals_match_the_tables() {
        let percent = |tally: MatchScore| tally.interval().map(|end| (end * 1000.0).round() / 10.0);
        assert_eq!(percent(tally(50, 50, 0)), [40.4, 59.6]);
        assert_eq!(percent(tally(10, 0, 0)), [72.2, 100.0]);
        assert_eq!(elo(0.75).round(), 191.0);
    }

    #[test]
    fn the_sequential_test_agrees_with_the_exact_ratio() {
        let sprt: Sprt = "0,30".parse().unwrap();
        let high = expected_score(30.0);
        let exact = 560.0 * (high / 0.5).ln() + 440.0 * ((1.0 - high) / 0.5).ln();
        assert!((sprt.ratio(tally(560, 440, 0)) / exact - 1.0).abs() < 0.02);
        assert_eq!(sprt.accepted(tally(560, 440, 0)), Some(30.0));
        assert_eq!(sprt.accepted(tally(450, 450, 100)), Some(0.0));
        assert_eq!(sprt.accepted(tally(5, 0, 0)), None);
    }
}
