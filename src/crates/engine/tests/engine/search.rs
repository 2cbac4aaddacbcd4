use wuziqi_engine::{Engine, Instructions, Limits, Options, Report, Score, ScoredLine, bench};
use wuziqi_rules::{Game, Rule, RuleSet, Side};

use crate::{GO, STOP, drawn, engine, played, point};

const QUIET: &str = "e4 g6 d7 f5 h4";

fn search(game: &Game, limits: Limits) -> Report {
    engine().search(game, &limits, &GO, &mut |_| {})
}

#[test]
fn a_node_limit_gives_the_same_answer_every_time() {
    let game = played(RuleSet::GOMOKU, QUIET);
    let mut engine = engine();
    let [first, second] = [(); 2].map(|()| {
        engine.clear();
        engine.search(&game, &Limits::nodes(20_000), &GO, &mut |_| {})
    });
    assert_eq!(
        (&first.lines, first.nodes, first.depth),
        (&second.lines, second.nodes, second.depth)
    );
    assert!((20_000..20_500).contains(&first.nodes), "{}", first.nodes);
}

#[test]
fn portable_and_vector_code_search_the_same_tree() {
    let [portable, vector] = [Instructions::Portable, Instructions::Detect]
        .map(|instructions| bench(8, instructions).nodes);
    assert!(portable > 5_000);
    assert_eq!(portable, vector);
}

#[test]
fn a_move_that_takes_a_refuted_ones_place_is_not_ranked_by_a_guess() {
    // At this limit a line has just been proved to lose, and the next move is not yet searched.
    for last_moves in ["e11 k9", "e7 j7", "f7 k7"] {
        let game = played(RuleSet::RENJU, &format!("h8 i9 j9 g10 i7 {last_moves}"));
        let limits = Limits {
            lines: 3,
            ..Limits::nodes(10_000)
        };
        let mut finished = Vec::new();
        let report = engine().search(&game, &limits, &GO, &mut |it| {
            finished.clone_from(&it.lines)
        });
        let is_new = |line: &&ScoredLine| finished.iter().all(|it| it.moves[0] != line.moves[0]);
        let new = report.lines.iter().find(is_new).expect("a new line");
        assert!(new.score.win_chance() <= finished[2].score.win_chance());
        assert!(!report.finished_lines().contains(new));
    }
}

#[test]
fn several_lines_are_legal_distinct_and_best_first() {
    let game = played(RuleSet::RENJU, QUIET);
    let mut depths = Vec::new();
    let limits = Limits {
        lines: 3,
        depth: Some(6),
        ..Limits::default()
    };
    let report = engine().search(&game, &limits, &GO, &mut |report| depths.push(report.depth));
    assert_eq!(depths, [1, 2, 3, 4, 5, 6]);
    let [a, b, c] = &report.lines[..] else {
        panic!("{report:?}")
    };
    assert!(a.moves[0] != b.moves[0] && b.moves[0] != c.moves[0] && a.moves[0] != c.moves[0]);
    assert!(
        report
            .lines
            .is_sorted_by(|a, b| a.score.win_chance() >= b.score.win_chance())
    );
    for line in report.lines {
        let mut game = game.clone();
        assert!(
            line.moves.iter().all(|&next| game.play(next).is_ok()),
            "{line:?}"
        );
    }
}

#[test]
fn a_search_stopped_at_once_still_makes_or_blocks_five() {
    for rule in Rule::GOMOKU.iter().copied() {
        for side in Side::ALL {
            let report = engine().search(
                &drawn(rule, side, &["OXXXX."]),
                &Limits::default(),
                &STOP,
                &mut |_| {},
            );
            let blocks_from_afar = rule.counts_blocks() && side == Side::White;
            let is_far = blocks_from_afar && report.best_move() == Some(point("j4").into());
            assert!(is_far || report.best_move() == Some(point("i4").into()));
        }
    }
}

#[test]
fn a_finished_game_has_no_move() {
    let game = drawn(Rule::Freestyle, Side::White, &["XXXXX"]);
    assert_eq!(search(&game, Limits::default()).best_move(), None);
}

#[test]
fn several_threads_prove_the_same_win() {
    let game = drawn(Rule::Freestyle, Side::Black, &["..X", "X...", ".X.X"]);
    let mut engine = Engine::new(Options {
        threads: 3,
        memory_bytes: 1 << 20,
    });
    let report = engine.search(&game, &Limits::nodes(500_000), &GO, &mut |_| {});
    assert!(matches!(report.score(), Some(Score::Win(_))), "{report:?}");
}

#[test]
fn games_on_every_size_are_played_to_the_end() {
    for (size, rule) in (5..=22).zip(Rule::GOMOKU.iter().copied().cycle()) {
        let (mut game, mut engine) = (Game::new(RuleSet::new(rule, size).unwrap()), engine());
        while let Some(next) = engine
            .search(&game, &Limits::nodes(200), &GO, &mut |_| {})
            .best_move()
        {
            game.play(next).unwrap();
        }
        assert!(game.outcome().is_some());
    }
}

#[test]
fn balanced_openings_vary_with_the_seed() {
    for size in [5, 15] {
        let rules = RuleSet::new(Rule::Standard, size).unwrap();
        let offers =
            [1, 2].map(|seed| engine().balanced_moves(&Game::new(rules), 3, seed, 500_000, &STOP));
        assert_ne!(offers[0], offers[1]);
        assert_eq!(offers[0].len(), 3);
        let mut game = Game::new(rules);
        assert!(offers[0].iter().all(|&stone| game.play(stone).is_ok()));
    }
}

#[test]
fn the_candidates_on_an_empty_board_are_in_the_middle() {
    for rules in [RuleSet::GOMOKU, RuleSet::RENJU] {
        let limits = Limits {
            lines: 8,
            ..Limits::nodes(5000)
        };
        let game = Game::new(rules);
        let (centre, lines) = (game.board().centre(), search(&game, limits).lines);
        assert_eq!(lines.len(), 8);
        for point in lines.iter().map(|it| it.moves[0].point().unwrap()) {
            let across = point.column().abs_diff(centre.column());
            assert!(
                across.max(point.row().abs_diff(centre.row())) <= 1,
                "{point}"
            );
        }
    }
}
