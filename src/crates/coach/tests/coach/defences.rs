//! The defences against a threat, on known positions and against a search of every move.

use std::sync::atomic::AtomicBool;

use wuziqi_coach::{Danger, Defence, Defences, Fate, defences, moves_to_win};
use wuziqi_engine::{Engine, Limits, Options, Score};
use wuziqi_rules::{Board, Game, Move, Point, Rule, RuleSet, Side};

fn position(rule: Rule, black: &str, white: &str, to_move: Side) -> Game {
    let mut board = Board::new(RuleSet::new(rule, 15).unwrap_or(RuleSet::TIC_TAC_TOE));
    for (side, stones) in [(Side::Black, black), (Side::White, white)] {
        for stone in stones.split_whitespace() {
            board.set(stone.parse().unwrap(), Some(side)).unwrap();
        }
    }
    Game::from_board(board, to_move)
}

fn engine() -> Engine {
    Engine::new(Options::default())
}

fn survey(game: &Game, nodes: u64) -> Defences {
    defences(
        &mut engine(),
        game,
        &[],
        nodes,
        &AtomicBool::new(false),
        &mut |_| {},
    )
}

/// The threat, and the moves that stop it. Every other must be proved to lose.
fn holding(game: &Game) -> (Danger, String) {
    let Defences::Against { danger, moves, .. } = survey(game, 16_000) else {
        panic!("no threat");
    };
    let (held, rest): (Vec<_>, Vec<_>) = moves.iter().partition(|it| it.stops_threat);
    assert!(rest.iter().all(|it| matches!(it.fate, Fate::Loses(_))));
    let mut names: Vec<_> = held.iter().map(|it| it.point.to_string()).collect();
    names.sort();
    (danger, names.join(" "))
}

#[test]
fn each_threat_has_its_name_and_its_defences() {
    use {Danger::*, Rule::*};
    for (rule, black, white, danger, held) in [
        (Freestyle, "f8 g8 h8 i8", "e8", Four, "j8"),
        (Freestyle, "f8 g8 h8 i8", "", Four, ""),
        (Freestyle, "f8 g8 h8 i8", "a1 a2 a3 a4", Four, "a5"),
        (Freestyle, "f8 g8 h8", "", OpenThree, "e8 i8"),
        (Freestyle, "f8 g8 i8", "", OpenThree, "e8 h8 j8"),
        (Freestyle, "f8 g8 h8", "a1 a2 a3", OpenThree, "a4 a5 e8 i8"),
        (Freestyle, "a1 b1 c1 d2 d3 d4", "d6", Fours, "d1 d5 e1"),
        (TicTacToe, "a1 c3", "a2", Four, "b2"),
    ] {
        let game = position(rule, black, white, Side::White);
        assert_eq!(holding(&game), (danger, held.to_owned()), "{black}");
    }
    let quiet = position(Freestyle, "h8", "", Side::White);
    assert_eq!(survey(&quiet, 100_000), Defences::NoThreat);
}

#[test]
fn a_foul_is_neither_a_defence_nor_a_threat() {
    let trapped = |rule| position(rule, "f8 g8 h9 h10 c3", "d4 e5 f6 g7", Side::Black);
    assert_eq!(holding(&trapped(Rule::Freestyle)).1, "h8");
    assert_eq!(holding(&trapped(Rule::Renju)).1, "");
    let threatens_double_four = |rule| {
        let found = survey(&position(rule, "a1 b1 c1 d2 d3 d4", "d6", Side::White), 100);
        matches!(
            found,
            Defences::Against {
                danger: Danger::Fours,
                ..
            }
        )
    };
    assert!(threatens_double_four(Rule::Freestyle) && !threatens_double_four(Rule::Renju));
}

#[test]
fn a_four_that_only_puts_the_loss_off_does_not_hold() {
    // Each corner has a double three to come, and one stone cannot spoil both.
    let black = "c4 d4 e5 e6 m12 l12 k11 k10";
    let game = position(Rule::Freestyle, black, "o1 o2 o3", Side::White);
    assert_eq!(holding(&game), (Danger::Threats, String::new()));
}

