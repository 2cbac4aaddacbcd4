//! What is remembered, how it ranks, and how it climbs.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use wuziqi_engine::{Method, Solution, Verdict};
use wuziqi_positions::{Bound, Note};
use wuziqi_rules::{Rule, Symmetry};

use super::*;

/// No symmetry leaves it as it is.
const QUIET: &str = "j10 k11 l10 a2";
/// White, to move, must stop an open three at i10 or m10.
const OPEN_THREE: &str = "j10 a1 k10 a18 l10";

fn after(opening: &str, more: &str) -> Game {
    gomoku(&format!("{opening} {more}"))
}

#[test]
fn an_analysis_is_found_again_tomorrow_in_every_mirror_and_by_another_order() {
    let (store, _folder) = new_store();
    let fresh = analyse(&store, &gomoku(QUIET), 3, 3_000);
    assert!(fresh.known.candidates().count() >= 3 && fresh.trouble.is_none());
    let tomorrow = Store::at(store.file().to_owned());
    for symmetry in Symmetry::ALL {
        let turn = |next: &Move| Move::Place(symmetry.apply(next.point().unwrap(), 19).unwrap());
        let mut mirrored = Game::new(RuleSet::GOMOKU);
        for next in &moves("l10 a2 j10 k11") {
            mirrored.play(turn(next)).unwrap();
        }
        let turned = |it: &Finding| Finding {
            line: it.line.iter().map(turn).collect(),
            ..it.clone()
        };
        let expected: Vec<_> = fresh.known.candidates().map(turned).collect();
        assert_eq!(candidates(&tomorrow, &mirrored), expected);
    }
}

#[test]
fn the_rule_the_size_and_the_side_to_move_each_make_another_position() {
    let (store, _folder) = new_store();
    let game = gomoku(QUIET);
    (store.remember_search(&game, &report(5, &[(10, "k9")]))).unwrap();
    for other in [
        played(RuleSet::usual(Rule::Standard), QUIET),
        played(RuleSet::new(Rule::Freestyle, 20).unwrap(), QUIET),
        Game::from_board(game.board().clone(), game.to_move().opponent()),
    ] {
        assert_eq!(store.known(&other).unwrap(), Default::default());
    }
    assert_eq!(ranking(&store, &game), "k9 10@5");
}

#[test]
fn every_stored_move_is_known_and_no_other() {
    let (store, _folder) = new_store();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let rules = RuleSet::new(Rule::Renju, 5).unwrap();
    let image = |game: &Game, symmetry: Symmetry| {
        let stones = game.board().stones();
        let mut stones: Vec<_> = stones
            .map(|(at, side)| (symmetry.apply(at, 5), side as u8))
            .collect();
        stones.sort();
        stones
    };
    let name = |game: &Game| Symmetry::ALL.map(|it| image(game, it)).into_iter().min();
    let mut games = Vec::new();
    for _ in 0..150 {
        let mut game = Game::new(rules);
        for _ in 0..random.random_range(0..4) {
            let free: Vec<_> = game.legal_points().collect();
            game.play(free[random.random_range(0..free.len())]).unwrap();
        }
        let note = Note {
            label: Some('!'),
            ..Note::default()
        };
        store.set_note(&game, note).unwrap();
        games.push(game);
    }
    let stored: Vec<_> = games.iter().map(name).collect();
    for game in &games {
        let leads_to_stored = |&point: &Point| {
            let mut child = game.clone();
            child.play(point).is_ok() && stored.contains(&name(&child))
        };
        let mut expected: Vec<_> = game.legal_points().filter(leads_to_stored).collect();
        let known = store.known(game).unwrap().moves.into_iter();
        let mut known: Vec<_> = known.filter_map(|it| it.play.point()).collect();
        expected.sort();
        known.sort();
        assert_eq!(known, expected, "{game:?}");
    }
}

#[test]
fn a_deeper_estimate_outranks_a_shallower_and_a_proof_outranks_both() {
    let (store, _folder) = new_store();
    let game = gomoku(QUIET);
    for (depth, value) in [(8, 10), (12, 20), (9, 30)] {
        (store.remember_search(&game, &report(depth, &[(value, "k9 k10")]))).unwrap();
    }
    assert_eq!(ranking(&store, &game), "k9 20@12");
    for plies in [21, 15, 19] {
        (store.remember_proof(&game, &line(Score::Win(plies), "k9"))).unwrap();
    }
    (store.remember_search(&game, &report(30, &[(0, "k9")]))).unwrap();
    assert_eq!(ranking(&store, &game), "k9 Win(15)");
}

#[test]
fn a_shallow_favourite_stays_behind_the_choice_of_a_deeper_search() {
    let (store, _folder) = new_store();
    let game = gomoku(QUIET);
    (store.remember_search(&game, &report(3, &[(400, "c3")]))).unwrap();
    (store.remember_search(&game, &report(18, &[(90, "k9"), (50, "k10")]))).unwrap();
    (store.remember_search(&game, &report(4, &[(300, "d4")]))).unwrap();
    assert_eq!(
        ranking(&store, &game),
        "k9 90@18, k10 50@18, c3 50@3, d4 50@4"
    );
    assert_eq!(candidates(&store, &game)[2].bound, Bound::Upper);
    assert_eq!(store.known(&game).unwrap().searched, 18);
}

