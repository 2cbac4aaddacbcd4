use std::collections::HashSet;

use wuziqi_engine::{GomokuLevel, Level};
use wuziqi_rules::{Game, Move, Point, Rule, RuleSet, Side};

use crate::{GO, STOP, drawn, engine, played, point};

fn level(number: u8) -> Level {
    Level::Number(GomokuLevel::new(number).unwrap())
}

fn choose(game: &Game, strength: Level, seed: u64) -> Option<Move> {
    engine().choose_move(game, strength, seed, None, &GO, &mut |_| {})
}

fn choices(game: &Game, strength: Level) -> HashSet<Point> {
    (0..40)
        .filter_map(|seed| choose(game, strength, seed)?.point())
        .collect()
}

fn self_play(rules: RuleSet, strength: Level, seed: u64) -> Game {
    let mut game = Game::new(rules);
    while let Some(next) = choose(&game, strength, seed) {
        game.play(next).unwrap();
    }
    game
}

#[test]
fn every_level_takes_a_five_and_else_blocks_one() {
    let rules = |number| Rule::GOMOKU.iter().map(move |&rule| (number, rule));
    for (number, rule) in (1..=10).flat_map(rules) {
        let both = drawn(rule, Side::White, &["XOOOO.", "", "OXXXX."]);
        assert_eq!(choices(&both, level(number)), [point("i6")].into());
        let lost_anyway = drawn(rule, Side::White, &["XXX", "", "OXXXX."]);
        let far_block = rule.counts_blocks().then(|| point("j4"));
        let is_block = |&it: &Point| it == point("i4") || Some(it) == far_block;
        let chosen = choices(&lost_anyway, level(number));
        assert!(
            !chosen.is_empty() && chosen.iter().all(is_block),
            "{chosen:?}"
        );
    }
}

#[test]
fn of_two_blocks_a_level_that_searches_takes_the_one_that_holds() {
    // Only the far block also stops the open three in column j.
    let game = drawn(
        Rule::Caro,
        Side::White,
        &["......X", "......X", "......X", "OXXXX.."],
    );
    for number in 6..=8 {
        assert_eq!(choices(&game, level(number)), [point("j4")].into());
    }
}

#[test]
fn every_level_moves_when_its_only_defence_is_forbidden() {
    let game = played(RuleSet::RENJU, "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1");
    assert!(game.check(point("g7")).is_err());
    for number in 1..=10 {
        assert_eq!(game.check(choose(&game, level(number), 1).unwrap()), Ok(()));
    }
}

#[test]
fn every_level_varies_its_opening_and_can_be_hurried() {
    for number in 1..=10 {
        assert!(choices(&Game::new(RuleSet::GOMOKU), level(number)).len() > 4);
        assert!(choices(&played(RuleSet::GOMOKU, "j10"), level(number)).len() > 4);
        let game = played(RuleSet::GOMOKU, "j10 k11 k9");
        let hurried = engine().choose_move(&game, level(number), 1, None, &STOP, &mut |_| {});
        assert_eq!(game.check(hurried.unwrap()), Ok(()));
    }
}

#[test]
fn a_seed_repeats_a_game_and_another_does_not() {
    for strength in [level(1), level(3), level(6)] {
        let [first, again, other] = [1, 1, 2].map(|seed| self_play(RuleSet::RENJU, strength, seed));
        assert_eq!(first, again);
        assert_ne!(first, other);
    }
}

#[test]
fn weak_levels_stay_near_the_action() {
    for number in 1..=4 {
        let points: Vec<_> = self_play(RuleSet::GOMOKU, level(number), 7)
            .moves()
            .iter()
            .filter_map(|next| next.point())
            .collect();
        for (index, point) in points.iter().enumerate().skip(1) {
            let is_near = |other: &Point| {
                other
                    .row()
                    .abs_diff(point.row())
                    .max(other.column().abs_diff(point.column()))
                    <= 3
            };
            assert!(
                points[..index].iter().any(is_near),
                "level {number} played {point}"
            );
        }
    }
}

