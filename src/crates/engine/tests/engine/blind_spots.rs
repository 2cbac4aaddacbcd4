//! Wins by threats that the network does not expect, and that only some searches try.

use rand::{SeedableRng, rngs::ChaCha8Rng};
use wuziqi_engine::{
    Engine, Limits, Method, Options, ProofQuery, Score, Verdict, lab::random_opening,
};
use wuziqi_rules::{Game, Point, Rule, RuleSet};

use crate::{GO, engine, played, point, proofs::Referee};

/// White wins from g5, though the network sees no good in it until the end.
const UNLIKELY_WIN: &str = "f11 f4 g7 i5 i10 j8 f9 e8 h9 g9 i9 i7 j7";

fn score(game: &Game, blocked: &[Point], nodes: u64) -> Option<Score> {
    let report = engine().search_without(game, blocked, &Limits::nodes(nodes), &GO, &mut |_| {});
    report.score()
}

#[test]
fn an_unlikely_win_is_found_in_play_and_by_each_solver() {
    let game = played(RuleSet::RENJU, UNLIKELY_WIN);
    assert!(matches!(score(&game, &[], 200_000), Some(Score::Win(_))));
    for method in [Method::All, Method::Threats] {
        let solution = engine().solve(&game, method, &Limits::nodes(50_000), &GO);
        assert_eq!(solution.verdict, Verdict::Win);
    }
    Referee::confirm(&game, Method::All);
}

#[test]
fn a_move_that_allows_an_unlikely_win_is_seen_to_lose() {
    let mut game = played(RuleSet::RENJU, UNLIKELY_WIN);
    game.undo();
    let others: Vec<_> = (game.board().points().filter(|&it| it != point("j7"))).collect();
    assert!(matches!(
        score(&game, &others, 300_000),
        Some(Score::Loss(_))
    ));
}

#[test]
fn a_threat_need_not_be_a_three() {
    let game = played(RuleSet::RENJU, "g7 i13 e7 f7 j4 f8 j8 j11 k8 i10 i8 h10 i6");
    let limits = &Limits::nodes(50_000);
    let by_threes = engine().solve(&game, ProofQuery::THREES, limits, &GO);
    assert_eq!(by_threes.verdict, Verdict::None);
    let solution = engine().solve(&game, Method::Threats, limits, &GO);
    assert_eq!((solution.verdict, solution.line.len()), (Verdict::Win, 9));
    Referee::confirm(&game, Method::Threats);
}

#[test]
fn a_tournament_win_of_twenty_moves_is_proved() {
    let game = played(
        RuleSet::RENJU,
        "h8 i9 h7 j8 f8 h9 g9 h10 g11 f10 i10 g10 i8 j9 e10 k9 l9 g8 j10 k7 l6 k8 k6 l10 i7 j6 m9 \
         i5 h4 f7 g6 e6 d5 f5 g4",
    );
    let mut engine = Engine::new(Options::default());
    let solution = engine.solve(&game, Method::All, &Limits::nodes(1_000_000), &GO);
    assert_eq!(solution.verdict, Verdict::Win);
}

#[test]
fn threads_that_share_the_search_for_threats_give_a_line_that_wins() {
    let mut game = played(RuleSet::RENJU, UNLIKELY_WIN);
    let mut team = Engine::new(Options {
        threads: 3,
        ..Options::default()
    });
    let solution = team.solve(&game, Method::All, &Limits::nodes(2_000_000), &GO);
    let attacker = game.to_move();
    for next in solution.line {
        game.play(next).unwrap();
    }
    assert_eq!(game.winner(), Some(attacker));
}

/// Crowded boards, where fouls, overlines and the defender's own fours abound.
#[test]
fn wins_that_take_the_hunt_beat_every_defence() {
    for (seed, &rule) in (0..).zip(Rule::GOMOKU) {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let rules = RuleSet::new(rule, 11).unwrap();
        let games = (0..2000).map(|round| random_opening(rules, 14 + round % 15, rng));
        // The VCT search joins in after the first 2,000 nodes.
        let needs_the_hunt = |game: &Game| {
            matches!(score(game, &[], 2_000), Some(Score::Estimate(_)))
                && matches!(
                    engine().solve(game, Method::All, &Limits::nodes(6_000), &GO),
                    win if win.verdict == Verdict::Win && win.line.len() <= 19
                )
        };
        let confirmed = (games.filter(needs_the_hunt).take(2))
            .inspect(|game| Referee::confirm(game, Method::All));
        assert_eq!(confirmed.count(), 2, "{rule:?}");
    }
}

#[test]
fn blocking_every_point_blocks_none() {
    let game = played(RuleSet::GOMOKU, "j10 a1 k10 a19 l10 s1");
    let all: Vec<_> = game.board().points().chain([Point::new(40, 40)]).collect();
    assert_eq!(score(&game, &all, 1000), Some(Score::Win(3)));
}
