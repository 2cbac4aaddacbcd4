//! Opponents of every strength.

use std::{fmt, sync::atomic::AtomicBool, time::Duration};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use wuziqi_rules::{Game, Move, Point, Rule};

use crate::{
    Clock, Engine, Limits, Report,
    limits::Budget,
    net::{Evaluator, POLICY_PER_LOGIT},
    opening::{self, Care},
    position::{Position, cell::CellSet, fours::USUAL_FOURS, shape::Shape},
    search::Sight,
    tictactoe,
};

/// A gomoku level, from 1 to 10. The default is 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    /// One that a child can beat.
    pub const WEAKEST: Self = Self(1);
    /// Full strength on all of the engine's threads, at about two seconds a move.
    pub const STRONGEST: Self = Self(10);

    /// The level with this number, if there is one.
    pub fn new(number: u8) -> Option<Self> {
        (Self::WEAKEST.0..=Self::STRONGEST.0)
            .contains(&number)
            .then_some(Self(number))
    }

    /// Its number, from 1 to 10.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Its gomoku rating on the Glicko scale, from matches between neighbouring levels. Level 1 is
    /// set at 600, so this is no federation's scale.
    pub const fn rating(self) -> u16 {
        [600, 950, 1160, 1500, 1810, 2140, 2490, 2870, 3170, 3790][self.0 as usize - 1]
    }

    fn habits(self) -> Habits {
        let search = |nodes, blur, fours| Thinking::Search { nodes, fours, blur };
        let (overlooks_percent, thinking) = match self.0 {
            1 => (42, Thinking::Instinct { whim: 6 }),
            2 => (30, search(26, 400, 0)),
            3 => (10, search(90, 280, 1)),
            4 => (3, search(230, 180, 2)),
            5 => (1, search(700, 112, 4)),
            6 => (0, search(2_300, 65, 8)),
            7 => (0, search(10_000, 33, 12)),
            8 => (0, search(45_000, 15, USUAL_FOURS)),
            9 => (0, search(300_000, 12, USUAL_FOURS)),
            _ => (0, Thinking::Full),
        };
        Habits {
            overlooks_percent,
            stays_in_the_fight: self.0 <= 3,
            thinking,
        }
    }

    fn care(self) -> Care {
        let (nodes, whim) = match self.0 {
            1 => (300, 200),
            2 => (600, 140),
            3 => (1_500, 100),
            4 => (4_000, 60),
            5 => (10_000, 35),
            6 => (30_000, 18),
            7 => (80_000, 8),
            8 => (250_000, 6),
            9 => (600_000, 5),
            _ => (1_100_000, 4),
        };
        Care { nodes, whim }
    }
}

impl Default for Level {
    fn default() -> Self {
        Self(3)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How well the computer plays. The first three are meant for tic-tac-toe, and levels for gomoku.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Strength {
    /// Plays at random.
    Easy,
    /// Wins if it can, else blocks, else plays at random.
    Hard,
    /// Never loses at tic-tac-toe, and wins as fast as it can. At gomoku it is level 10.
    Perfect,
    /// A gomoku level. At tic-tac-toe every level is perfect.
    Level(Level),
}

impl Strength {
    /// How it takes the decisions of an opening.
    pub(crate) fn care(self) -> Care {
        match self {
            Self::Easy | Self::Hard => Level::WEAKEST.care(),
            Self::Perfect => Level::STRONGEST.care(),
            Self::Level(level) => level.care(),
        }
    }
}

struct Habits {
    /// How often it plays as if the opponent's last stone were not there.
    overlooks_percent: u32,
    /// Whether it keeps to the points that a beginner would look at.
    stays_in_the_fight: bool,
    thinking: Thinking,
}

enum Thinking {
    /// No search: a move that looks good, each rating off by up to `whim` logits.
    Instinct {
        whim: i32,
    },
    Search {
        nodes: u64,
        fours: i32,
        blur: i32,
    },
    Full,
}

const FULL_STRENGTH_TIME: Duration = Duration::from_secs(2);

impl Engine {
    /// The computer's move, or `None` when the game is over. Setting `stop` means "move now".
    ///
    /// Below level 10 the move depends only on the game and the `seed`, unless `stop` or the
    /// `clock` cuts the search short. One seed serves for a whole game.
    pub fn choose_move(
        &mut self,
        game: &Game,
        strength: Strength,
        seed: u64,
        clock: Option<Clock>,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Report),
    ) -> Option<Move> {
        if game.outcome().is_some() {
            return None;
        }
        let rng = &mut generator(seed, game);
        let choices = match strength {
            _ if opening::starts_on_the_centre(game) => vec![game.board().centre()],
            Strength::Easy => game.legal_points().collect(),
            Strength::Hard => {
                lines_to_make_or_block(game).unwrap_or_else(|| game.legal_points().collect())
            }
            _ if game.rules().rule() == Rule::TicTacToe => tictactoe::best_moves(game),
            Strength::Perfect => {
                return self.choose_move(
                    game,
                    Strength::Level(Level::STRONGEST),
                    seed,
                    clock,
                    stop,
                    progress,
                );
            }
            Strength::Level(level)
                if !level.habits().stays_in_the_fight && opening::is_lone_stone_by_edge(game) =>
            {
                Vec::from_iter(self.answer_lone_stone(game, level.care(), seed, clock, stop))
            }
            Strength::Level(level) => lines_to_make_or_block(game)
                .or_else(|| opening::first_moves(game))
                .unwrap_or_else(|| {
                    let limits = Limits {
                        clock,
                        hurry_when_forced: true,
                        ..Limits::default()
                    };
                    Vec::from_iter(self.think_as(level.habits(), game, limits, rng, stop, progress))
                }),
        };
        Some(
            choices
                .choose(rng)
                .map_or(Move::Pass, |&point| point.into()),
        )
    }

    fn think_as(
        &mut self,
        habits: Habits,
        game: &Game,
        limits: Limits,
        rng: &mut ChaCha8Rng,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Report),
    ) -> Option<Point> {
        let overlooks = rng.random_ratio(habits.overlooks_percent, 100);
        let mut think = |seen: &Game| {
            let fight = habits.stays_in_the_fight.then(|| fight(seen, game));
            let thought = match habits.thinking {
                Thinking::Instinct { whim } => self.instinct(seen, fight?, whim, rng),
                Thinking::Search { nodes, fours, blur } => {
                    let limits = Limits {
                        nodes: Some(nodes),
                        ..limits
                    };
                    let sight = Sight {
                        fours,
                        blur,
                        seed: rng.random(),
                        ..Sight::PLAIN
                    };
                    let budget = &mut Budget::start(&limits, stop);
                    self.scratch(nodes)
                        .search_with(seen, &limits, budget, sight, progress)
                        .best_move()?
                        .point()
                }
                Thinking::Full => {
                    let limits = Limits {
                        time: Some(FULL_STRENGTH_TIME),
                        ..limits
                    };
                    self.search(seen, &limits, stop, progress)
                        .best_move()?
                        .point()
                }
            }?;
            match fight {
                Some(fight) if !fight.contains(thought.into()) => {
                    self.instinct(seen, fight, 0, rng)
                }
                _ => Some(thought),
            }
        };
        let carelessly = if overlooks {
            without_last_stone(game).and_then(|game| think(&game))
        } else {
            None
        };
        let is_sensible = |&point: &Point| game.check(point).is_ok();
        carelessly.filter(is_sensible).or_else(|| think(game))
    }

