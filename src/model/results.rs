//! How matches ended, one by one and added up.

use wuziqi_rules::RuleSet;

use super::{Ending, Session, Terms};

#[derive(Clone, Debug)]
pub(crate) struct Summary {
    pub rules: RuleSet,
    pub terms: Terms,
    pub ending: Option<Ending>,
    pub winning_side: Option<wuziqi_rules::Side>,
    pub moves: usize,
    pub assisted: bool,
}

impl Summary {
    pub fn of(session: &Session) -> Self {
        Self {
            rules: session.game().rules(),
            terms: session.terms.clone(),
            ending: session.ending(),
            winning_side: session
                .ending()
                .and_then(Ending::winner)
                .and_then(|seat| session.side_of(seat)),
            moves: session.game().moves().len(),
            assisted: session.assisted,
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
            Some(Some(winner)) => self.wins[winner as usize] += 1,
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
