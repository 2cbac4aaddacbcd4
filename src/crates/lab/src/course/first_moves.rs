//! Positions among the first five moves, in which a few moves are clearly best.

use wuziqi_coach::{FirstMove, Task};
use wuziqi_engine::Score;
use wuziqi_rules::{Game, NamedOpening, Point, Side};

use super::{EXERCISES, after, best_lines, opened};

const NODES: u64 = 1_500_000;
const SCREENING_NODES: u64 = 150_000;
/// More than the eight neighbours of the first stone.
const LINES: usize = 10;
/// In the engine's score, since winning chances are all but 0 or 1 in an opening with no swap.
/// Each answer is this near the best move.
const NEAR: i32 = 100;
/// Every other move is this far behind the last answer.
const GAP: i32 = 50;
/// Every second stone within two lines of the centre, but for symmetry.
const SECOND_STONES: [(u8, u8); 5] = [(0, 1), (1, 1), (0, 2), (1, 2), (2, 2)];

pub(super) fn mine(side: Side) -> Option<Vec<Task>> {
    let openings = NamedOpening::ALL.map(opened);
    let with_fourth = |game: &Game| after(game, best_lines(game, 1, SCREENING_NODES)[0].moves[0]);
    let centre = Task::opening_board().board().centre();
    let begun = after(&Task::opening_board(), centre.into());
    let second = |(right, up)| Point::new(centre.column() + right, centre.row() + up);
    let earliest = match side {
        Side::Black => SECOND_STONES
            .map(|it| after(&begun, second(it).into()))
            .into(),
        Side::White => vec![begun],
    };
    // Direct and indirect openings take turns.
    let half = openings.len() / 2;
    let mixed = (0..half).flat_map(|index| [&openings[index], &openings[half + index]]);
    let later = mixed.map(|game| match side {
        Side::Black => with_fourth(game),
        Side::White => game.clone(),
    });
    let promising = later.filter(|game| clear_best(game, SCREENING_NODES).is_some());
    let found = (earliest.into_iter().chain(promising)).filter_map(|it| clear_best(&it, NODES));
    let tasks: Vec<_> = found.map(Task::FirstMove).take(EXERCISES).collect();
    (tasks.len() == EXERCISES).then_some(tasks)
}

/// The best moves with their estimates, unless the best is proved.
fn estimates(game: &Game, nodes: u64) -> Vec<(Point, i32)> {
    let lines = best_lines(game, LINES, nodes).into_iter();
    let scored = lines.map_while(|line| match line.score {
        Score::Estimate(lead) => Some((line.moves[0].point()?, lead)),
        _ => None,
    });
    // The search does not know that two points are the same by symmetry.
    let (board, mut moves) = (game.board(), Vec::<(Point, i32)>::new());
    for (point, lead) in scored {
        if moves.iter().all(|it| it.0 != point) {
            let others = game.legal_points().filter(|&it| it != point);
            let twins = others.filter(|&it| board.are_twins(point, it));
            moves.extend([point].into_iter().chain(twins).map(|it| (it, lead)));
        }
    }
    moves
}

/// The answers, if a gap parts them from the rest and the course's rule of thumb fits them all.
fn clear_best(game: &Game, nodes: u64) -> Option<FirstMove> {
    let moves = estimates(game, nodes);
    let best = moves.first()?.1;
    let count = moves.partition_point(|&(_, lead)| best - lead <= NEAR);
    let found = FirstMove {
        game: game.clone(),
        answers: moves[..count].iter().map(|it| it.0).collect(),
    };
    let is_clear = moves[count - 1].1 - moves.get(count)?.1 >= GAP;
    (is_clear && fits_the_rule(&found)).then_some(found)
}

fn fits_the_rule(first: &FirstMove) -> bool {
    (first.answers.iter()).all(|&point| first.footing(point).is_sound())
}

/// Estimates move a little with each change to the engine, so this asks less than the mining did.
pub(super) fn check(first: &FirstMove) -> Result<(), String> {
    let moves = estimates(&first.game, NODES);
    let &(best, lead) = moves
        .first()
        .ok_or("the search proves it, so it is no judgement")?;
    let is_near = |answer: &&Point| {
        moves
            .iter()
            .any(|it| it.0 == **answer && lead - it.1 <= 2 * NEAR)
    };
    if !first.answers.contains(&best) {
        return Err(format!("the best move, {best}, is not among the answers"));
    }
    match first.answers.iter().find(|answer| !is_near(answer)) {
        Some(weak) => Err(format!("{weak} is clearly worse than {best}")),
        None => Ok(()),
    }
}