#[test]
fn a_defence_is_not_refuted_until_it_is_and_never_outlives_what_analysis_proves() {
    let game = position(Rule::Renju, "h8 j10 i9", "h9 g10", Side::White);
    let (engine, stop) = (&mut engine(), AtomicBool::new(false));
    let open = |known: &Defences| match known {
        Defences::Against { moves, .. } => {
            assert!(moves.iter().all(|it| it.fate != Fate::Holds));
            let open = moves.iter().filter(|it| !matches!(it.fate, Fate::Loses(_)));
            open.map(|it| Move::from(it.point)).collect::<Vec<_>>()
        }
        other => panic!("{other:?}"),
    };
    let mut counts = Vec::new();
    let progress = &mut |known: &Defences| counts.push(open(known).len());
    assert_eq!(
        open(&defences(engine, &game, &[], u64::MAX, &stop, progress)),
        []
    );
    assert_eq!(counts[0], 2, "both ends stop the three");
    let analysis = engine.search(&game, &Limits::nodes(20_000), &stop, &mut |_| {});
    assert!(matches!(analysis.score(), Some(Score::Loss(_))));
}

#[test]
fn too_few_nodes_or_a_stop_settle_nothing() {
    let game = position(Rule::Freestyle, "f8 g8 h9 h10", "", Side::White);
    assert_eq!(survey(&game, 1), Defences::Unknown);
    let stop = AtomicBool::new(true);
    let stopped = defences(&mut engine(), &game, &[], u64::MAX, &stop, &mut |_| {});
    assert_eq!(stopped, Defences::Unknown);
}

/// Whether the side to move wins within `moves` of its own, with every move of both sides tried.
fn wins(game: &mut Game, moves: usize) -> bool {
    let points: Vec<_> = game.legal_points().collect();
    let makes_five = |&it: &Point| game.board().winning_line(it, game.to_move()).is_some();
    points.iter().any(makes_five)
        || moves > 1 && (points.iter()).any(|&it| then(game, it.into(), |it| loses(it, moves - 1)))
}

fn loses(game: &mut Game, moves: usize) -> bool {
    let pass = game.check(Move::Pass).is_ok().then_some(Move::Pass);
    let replies: Vec<_> = game.legal_points().map(Move::Place).chain(pass).collect();
    game.outcome().is_none() && (replies.iter()).all(|&it| then(game, it, |it| wins(it, moves)))
}

fn then(game: &mut Game, next: Move, ask: impl FnOnce(&mut Game) -> bool) -> bool {
    game.play(next).unwrap();
    let answer = ask(game);
    game.undo();
    answer
}

/// A 7×7 board with eleven free points, so that every move can be tried.
fn crowded(rule: Rule, seed: u64) -> Game {
    let mut state = seed;
    let mut below = |count: usize| {
        state = (state.wrapping_mul(6_364_136_223_846_793_005)).wrapping_add(1);
        (state >> 33) as usize % count
    };
    let mut board = Board::new(RuleSet::new(rule, 7).unwrap());
    let mut points: Vec<_> = board.points().collect();
    while points.len() > 11 {
        let point = points.swap_remove(below(points.len()));
        let side = Side::ALL[below(2)];
        let makes_line = board.winning_line(point, side).is_some();
        let side = if makes_line { side.opponent() } else { side };
        board.set(point, Some(side)).unwrap();
    }
    Game::from_board(board, Side::ALL[below(2)])
}

#[test]
fn a_search_of_every_move_agrees() {
    let (mut held, mut lost, mut fours) = (0, 0, 0);
    for rule in [Rule::Freestyle, Rule::Standard, Rule::Renju] {
        for seed in 0..150 {
            let mut game = crowded(rule, seed);
            let mut idle = Game::from_board(game.board().clone(), game.to_move().opponent());
            let Defences::Against { moves, line, .. } = survey(&game, 16_000) else {
                assert!(!wins(&mut idle, 3), "{rule} {seed}");
                continue;
            };
            assert!(wins(&mut idle, line.len().div_ceil(2)), "{rule} {seed}");
            assert!(moves.iter().map(|it| it.point).eq(game.legal_points()));
            for Defence {
                point,
                fate,
                is_four,
                ..
            } in moves
            {
                let agrees = then(&mut game, point.into(), |game| match &fate {
                    Fate::Holds | Fate::NotRefuted => !wins(game, 3),
                    Fate::Loses(win) => {
                        matches!(win.score, Score::Win(plies) if wins(game, moves_to_win(plies)))
                    }
                });
                assert!(agrees, "{rule} {seed} {point} {fate:?}");
                let is_lost = matches!(fate, Fate::Loses(_));
                held += usize::from(!is_lost);
                lost += usize::from(is_lost);
                fours += usize::from(is_four && !is_lost);
            }
        }
    }
    assert!(
        held > 100 && lost > 100 && fours > 10,
        "{held} {lost} {fours}"
    );
}
