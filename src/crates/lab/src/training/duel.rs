//! Games at a node limit from balanced openings: between two sets of weights, or to see what
//! a score is worth.

use std::{
    cmp::Ordering,
    ops::ControlFlow,
    sync::{Arc, atomic::AtomicBool},
};

use anyhow::Result;
use wuziqi_engine::{Score, lab::Weights};
use wuziqi_rules::{Game, Side};

use super::selfplay::{best, board, small_engine};
use crate::{
    parallel,
    progress::ProgressLog,
    statistics::{MatchScore, Sprt},
};

/// A game still open after this many stones is called a draw.
const MOST_STONES: usize = 140;

/// Black's result from 0 to 1, and each estimate on the way as Black sees it.
pub struct Played {
    pub result: f64,
    pub estimates: Vec<i32>,
}

pub fn opening(number: u64, weights: &Arc<Weights>, nodes: u64) -> Result<Game> {
    let mut game = Game::new(board(number)?);
    let stones = 3 + (number / 10 % 5) as usize;
    let engine = small_engine(weights, nodes);
    for point in engine.balanced_moves(&game, stones, number, 3 * nodes, &AtomicBool::new(false)) {
        game.play(point)?;
    }
    Ok(game)
}

/// Plays on until a result is proved. Black's weights come first.
pub fn play(mut game: Game, weights: [&Arc<Weights>; 2], nodes: u64) -> Result<Played> {
    let mut engines = weights.map(|weights| small_engine(weights, nodes));
    let mut estimates = Vec::new();
    while game.moves().len() < MOST_STONES
        && let Some((turn, score)) = best(&mut engines[game.to_move() as usize], &game, nodes)
    {
        let is_black = game.to_move() == Side::Black;
        match score {
            Score::Win(_) => {
                return Ok(Played {
                    result: f64::from(is_black),
                    estimates,
                });
            }
            Score::Estimate(estimate) => {
                estimates.push(if is_black { estimate } else { -estimate })
            }
            Score::Loss(_) | Score::Draw => {}
        }
        game.play(turn.played)?;
    }
    Ok(Played {
        result: 0.5,
        estimates,
    })
}

/// Small gains cannot be told from none in the games that two cores can play.
pub const TEST: Sprt = Sprt {
    low: 0.0,
    high: 25.0,
};

/// The challenger's games from at most `pairs` openings, each played with both colours. They end
/// when the [`TEST`] is decided.
pub fn tally(
    challenger: &Arc<Weights>,
    holder: &Arc<Weights>,
    pairs: usize,
    nodes: u64,
    threads: usize,
) -> Result<MatchScore> {
    let play_pair = |number: usize, _: &AtomicBool| -> Result<[f64; 2]> {
        let game = opening(number as u64, challenger, nodes)?;
        let as_black = play(game.clone(), [challenger, holder], nodes)?.result;
        Ok([
            as_black,
            1.0 - play(game, [holder, challenger], nodes)?.result,
        ])
    };
    let (progress, mut tally) = (ProgressLog::new(pairs), MatchScore::default());
    parallel::run(
        pairs,
        threads,
        || play_pair,
        |results| {
            for result in results? {
                match result.total_cmp(&0.5) {
                    Ordering::Greater => tally.wins += 1,
                    Ordering::Less => tally.losses += 1,
                    Ordering::Equal => tally.draws += 1,
                }
            }
            progress.advance(tally.to_string());
            Ok(match TEST.accepted(tally) {
                Some(_) => ControlFlow::Break(()),
                None => ControlFlow::Continue(()),
            })
        },
    )?;
    Ok(tally)
}

pub fn describe(tally: MatchScore) -> String {
    let verdict = match TEST.accepted(tally) {
        Some(elo) => format!("SPRT accepts {elo:+} Elo"),
        None => "SPRT is undecided".to_owned(),
    };
    format!(
        "the challenger scored {:.1}% ({tally}); {verdict}",
        100.0 * tally.score()
    )
}
