//! From the answers of the set-up screen, or of the command line, to a match of many games.

use std::time::Duration;

use wuziqi_engine::Clock;
use wuziqi_gomocup::{Allowance, Budget};
use wuziqi_matches::{EngineMatch, Entrant, Openings, Terms, Timing};
use wuziqi_rules::OpeningRule;

use super::{Choices, GameKind, Player};

/// An outside engine's time for a move when there is no clock and no setting: as much as level 10 takes.
pub(crate) const OUTSIDE_TIME: Duration = Duration::from_secs(2);
/// However long they are, this many games fit in a file that can be read again.
pub(crate) const MOST_MATCH_GAMES: u16 = 10_000;

impl From<&Entrant> for Player {
    fn from(entrant: &Entrant) -> Self {
        match entrant {
            Entrant::Level(level) | Entrant::RandomOpener(level) => Self::Computer(*level),
            Entrant::Engine(path) => Self::Engine(path.clone()),
        }
    }
}

/// What `name` calls the two, with a number each if that is the same.
pub(crate) fn entrant_names(
    planned: &EngineMatch,
    name: impl Fn(&Player) -> String,
) -> [String; 2] {
    match planned.entrants.each_ref().map(|it| name(&it.into())) {
        [one, other] if one == other => [format!("{one} (1)"), format!("{other} (2)")],
        names => names,
    }
}

impl Choices {
    /// Without an opening rule, gomoku begins from even openings, a new one for each two games.
    pub fn engine_match(
        &self,
        kind: GameKind,
        entrants: [Entrant; 2],
        allowance: Allowance,
        games: u16,
        seed: u64,
    ) -> EngineMatch {
        let rules = self.rules(kind);
        let clock = self.clock.map(|control| Clock {
            remaining: control.start,
            increment: control.increment,
        });
        let terms = Terms {
            timing: clock.map_or(Timing::PerMove, Timing::Clock),
            threads: allowance.threads.map_or(1, |it| it.get() as usize),
            table_megabytes: allowance.table_megabytes,
            ..Terms::new(Budget::per_move(allowance.time.unwrap_or(OUTSIDE_TIME)))
        };
        EngineMatch {
            entrants,
            terms: [terms; 2],
            rules,
            openings: match (kind, self.opening(rules.rule())) {
                (GameKind::Gomoku, OpeningRule::Free) => Openings::Balanced,
                (_, rule) => Openings::ByRule(rule),
            },
            games: games.into(),
            seed,
        }
    }
}
