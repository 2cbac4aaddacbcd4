//! What a move is asked to do, and why another move does not do it. All of it is read off the
//! board, so the course never waits for a search.

use wuziqi_coach::{Attack, Reason, ThreatKind, explain, lines_made, threats_made, threats_of};
use wuziqi_rules::{Foul, Game, Point};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Aim {
    Anywhere,
    Five,
    Make(Attack),
    /// The one four from which the fours go on to a win.
    Chain(&'static str),
    BlockFour,
    BlockThree,
    /// One of the points that stop a forced win. The first is where the opponent would fork.
    Defend(&'static str),
    /// Showing a forbidden point, on which no stone is placed.
    Find(Foul),
    /// A four whose block is forbidden.
    Trap,
}

impl Aim {
    pub fn is_met(self, game: &Game, point: Point) -> bool {
        let (board, side) = (game.board(), game.to_move());
        match self {
            Self::Anywhere => true,
            Self::Five => board.winning_line(point, side).is_some(),
            Self::Make(attack) => explain(game, point) == Reason::Makes(attack),
            Self::Chain(names) | Self::Defend(names) => points(names).any(|it| it == point),
            Self::BlockFour | Self::BlockThree => {
                threats_of(board, side.opponent()).any(|threat| threat.answers.contains(&point))
            }
            Self::Find(foul) => board.foul(point) == Some(foul),
            Self::Trap => threats_made(board, point, side)
                .any(|threat| threat.kind == ThreatKind::Four && threat.answers.is_empty()),
        }
    }

    /// The right move to show: of several, the nearest to the middle.
    pub fn answer(self, game: &Game) -> Option<Point> {
        if let Self::Defend(names) = self {
            return points(names).next();
        }
        let board = game.board();
        let mut free: Vec<_> = board.points().filter(|&it| board.is_free(it)).collect();
        free.sort_by_key(|&point| distance(point, board.centre()));
        free.into_iter().find(|&point| self.is_met(game, point))
    }

    /// The lines of stones that it is about.
    pub fn shape(self, game: &Game) -> Vec<Vec<Point>> {
        let (board, side) = (game.board(), game.to_move());
        let through_answer = |side| {
            let Some(point) = self.answer(game) else {
                return Vec::new();
            };
            let mut lines = lines_made(board, point, side);
            (lines.iter_mut()).for_each(|line| line.retain(|&stone| stone != point));
            lines
        };
        match self {
            Self::Anywhere => Vec::new(),
            Self::BlockFour | Self::BlockThree => {
                let threats = threats_of(board, side.opponent());
                threats.map(|threat| threat.stones).collect()
            }
            Self::Defend(_) => through_answer(side.opponent()),
            Self::Make(Attack::OpenFour) => through_answer(side).into_iter().take(1).collect(),
            _ => through_answer(side),
        }
    }

    /// The key of why `point` will not do.
    pub fn why_not(self, game: &Game, point: Point) -> &'static str {
        let is_four = |attack| {
            !matches!(
                attack,
                Attack::OpenThree | Attack::DoubleThree | Attack::Three | Attack::Two
            )
        };
        let is_hurried = threats_of(game.board(), game.to_move().opponent()).count() > 0;
        match (self, explain(game, point)) {
            (Self::BlockFour, _) => "course-miss-four",
            (Self::BlockThree, _) => "course-miss-three",
            (Self::Defend(_), _) => "course-miss-defence",
            (Self::Find(_), _) => "course-miss-allowed",
            (Self::Five, Reason::BlocksLine(_)) => "course-miss-blocks",
            (Self::Five, _) => "course-miss-five",
            (Self::Chain(_), Reason::Makes(Attack::Four)) => "course-miss-dead-end",
            (_, Reason::Makes(Attack::Four)) => "course-miss-one-four",
            (_, Reason::Makes(attack)) if is_four(attack) => "course-miss-other-shape",
            _ if is_hurried => "course-miss-slow",
            (Self::Make(Attack::OpenThree | Attack::DoubleThree), Reason::Makes(Attack::Three)) => {
                "course-miss-closed"
            }
            (Self::Make(Attack::DoubleThree), Reason::Makes(Attack::OpenThree)) => {
                "course-miss-one-three"
            }
            (Self::Make(Attack::OpenThree | Attack::DoubleThree), _) => "course-miss-no-three",
            _ => "course-miss-no-four",
        }
    }

    /// The key of where to look, once its shape is lit.
    pub fn where_to_look(self) -> &'static str {
        match self {
            Self::Anywhere => "course-look-anywhere",
            Self::Five => "course-look-five",
            Self::Make(Attack::OpenThree | Attack::OpenFour) => "course-look-open",
            Self::Make(Attack::Four) => "course-look-four",
            Self::Chain(_) => "course-look-chain",
            Self::BlockFour => "course-look-block-four",
            Self::BlockThree => "course-look-block-three",
            Self::Find(Foul::Overline) => "course-look-gap",
            Self::Trap => "course-look-trap",
            Self::Make(_) | Self::Defend(_) | Self::Find(_) => "course-look-crossing",
        }
    }
}

/// How the opponent answers: by blocking what is most urgent, and else beside the last stone.
pub(super) fn reply(game: &Game, last: Point) -> Option<Point> {
    let (board, attacker) = (game.board(), game.to_move().opponent());
    let blocks = threats_of(board, attacker).next().map(|it| it.answers);
    let nearest = |&point: &Point| (distance(point, last), distance(point, board.centre()));
    let wins = |&point: &Point| board.winning_line(point, attacker).is_some();
    (blocks.into_iter().flatten().min_by_key(nearest))
        .or_else(|| game.legal_points().filter(wins).min_by_key(nearest))
        .or_else(|| game.legal_points().min_by_key(nearest))
}

fn distance(one: Point, other: Point) -> u8 {
    one.column().abs_diff(other.column()) + one.row().abs_diff(other.row())
}

pub(super) fn points(names: &str) -> impl Iterator<Item = Point> {
    let names = names.split_whitespace();
    names.map(|name| name.parse().expect("the course names only points"))
}
