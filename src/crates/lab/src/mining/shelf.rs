//! The exercises of one idea, and which positions are fit to join them.

use std::fmt::Write;

use wuziqi_coach::{Idea, Judge, Question, Remark, Theme};
use wuziqi_rules::{Foul, Game, Point};

/// One to show, five to ask, and two to spare.
const WANTED: usize = 8;
const FEWEST_STONES: usize = 5;
/// Stones that fit in a square of this side are drawn large at 80×24.
const SNUG: u8 = 9;
const WIDEST: u8 = 11;
/// What a stone at the edge counts for, unless the idea is about that.
const AT_EDGE: usize = 4;
/// What a stone counts for that has no other within two points.
const STRAY: usize = 4;
/// A win is no exercise if a move in the corner leaves this winning chance too.
const WON_ANYWAY: f64 = 0.9;
const HEADER: &str = "\
# Mined by `cargo lab exercises`, the easiest first.
# idea rule size side answers black white
";

/// The clutter with which an idea is as clear as it needs to be.
fn clean(idea: Idea) -> usize {
    match idea {
        Idea::Fours7 | Idea::Fours8 | Idea::ExactlyFive | Idea::TrapFours | Idea::Foul => 26,
        Idea::Fours5 | Idea::Fours6 | Idea::CounterFour | Idea::DoubleFour => 22,
        _ if idea.theme().is_renju() => 22,
        Idea::Fours4 | Idea::FoursBlind | Idea::Order | Idea::FoursFirst => 18,
        Idea::Fours3 | Idea::OnlyDefence | Idea::StopFourThree | Idea::QuietThreat => 16,
        _ => 14,
    }
}

/// How hard the position is to take in, in stones, unless it is unfit for the course.
fn clutter(game: &Game, idea: Idea) -> Option<usize> {
    let stones = Vec::from_iter(game.board().stones().map(|it| it.0));
    let (mut width, mut is_at_edge) = (0, false);
    for axis in [Point::column, Point::row] {
        let places = stones.iter().map(|&stone| axis(stone));
        let (least, most) = (places.clone().min()?, places.max()?);
        width = width.max(most - least + 1);
        is_at_edge |= least == 0 || most + 1 == game.rules().size();
    }
    let edge = AT_EDGE * usize::from(is_at_edge && idea.theme() != Theme::Room);
    let are_near = |a: &Point, b: &Point| a != b && a.distance(*b) <= 2;
    let strays = stones
        .iter()
        .filter(|a| !stones.iter().any(|b| are_near(a, b)));
    let clutter =
        stones.len() + STRAY * strays.count() + 2 * usize::from(width.saturating_sub(SNUG)) + edge;
    (stones.len() >= FEWEST_STONES && width <= WIDEST).then_some(clutter)
}

/// The foul that an exercise is about, and how many of one idea may be about the same.
fn variety(question: &Question) -> (Option<Foul>, usize) {
    let ruling = || question.judge(question.answers[0], &false.into());
    match question.idea {
        Idea::Foul => (question.game.board().foul(question.answers[0]), 3),
        Idea::FalseThree => match ruling().as_ref().map(|it| it.remark()) {
            Some(Remark::FalseThree { obstacle, .. }) => (obstacle.map(|it| it.1), 5),
            _ => (None, WANTED),
        },
        _ => (None, WANTED),
    }
}

pub fn is_won_anyway(question: &Question) -> bool {
    let check = |corner: Point| Judge::quick(&false.into()).check(&question.game, corner.into());
    let corner = question
        .game
        .legal_points()
        .next()
        .filter(|_| question.idea.is_win());
    corner.is_some_and(|it| check(it).line.score.win_chance() >= WON_ANYWAY)
}

pub(super) struct Shelf {
    pub idea: Idea,
    pub held: Vec<Question>,
}

impl Shelf {
    pub fn missing(&self) -> usize {
        WANTED.saturating_sub(self.held.len())
    }

    /// Whether `game` is worth testing when this share of the games has gone by. Tests are dear,
    /// so only clean positions get one at first, and in the end those with twice the clutter.
    pub fn wants(&self, game: &Game, gone: f64) -> bool {
        let most = clean(self.idea) as f64 * (1.0 + gone * gone);
        clutter(game, self.idea).is_some_and(|it| it as f64 <= most)
    }

    /// Puts `question` before the first that is harder to take in, unless enough are like it or
    /// it could be won without a thought.
    pub fn add(&mut self, question: Question) -> bool {
        let (kind, most) = variety(&question);
        let is_wanted = self.held.iter().filter(|it| variety(it).0 == kind).count() < most
            && !is_won_anyway(&question);
        if is_wanted {
            let clutter = |it: &Question| clutter(&it.game, it.idea);
            let harder = self
                .held
                .iter()
                .position(|it| clutter(it) > clutter(&question));
            self.held
                .insert(harder.unwrap_or(self.held.len()), question);
        }
        is_wanted
    }

    pub fn text(&self) -> String {
        self.held
            .iter()
            .fold(HEADER.to_owned(), |mut text, question| {
                let _ = writeln!(text, "{question}");
                text
            })
    }
}
