//! A saved match as a list shows it.

use wuziqi_rules::{Ending, NamedOpening, RuleSet, Side};

use super::{Match, Terms, named_opening};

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
            opening: named_opening(played.game()),
            assisted: played.assisted,
        }
    }
}
