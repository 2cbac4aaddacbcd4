//! The incremental position against the rules crate and against a recount.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IteratorRandom};
use wuziqi_rules::{Board, Game, Point, Rule, RuleSet, Side};

use super::{Position, cell::Cell, shape::threat};
use crate::{
    Instructions,
    net::{Evaluator, weights::Weights},
    opening::distance,
};

/// Calls `check` along random games that crowd their stones together and take moves back.
/// Black passes less than White, so that fouls are common.
fn walk(rules: RuleSet, seed: u64, mut check: impl FnMut(&Game, &mut Position)) {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let (mut game, mut position) = (Game::new(rules), Position::new(rules));
    let anchor = game.board().points().choose(rng).unwrap();
    for _ in 0..120 {
        let is_wanted = |&point: &Point| {
            distance(point, anchor) <= 5
                && game.board().winning_line(point, game.to_move()).is_none()
        };
        match game.legal_points().filter(is_wanted).choose(rng) {
            _ if rng.random_bool(0.15) => {
                game.undo();
                position.undo();
            }
            Some(_)
                if game.to_move() == Side::White
                    && game
                        .moves()
                        .last()
                        .is_some_and(|last| last.point().is_some())
                    && rng.random_bool(0.6) =>
            {
                game.replay(wuziqi_rules::Move::Pass).unwrap();
                position.pass();
            }
            Some(point) => {
                game.play(point).unwrap();
                position.play(point.into());
            }
            None => break,
        }
        check(&game, &mut position);
    }
}

fn all_rule_sets() -> impl Iterator<Item = RuleSet> {
    let sizes = |rule| [5, 9, 15, 22].map(|size| RuleSet::new(rule, size).unwrap());
    [Rule::Freestyle, Rule::Standard, Rule::Renju]
        .into_iter()
        .flat_map(sizes)
}

/// The points that a stone on `point` would newly let `side` make five on.
fn new_fives(board: &Board, point: Point, side: Side) -> Vec<Point> {
    let mut after = board.clone();
    after.set(point, Some(side)).unwrap();
    let completes = |&other: &Point| {
        let wins_through_point = |direction| {
            let run = after.run(other, side, direction);
            run.contains(&point) && board.rules().rule().wins(side, run.len())
        };
        after.is_free(other)
            && distance(point, other) <= 4
            && wuziqi_rules::Direction::ALL
                .into_iter()
                .any(wins_through_point)
    };
    board.points().filter(completes).collect()
}

#[test]
fn fives_and_fours_agree_with_the_rules() {
    for (rules, seed) in all_rule_sets().zip(0..) {
        let mut turn = 0;
        walk(rules, seed, |game, position| {
            turn += 1;
            let board = game.board();
            for (point, side) in board
                .points()
                .flat_map(|point| Side::ALL.map(|side| (point, side)))
            {
                let cell = Cell::from(point);
                assert_eq!(position.is_free(cell), board.is_free(point));
                let is_five = board.is_free(point) && board.winning_line(point, side).is_some();
                assert_eq!(
                    position.makes(cell, side, threat::FIVE),
                    is_five,
                    "{point} {board:?}"
                );
                if turn % 30 == 0 && board.is_free(point) && !is_five {
                    let mut fives: Vec<Point> =
                        position.fives_after(cell, side).map(Into::into).collect();
                    fives.sort_by_key(|five| (five.row(), five.column()));
                    assert_eq!(fives, new_fives(board, point, side), "{point} {board:?}");
                    assert_eq!(position.makes(cell, side, threat::FOUR), !fives.is_empty());
                }
            }
        });
    }
}

#[test]
fn fouls_agree_with_the_rules() {
    let (mut fouls, mut false_alarms) = (0, 0);
    for seed in 0..30 {
        walk(
            RuleSet::new(Rule::Renju, 9 + seed as u8 % 7).unwrap(),
            seed,
            |game, position| {
                for cell in position.free_cells() {
                    let is_foul = game.board().foul(cell.into()).is_some();
                    assert_eq!(
                        position.is_foul(cell, Side::Black),
                        is_foul,
                        "{cell:?} {game:?}"
                    );
                    fouls += u32::from(is_foul);
                    false_alarms += u32::from(
                        !is_foul && position.makes(cell, Side::Black, threat::MAYBE_FOUL),
                    );
                }
            },
        );
    }
    assert!(
        fouls > 1000 && false_alarms > 10,
        "the games are too tame: {fouls}, {false_alarms}"
    );
}

#[test]
fn hash_value_and_policy_agree_with_a_portable_recount() {
    let weights = Weights::embedded();
    for (rules, seed) in all_rule_sets().zip(100..) {
        let mut incremental = Evaluator::new(&weights, rules, Instructions::Detect);
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        walk(rules, seed, |game, position| {
            // Skipping turns makes the evaluator catch up over several moves and undos.
            if rng.random_bool(0.7) {
                return;
            }
            let fresh = &mut Position::from_game(game);
            let mut recount = Evaluator::new(&weights, rules, Instructions::Portable);
            assert_eq!(position.hash(), fresh.hash());
            assert_eq!(position.now.threats, fresh.now.threats);
            assert_eq!(incremental.estimate(position), recount.estimate(fresh));
            let (mut rated, mut rated_afresh) = (Vec::new(), Vec::new());
            incremental.rate(position, position.free_cells(), &mut rated);
            recount.rate(fresh, fresh.free_cells(), &mut rated_afresh);
            assert!(rated == rated_afresh, "{game:?}");
        });
    }
}
