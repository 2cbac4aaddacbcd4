//! One game of the teacher against itself, and the lessons that it yields.

use rand::{RngExt, rngs::ChaCha8Rng};
use wuziqi_engine::lab::{self, Walker, Weights};
use wuziqi_rules::{Game, Move, Point, RuleSet, Side};

use super::{
    link::Rows,
    tree::{Finding, Tree, discounted, play_forced, seen_by},
};
use crate::training::{
    games::{PlayedGame, Turn},
    selfplay::{OPENING_STONES, draw},
};

/// A game still open after this many stones is a draw.
const MOST_STONES: usize = 130;
/// A game begins with the most even of so many random clusters, and with so many moves that
/// leave it most even.
const OPENING_TRIES: usize = 8;
const EVENING_MOVES: usize = 2;
/// A side line begins with up to this many doubtful moves, and has this many searched ones.
const SIDE_LINE: [usize; 2] = [5, 10];
const DOUBTFUL_TEMPERATURE: f64 = 1.5;
/// How much of a position's target comes from the next position's rather than its own search.
const FORESIGHT: f32 = 0.75;
/// How many of the next moves the network learns to foresee.
const COMING_MOVES: usize = 10;

struct Lesson {
    question: Rows,
    stones: usize,
    to_move: Side,
    finding: Finding,
    /// Whether the move that the search chose was played.
    was_followed: bool,
}

pub struct TeacherGame<'a> {
    rules: RuleSet,
    walker: Walker<'a>,
    stones: Vec<Point>,
    pub tree: Tree,
    pub is_side_line: bool,
    /// The position being searched.
    question: Option<Rows>,
    lessons: Vec<Lesson>,
    /// Black's, once the game is decided.
    result: Option<f32>,
}

impl<'a> TeacherGame<'a> {
    pub fn new(rules: RuleSet, weights: &'a Weights, rng: &mut ChaCha8Rng) -> Self {
        let stones = rng.random_range(OPENING_STONES);
        let tries = (0..OPENING_TRIES).map(|_| lab::random_opening(rules, stones, rng));
        let most_even = tries.min_by_key(|game| Walker::new(game, weights).estimate().value.abs());
        let game = most_even.unwrap_or_else(|| Game::new(rules));
        let stones = game.moves().iter().copied().filter_map(Move::point);
        Self::after(rules, stones, weights)
    }

    /// A short line that leaves `source` by doubtful moves, as the lines of a search tree do.
    pub fn side_line(source: &PlayedGame, weights: &'a Weights, rng: &mut ChaCha8Rng) -> Self {
        let kept = &source.turns[..rng.random_range(1..=source.turns.len())];
        let mut line = Self::after(source.rules, kept.iter().map(|turn| turn.played), weights);
        line.is_side_line = true;
        for _ in 0..rng.random_range(1..=SIDE_LINE[0]) {
            play_forced(&mut line.walker, &mut line.stones);
            if let Some(point) = draw(&mut line.walker, DOUBTFUL_TEMPERATURE, rng) {
                line.play(point);
            }
        }
        line
    }

    fn after(rules: RuleSet, stones: impl Iterator<Item = Point>, weights: &'a Weights) -> Self {
        let mut game = Self {
            rules,
            walker: Walker::new(&Game::new(rules), weights),
            stones: Vec::new(),
            tree: Tree::default(),
            is_side_line: false,
            question: None,
            lessons: Vec::new(),
            result: None,
        };
        stones.for_each(|point| game.play(point));
        game
    }

    fn play(&mut self, point: Point) {
        self.walker.play(point);
        self.stones.push(point);
    }

    /// Plays on until its tree has called `ask`, and says so, or until the game is over.
    pub fn advance(
        &mut self,
        ask: &mut dyn FnMut(&mut Walker) -> bool,
        rng: &mut ChaCha8Rng,
    ) -> bool {
        while let Some(question) = self.question.take().or_else(|| self.next_question()) {
            let Some(finding) = self.tree.advance(&mut self.walker, ask, rng) else {
                self.question = Some(question);
                return true;
            };
            let mut played = finding.tried[0];
            if !self.is_side_line && self.lessons.len() < EVENING_MOVES {
                let lead = |tried: &(Point, f32)| (tried.1 - 0.5).abs();
                let most_even = finding
                    .tried
                    .iter()
                    .min_by(|a, b| lead(a).total_cmp(&lead(b)));
                played = most_even.copied().unwrap_or(played);
            }
            self.lessons.push(Lesson {
                question,
                stones: self.stones.len(),
                to_move: self.walker.to_move(),
                was_followed: played.0 == finding.tried[0].0,
                finding,
            });
            self.play(played.0);
            self.tree.play(played.0);
        }
        false
    }

    fn next_question(&mut self) -> Option<Rows> {
        let mut question = Rows::new(self.rules.size());
        self.result = play_forced(&mut self.walker, &mut self.stones);
        if self.result.is_none() && !question.ask(&mut self.walker, self.rules) {
            self.result = Some(seen_by(self.walker.to_move(), 0.0));
        }
        if self.is_side_line && self.lessons.len() == SIDE_LINE[1] {
            return None;
        }
        if self.stones.len() >= MOST_STONES {
            self.result.get_or_insert(0.5);
        }
        self.result.is_none().then_some(question)
    }

    /// Adds the lessons of a game that is over to `rows`, and returns its moves.
    pub fn finish(self, rows: &mut Rows) -> PlayedGame {
        let mut later = self.result;
        for lesson in self.lessons.iter().rev() {
            let searched = lesson.finding.tried[0].1;
            let chance = match later.filter(|_| lesson.was_followed) {
                Some(later) => searched + FORESIGHT * (seen_by(lesson.to_move, later) - searched),
                None => searched,
            };
            later = Some(seen_by(lesson.to_move, discounted(chance)));
            let coming = &self.stones[lesson.stones..];
            let coming = &coming[..coming.len().min(COMING_MOVES)];
            rows.teach(&lesson.question, &lesson.finding.policy, coming, chance);
        }
        PlayedGame {
            rules: self.rules,
            turns: self.stones.into_iter().map(Turn::unsearched).collect(),
        }
    }
}
