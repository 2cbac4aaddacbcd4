//! Whole proofs, checked on the rules crate.

use wuziqi_engine::{GomokuLevel, Level, Limits, Method, NoTree, Verdict};
use wuziqi_rules::{Game, Move, ProofTree, Rule, RuleSet, Side, Variation};

use crate::{GO, STOP, drawn, engine, played, point};

/// The checked tree, if `nodes` decide the game.
fn prove(game: &Game, method: Method, nodes: u64) -> Option<ProofTree> {
    let mut engine = engine();
    let solution = engine.solve(game, method, &Limits::nodes(nodes), &GO);
    let tree = engine.proof_tree(game, method, &solution, &Limits::nodes(5_000_000), &GO);
    if !matches!(solution.verdict, Verdict::Win | Verdict::Loss) {
        assert_eq!(tree, Err(NoTree::NothingToProve));
        return None;
    }
    let tree = tree.unwrap_or_else(|why| panic!("{why:?}: {game:?}"));
    assert_eq!(tree.check(game), Ok(()), "{game:?}");
    assert_eq!(
        tree.winner == game.to_move(),
        solution.verdict == Verdict::Win
    );
    if solution.verdict == Verdict::Win {
        assert_eq!(tree.variations[0].played, solution.line[0]);
    }
    let (mut end, mut line) = (game.clone(), &tree.variations);
    while let Some(main) = line.first() {
        end.replay(main.played).unwrap();
        line = &main.next;
    }
    assert_eq!(end.winner(), Some(tree.winner), "{game:?}");
    Some(tree)
}

fn has_pass(variations: &[Variation]) -> bool {
    (variations.iter()).any(|it| it.played == Move::Pass || has_pass(&it.next))
}

/// The last positions of seeded games, as far back as they are decided, each with its proof.
fn endings(rules: RuleSet, method: Method, games: u64) -> Vec<(Game, ProofTree)> {
    let level = Level::Number(GomokuLevel::new(3).unwrap());
    let mut proved = Vec::new();
    for seed in 0..games {
        let mut game = Game::new(rules);
        while let Some(next) = engine().choose_move(&game, level, seed, None, &GO, &mut |_| {}) {
            game.play(next).unwrap();
        }
        for _ in 0..14 {
            game.undo();
            proved.extend(prove(&game, method, 10_000).map(|tree| (game.clone(), tree)));
        }
    }
    proved
}

#[test]
fn wins_and_losses_have_whole_proofs_under_every_rule() {
    for rule in Rule::GOMOKU.iter().copied() {
        let proved = endings(RuleSet::new(rule, 15).unwrap(), Method::All, 8);
        let count =
            |is_it: fn(&(Game, ProofTree)) -> bool| proved.iter().filter(|it| is_it(it)).count();
        assert!(
            count(|(game, tree)| tree.winner == game.to_move()) >= 20,
            "{rule}"
        );
        assert!(
            count(|(game, tree)| tree.winner != game.to_move()) >= 10,
            "{rule}"
        );
    }
}

#[test]
fn crowded_boards_have_whole_proofs() {
    let crowded = |rule| endings(RuleSet::new(rule, 9).unwrap(), Method::All, 8).len();
    assert!(Rule::GOMOKU.iter().copied().map(crowded).sum::<usize>() >= 17);
    let small = RuleSet::new(Rule::Freestyle, 5).unwrap();
    let fork = played(small, "a1 b2 b1 c3 c1 d3 e3 c4 e4 b5 e5 b3");
    assert!(prove(&fork, Method::All, 100_000).is_some());
}

#[test]
fn a_proof_by_fours_or_threats_has_no_quiet_move() {
    for method in [Method::Fours, Method::Threats] {
        let proved = endings(RuleSet::RENJU, method, 4);
        assert!(proved.len() >= 8, "{method:?}");
        assert!(proved.iter().all(|(_, tree)| !has_pass(&tree.variations)));
    }
}

#[test]
fn a_four_that_only_delays_is_left_out() {
    let rows = [
        "X........",
        "X........",
        ".XX......",
        "",
        "",
        "",
        "....XOOO.",
    ];
    let game = drawn(Rule::Freestyle, Side::Black, &rows);
    let tree = prove(&game, Method::All, 100_000).unwrap();
    // The fork, a block, the open four, a block and the five.
    assert_eq!(tree.move_count(), 5, "{tree:?}");
}

#[test]
fn a_pass_stands_for_idle_replies_and_no_other_can_be_spared() {
    // White has no threat yet, but two places for a fork.
    let rows = [
        "......OO.",
        "........O",
        "........O",
        "",
        "",
        "",
        "O",
        "O",
        ".OO",
    ];
    for rule in Rule::GOMOKU.iter().copied() {
        let game = drawn(rule, Side::Black, &rows);
        let tree = prove(&game, Method::All, 2_000_000).unwrap();
        assert_eq!(tree.variations.last().unwrap().played, Move::Pass);
        assert!((2..40).contains(&tree.variations.len()), "{tree:?}");
        for place in 0..tree.variations.len() {
            let mut broken = tree.clone();
            broken.variations[place].next = Variation::line(&[point("a1").into()]);
            assert!(broken.check(&game).is_err(), "{broken:?}");
            broken.variations.remove(place);
            assert!(broken.check(&game).is_err(), "{broken:?}");
        }
    }
}

#[test]
fn tic_tac_toe_has_whole_proofs() {
    for (moves, is_decided) in [("b2 b1", true), ("b2 b1 a1", true), ("b2 a1", false)] {
        let tree = prove(&played(RuleSet::TIC_TAC_TOE, moves), Method::All, 1000);
        assert_eq!(tree.is_some(), is_decided);
    }
}

#[test]
fn a_stopped_proof_is_not_given_as_a_whole_one() {
    let game = drawn(Rule::Freestyle, Side::Black, &["X..", "X..", ".XX"]);
    let (mut engine, limits) = (engine(), Limits::default());
    let solution = engine.solve(&game, Method::All, &limits, &GO);
    let tree = engine.proof_tree(&game, Method::All, &solution, &limits, &STOP);
    assert_eq!(tree, Err(NoTree::Unfinished));
}

#[test]
fn a_second_pass_draws_a_lost_position() {
    let mut game = drawn(Rule::Renju, Side::White, &[".OOOO."]);
    game.play(Move::Pass).unwrap();
    let solution = engine().solve(&game, Method::All, &Limits::nodes(1000), &GO);
    assert_eq!(solution.verdict, Verdict::Draw);
}
