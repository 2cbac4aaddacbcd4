use std::fs;

use rand::{SeedableRng, rngs::ChaCha8Rng};
use wuziqi_engine::lab::{Family, POLICY_PER_LOGIT, SCORE_PER_LOGIT, Walker, Weights};
use wuziqi_rules::{Game, Rule};

use super::{
    backprop::{self, Pass},
    games::{self, PlayedGame},
    model::*,
    samples::{Sample, Sampler},
    selfplay, side_lines,
    trainer::{self, Start, Trainer},
};

/// One family has a view for both sides, and the other one for each.
const FAMILIES: [Family; 2] = [Family::Gomoku, Family::Renju];

fn game_of(family: Family, seed: u64) -> PlayedGame {
    selfplay::play(family, &family.weights(), 100, seed).unwrap()
}

pub fn game(seed: u64) -> PlayedGame {
    game_of(Family::Gomoku, seed)
}

pub fn samples(game: &PlayedGame) -> Vec<Sample> {
    let mut samples = Vec::new();
    Sampler::new().sample(game, &mut samples).unwrap();
    samples
}

fn trainer(family: Family) -> Trainer {
    Trainer::new(family, &mut ChaCha8Rng::seed_from_u64(1), 2)
}

#[test]
fn the_gradient_matches_finite_differences() {
    FAMILIES.into_iter().for_each(check_gradient);
}

fn check_gradient(family: Family) {
    // A bias moves hundreds of channels at once, and a longer step takes some over their kink.
    const STEP: f32 = 0.0005;
    let samples = [0, 1].map(|seed| samples(&game_of(family, seed)));
    let batch: Vec<_> = samples
        .iter()
        .flat_map(|samples| samples.iter().take(3))
        .collect();
    let mut trainer = trainer(family);
    // Off zero, where the channels of a point that sees no stone have a kink.
    trainer.net.parameters[LINE_BIAS.start..RING_BIAS.end].fill(-0.01);
    compose(
        &trainer.factors,
        &trainer.net.parameters,
        &mut trainer.net.vectors,
    );
    trainer.differentiate(&batch);

    let Trainer {
        factors,
        mut net,
        gradients,
    } = trainer;
    let gradient = &gradients[0];
    let shared = factors.whole_features.end..factors.parameter_count;
    for part in [
        LINE_BIAS,
        REGION,
        REGION_BIAS,
        RING_BIAS,
        FIRST,
        FIRST_BIAS,
        SECOND,
        SECOND_BIAS,
        OUTPUT,
        OUTPUT_BIAS,
        POLICY,
        POLICY_BIAS,
        factors.whole_features.clone(),
        shared,
    ] {
        let steepness = |index: &usize| gradient.parameters[*index].abs();
        let steepest = part
            .clone()
            .max_by(|a, b| steepness(a).total_cmp(&steepness(b)))
            .unwrap();
        let middle = net.parameters[steepest];
        let [above, below, _] = [STEP, -STEP, 0.0].map(|step| {
            net.parameters[steepest] = middle + step;
            compose(&factors, &net.parameters, &mut net.vectors);
            backprop::run(&net, &batch, None).total()
        });
        let (measured, derived) = (
            (above - below) / f64::from(2.0 * STEP),
            f64::from(gradient.parameters[steepest]),
        );
        assert!(
            derived != 0.0 && (measured / derived - 1.0).abs() < 0.05,
            "{part:?}: {measured} against {derived}"
        );
    }
}

#[test]
fn the_engine_computes_what_the_trainer_does() {
    FAMILIES.into_iter().for_each(check_against_engine);
}

fn check_against_engine(family: Family) {
    let mut without_regions = trainer(family);
    without_regions.net.parameters[REGION].fill(0.0);
    let errors = policy_errors(family, without_regions).concat();
    assert!(errors.iter().all(|it| it.abs() < 0.05), "{errors:?}");
    // Each plot's share is rounded, and a move sums sixteen. Only differences between moves count.
    for errors in policy_errors(family, trainer(family)) {
        let spread = errors.iter().fold(f32::MIN, |most, &it| most.max(it))
            - errors.iter().fold(f32::MAX, |least, &it| least.min(it));
        assert!(spread < 0.12, "{spread}");
    }
}

