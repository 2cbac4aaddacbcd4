//! What an engine said of a position, and which of two such statements stands.

use std::sync::{Arc, LazyLock};

use wuziqi_engine::{Engine, Score, ScoredLine};
use wuziqi_rules::{Move, Point};

/// The length of a win or a loss that was claimed without one.
pub(crate) const UNKNOWN_PLIES: u16 = u16::MAX;

/// Who said so.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// An engine and its version, or the name of an imported file.
    pub name: Arc<str>,
    /// The checksum of the weights, if the engine was ours.
    pub network: Option<u32>,
}

impl Source {
    /// This program's engine.
    pub fn present() -> Self {
        static PRESENT: LazyLock<Source> = LazyLock::new(|| Source {
            name: concat!("wuziqi ", env!("CARGO_PKG_VERSION")).into(),
            network: Some(Engine::network_checksum()),
        });
        PRESENT.clone()
    }

    pub(crate) fn outside(name: &str) -> Self {
        Self {
            name: name.into(),
            network: None,
        }
    }

    /// Whether it is another engine or a file.
    pub fn is_outside(&self) -> bool {
        self.network.is_none()
    }
}

/// How an estimate relates to the score that a search would give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// It is that score.
    Exact,
    /// The score is at most this.
    Upper,
    /// The score is at least this.
    Lower,
}

/// A score, with the play expected and how it was arrived at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// For the side that plays the line's first move. From an outside source it proves nothing.
    pub score: Score,
    /// How deep the search went.
    pub depth: u32,
    /// Whether the true score may be better or worse.
    pub bound: Bound,
    /// The play expected, which for a position may be none.
    pub line: Vec<Move>,
    /// Who said so.
    pub source: Source,
}

impl Finding {
    pub(crate) fn new(line: &ScoredLine, depth: u32, source: Source) -> Self {
        Self {
            score: line.score,
            depth,
            bound: Bound::Exact,
            line: line.moves.clone(),
            source,
        }
    }

    /// Whether our own engine has proved it.
    pub fn is_proof(&self) -> bool {
        self.estimate().is_none() && !self.source.is_outside()
    }

    /// Whether it is a win, a loss or a draw on another's word.
    pub fn is_claim(&self) -> bool {
        self.estimate().is_none() && self.source.is_outside()
    }

    /// Whether it is an estimate by a network that we no longer use.
    pub fn is_old(&self) -> bool {
        self.estimate().is_some()
            && (self.source.network).is_some_and(|it| it != Engine::network_checksum())
    }

    /// The length of a win or a loss, if that is known.
    pub fn plies(&self) -> Option<u16> {
        match self.score {
            Score::Win(plies) | Score::Loss(plies) => (plies != UNKNOWN_PLIES).then_some(plies),
            Score::Draw | Score::Estimate(_) => None,
        }
    }

    /// Where the line starts.
    pub(crate) fn point(&self) -> Option<Point> {
        self.line.first()?.point()
    }

    pub(crate) fn estimate(&self) -> Option<i32> {
        match self.score {
            Score::Estimate(value) => Some(value),
            _ => None,
        }
    }

    /// Of two estimates, the one with more of this is believed.
    pub(crate) fn standing(&self) -> (bool, u32) {
        (!self.is_old(), self.depth)
    }

    /// Whether this later finding takes the place of an `earlier` one about the same position.
    pub(crate) fn replaces(&self, earlier: &Self) -> bool {
        let brevity = |it: &Self| (it.plies().unwrap_or(UNKNOWN_PLIES), it.line.is_empty());
        match (self.estimate(), earlier.estimate()) {
            (Some(_), Some(_)) => self.standing() >= earlier.standing(),
            // Only outside sources can disagree, and one may have corrected itself.
            (None, None) if worth(self.score).signum() != worth(earlier.score).signum() => true,
            (None, None) => brevity(self) < brevity(earlier),
            (estimate, _) => estimate.is_none(),
        }
    }

    /// The same, about the position after the line's first move.
    pub(crate) fn after_move(&self) -> Self {
        let line = self.line.get(1..).unwrap_or_default().to_vec();
        self.for_opponent(-1, line)
    }

    /// The same, about the position from which `play` led here.
    pub(crate) fn before(&self, play: Move) -> Self {
        self.for_opponent(1, [&[play], &self.line[..]].concat())
    }

    fn for_opponent(&self, plies_added: i16, line: Vec<Move>) -> Self {
        let length = |plies: u16| match plies {
            UNKNOWN_PLIES => plies,
            _ => plies.saturating_add_signed(plies_added),
        };
        Self {
            score: match self.score {
                Score::Win(plies) => Score::Loss(length(plies)),
                Score::Loss(plies) => Score::Win(length(plies)),
                Score::Draw => Score::Draw,
                Score::Estimate(value) => Score::Estimate(value.saturating_neg()),
            },
            depth: self.depth.saturating_add_signed(plies_added.into()),
            bound: match self.bound {
                Bound::Exact => Bound::Exact,
                Bound::Upper => Bound::Lower,
                Bound::Lower => Bound::Upper,
            },
            line,
            source: self.source.clone(),
        }
    }
}

/// Orders scores: a quick win is worth most, and a quick loss least.
pub(crate) fn worth(score: Score) -> i64 {
    const PROVED: i64 = 1 << 40;
    match score {
        Score::Win(plies) => PROVED - i64::from(plies),
        Score::Loss(plies) => i64::from(plies) - PROVED,
        Score::Draw => 0,
        Score::Estimate(value) => value.into(),
    }
}

/// Puts `later` in `slot` if it replaces what is there, and tells whether it did.
pub(crate) fn offer(slot: &mut Option<Finding>, later: Finding) -> bool {
    let is_taken = slot.as_ref().is_none_or(|earlier| later.replaces(earlier));
    if is_taken {
        *slot = Some(later);
    }
    is_taken
}
