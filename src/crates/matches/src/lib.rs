//! Matches between two programs, each a level or a protocol engine, and what their scores show.
//!
//! Entrant 0 is the first player, whichever colour it has. Two games in a row are a pair: they
//! share an opening, and the players change places.
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod game;
mod openings;
mod player;
mod standings;
mod statistics;

use std::{ops::ControlFlow, sync::atomic::AtomicBool};

use wuziqi_parallel::Jobs;

pub use self::{
    game::{Forfeit, MatchGame},
    openings::Openings,
    player::{Entrant, Terms, Timing},
    standings::Standings,
    statistics::{Elo, MatchScore, PairScore, Sprt},
};
use crate::player::Player;

/// A match that is still to be played.
#[derive(Clone, Debug)]
pub struct EngineMatch {
    /// Who plays.
    pub entrants: [Entrant; 2],
    /// What each may spend.
    pub terms: [Terms; 2],
    /// The rule and the size.
    pub rules: wuziqi_rules::RuleSet,
    /// Where the games start.
    pub openings: Openings,
    /// How many games there are.
    pub games: usize,
    /// Decides the openings and the levels' choices.
    pub seed: u64,
}

impl EngineMatch {
    fn players(&self) -> [Player; 2] {
        [0, 1].map(|entrant| Player::new(&self.entrants[entrant], self.terms[entrant]))
    }

    /// Starts both players once, so that a wrong path does not cost every game.
    ///
    /// # Errors
    ///
    /// If one cannot be started, or refuses the board.
    pub fn check(&self, stop: &AtomicBool) -> Result<(), Forfeit> {
        (self.players().iter_mut().enumerate()).try_for_each(|(entrant, player)| {
            let prepared = player.prepare(self.rules, stop);
            prepared.map_err(|failure| player.forfeit(entrant, failure))
        })
    }

    /// Plays `at_once` games at a time, and gives `collect` each as it ends. `watch` sees every
    /// game before each turn. A game that `stop` cuts short is dropped.
    pub fn play<B>(
        &self,
        at_once: usize,
        stop: &AtomicBool,
        watch: impl Fn(&MatchGame) + Sync,
        mut collect: impl FnMut(MatchGame) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let new_worker = || {
            let (mut players, watch) = (self.players(), &watch);
            move |number: usize| {
                let seed = |index: usize| self.seed.rotate_left(32) ^ index as u64;
                let pair = number / 2;
                let (start, rule) = self.openings.start(self.rules, pair, seed(pair), stop);
                MatchGame::new(&start, rule, number).finish(&mut players, seed(number), stop, watch)
            }
        };
        let jobs = Jobs {
            count: self.games,
            threads: at_once,
            stop,
        };
        jobs.run(new_worker, |_, played| {
            played.map_or(ControlFlow::Continue(()), &mut collect)
        })
    }
}

#[cfg(test)]
mod tests {
    use std::{collections::HashSet, sync::atomic::Ordering::Relaxed, time::Duration};

    use wuziqi_gomocup::Budget;
    use wuziqi_rules::{RuleSet, Side};

    use super::*;

    fn of_levels(games: usize) -> EngineMatch {
        EngineMatch {
            entrants: ["2", "1"].map(|it| it.parse().unwrap()),
            terms: [Terms::new(Budget::per_move(Duration::from_secs(1))); 2],
            rules: RuleSet::RENJU,
            openings: Openings::Balanced,
            games,
            seed: 1,
        }
    }

    fn played(
        planned: &EngineMatch,
        stop: &AtomicBool,
        watch: impl Fn(&MatchGame) + Sync,
    ) -> Vec<MatchGame> {
        let mut games = Vec::new();
        let _ = planned.play(1, stop, watch, |game| {
            games.push(game);
            ControlFlow::<()>::Continue(())
        });
        games
    }

    #[test]
    fn each_pair_has_an_opening_of_its_own_and_both_colours() {
        let games = played(&of_levels(6), &false.into(), |_| {});
        let opening = |it: &MatchGame| format!("{:?}", &it.referee.game().moves()[..5]);
        for pair in games.chunks(2) {
            assert_eq!(opening(&pair[0]), opening(&pair[1]));
            assert_ne!(
                pair[0].entrant_with(Side::Black),
                pair[1].entrant_with(Side::Black)
            );
        }
        assert_eq!(games.iter().map(opening).collect::<HashSet<_>>().len(), 3);
        let mut standings = Standings::default();
        games.iter().for_each(|game| standings.add(game));
        assert_eq!(standings.by_side.map(MatchScore::games), [3, 3]);
        assert_eq!(standings.pairs.score(), standings.total().score());
    }

    #[test]
    fn a_game_that_is_stopped_is_no_result() {
        let stop = &AtomicBool::new(false);
        let in_third = |game: &MatchGame| stop.store(game.number == 2, Relaxed);
        assert_eq!(played(&of_levels(6), stop, in_third).len(), 2);
    }
}
