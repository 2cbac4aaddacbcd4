//! Games at a node limit from balanced openings: between two networks or searches, or to see what
//! a score is worth.

use std::{ops::ControlFlow, sync::atomic::AtomicBool};

use anyhow::Result;
use wuziqi_engine::Score;
use wuziqi_matches::{PairScore, Sprt};
use wuziqi_rules::{Game, Side};

use super::{
    Effort, family,
    selfplay::{Player, best},
};
use crate::{openings, parallel, progress::ProgressLog};

/// A game still open after this many stones is called a draw.
const MOST_STONES: usize = 140;

/// Black's result from 0 to 1, and each estimate on the way as Black sees it.
pub struct Played {
    pub result: f64,
    pub estimates: Vec<i32>,
}

/// One of the lab's fixed openings, or a new one on a board that has none.
pub fn opening(number: u64, effort: Effort) -> Result<Game> {
    let rules = family::board(effort.rules.family, number)?;
    let earlier = family::earlier_on_board(effort.rules.family, number);
    match openings::fixed(rules) {
        Some(fixed) => Ok(fixed[earlier % fixed.len()].clone()),
        None => openings::balanced(
            rules,
            3 + (number / 10 % 5) as usize,
            number,
            3 * effort.nodes,
        ),
    }
}

/// Plays on until a result is proved. Black comes first.
pub fn play(mut game: Game, players: [&Player; 2], nodes: u64) -> Result<Played> {
    let mut engines = players.map(|player| player.engine(nodes));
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

/// The first player's results with both colours of the opening that has this `number`.
pub fn play_pair([first, second]: [&Player; 2], number: u64, effort: Effort) -> Result<[f64; 2]> {
    let (game, nodes) = (opening(number, effort)?, effort.nodes);
    let as_black = play(game.clone(), [first, second], nodes)?.result;
    Ok([as_black, 1.0 - play(game, [second, first], nodes)?.result])
}

/// The first player's score in at most `pairs` of games. They end when the [`TEST`] is decided.
pub fn tally(players: [&Player; 2], pairs: usize, effort: Effort) -> Result<PairScore> {
    let play = |number: usize, _: &AtomicBool| play_pair(players, number as u64, effort);
    let (progress, mut tally) = (ProgressLog::new(pairs), PairScore::default());
    parallel::run(
        pairs,
        effort.parallel.get(),
        || play,
        |results| {
            tally.add(results?);
            progress.advance(format!("{:.1}%", 100.0 * tally.score()));
            Ok(match TEST.accepted(tally) {
                Some(_) => ControlFlow::Break(()),
                None => ControlFlow::Continue(()),
            })
        },
    )?;
    Ok(tally)
}

pub fn describe(tally: PairScore) -> String {
    match TEST.accepted(tally) {
        Some(elo) => format!("{tally}; SPRT accepts {elo:+}"),
        None => format!("{tally}; SPRT is undecided"),
    }
}
