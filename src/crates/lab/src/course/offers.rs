//! Offers under Swap2 that clearly favour a side, or clearly neither.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use wuziqi_coach::{Lean, Swap2Offer, Task};
use wuziqi_rules::{Game, Point, Seat, Side};

use super::best_lines;

/// An offer gets the next search only if it passes the one before.
const NODES: [u64; 3] = [5_000, 100_000, 1_500_000];
const MOST_TRIED: usize = 5_000;
/// How far the later stones may lie from the first.
const REACH: i8 = 5;
/// By how many points the stated chance may differ from a new search's.
const TOLERANCE: u8 = 12;

const BLACK: Lean = Lean::To(Side::Black);
const WHITE: Lean = Lean::To(Side::White);

/// Plain offers, and between them Swap2 played from each seat.
pub(super) fn mine_around_swap2() -> Option<Vec<Task>> {
    let mut tasks = offers(1, &[BLACK, WHITE, WHITE, BLACK])?;
    let played = Seat::ALL.map(|seat| Task::Swap2(Task::opening_board(), seat));
    tasks.splice(1..1, played);
    Some(tasks)
}

pub(super) fn mine() -> Option<Vec<Task>> {
    offers(2, &[WHITE, BLACK, Lean::Even, WHITE, BLACK, Lean::Even])
}

fn offers(seed: u64, leans: &[Lean]) -> Option<Vec<Task>> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut find = |lean| {
        let mut games = (0..MOST_TRIED).filter_map(|_| three_stones(&mut rng));
        games.find_map(|game| {
            let passes = |nodes| judged(&game, nodes).filter(|it| shows(it, lean));
            let (&deepest, earlier) = NODES.split_last()?;
            earlier
                .iter()
                .try_for_each(|&nodes| passes(nodes).map(drop))?;
            passes(deepest)
        })
    };
    leans
        .iter()
        .map(|&lean| find(lean).map(Task::Offer))
        .collect()
}

fn three_stones(rng: &mut ChaCha8Rng) -> Option<Game> {
    let mut game = Task::opening_board();
    let first = [(); 2].map(|()| rng.random_range(0..game.rules().size()));
    for reach in [0, REACH, REACH] {
        let [column, row] = first.map(|it| it.checked_add_signed(rng.random_range(-reach..=reach)));
        game.play(Point::new(column?, row?)).ok()?;
    }
    Some(game)
}

fn judged(game: &Game, nodes: u64) -> Option<Swap2Offer> {
    let best = best_lines(game, 1, nodes).into_iter().next()?;
    Some(Swap2Offer {
        game: game.clone(),
        percent: (100.0 * (1.0 - best.score.win_chance()))
            .round()
            .clamp(1.0, 99.0) as u8,
        reply: best.moves.first()?.point()?,
    })
}

/// Whether the offer is far from the border of `lean`, for the reason that the course gives.
fn shows(offer: &Swap2Offer, lean: Lean) -> bool {
    let is_strong = offer.is_together() && offer.has_room();
    match lean {
        BLACK => is_strong && offer.percent >= 85,
        WHITE => !is_strong && offer.percent <= 20,
        Lean::Even => !is_strong && offer.percent.abs_diff(50) <= 7,
    }
}

pub(super) fn check(offer: &Swap2Offer) -> Result<(), String> {
    let percent = judged(&offer.game, NODES[2])
        .ok_or("it has no move")?
        .percent;
    let agrees = Lean::of(percent) == Lean::of(offer.percent);
    match agrees && percent.abs_diff(offer.percent) <= TOLERANCE {
        true => Ok(()),
        false => Err(format!("the estimate is {percent}% for Black")),
    }
}
