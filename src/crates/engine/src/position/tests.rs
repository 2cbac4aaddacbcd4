//! The incremental position against the rules crate and against a recount.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IteratorRandom};
use wuziqi_rules::{Board, Game, Point, Rule, RuleSet, Side};

use super::{Position, cell::Cell, shape::threat};
use crate::{
    Instructions,
    net::{Evaluator, weights::Weights},
};

/// Calls `check` along random games that crowd their stones together and take moves back.
/// Black passes less than White, so that fouls are common.
fn walk(rules: RuleSet, seed: u64, mut check: impl FnMut(&Game, &mut Position)) {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let (mut game, mut position) = (Game::new(rules), Position::new(rules));
    let anchor = game.board().points().choose(rng).unwrap();
    for _ in 0..120 {
        let is_wanted = |&point: &Point| {
            point.distance(anchor) <= 5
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
    Rule::GOMOKU.iter().copied().flat_map(sizes)
}

/// The points that a stone on `point` would newly let `side` make five on.
fn new_fives(board: &Board, point: Point, side: Side) -> Vec<Point> {
    let mut after = board.clone();
    after.set(point, Some(side)).unwrap();
    let completes = |&other: &Point| {
        let wins_through_point = |direction| {
            let run = after.run(other, side, direction);
            run.contains(&point) && after.wins_along(other, side, direction)
        };
        after.is_free(other)
            && point.distance(other) <= 4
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

/// The points of `cells`, in order.
fn sorted(cells: impl IntoIterator<Item = impl Into<Point>>) -> Vec<Point> {
    let mut points: Vec<_> = cells.into_iter().map(Into::into).collect();
    points.sort();
    points
}

/// The points where a stone of the other side leaves `owner` no five, found by trying each.
fn blocks_by_trial(board: &Board, owner: Side) -> Vec<Point> {
    let fives = board.winning_points(owner);
    let stops = |&point: &Point| {
        let mut after = board.clone();
        after.set(point, Some(owner.opponent())).unwrap();
        let is_gone = |&five: &Point| five == point || after.winning_line(five, owner).is_none();
        board.is_free(point) && fives.iter().all(is_gone)
    };
    sorted(board.points().filter(stops))
}

#[test]
fn the_replies_to_a_four_agree_with_trying_every_stone() {
    let (mut choices, mut stopped_pairs) = (0, 0);
    let rules = [Rule::Caro, Rule::CaroExact, Rule::Standard].into_iter();
    for (seed, rule) in (0..360).zip(rules.cycle()) {
        let rules = RuleSet::new(rule, 7 + (seed % 4) as u8).unwrap();
        walk(rules, seed, |game, position| {
            let us = game.to_move();
            if Side::ALL
                .iter()
                .any(|&it| position.can_make(it, threat::FIVE))
            {
                return;
            }
            for four in position.cells_making(us, threat::FOUR) {
                let mut after = game.board().clone();
                after.set(four.into(), Some(us)).unwrap();
                let blocks = blocks_by_trial(&after, us);
                assert_eq!(sorted(after.blocks(us)), blocks, "{after:?}");
                let is_winning = position.makes(four, us, threat::WINNING_FOUR);
                assert_eq!(is_winning, blocks.is_empty(), "{after:?}");
                if !is_winning {
                    let foreseen = position.blocks_after(four, us).unwrap();
                    assert_eq!(sorted(foreseen), blocks, "{after:?}");
                }
                position.play(four);
                assert_eq!(sorted(position.blocks().into_iter().flatten()), blocks);
                position.undo();
                choices += usize::from(blocks.len() > 1);
                stopped_pairs += usize::from(!is_winning && after.winning_points(us).len() > 1);
            }
        });
    }
    assert!(
        choices > 500 && stopped_pairs > 30,
        "{choices}, {stopped_pairs}"
    );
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
fn no_stone_outside_its_zone_changes_whether_a_point_is_a_foul() {
    let (mut changes, mut spared) = (0, 0);
    for seed in 0..30 {
        let rules = RuleSet::new(Rule::Renju, 9 + seed as u8 % 7).unwrap();
        walk(rules, seed, |game, position| {
            for cell in position.cells_making(Side::Black, threat::MAYBE_FOUL) {
                let was_foul = position.is_foul(cell, Side::Black);
                for side in Side::ALL {
                    let zone = position.foul_zone(cell, side);
                    for stone in position.free_cells().into_iter().filter(|&it| it != cell) {
                        position.place(stone, side);
                        let has_changed = position.is_foul(cell, Side::Black) != was_foul;
                        position.undo();
                        assert!(zone.contains(stone) || !has_changed, "{stone:?} {game:?}");
                        changes += u32::from(has_changed);
                        spared += u32::from(!zone.contains(stone));
                    }
                }
            }
        });
    }
    assert!(
        changes > 10_000 && spared > 5 * changes,
        "{changes}, {spared}"
    );
}

#[test]
fn hash_value_and_policy_agree_with_a_portable_recount() {
    for (rules, seed) in all_rule_sets().zip(100..) {
        let weights = Weights::strongest(rules.rule());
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
