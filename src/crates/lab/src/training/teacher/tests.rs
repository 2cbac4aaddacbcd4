//! All but the network itself, whose place the pupil's takes.

use rand::{SeedableRng, rngs::ChaCha8Rng};
use wuziqi_engine::lab::{Family, Walker, Weights};
use wuziqi_rules::{Game, Point, RuleSet};

use super::{
    distil::{Batch, label},
    game::TeacherGame,
    link::{Link, Opinion, Rows},
    tree::Tree,
};
use crate::training::{games::PlayedGame, samples::Sampler, tests::game};

fn point(text: &str) -> Point {
    text.parse().unwrap()
}

fn game_after(moves: &str) -> Game {
    let mut game = Game::new(RuleSet::GOMOKU);
    for text in moves.split(' ') {
        game.play(point(text)).unwrap();
    }
    game
}

fn play_out(mut game: TeacherGame, rules: RuleSet, rng: &mut ChaCha8Rng) -> (PlayedGame, usize) {
    loop {
        let (mut questions, mut opinions) = (Rows::new(rules.size()), Vec::new());
        let ask = &mut |walker: &mut Walker| {
            let is_open = questions.ask(walker, rules);
            opinions.extend(is_open.then(|| Opinion::of_pupil(walker)));
            is_open
        };
        if !game.advance(ask, rng) {
            let mut lessons = Rows::new(rules.size());
            return (game.finish(&mut lessons), lessons.count());
        }
        game.tree.answer(&mut opinions.into_iter());
    }
}

#[test]
fn the_search_finds_a_win_that_its_network_does_not_prefer() {
    // Black's j10 makes two open threes, and White has only a four to give.
    let game = game_after("h10 a1 i10 a2 j11 a3 j12 s19");
    let (weights, rng) = (Family::Gomoku.weights(), &mut ChaCha8Rng::seed_from_u64(1));
    let (walker, mut tree) = (&mut Walker::new(&game, &weights), Tree::default());
    let mut at_root = Some(vec![(point("s1"), 0.0), (point("j10"), -2.0)]);
    let finding = loop {
        let mut opinions = Vec::new();
        let ask = &mut |walker: &mut Walker| {
            let mut opinion = Opinion::of_pupil(walker);
            opinion.value = 0.0;
            if let Some(moves) = at_root.take() {
                opinion.moves = moves;
            }
            let is_open = !opinion.moves.is_empty();
            opinions.extend(is_open.then_some(opinion));
            is_open
        };
        if let Some(finding) = tree.advance(walker, ask, rng) {
            break finding;
        }
        tree.answer(&mut opinions.into_iter());
    };
    assert_eq!(finding.tried[0].0, point("j10"));
    assert!(finding.policy[1].1 > 0.9, "{:?}", finding.policy);
}

#[test]
fn games_and_their_side_lines_are_legal_and_yield_lessons() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    for rules in [RuleSet::GOMOKU, RuleSet::RENJU] {
        let weights = &Weights::strongest(rules.rule());
        let (whole, lessons) = play_out(TeacherGame::new(rules, weights, rng), rules, rng);
        assert!((1..whole.turns.len()).contains(&lessons));
        let (line, lessons) = play_out(TeacherGame::side_line(&whole, weights, rng), rules, rng);
        assert!(lessons <= 10 && line.turns[0] == whole.turns[0]);
        for played in [whole, line] {
            let mut game = Game::new(rules);
            for turn in played.turns {
                game.play(turn.played).unwrap();
            }
        }
    }
}

#[test]
fn marks_are_from_the_view_of_the_side_to_move() {
    let (weights, mut marks) = (Family::Gomoku.weights(), [0; 19 * 19]);
    assert!(Walker::new(&game_after("a1 j10 s19 k10 s1"), &weights).mark(&mut marks));
    let at = |text| marks[usize::from(point(text).row()) * 19 + usize::from(point(text).column())];
    assert_eq!(
        [at("j10"), at("a1"), at("l10"), at("j1")],
        [1, 2, 16 | 128, 0]
    );
}

#[test]
fn a_label_shares_the_policy_among_the_candidates_that_the_teacher_names() {
    let (sampler, rng) = (&Sampler::new(), &mut ChaCha8Rng::seed_from_u64(1));
    let mut batch = Batch::gather(&[game(0)], &Family::Gomoku.weights(), sampler, rng);
    let sample = &mut batch.samples[0];
    let [best, other] = [1, 0].map(|candidate| sample.points[candidate].point);
    let moves = vec![(best, -1.0), (other, -1.0 - 3_f32.ln())];
    label(sample, &Opinion { value: -9.0, moves });
    assert_eq!((sample.targets[0].0, sample.score), (1, -5.0));
    assert!((sample.targets[0].1 - 0.75).abs() < 1e-5 && sample.chance < 0.001);
}

#[test]
fn a_missing_python_is_named() {
    let error = Link::start("no-such-python".as_ref(), "teacher.pt".as_ref()).err();
    assert_eq!(error.unwrap().to_string(), "cannot run no-such-python");
}