#[test]
fn an_estimate_by_an_older_network_is_old_and_is_replaced_first() {
    let (store, _folder) = new_store();
    let game = gomoku(QUIET);
    (store.remember_search(&game, &report(20, &[(90, "k9"), (50, "k10")]))).unwrap();
    (store.remember_proof(&after(QUIET, "c3"), &line(Score::Win(9), "k10"))).unwrap();
    sql(&store, "UPDATE sources SET network = (network + 1) % 1000");
    let oldness = || Vec::from_iter(candidates(&store, &game).iter().map(Finding::is_old));
    assert_eq!(oldness(), [true, true, false]);
    assert_eq!(store.known(&game).unwrap().searched, 0);
    (store.remember_search(&game, &report(2, &[(10, "k10")]))).unwrap();
    assert_eq!(ranking(&store, &game), "k10 10@2, k9 10@20, c3 Loss(10)");
    assert_eq!(oldness(), [false, true, false]);
    assert_eq!(score(&store, &game), Some(Score::Estimate(10)));
}

#[test]
fn exploring_a_branch_corrects_the_choices_above_it() {
    let (store, _folder) = new_store();
    let (top, middle) = (gomoku(QUIET), after(QUIET, "k9"));
    (store.remember_search(&top, &report(10, &[(90, "k9 k10"), (50, "m10")]))).unwrap();
    assert_eq!(ranking(&store, &middle), "k10 -90@9");
    // The same position, as a diagram without the moves that led to it.
    let bottom = after(QUIET, "k9 k10");
    let bottom = Game::from_board(bottom.board().clone(), bottom.to_move());
    (store.remember_search(&bottom, &report(14, &[(-200, "k12")]))).unwrap();
    assert_eq!(ranking(&store, &top), "m10 50@10, k9 -200@16");
    // A search that cannot see so far does not undo it.
    (store.remember_search(&top, &report(12, &[(90, "k9 k10"), (50, "m10")]))).unwrap();
    assert_eq!(ranking(&store, &top), "m10 50@12, k9 -200@16");
}

#[test]
fn one_bad_move_says_nothing_of_the_position_before_it() {
    let (store, _folder) = new_store();
    (store.remember_search(&after(QUIET, "c3"), &report(9, &[(500, "k10")]))).unwrap();
    (store.remember_proof(&after(QUIET, "d4"), &line(Score::Win(9), "k10"))).unwrap();
    assert_eq!(ranking(&store, &gomoku(QUIET)), "c3 -500@10, d4 Loss(10)");
    assert_eq!(score(&store, &gomoku(QUIET)), None);
}

#[test]
fn a_position_is_lost_only_when_every_defence_is() {
    let (store, _folder) = new_store();
    let refute = |defence| {
        let proof = line(Score::Win(21), "k11");
        (store.remember_proof(&after(OPEN_THREE, defence), &proof)).unwrap();
    };
    refute("i10");
    assert_eq!(score(&store, &gomoku(OPEN_THREE)), None);
    refute("m10");
    assert_eq!(score(&store, &gomoku(OPEN_THREE)), Some(Score::Loss(22)));
    assert_eq!(ranking(&store, &gomoku("j10 a1 k10 a18")), "l10 Win(23)");
    assert_eq!(score(&store, &gomoku("j10 a1 k10")), None);
}

#[test]
fn analysis_goes_on_from_what_is_proved() {
    for (refuted, other) in [("i10", "m10"), ("m10", "i10")] {
        let (store, _folder) = new_store();
        (store.remember_proof(&after(OPEN_THREE, refuted), &line(Score::Win(3), "k11"))).unwrap();
        let analysis = analyse(&store, &gomoku(OPEN_THREE), 1, 2_000);
        let found: Vec<_> = analysis.known.candidates().collect();
        assert_eq!(found[0].line[0], moves(other)[0]);
        assert_eq!(found[1].score, Score::Loss(4));
    }
    let (store, _folder) = new_store();
    (store.remember_proof(&gomoku(QUIET), &proof_from("k9"))).unwrap();
    assert_eq!(analyse(&store, &gomoku(QUIET), 1, 2_000).nodes, 0);
    let two = analyse(&store, &gomoku(QUIET), 2, 2_000);
    assert!(two.nodes > 0 && two.known.candidates().count() == 2);
}

fn proof_from(point: &str) -> ScoredLine {
    line(Score::Win(21), point)
}

#[test]
fn every_position_of_a_solved_line_is_known() {
    let (store, _folder) = new_store();
    let mut game = gomoku("k9 j9 j8 i10 l8 k8 l7 l6 m7 n6 l10 i7");
    let limits = Limits::nodes(500_000);
    let mut engine = Engine::new(Options::default());
    let solution = engine.solve(&game, Method::Threats, &limits, &false.into());
    store.remember_solution(&game, &solution).unwrap();
    assert!(solution.line.len() > 5);
    for (ply, &next) in solution.line.iter().enumerate() {
        let left = (solution.line.len() - ply) as u16;
        let best = &candidates(&store, &game)[0];
        assert_eq!(best.score, [Score::Win(left), Score::Loss(left)][ply % 2]);
        assert_eq!(best.line, solution.line[ply..]);
        game.play(next).unwrap();
    }
}