#[test]
fn the_first_three_levels_leave_the_fight_only_for_a_three() {
    // The strongest moves are among White's loose stones, far from the last two.
    let quiet = played(RuleSet::GOMOKU, "a1 j10 s1 k12 a19 m11 s19 d4 c5");
    let three = played(RuleSet::GOMOKU, "j10 a1 k10 s1 l10 d4 c5");
    let is_near = |point: &Point| point.column() <= 5 && point.row() <= 6;
    for number in 1..=3 {
        assert!(choices(&quiet, level(number)).iter().all(is_near));
        assert!(!choices(&three, level(number)).iter().all(is_near));
    }
    assert!(!choices(&quiet, level(5)).iter().all(is_near));
}

#[test]
fn the_ratings_predict_steps_of_65_to_90_percent_and_a_larger_last_one() {
    let rating = |number| f64::from(GomokuLevel::new(number).unwrap().rating());
    for number in 2..=10 {
        let odds = 10_f64.powf((rating(number) - rating(number - 1)) / 400.0);
        let percent = (100.0 * odds / (1.0 + odds)).round();
        // Level 10 holds nothing back: it beats a release that scored 97% against level 9.
        let expected = if number < 10 {
            65.0..=90.0
        } else {
            99.0..=99.0
        };
        assert!(expected.contains(&percent), "level {number}");
    }
}

#[test]
fn level_1_can_overlook_a_three_and_level_7_does_not() {
    let game = played(RuleSet::GOMOKU, "j10 j11 k10 k12 l10");
    let blocks = HashSet::from(["i10", "m10"].map(point));
    assert!(!choices(&game, level(1)).is_subset(&blocks));
    assert!(!choices(&game, level(1)).is_disjoint(&blocks));
    assert!(choices(&game, level(7)).is_subset(&blocks));
}

#[test]
fn easy_is_random_and_hard_wins_or_blocks() {
    let can_win = played(RuleSet::TIC_TAC_TOE, "a1 b1 a2 b2");
    assert_eq!(choices(&can_win, Level::Easy).len(), 5);
    assert_eq!(choices(&can_win, Level::Hard), [point("a3")].into());
    assert_eq!(
        choices(&played(RuleSet::TIC_TAC_TOE, "a1 b1 a2"), Level::Hard),
        [point("a3")].into()
    );
    assert_eq!(
        choices(&played(RuleSet::TIC_TAC_TOE, "a1"), Level::Hard).len(),
        8
    );
}

/// Plain minimax for the side to move: a quicker win is worth more.
fn worth(game: &mut Game) -> i32 {
    if game.outcome().is_some() {
        return if game.winner().is_some() {
            game.moves().len() as i32 - 10
        } else {
            0
        };
    }
    game.legal_points()
        .collect::<Vec<_>>()
        .into_iter()
        .map(|point| worth_after(game, point))
        .max()
        .unwrap()
}

fn worth_after(game: &mut Game, point: Point) -> i32 {
    game.play(point).unwrap();
    let worth = -worth(game);
    game.undo();
    worth
}

#[test]
fn perfect_plays_a_best_move_in_every_position() {
    let (mut open, mut seen) = (vec![Game::new(RuleSet::TIC_TAC_TOE)], HashSet::new());
    while let Some(mut game) = open.pop() {
        if let Some(Move::Place(chosen)) = choose(&game, Level::Perfect, seen.len() as u64) {
            assert_eq!(
                worth_after(&mut game, chosen),
                worth(&mut game),
                "{chosen} in {game:?}"
            );
        }
        for point in game.legal_points() {
            let mut next = game.clone();
            next.play(point).unwrap();
            if seen.insert(next.board().clone()) {
                open.push(next);
            }
        }
    }
    assert_eq!(seen.len(), 5_477);
    assert_eq!(
        choices(&played(RuleSet::TIC_TAC_TOE, "b2"), Level::Perfect),
        ["a1", "a3", "c1", "c3"].map(point).into()
    );
}
