use std::collections::BTreeMap;

use wuziqi_rules::Side;

use crate::{MatchGame, MatchScore, PairScore};

/// The score so far, from the first player's side.
#[derive(Clone, Debug, Default)]
pub struct Standings {
    /// Its games as Black, and as White.
    pub by_side: [MatchScore; 2],
    /// The same games, where both from an opening have ended.
    pub pairs: PairScore,
    /// How many of them each entrant lost by failing.
    pub forfeits: [u32; 2],
    /// The results that wait for the other game of their pair, by its number.
    unpaired: BTreeMap<usize, f64>,
}

impl Standings {
    /// Counts a game that has ended.
    pub fn add(&mut self, played: &MatchGame) {
        let (pair, result) = (played.number / 2, played.result_for(0));
        match self.unpaired.remove(&pair) {
            Some(other) => self.pairs.add([other, result]),
            None => self.unpaired.extend([(pair, result)]),
        }
        self.by_side[usize::from(played.entrant_with(Side::White) == 0)].add(result);
        if let Some(forfeit) = &played.forfeit {
            self.forfeits[forfeit.entrant] += 1;
        }
    }

    /// Its games with either colour.
    pub fn total(&self) -> MatchScore {
        let [black, white] = self.by_side;
        MatchScore {
            wins: black.wins + white.wins,
            losses: black.losses + white.losses,
            draws: black.draws + white.draws,
        }
    }
}
