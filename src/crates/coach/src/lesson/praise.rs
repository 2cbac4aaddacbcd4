//! One thing that a player did well.

use wuziqi_rules::{Game, Move, Point, Side};

use super::{
    describe::win_shape, mistake::ProvedGame, opening::quick_search, prover::FORK_ATTACKS,
};
use crate::{
    Judge, Prospect,
    game::{after, after_pass},
    proof::{Standing, Win},
    shape::{Shape, joined_by, threats_of, three_blocked_at, three_shape},
};

const MOST_BLOCKS_CHECKED: usize = 3;

/// A move that was well played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Praise {
    /// Its place among the game's moves, from 1.
    pub number: usize,
    /// Who played it.
    pub side: Side,
    /// The move.
    pub point: Point,
    /// Whether it started a forced win. If not, it stopped one of the other side.
    pub wins: bool,
    /// What that win grows from.
    pub shape: Shape,
    /// The winner's moves in that win.
    pub moves: usize,
    /// The stones of the shape, on the board before the move.
    pub stones: Vec<Point>,
}

/// The hardest win that was found, or else the hardest one that was stopped in the best way.
pub(super) fn praise(
    proved: &ProvedGame,
    side: Option<Side>,
    is_sound: impl Fn(usize) -> bool,
) -> Option<Praise> {
    let turns: Vec<_> = proved.turns(side).filter(|&it| is_sound(it)).collect();
    let hardest_first = |find: fn(&ProvedGame, usize) -> Option<(usize, Praise)>| {
        let mut found: Vec<_> = turns
            .iter()
            .filter_map(|&index| find(proved, index))
            .collect();
        found.sort_by_key(|&(attacks, _)| std::cmp::Reverse(attacks));
        found.into_iter().map(|(_, praise)| praise)
    };
    let mut wins = hardest_first(win_started);
    wins.next().or_else(|| {
        hardest_first(win_stopped)
            .take(MOST_BLOCKS_CHECKED)
            .find(|block| is_best_block(proved, block))
    })
}

/// Whether the game was not lost anyway, and short searches before and after the move find nothing
/// better. The block of a four is forced.
fn is_best_block(proved: &ProvedGame, block: &Praise) -> bool {
    let (game, stop) = (&proved.positions[block.number - 1], proved.prover.stop);
    let danger = |point: Point| {
        quick_search(&after(game, point.into()), stop)
            .score
            .win_chance()
    };
    let left = danger(block.point);
    let is_chosen = || quick_search(game, stop).moves.first() == Some(&block.point.into());
    let threats = threats_of(game.board(), block.side.opponent());
    let mut other_blocks = threats
        .flat_map(|threat| threat.answers)
        .filter(|&point| point != block.point);
    let is_best = block.shape == Shape::Four
        || is_chosen() && other_blocks.all(|point| danger(point) >= left);
    let score = || {
        Judge::quick(stop)
            .check(game, block.point.into())
            .line
            .score
    };
    is_best && Prospect::of(score()) == Prospect::Holds
}

fn win_started(proved: &ProvedGame, index: usize) -> Option<(usize, Praise)> {
    let (game, played) = (&proved.positions[index], proved.moves[index]);
    let best = proved.wins[index].as_ref().filter(|win| win.moves > 1)?;
    let then = &proved.positions[index + 1];
    let rest = proved
        .prover
        .win_within(then, game.to_move(), best.moves - 1)
        .ok()?;
    let win = Win {
        moves: rest.moves + 1,
        attacks: rest.attacks + 1,
        line: [&[played], &rest.line[..]].concat(),
        ..rest
    };
    let praise = praise_of(
        game,
        index,
        played.point()?,
        true,
        win.moves,
        win_shape(game, &win),
    );
    // A block that was forced anyway found nothing.
    let was_forced = game
        .board()
        .five_stopped_by(praise.point, then.to_move())
        .is_some();
    (!was_forced).then_some((win.attacks, praise))
}

fn win_stopped(proved: &ProvedGame, index: usize) -> Option<(usize, Praise)> {
    let (game, played) = (&proved.positions[index], proved.moves[index]);
    let (point, attacker) = (played.point()?, game.to_move().opponent());
    let passed = after_pass(game);
    let win = proved
        .prover
        .win_within(&passed, attacker, FORK_ATTACKS)
        .ok()?;
    let Standing::Safe(_) = proved.prover.within(FORK_ATTACKS).standing(game, played) else {
        return None;
    };
    let shape = match three_blocked_at(game.board(), point, attacker) {
        _ if win.moves == 1 => (Shape::Four, joined_by(game.board(), point, attacker)),
        Some(three) => three_shape(three),
        None if win.line.first() == Some(&Move::Place(point)) => win_shape(&passed, &win),
        None => return None,
    };
    let is_over = after(game, played).winner().is_some();
    (!is_over).then(|| {
        (
            win.attacks,
            praise_of(game, index, point, false, win.moves, shape),
        )
    })
}

fn praise_of(
    game: &Game,
    index: usize,
    point: Point,
    wins: bool,
    moves: usize,
    (shape, stones): (Shape, Vec<Point>),
) -> Praise {
    Praise {
        number: index + 1,
        side: game.to_move(),
        point,
        wins,
        shape,
        moves,
        stones,
    }
}
