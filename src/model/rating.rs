//! A player's rating, by Glicko-2. It is on the scale of the levels and the puzzles.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, expected_score, glicko2};

/// About where the scripted first-timer's results against levels 1 and 2 put it.
const NEWCOMER: f64 = 800.0;
const NEWCOMERS_DEVIATION: f64 = 250.0;
/// Levels and puzzles do not learn, so their ratings are nearly certain.
const OPPONENTS_DEVIATION: f64 = 50.0;
const LOWEST: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rating(Glicko2Rating);

fn glicko(rating: f64, deviation: f64) -> Glicko2Rating {
    Glicko2Rating {
        rating,
        deviation,
        ..Glicko2Rating::default()
    }
}

impl Default for Rating {
    fn default() -> Self {
        Self(glicko(NEWCOMER, NEWCOMERS_DEVIATION))
    }
}

impl Rating {
    /// After one game or puzzle. The score is 1 for a win, 0 for a loss and 0.5 for a draw.
    pub fn after(self, opponent: f64, score: f64) -> Self {
        let outcome = match score {
            0.75.. => Outcomes::WIN,
            0.25.. => Outcomes::DRAW,
            _ => Outcomes::LOSS,
        };
        let opponent = glicko(opponent, OPPONENTS_DEVIATION);
        let (mut next, _) = glicko2(&self.0, &opponent, &outcome, &Glicko2Config::default());
        next.rating = next.rating.max(LOWEST);
        Self(next)
    }

    /// The score to expect against this opponent or puzzle.
    pub fn chance_against(self, opponent: f64) -> f64 {
        expected_score(&self.0, &glicko(opponent, OPPONENTS_DEVIATION)).0
    }

    pub fn value(self) -> f64 {
        self.0.rating
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_surprise_moves_it_most_and_it_settles_where_the_results_are() {
        let change = |opponent, score| Rating::default().after(opponent, score).value() - NEWCOMER;
        assert!(change(1200.0, 1.0) > change(600.0, 1.0) && change(600.0, 1.0) > 0.0);
        assert!(change(600.0, 0.0) < change(1200.0, 0.0) && change(1200.0, 0.0) < 0.0);
        assert!(change(NEWCOMER, 0.5).abs() < 1e-9);
        let even = (0..200).fold(Rating::default(), |it, n| {
            it.after(1500.0, f64::from(n % 2))
        });
        assert!((even.value() - 1500.0).abs() < 30.0, "{even:?}");
        let hopeless = (0..5000).fold(Rating::default(), |it, _| it.after(400.0, 0.0));
        assert_eq!(hopeless.value(), LOWEST);
    }
}