#[test]
fn in_a_lost_position_no_move_has_a_chance() {
    let (store, _folder) = new_store();
    let game = gomoku(QUIET);
    (store.remember_search(&game, &report(9, &[(90, "k10")]))).unwrap();
    (store.remember_proof(&game, &line(Score::Loss(30), "k9"))).unwrap();
    assert_eq!(ranking(&store, &game), "k9 Loss(30), k10 Loss(30)");
}

#[test]
fn another_engines_word_never_enters_a_proof() {
    let (store, _folder) = new_store();
    let game = gomoku(OPEN_THREE);
    for defence in ["i10", "m10"] {
        let child = after(OPEN_THREE, defence);
        (store.remember_outside(&child, "Rapfi", &[proof_from("k11")], 20)).unwrap();
    }
    let claims = candidates(&store, &game);
    assert!(claims.len() == 2 && claims.iter().all(|it| it.is_claim() && !it.is_proof()));
    assert_eq!(&*claims[0].source.name, "Rapfi");
    (store.remember_proof(&after(OPEN_THREE, "i10"), &proof_from("k11"))).unwrap();
    assert_eq!(score(&store, &game), None);
    let known = analyse(&store, &game, 1, 500).known.moves;
    let claimed = known.iter().find(|it| it.play == moves("m10")[0]).unwrap();
    assert!(claimed.facts.ours.is_some() && claimed.facts.outside.is_some());
}

#[test]
fn a_pass_is_no_win_while_the_other_side_may_pass_too() {
    let (store, _folder) = new_store();
    let passed = played(RuleSet::RENJU, "h8 h9 pass");
    (store.remember_proof(&passed, &line(Score::Loss(30), "a1"))).unwrap();
    assert_eq!(score(&store, &passed), None);
    assert_eq!(score(&store, &played(RuleSet::RENJU, "h8 h9")), None);
}

#[test]
fn remembered_tic_tac_toe_agrees_with_the_exact_solution() {
    let (store, _folder) = new_store();
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let mut engine = Engine::new(Options::default());
    let all = Limits {
        lines: 9,
        ..Limits::default()
    };
    for _ in 0..12 {
        let mut game = Game::new(RuleSet::TIC_TAC_TOE);
        while game.outcome().is_none() {
            let exact = engine.search(&game, &all, &false.into(), &mut |_| {});
            let analysis = analyse(&store, &game, random.random_range(1..4), 1);
            assert_eq!(score(&store, &game), exact.score());
            for found in analysis.known.candidates() {
                let same = exact.lines.iter().find(|it| it.moves[0] == found.line[0]);
                assert_eq!(found.score, same.unwrap().score, "{game:?}");
            }
            let next = &exact.lines[random.random_range(0..exact.lines.len())];
            game.play(next.moves[0]).unwrap();
        }
    }
}

#[test]
fn a_remembered_win_takes_the_place_of_a_slower_solution() {
    let ((store, _folder), game) = (new_store(), gomoku("h8 a1 i8 a15 j8 o1"));
    let solved = |points| Solution {
        verdict: Verdict::Win,
        moves: moves(points).len().div_ceil(2),
        line: moves(points),
        ruled_out: 0,
        nodes: 0,
        elapsed: Default::default(),
    };
    let (slow, quick) = (solved("l8 k8 g8 a2 f8 a3 e8"), solved("g8 f8 k8"));
    assert_eq!(store.quickest(&game, slow.clone()), slow);
    store.remember_solution(&game, &quick).unwrap();
    assert_eq!(store.quickest(&game, slow), quick);
    let as_quick = solved("k8 l8 g8");
    assert_eq!(store.quickest(&game, as_quick.clone()), as_quick);
}

#[test]
fn a_search_that_ends_just_after_a_refutation_stores_no_unsearched_move() {
    let mut game = Game::new(RuleSet::RENJU);
    for next in moves("h8 i9 j9 g10 i7 e11 k9") {
        game.play(next).unwrap();
    }
    let limits = Limits {
        lines: 3,
        ..Limits::nodes(10_000)
    };
    let engine = || Engine::new(Options::default());
    let report = engine().search(&game, &limits, &false.into(), &mut |_| {});
    let unsearched = report.lines[3 - report.unfinished].moves[0];
    let (store, _folder) = new_store();
    store.analyse(&mut engine(), &game, &limits, &false.into(), &mut |_| {});
    let stored = candidates(&store, &game);
    let is_deepest = |it: &&Finding| it.depth >= report.depth;
    let deepest = Vec::from_iter(stored.iter().filter(is_deepest).map(|it| it.line[0]));
    assert!(deepest.len() >= 3 && !deepest.contains(&unsearched));
}
