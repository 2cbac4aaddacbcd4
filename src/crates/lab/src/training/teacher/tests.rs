use rand::{RngExt, SeedableRng};

use super::*;
use crate::training::{
    backprop,
    tests::{game, samples, trainer},
};

/// Early positions of a renju game, which have few nodes and so are quick.
fn early(count: usize) -> Vec<Sample> {
    samples(&game(1)).into_iter().take(count).collect()
}

fn rng() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(1)
}

#[test]
fn the_gradient_matches_finite_differences() {
    const STEP: f32 = 0.001;
    let (base, samples, rng) = (&trainer().net, early(1), &mut rng());
    let (batch, mut rows) = (Vec::from_iter(&samples), random_rows(rng));
    (rows[OUTPUT.start..].as_flattened_mut()).fill_with(|| rng.random_range(-0.1..0.1));
    let mut teacher = Teacher { base, rows };
    let gradient = teacher.differentiate(&batch, 2).concat();
    let others = [LINKS, RAYS, OUTPUT, HEAD_BIAS, EMPHASIS_BIAS];
    for part in (0..MATRICES).map(matrix).chain(others) {
        let steepest = (part.start * CHANNELS..part.end * CHANNELS)
            .max_by(|&a, &b| gradient[a].abs().total_cmp(&gradient[b].abs()))
            .unwrap();
        let [above, below] = [STEP, -2.0 * STEP].map(|step| {
            teacher.rows.as_flattened_mut()[steepest] += step;
            run(&teacher, &batch, None).total()
        });
        teacher.rows.as_flattened_mut()[steepest] += STEP;
        let measured = (above - below) as f32 / (2.0 * STEP);
        let derived = gradient[steepest];
        assert!(
            derived != 0.0 && (measured / derived - 1.0).abs() < 0.05,
            "{part:?}: {measured} against {derived}"
        );
    }
}

#[test]
fn a_teacher_learns_what_its_base_does_not_know() {
    let (base, samples) = (&trainer().net, early(2));
    let teacher = Teacher::fit(base, [&samples, &[]], 1, &mut rng());
    let untaught = Teacher {
        base,
        rows: random_rows(&mut rng()),
    };
    let batch = Vec::from_iter(&samples);
    let [before, after] = [untaught, teacher].map(|it| run(&it, &batch, None).total());
    assert!((before - backprop::run(base, &batch, None).total()).abs() < 0.05);
    assert!(after < before, "{after} against {before}");
}

#[test]
fn labels_keep_a_part_of_what_the_search_found() {
    let (base, mut samples) = (&trainer().net, early(3));
    samples.iter_mut().for_each(|sample| sample.chance = 1.0);
    let best = samples[0].targets[0].0;
    (samples[1].targets, samples[2].targets) = Default::default();
    samples[2].score = None;
    let rows = random_rows(&mut rng());
    Teacher { base, rows }.label(&mut samples, 2);

    let [searched, lost, unsearched] = &samples[..] else {
        panic!("the game is too short");
    };
    assert!(searched.targets[0].0 == best && lost.targets.is_empty());
    assert!(searched.chance < 0.9 && unsearched.chance < searched.chance - 0.1);
    assert!(unsearched.targets.is_sorted_by(|a, b| a.1 >= b.1));
    for sample in [searched, unsearched] {
        let total: f32 = sample.targets.iter().map(|&(_, share)| share).sum();
        assert!((total - 1.0).abs() < 1e-4 && sample.targets.len() > 10);
    }
}
