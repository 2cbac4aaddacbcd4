//! How matches ended, one by one and added up.

use wuziqi_rules::{NamedOpening, RuleSet, Side};

use super::{Ending, Match, Terms};

#[derive(Clone, Debug)]
pub(crate) struct Summary {
    pub rules: RuleSet,
    pub terms: Terms,
    pub ending: Option<Ending>,
    pub winning_side: Option<Side>,
    pub moves: usize,
    pub opening: Option<NamedOpening>,
    pub assisted: bool,
}

impl Summary {
    pub fn of(played: &Match) -> Self {
        Self {
            rules: played.game().rules(),
            terms: played.terms.clone(),
            ending: played.ending(),
            winning_side: played.winning_side(),
            moves: played.game().moves().len(),
            opening: NamedOpening::of(played.game()),
            assisted: played.assisted,
        }
    }
}

/// Games won by each seat, and games drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub wins: [u32; 2],
    pub draws: u32,
}

impl Tally {
    pub fn with(mut self, ending: Option<Ending>) -> Self {
        match ending.map(Ending::winner) {
            Some(Some(winner)) => self.wins[winner.index()] += 1,
            Some(None) => self.draws += 1,
            None => {}
        }
        self
    }

    pub fn swapped(self) -> Self {
        Self {
            wins: [self.wins[1], self.wins[0]],
            ..self
        }
    }
}