/// How far the engine's logit for each move of each position is from the trainer's. It checks the
/// values on the way.
fn policy_errors(family: Family, mut trainer: Trainer) -> Vec<Vec<f32>> {
    let mut errors = Vec::new();
    trainer.net.parameters[OUTPUT]
        .iter_mut()
        .for_each(|weight| *weight *= 5.0);
    // Both get the rounded weights, so that only the arithmetic differs.
    let (file, rng) = (&trainer.weights_file(), &mut ChaCha8Rng::seed_from_u64(1));
    let trainer = Trainer::starting(family, Some(Start { file, rate: 1.0 }), rng, 1).unwrap();
    let weights = Weights::from_bytes(file).unwrap();
    for game in [0, 1].map(|seed| game_of(family, seed)) {
        let (mut walker, mut samples) = (
            Walker::new(&Game::new(game.rules), &weights),
            samples(&game).into_iter(),
        );
        for turn in &game.turns {
            if turn.searched.is_some() && walker.features().is_some() {
                let (mut pass, sample) = (Pass::new(&trainer.net), samples.next().unwrap());
                pass.forward(&trainer.net, &sample);
                let value = walker.estimate().value as f32 / SCORE_PER_LOGIT as f32;
                assert!(
                    (value - pass.outputs[0]).abs() < 0.05,
                    "{value} against {}",
                    pass.outputs[0]
                );
                let mut logits = pass.policy_logits;
                logits.sort_by(f32::total_cmp);
                let mut ratings = walker.policy();
                ratings.sort_by_key(|&(_, rating)| rating);
                // Fouls have no rating, and would shift the rest.
                if ratings.len() < logits.len() && game.rules.rule() == Rule::Renju {
                    ratings.clear();
                } else {
                    assert_eq!(ratings.len(), logits.len());
                }
                let error = |((_, rating), logit)| rating as f32 / POLICY_PER_LOGIT as f32 - logit;
                errors.push(ratings.into_iter().zip(logits).map(error).collect());
            }
            walker.play(turn.played);
        }
        assert!(samples.next().is_none());
    }
    errors
}

#[test]
fn training_resumes_from_exactly_the_weights_given() {
    let rng = &mut ChaCha8Rng::seed_from_u64(2);
    for family in FAMILIES {
        let file = &trainer(family).weights_file();
        let mut starting = |start| {
            Trainer::starting(family, start, rng, 1)
                .unwrap()
                .weights_file()
        };
        assert!(starting(None) != *file);
        assert!(starting(Some(Start { file, rate: 1.0 })) == *file);
    }
}

#[test]
fn weights_and_games_of_another_family_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    let [weights, games] = ["weights.bin", "games.txt"].map(|name| folder.path().join(name));
    fs::write(&weights, trainer(Family::Gomoku).weights_file()).unwrap();
    fs::write(&games, "freestyle 15 h8\n").unwrap();
    let refusal = format!("{:#}", super::read(&weights, Family::Renju).unwrap_err());
    assert!(
        refusal.ends_with("the weights are not for Renju"),
        "{refusal}"
    );
    let refusal = games::read_of(Family::Renju, &games)
        .unwrap_err()
        .to_string();
    assert!(refusal.ends_with("has no games of Renju"), "{refusal}");
}

#[test]
fn samples_keep_the_order_of_their_games_on_any_number_of_threads() {
    let folder = tempfile::tempdir().unwrap();
    let (files, games) = ([folder.path().join("games.txt")], [0, 1].map(game));
    let lines = games.map(|game| format!("{game}\n")).concat();
    fs::write(&files[0], lines.repeat(8)).unwrap();
    let [alone, together] = [1, 8].map(|threads| {
        let [training, _] = trainer::load(Family::Gomoku, &files, threads).unwrap();
        Vec::from_iter(training.iter().map(|sample| sample.chance))
    });
    assert!(alone.len() > 16);
    assert_eq!(alone, together);
}

#[test]
fn the_policy_learns_from_more_moves_than_the_best() {
    let samples = samples(&game(0));
    assert!(samples.iter().any(|sample| sample.targets.len() > 2));
    for sample in samples.iter().filter(|it| !it.targets.is_empty()) {
        let total: f32 = sample.targets.iter().map(|&(_, share)| share).sum();
        assert!((total - 1.0).abs() < 1e-5 && sample.targets[0].1 >= 0.5);
    }
}

#[test]
fn a_side_line_follows_its_game_and_then_strays() {
    let (source, mut strays) = ([game(0)], 0);
    for seed in 0..10 {
        let line = side_lines::play(&source, &Family::Gomoku.weights(), 50, seed).unwrap();
        let kept = line.turns.partition_point(|turn| turn.searched.is_none());
        let mut pairs = line.turns[..kept].iter().zip(&source[0].turns);
        assert!(kept < line.turns.len() && pairs.all(|(a, b)| a.played == b.played));
        let is_stray =
            |turn: &&games::Turn| turn.searched.is_some_and(|(best, _)| best != turn.played);
        strays += line.turns.iter().filter(is_stray).count();
    }
    assert!(strays >= 5, "{strays}");
    assert!(side_lines::play(&[], &Family::Gomoku.weights(), 50, 0).is_err());
}

#[test]
fn self_play_resumes_after_a_line_cut_short() {
    let folder = tempfile::tempdir().unwrap();
    let (path, first) = (folder.path().join("games.txt"), game(0));
    fs::write(&path, format!("{first}\nrenju 15 h8 i")).unwrap();
    selfplay::extend(&path, 3, 1, |seed| Ok(game(seed))).unwrap();
    let games = games::read(&path).unwrap();
    assert_eq!((games.len(), &games[0]), (3, &first));
}
