//! From many candidates to a graded set. A game gives at most one win and one defence, since its
//! positions are much alike.

use std::collections::HashSet;

use anyhow::{Context, Result};
use wuziqi_coach::{
    Attack,
    Goal::{self, Defend, WinByFours, WinByThreats},
    Lesson, Puzzle, Reason, explain,
};
use wuziqi_rules::Rule;

/// Each lesson's goal, and the shape that its first move must make.
const LESSONS: [(Lesson, Goal, Option<Attack>); 12] = [
    (Lesson::Four, WinByFours(1), None),
    (Lesson::BlockFour, Defend(1), None),
    (Lesson::OpenThree, WinByFours(2), Some(Attack::OpenFour)),
    (Lesson::OpenThree, WinByFours(2), Some(Attack::OpenFour)),
    (Lesson::DoubleFour, WinByFours(2), Some(Attack::DoubleFour)),
    (Lesson::FourThree, WinByFours(3), Some(Attack::FourThree)),
    (Lesson::FourThree, WinByFours(3), Some(Attack::FourThree)),
    (
        Lesson::DoubleThree,
        WinByThreats(3),
        Some(Attack::DoubleThree),
    ),
    (
        Lesson::DoubleThree,
        WinByThreats(3),
        Some(Attack::DoubleThree),
    ),
    (Lesson::ContinuousFours, WinByFours(4), Some(Attack::Four)),
    (Lesson::ContinuousFours, WinByFours(5), Some(Attack::Four)),
    (
        Lesson::ContinuousThreats,
        WinByThreats(4),
        Some(Attack::OpenThree),
    ),
];

/// How many are wanted of each goal.
fn quota(goal: Goal) -> usize {
    match goal {
        Defend(1) => 0,
        WinByFours(1) | Defend(_) | WinByThreats(8..) => 10,
        WinByFours(3..=5) | WinByThreats(3..=6) => 30,
        WinByFours(_) | WinByThreats(_) => 18,
    }
}

pub(super) fn select(mut games: Vec<Vec<Puzzle>>) -> Result<Vec<Puzzle>> {
    let (mut chosen, mut ids) = (Vec::new(), HashSet::new());
    for (lesson, goal, shape) in LESSONS {
        let teaches = |puzzle: &Puzzle| {
            let makes = |shape| explain(&puzzle.game, puzzle.solution) == Reason::Makes(shape);
            puzzle.goal == goal
                && puzzle.game.rules().rule() == Rule::Freestyle
                && shape.is_none_or(makes)
        };
        let all = games
            .iter()
            .enumerate()
            .flat_map(|(game, found)| found.iter().map(move |p| (game, p)));
        let (game, simplest) = all
            .filter(|(_, puzzle)| teaches(puzzle) && !ids.contains(&puzzle.id()))
            .min_by_key(|(_, puzzle)| puzzle.game.board().stones().count())
            .with_context(|| format!("no position teaches {lesson:?}: play more games"))?;
        ids.insert(simplest.id());
        chosen.push(Puzzle {
            lesson: Some(lesson),
            ..simplest.clone()
        });
        games[game].clear();
    }
    let mut graded: Vec<Puzzle> = Vec::new();
    for (found, defending) in games
        .iter()
        .flat_map(|found| [(found, false), (found, true)])
    {
        let taken = |goal| graded.iter().filter(|puzzle| puzzle.goal == goal).count();
        let rarest = (found.iter())
            .filter(|puzzle| matches!(puzzle.goal, Defend(_)) == defending)
            .filter(|puzzle| taken(puzzle.goal) < quota(puzzle.goal) && !ids.contains(&puzzle.id()))
            .min_by_key(|puzzle| 100 * taken(puzzle.goal) / quota(puzzle.goal));
        ids.extend(rarest.map(Puzzle::id));
        graded.extend(rarest.cloned());
    }
    graded.sort_by_key(|puzzle| (puzzle.difficulty(), puzzle.goal));
    Ok([chosen, graded].concat())
}
