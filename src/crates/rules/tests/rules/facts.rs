//! The rules against known counts and a brute-force scan.

use std::collections::HashSet;

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};
use wuziqi_rules::{Board, Direction, Game, Outcome, Point, Rule, RuleSet, Side};

/// Every stretch of the board as long as a winning line.
fn stretches(board: &Board) -> Vec<(Direction, Vec<Point>)> {
    let length = board.rules().rule().line_length() as i8;
    let from = |start: Point, direction| {
        let points = (0..length).map(|steps| {
            start
                .step(direction, steps)
                .filter(|&point| board.contains(point))
        });
        Some((direction, points.collect::<Option<_>>()?))
    };
    board
        .points()
        .flat_map(|start| {
            Direction::ALL
                .into_iter()
                .filter_map(move |direction| from(start, direction))
        })
        .collect()
}

fn winner_by_scan(board: &Board, stretches: &[(Direction, Vec<Point>)]) -> Option<Side> {
    stretches.iter().find_map(|(direction, points)| {
        let side = board.get(points[0])?;
        let is_own = |point: Option<Point>| point.and_then(|point| board.get(point)) == Some(side);
        let is_line = points.iter().all(|&point| is_own(Some(point)));
        let is_longer = is_own(points[0].step(*direction, -1))
            || is_own(points[0].step(*direction, points.len() as i8));
        let must_be_exact = matches!(
            (board.rules().rule(), side),
            (Rule::Standard | Rule::CaroExact, _) | (Rule::Renju, Side::Black)
        );
        let is_blocked = [-1, points.len() as i8].into_iter().all(|steps| {
            points[0]
                .step(*direction, steps)
                .and_then(|end| board.get(end))
                == Some(side.opponent())
        });
        let is_caro = matches!(board.rules().rule(), Rule::Caro | Rule::CaroExact);
        (is_line && !(is_longer && must_be_exact || is_blocked && is_caro)).then_some(side)
    })
}

fn visit_all(game: &mut Game, visit: &mut impl FnMut(&Game)) {
    visit(game);
    for point in game.legal_points().collect::<Vec<_>>() {
        game.play(point).unwrap();
        visit_all(game, visit);
        game.undo();
    }
}

#[test]
fn tic_tac_toe_has_the_known_games_and_positions() {
    let mut game = Game::new(RuleSet::TIC_TAC_TOE);
    let lines = stretches(game.board());
    let (mut positions, mut ends) = (HashSet::new(), [0; 3]);
    visit_all(&mut game, &mut |game| {
        if positions.insert(game.board().clone()) {
            assert_eq!(
                game.winner(),
                winner_by_scan(game.board(), &lines),
                "{game:?}"
            );
        }
        if let Some(outcome) = game.outcome() {
            ends[outcome.winner().map_or(2, |side| side as usize)] += 1;
        }
    });
    assert_eq!(ends, [131_184, 77_904, 46_080]);
    assert_eq!(ends.iter().sum::<i32>(), 255_168);
    assert_eq!(positions.len(), 5_478);
}

#[test]
fn each_of_the_1020_lines_wins_wherever_it_is_completed() {
    let empty = Board::new(RuleSet::GOMOKU);
    let lines = stretches(&empty);
    assert_eq!(lines.len(), 1_020);
    for (_, line) in lines {
        for &last in &line {
            let mut board = empty.clone();
            line.iter()
                .filter(|&&point| point != last)
                .for_each(|&point| board.set(point, Some(Side::White)).unwrap());
            let mut game = Game::from_board(board, Side::White);
            assert_eq!(
                game.play(last),
                Ok(Some(&Outcome::Line {
                    winner: Side::White,
                    line: line.clone()
                }))
            );
        }
    }
}

#[test]
fn random_games_agree_with_a_scan() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    for &rule in Rule::GOMOKU {
        for size in [5, 6, 7, 8, 9, 9, 10, 11, 15, 19, 22] {
            let mut game = Game::new(RuleSet::new(rule, size).unwrap());
            let lines = stretches(game.board());
            let mut points: Vec<_> = game.board().points().collect();
            points.shuffle(rng);
            for point in points {
                if game.play(point).is_ok() {
                    assert_eq!(
                        game.winner(),
                        winner_by_scan(game.board(), &lines),
                        "{game:?}"
                    );
                }
            }
        }
    }
}
