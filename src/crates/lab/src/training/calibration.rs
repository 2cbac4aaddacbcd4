//! Fits the winning chances that players are shown to the results of self-play.

use std::{ops::ControlFlow, sync::atomic::AtomicBool};

use anyhow::Result;
use wuziqi_engine::Score;

use super::{Effort, duel, selfplay::Player};
use crate::{parallel, progress::ProgressLog};

const BANDS: usize = 5;

pub fn run(games: usize, effort: Effort) -> Result<()> {
    let (nodes, threads) = (effort.nodes, effort.parallel.get());
    let player = &Player::new(&effort.rules.family.weights());
    let play = |number: usize, _: &AtomicBool| {
        duel::play(duel::opening(number as u64, effort)?, [player; 2], nodes)
    };
    // Each estimate with the result, both for the side that it favours.
    let mut outcomes: Vec<(i32, f64)> = Vec::new();
    let progress = ProgressLog::new(games);
    parallel::run(
        games,
        threads,
        || play,
        |played| {
            let duel::Played { result, estimates } = played?;
            outcomes.extend(
                estimates
                    .iter()
                    .map(|&lead| (lead.abs(), if lead < 0 { 1.0 - result } else { result })),
            );
            progress.advance(format!("{} positions", outcomes.len()));
            Ok(ControlFlow::Continue(()))
        },
    )?;

    let squared_error = |chance: &dyn Fn(i32) -> f64| {
        mean(
            outcomes
                .iter()
                .map(|&(lead, result)| (chance(lead) - result).powi(2)),
        )
    };
    let fits = (50..=800).step_by(5).map(|scale| {
        (
            scale,
            squared_error(&|lead| 1.0 / (1.0 + (-f64::from(lead) / f64::from(scale)).exp())),
        )
    });
    if let Some((scale, error)) = fits.min_by(|a, b| a.1.total_cmp(&b.1)) {
        println!(
            "{} positions; best fit: {scale} a logit, Brier score {error:.4}",
            outcomes.len()
        );
    }
    let shown = |lead| Score::Estimate(lead).win_chance();
    println!(
        "as shown: Brier score {:.4}; always 50%: {:.4}",
        squared_error(&shown),
        squared_error(&|_| 0.5)
    );
    for band in 0..BANDS {
        let band_of = |lead| (((shown(lead) - 0.5) * 2.0 * BANDS as f64) as usize).min(BANDS - 1);
        let members = || outcomes.iter().filter(|&&(lead, _)| band_of(lead) == band);
        let (said, scored) = (
            mean(members().map(|&(lead, _)| shown(lead))),
            mean(members().map(|&(_, result)| result)),
        );
        println!(
            "said {:.1}%, scored {:.1}% ({} positions)",
            100.0 * said,
            100.0 * scored,
            members().count()
        );
    }
    Ok(())
}

fn mean(numbers: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = numbers.fold((0.0, 0.0), |(sum, count), number| {
        (sum + number, count + 1.0)
    });
    sum / f64::max(count, 1.0)
}
