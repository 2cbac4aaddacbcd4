//! How the computer chooses its move at each strength.

use std::{sync::atomic::AtomicBool, time::Duration};

use rand::{RngExt, rngs::ChaCha8Rng, seq::IndexedRandom};
use wuziqi_rules::{Game, Move, Point, Rule};

use crate::{
    Clock, Engine, Limits, Report,
    levels::{GomokuLevel, Level, generator},
    limits::Budget,
    net::{Evaluator, POLICY_PER_LOGIT},
    opening,
    position::{Position, cell::CellSet, fours::USUAL_FOURS, shape::Shape},
    search::SearchConfig,
    tictactoe,
};

impl GomokuLevel {
    fn handicap(self) -> Handicap {
        let search = |nodes, noise, fours| Thinking::Search {
            nodes,
            fours,
            noise,
        };
        let (overlooks_percent, thinking) = match self.number() {
            1 => (42, Thinking::Policy { noise: 6 }),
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
        Handicap {
            overlooks_percent,
            stays_nearby: self.number() <= 3,
            thinking,
        }
    }
}

struct Handicap {
    /// How often it plays as if the opponent's last stone were not there.
    overlooks_percent: u32,
    /// Whether it keeps to the points that a beginner would look at.
    stays_nearby: bool,
    thinking: Thinking,
}

enum Thinking {
    /// No search: a move that looks good, each rating off by up to `noise` logits.
    Policy {
        noise: i32,
    },
    Search {
        nodes: u64,
        fours: i32,
        noise: i32,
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
        strength: Level,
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
            Level::Easy => game.legal_points().collect(),
            Level::Hard => {
                lines_to_make_or_block(game).unwrap_or_else(|| game.legal_points().collect())
            }
            _ if game.rules().rule() == Rule::TicTacToe => tictactoe::best_moves(game),
            Level::Perfect => {
                return self.choose_move(
                    game,
                    Level::Number(GomokuLevel::STRONGEST),
                    seed,
                    clock,
                    stop,
                    progress,
                );
            }
            Level::Number(level)
                if !level.handicap().stays_nearby && opening::is_lone_stone_by_edge(game) =>
            {
                Vec::from_iter(self.answer_lone_stone(game, level.effort(), seed, clock, stop))
            }
            Level::Number(level) => match lines_to_make_or_block(game) {
                // Of two blocks, one may lose. A level that overlooks the four takes either.
                Some(blocks) if is_choice_of_blocks(game, &blocks) => {
                    let thought = self.think_as(level.handicap(), game, clock, rng, stop, progress);
                    (thought.filter(|it| blocks.contains(it))).map_or(blocks, |it| vec![it])
                }
                forced => forced
                    .or_else(|| opening::first_moves(game))
                    .unwrap_or_else(|| {
                        let handicap = level.handicap();
                        Vec::from_iter(self.think_as(handicap, game, clock, rng, stop, progress))
                    }),
            },
        };
        Some(
            choices
                .choose(rng)
                .map_or(Move::Pass, |&point| point.into()),
        )
    }

    fn think_as(
        &mut self,
        handicap: Handicap,
        game: &Game,
        clock: Option<Clock>,
        rng: &mut ChaCha8Rng,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Report),
    ) -> Option<Point> {
        let limits = Limits {
            clock,
            hurry_when_forced: true,
            ..Limits::default()
        };
        let overlooks = rng.random_ratio(handicap.overlooks_percent, 100);
        let mut think = |seen: &Game| {
            let nearby = handicap.stays_nearby.then(|| nearby_points(seen, game));
            let thought = match handicap.thinking {
                Thinking::Policy { noise } => self.policy_move(seen, nearby?, noise, rng),
                Thinking::Search {
                    nodes,
                    fours,
                    noise,
                } => {
                    let limits = Limits {
                        nodes: Some(nodes),
                        ..limits
                    };
                    let config = SearchConfig {
                        fours,
                        noise,
                        seed: rng.random(),
                        ..SearchConfig::RATED
                    };
                    let budget = &mut Budget::start(&limits, stop);
                    self.scratch(nodes)
                        .search_with(seen, &limits, budget, config, progress)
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
            match nearby {
                Some(nearby) if !nearby.contains(thought.into()) => {
                    self.policy_move(seen, nearby, 0, rng)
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

    /// The policy's favourite among `cells`, with up to `noise` logits added to each rating.
    fn policy_move(
        &self,
        game: &Game,
        cells: CellSet,
        noise: i32,
        rng: &mut ChaCha8Rng,
    ) -> Option<Point> {
        let (weights, mut rated) = (self.weights(SearchConfig::RATED, game), Vec::new());
        let mut evaluator = Evaluator::new(&weights, game.rules(), self.instructions);
        evaluator.rate(&mut Position::from_game(game), cells, &mut rated);
        let noisy = rated.into_iter().map(|rated| {
            (
                rated.rating() + rng.random_range(0..=noise * POLICY_PER_LOGIT),
                rated,
            )
        });
        noisy.max().map(|(_, rated)| rated.cell().into())
    }
}

/// The legal points of `seen` that a beginner would look at: those within two steps of the last
/// two stones of `game`, and those that make an open three or better, or block a three. With no
/// last stones any will do, and with no such points all are looked at.
fn nearby_points(seen: &Game, game: &Game) -> CellSet {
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
        (anchors.iter()).any(|&stone| stone.distance(point) <= 2)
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

/// The legal points that complete a line, or else those that block every line of the other side,
/// or else one of its lines.
fn lines_to_make_or_block(game: &Game) -> Option<Vec<Point>> {
    let (board, us) = (game.board(), game.to_move());
    let theirs = board.winning_points(us.opponent());
    let blocks = board.blocks_of(&theirs, us.opponent());
    [board.winning_points(us), blocks, theirs]
        .into_iter()
        .find_map(|mut points| {
            points.retain(|&point| game.check(point).is_ok());
            (!points.is_empty()).then_some(points)
        })
}

fn is_choice_of_blocks(game: &Game, points: &[Point]) -> bool {
    let (board, us) = (game.board(), game.to_move());
    points.len() > 1 && board.winning_points(us).is_empty() && board.blocks(us.opponent()) == points
}

/// The game as it looks to a player who has not noticed the opponent's last move.
fn without_last_stone(game: &Game) -> Option<Game> {
    let mut board = game.board().clone();
    board.set(game.moves().last()?.point()?, None).ok()?;
    let has_stones = board.stones().next().is_some();
    has_stones.then(|| Game::from_board(board, game.to_move()))
}
