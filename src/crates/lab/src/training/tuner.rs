//! Fits the search's parameters by SPSA: two players whose parameters are all nudged, in opposite
//! ways, play a pair of games, and the parameters move towards the winner's.

use std::{
    ops::ControlFlow,
    str::FromStr,
    sync::{Mutex, PoisonError, atomic::AtomicBool},
};

use anyhow::{Context, Result};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use wuziqi_engine::lab::SearchParams;

use super::{Effort, duel, selfplay::Player};
use crate::{parallel, progress::ProgressLog};

/// The steps that a parameter moves for a pair that is won, at the start and at the end.
const RATES: [f64; 2] = [0.06, 0.02];

/// The strongest setting's parameters with some changed, as in `later.three=-10,defence_cost=8`.
#[derive(Clone, Copy)]
pub struct Changed(pub SearchParams);

impl FromStr for Changed {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut params = SearchParams::STRONGEST;
        for change in text.split_terminator(',') {
            let (name, value) = change.split_once('=').context("expected NAME=VALUE")?;
            let tunable = params.tunables().into_iter().find(|it| it.name == name);
            *tunable
                .with_context(|| format!("there is no {name}"))?
                .value = value.parse()?;
        }
        Ok(Self(params))
    }
}

/// The tunable parameters, as [`Changed`] reads them.
pub fn describe(mut params: SearchParams) -> String {
    let changes = params.tunables().into_iter();
    Vec::from_iter(changes.map(|it| format!("{}={}", it.name, it.value))).join(",")
}

/// Each tunable parameter moved by so many of its steps.
fn moved(mut params: SearchParams, steps: impl IntoIterator<Item = f64>) -> SearchParams {
    for (tunable, steps) in params.tunables().into_iter().zip(steps) {
        *tunable.value += (steps * f64::from(tunable.step)).round() as i32;
    }
    params
}

/// Goes on from `start` for `pairs` of games, in which `play` gives the first player's lead.
fn fit(
    mut start: SearchParams,
    pairs: usize,
    threads: usize,
    play: impl Fn([SearchParams; 2], u64) -> Result<f64> + Sync,
) -> Result<SearchParams> {
    let shifts = Mutex::new(vec![0.0; start.tunables().len()]);
    let shifts = || shifts.lock().unwrap_or_else(PoisonError::into_inner);
    let trial = |number: usize, _: &AtomicBool| {
        let (rng, middle) = (
            &mut ChaCha8Rng::seed_from_u64(number as u64),
            shifts().clone(),
        );
        let signs = Vec::from_iter(middle.iter().map(|_| if rng.random() { 1.0 } else { -1.0 }));
        let nudged = [1.0, -1.0].map(|way| {
            moved(
                start,
                middle.iter().zip(&signs).map(|(it, sign)| it + way * sign),
            )
        });
        let rate = RATES[0] + (RATES[1] - RATES[0]) * number as f64 / pairs as f64;
        let gain = rate * play(nudged, number as u64)?;
        (shifts().iter_mut().zip(signs)).for_each(|(shift, sign)| *shift += gain * sign);
        anyhow::Ok(())
    };
    let progress = ProgressLog::new(pairs);
    parallel::run(
        pairs,
        threads,
        || trial,
        |played| {
            progress.advance(describe(moved(start, shifts().clone())));
            played.map(ControlFlow::Continue)
        },
    )?;
    Ok(moved(start, shifts().clone()))
}

pub fn run(player: &Player, pairs: usize, effort: Effort) -> Result<SearchParams> {
    fit(
        *player.params,
        pairs,
        effort.parallel.get(),
        |params, number| {
            let players = params.map(|params| player.with_params(params));
            let results = duel::play_pair(players.each_ref(), number, effort)?;
            Ok(results[0] + results[1] - 1.0)
        },
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parameter_that_decides_games_is_moved_to_its_best_value() {
        let loss = |params: SearchParams| (params.pruning_depth - 60).abs();
        let play = |[first, second]: [SearchParams; 2], _| {
            Ok((loss(second) - loss(first)).signum().into())
        };
        let start = "pruning_depth=20".parse::<Changed>().unwrap().0;
        assert!(loss(fit(start, 300, 1, play).unwrap()) <= 2);
    }

    #[test]
    fn changes_read_back_as_written_and_a_wrong_name_is_named() {
        let written = describe("later.three=-99".parse::<Changed>().unwrap().0);
        assert!(written.contains("later.three=-99"));
        assert_eq!(describe(written.parse::<Changed>().unwrap().0), written);
        let error = "later.four=1".parse::<Changed>().err().unwrap();
        assert_eq!(error.to_string(), "there is no later.four");
    }
}
