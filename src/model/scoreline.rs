//! The score over several games.

use wuziqi_rules::Ending;

/// Games won by each seat, and games drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scoreline {
    pub wins: [u32; 2],
    pub draws: u32,
}

impl Scoreline {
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
