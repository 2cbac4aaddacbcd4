//! What a tally of games says about strength.

use std::{fmt, str::FromStr};

const Z_95: f64 = 1.959_964;
/// `ln(0.95 / 0.05)`: each kind of error has a chance of 5%.
const SPRT_BOUND: f64 = 2.944_439;

/// One player's games.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs, reason = "the names say it")]
pub struct MatchScore {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl MatchScore {
    /// Counts a game, whose result is 1 for a win and 0 for a loss.
    pub fn add(&mut self, result: f64) {
        match result {
            1.0 => self.wins += 1,
            0.0 => self.losses += 1,
            _ => self.draws += 1,
        }
    }

    /// The same games, for the other player.
    pub fn reversed(self) -> Self {
        Self {
            wins: self.losses,
            losses: self.wins,
            ..self
        }
    }

    /// How many there are.
    pub fn games(self) -> u32 {
        self.wins + self.losses + self.draws
    }

    /// The share of the points, from 0 to 1.
    pub fn score(self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(self.games().max(1))
    }
}

/// Pairs of games from one opening, counted by the half points that they gave, from 0 to 4.
///
/// The two games are not independent: a lopsided opening gives one to each player. Counting
/// pairs keeps that luck out of the variance.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PairScore([u32; 5]);

impl PairScore {
    /// Each result is from 0 to 1.
    pub fn add(&mut self, results: [f64; 2]) {
        self.0[(2.0 * (results[0] + results[1])) as usize] += 1;
    }

    /// How many there are.
    pub fn pairs(self) -> u32 {
        self.0.iter().sum()
    }

    /// The share of the points, from 0 to 1.
    pub fn score(self) -> f64 {
        self.mean_of(|score| score)
    }

    fn mean_of(self, measure: impl Fn(f64) -> f64) -> f64 {
        let terms = (self.0.iter().zip(0..))
            .map(|(&count, halves)| f64::from(count) * measure(f64::from(halves) / 4.0));
        terms.sum::<f64>() / f64::from(self.pairs().max(1))
    }

    /// Of one pair's score. One imagined pair won and one lost keep it above zero.
    fn variance(mut self) -> f64 {
        self.add([0.0; 2]);
        self.add([1.0; 2]);
        self.mean_of(|score| score * score) - self.score().powi(2)
    }

    /// The 95% interval of the score.
    pub fn interval(self) -> [f64; 2] {
        let radius = Z_95 * (self.variance() / f64::from(self.pairs())).sqrt();
        [-radius, radius].map(|shift| (self.score() + shift).clamp(0.0, 1.0))
    }

    /// The score and its interval in Elo, once a pair has been played.
    pub fn elo(self) -> Option<Elo> {
        let bounded = |score| Some(elo(score)).filter(|it| it.is_finite());
        let [low, high] = self.interval().map(bounded);
        let estimate = bounded(self.score());
        (self.pairs() > 0).then_some(Elo {
            estimate,
            low,
            high,
        })
    }
}

/// How much stronger a player is. What a score of none or all of the points leaves without a
/// bound is `None`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Elo {
    /// By the score.
    pub estimate: Option<f64>,
    /// The lower end of the 95% interval.
    pub low: Option<f64>,
    /// The upper end.
    pub high: Option<f64>,
}

impl fmt::Display for PairScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [low, high] = self.interval();
        let [score, from, to] = [self.score(), low, high].map(|score| 100.0 * score);
        let counts = self.0.map(|count| count.to_string()).join(", ");
        writeln!(
            f,
            "Score {score:.1}% (95%: {from:.1} to {to:.1}); pairs from lost to won: {counts}"
        )?;
        let [gain, from, to] = [self.score(), low, high].map(elo);
        write!(f, "Elo {gain:+.0} (95%: {from:+.0} to {to:+.0})")
    }
}

impl fmt::Display for MatchScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "+{} -{} ={}", self.wins, self.losses, self.draws)
    }
}

fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

/// A sequential test between two Elo differences.
#[derive(Clone, Copy, Debug)]
pub struct Sprt {
    /// The smaller difference.
    pub low: f64,
    /// The larger.
    pub high: f64,
}

impl Sprt {
    /// The log-likelihood ratio, by the normal approximation.
    pub fn ratio(self, tally: PairScore) -> f64 {
        let (low, high) = (expected_score(self.low), expected_score(self.high));
        let lead = 2.0 * tally.score() - low - high;
        f64::from(tally.pairs()) * (high - low) * lead / (2.0 * tally.variance())
    }

    /// The difference that the games have shown, once they have.
    pub fn accepted(self, tally: PairScore) -> Option<f64> {
        let ratio = self.ratio(tally);
        (ratio.abs() >= SPRT_BOUND).then_some(if ratio > 0.0 { self.high } else { self.low })
    }
}

impl FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = |(low, high): (&str, &str)| low.parse().ok().zip(high.parse().ok());
        match text.split_once(',').and_then(numbers) {
            Some((low, high)) if low < high => Ok(Self { low, high }),
            Some(_) => Err("the first number must be the lower"),
            None => Err("give two numbers, as in 0,30"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lopsided_openings_narrow_the_interval_and_do_not_move_the_score() {
        let percent = |tally: PairScore| tally.interval().map(|end| (end * 100.0).round());
        // Independent games: the same as for 400 tosses of a coin.
        assert_eq!(percent(PairScore([50, 0, 100, 0, 50])), [45.0, 55.0]);
        assert_eq!(percent(PairScore([8, 0, 184, 0, 8])), [48.0, 52.0]);
        assert_eq!(percent(PairScore([0, 0, 0, 0, 5])), [69.0, 100.0]);
        assert_eq!(elo(0.75).round(), 191.0);
        let sweep = PairScore([0, 0, 0, 0, 5]).elo().unwrap();
        assert!(sweep.estimate.or(sweep.high).is_none() && sweep.low > Some(100.0));
        assert_eq!(PairScore::default().elo(), None);
    }

    #[test]
    fn the_sequential_test_agrees_with_the_exact_ratio() {
        let sprt: Sprt = "0,30".parse().unwrap();
        // A thousand independent games, of which 560 are won.
        let (tally, high) = (PairScore([97, 0, 246, 0, 157]), expected_score(30.0));
        let exact = 560.0 * (high / 0.5).ln() + 440.0 * ((1.0 - high) / 0.5).ln();
        assert!((sprt.ratio(tally) / exact - 1.0).abs() < 0.03);
        assert_eq!(sprt.accepted(tally), Some(30.0));
        assert_eq!(sprt.accepted(PairScore([100, 25, 250, 25, 100])), Some(0.0));
        assert_eq!(sprt.accepted(PairScore([0, 0, 0, 0, 3])), None);
    }
}