    /// The policy's favourite among `cells`, give or take a whim.
    fn instinct(
        &self,
        game: &Game,
        cells: CellSet,
        whim: i32,
        rng: &mut ChaCha8Rng,
    ) -> Option<Point> {
        let (weights, mut rated) = (self.weights(Sight::PLAIN), Vec::new());
        let mut evaluator = Evaluator::new(&weights, game.rules(), self.instructions);
        evaluator.rate(&mut Position::from_game(game), cells, &mut rated);
        let fancies = rated.into_iter().map(|rated| {
            (
                rated.rating() + rng.random_range(0..=whim * POLICY_PER_LOGIT),
                rated,
            )
        });
        fancies.max().map(|(_, rated)| rated.cell().into())
    }
}

/// The legal points of `seen` that a beginner would look at: those within two steps of the last
/// two stones of `game`, and those that make an open three or better, or block a three. With no
/// last stones any will do, and with no such points all are looked at.
fn fight(seen: &Game, game: &Game) -> CellSet {
    let last_two = game.moves().iter().rev().take(2);
    let mut anchors: Vec<_> = last_two.filter_map(|next| next.point()).collect();
    if anchors.is_empty() {
        anchors.extend(game.board().stones().map(|(point, _)| point));
    }
    let (position, us) = (Position::from_game(seen), seen.to_move());
    let draws_the_eye = |&point: &Point| {
        let makes = |side, least| {
            let shapes = position.shapes(point.into(), side);
            (0..4).any(|direction| shapes.get(direction) >= least)
        };
        (anchors.iter()).any(|&stone| opening::distance(stone, point) <= 2)
            || makes(us, Shape::OpenThree)
            || makes(us.opponent(), Shape::Four)
    };
    let near = seen.legal_points().filter(draws_the_eye);
    let cells: CellSet = near.map(Into::into).collect();
    if cells == CellSet::default() {
        seen.legal_points().map(Into::into).collect()
    } else {
        cells
    }
}

/// A named generator, so that a seed means the same in every release of `rand`. Each turn has
/// its own stream, so undoing a move does not shift the ones before it.
pub(crate) fn generator(seed: u64, game: &Game) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(game.board().stones().count() as u64);
    rng
}

/// The legal points that complete a line, or else those that block one.
fn lines_to_make_or_block(game: &Game) -> Option<Vec<Point>> {
    [game.to_move(), game.to_move().opponent()]
        .into_iter()
        .find_map(|side| {
            let completes = |&point: &Point| game.board().winning_line(point, side).is_some();
            let points: Vec<_> = game
                .board()
                .points()
                .filter(completes)
                .filter(|&point| game.check(point).is_ok())
                .collect();
            (!points.is_empty()).then_some(points)
        })
}

/// The game as it looks to a player who has not noticed the opponent's last move.
fn without_last_stone(game: &Game) -> Option<Game> {
    let mut board = game.board().clone();
    board.set(game.moves().last()?.point()?, None).ok()?;
    let has_stones = board.stones().next().is_some();
    has_stones.then(|| Game::from_board(board, game.to_move()))
}
