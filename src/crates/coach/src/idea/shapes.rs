//! Ideas whose answers are read off the board.

use wuziqi_rules::{Board, Direction, Foul, Game, Point, Side};

use super::{
    Form, Lack, Remark, Ruling, Survey,
    survey::{form, is_four, margin, only},
};
use crate::{
    Merit, Refutation,
    game::after,
    reason::{Reason, explain},
    shape::{Attack, ThreatKind, attack, lines_made, threats_made, with_stone},
};

/// What there is to see.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sight {
    Five(Form),
    Race,
    NotSix,
    Block(Form),
    Four,
    Three,
    EdgeThree,
    Foul,
    FalseThree,
}

impl Sight {
    /// The answers, if the position shows this.
    pub fn answers(self, survey: &Survey) -> Option<Vec<Point>> {
        let board = survey.game.board();
        if !self.is_set(survey) {
            return None;
        }
        let mut answers = match self {
            Self::Four | Self::Three | Self::EdgeThree | Self::FalseThree => {
                Vec::from_iter(survey.attacks(survey.us()).iter().map(|it| it.0))
            }
            _ => board.points().filter(|&it| board.is_free(it)).collect(),
        };
        answers.retain(|&point| self.fits(survey, point));
        // No step praises a move that a hint would warn against.
        let is_safe = || !answers.iter().any(|&it| survey.plainly_loses(it));
        let is_fair = || match self {
            Self::Five(_) | Self::Race | Self::NotSix => true,
            Self::Foul => answers.len() == 1,
            Self::FalseThree => answers.len() == 1 && is_safe(),
            Self::Block(_) => is_safe(),
            Self::Four | Self::Three | Self::EdgeThree => is_open_game(survey) && is_safe(),
        };
        if answers.is_empty() || !is_fair() {
            return None;
        }
        // The solid shape first, and then the one with more room.
        answers.sort_by_key(|&point| {
            let run = Direction::ALL.map(|way| board.run(point, survey.us(), way).len());
            std::cmp::Reverse((run.into_iter().max(), margin(&survey.game, point)))
        });
        Some(answers)
    }

    fn is_set(self, survey: &Survey) -> bool {
        let (game, board) = (&survey.game, survey.game.board());
        let [own, theirs] = [&survey.own, &survey.theirs].map(|it| only(it, ThreatKind::Four));
        let makes = |wanted| survey.attacks(survey.us()).iter().any(|it| it.1 == wanted);
        let only_threes = || survey.is_calm() && !makes(Attack::Four);
        match self {
            Self::Five(wanted) => own.map(form) == Some(wanted) && survey.theirs.is_empty(),
            Self::Race => own.zip(theirs).is_some_and(|(a, b)| a.answers != b.answers),
            Self::NotSix => own.is_some() && !survey.faces_four() && six(game).is_some(),
            Self::Block(wanted) => theirs.map(form) == Some(wanted) && survey.own.is_empty(),
            Self::Four => survey.is_calm() && makes(Attack::Four),
            Self::Three => only_threes(),
            Self::EdgeThree => {
                board.points().any(|it| is_cramped_by_edge(game, it)) && only_threes()
            }
            Self::Foul | Self::FalseThree => survey.is_calm() && survey.us() == Side::Black,
        }
    }

    fn fits(self, survey: &Survey, point: Point) -> bool {
        let board = survey.game.board();
        match self {
            Self::Five(_) | Self::Race | Self::NotSix => {
                board.winning_line(point, survey.us()).is_some()
            }
            Self::Block(_) => survey.theirs.iter().any(|it| it.answers.contains(&point)),
            Self::Four => survey.attack_at(point).is_some_and(is_four),
            Self::Three | Self::EdgeThree => matches!(
                survey.attack_at(point),
                Some(Attack::OpenThree | Attack::DoubleThree)
            ),
            Self::Foul => board.foul(point).is_some(),
            Self::FalseThree => false_three(&survey.game, point).is_some(),
        }
    }

    pub fn lit(self, survey: &Survey, answer: Point) -> Vec<Vec<Point>> {
        let board = survey.game.board();
        let mut lines = match self {
            Self::Block(_) => lines_made(board, answer, survey.them()),
            _ => lines_made(board, answer, survey.us()),
        };
        match self {
            Self::NotSix => lines.extend(
                six(&survey.game)
                    .into_iter()
                    .flat_map(|six| lines_made(board, six, survey.us())),
            ),
            Self::Race => lines.extend(survey.theirs.iter().map(|it| it.stones.clone())),
            Self::FalseThree if let Some(three) = false_three(&survey.game, answer) => {
                lines.push(three.stones.into_iter().chain(three.sixth).collect());
            }
            _ => {}
        }
        lines
    }

    pub fn judge(self, survey: &Survey, point: Point) -> Ruling {
        if let Some(praise) = self
            .praise(survey, point)
            .filter(|_| self.fits(survey, point))
        {
            return Ruling::Right(praise);
        }
        let then = after(&survey.game, point.into());
        Ruling::Wrong(match then.board().winning_points(survey.them()).first() {
            Some(&five) => Remark::Refuted(Refutation::of(
                &survey.game,
                point.into(),
                &[five.into()],
                true,
            )),
            None => Remark::Lacks(self.lack(survey, point)),
        })
    }

    /// What a move does, if it fits.
    fn praise(self, survey: &Survey, point: Point) -> Option<Remark> {
        match self {
            Self::NotSix if let Some(six) = six(&survey.game) => Some(Remark::NotSix(six)),
            Self::Race if let Some(four) = survey.theirs.first() => {
                Some(Remark::First(four.answers[0]))
            }
            Self::Five(_) | Self::Race | Self::NotSix => Some(Remark::works(Merit::Completes)),
            Self::Block(_) => Some(Remark::works(Merit::BlocksFour)),
            Self::Four | Self::Three | Self::EdgeThree => {
                survey.attack_at(point).map(Remark::Makes)
            }
            Self::Foul => survey.game.board().foul(point).map(Remark::Forbidden),
            Self::FalseThree => false_three(&survey.game, point).map(|it| Remark::FalseThree {
                ends: [it.stones[0], it.stones[2]],
                obstacle: it.obstacle,
                sixth: it.sixth,
            }),
        }
    }

    /// What a move that does not fit fails to do.
    fn lack(self, survey: &Survey, point: Point) -> Lack {
        let (game, reason) = (&survey.game, explain(&survey.game, point));
        match self {
            Self::Five(_) | Self::Race | Self::NotSix | Self::Block(_) => match reason {
                _ if game.board().no_win(point, survey.us()).is_some() => Lack::Six,
                Reason::BlocksLine(_) => Lack::OnlyBlocks,
                _ => Lack::Five,
            },
            Self::Four => Lack::Four,
            Self::Three | Self::EdgeThree if is_cramped_by_edge(game, point) => Lack::Edge,
            Self::Three | Self::EdgeThree if reason == Reason::Makes(Attack::Three) => Lack::Closed,
            Self::Three | Self::EdgeThree => Lack::Three,
            Self::Foul if false_three(game, point).is_some() => Lack::RealThree,
            Self::Foul if survey.attack_at(point) == Some(Attack::FourThree) => Lack::FourThree,
            Self::Foul => Lack::Foul,
            Self::FalseThree => Lack::TwoThrees,
        }
    }
}

/// Whether neither side has a forced win in waiting, which would matter more than a shape.
fn is_open_game(survey: &Survey) -> bool {
    Side::ALL.iter().all(|&side| survey.win(side).is_none())
}

/// A point where the side to move would make six or more, and not win.
pub(super) fn six(game: &Game) -> Option<Point> {
    let (board, side) = (game.board(), game.to_move());
    board.points().find(|&it| {
        board.is_free(it)
            && board.no_win(it, side).is_some()
            && board.winning_line(it, side).is_none()
    })
}

/// Whether `point` makes three in a row that end at the edge, where one at their other end would
/// make an open three.
fn is_cramped_by_edge(game: &Game, point: Point) -> bool {
    let (board, side) = (game.board(), game.to_move());
    let is_open_at = |way, other: Point| {
        board.is_free(other) && threats_made(board, other, side).any(|it| it.direction == way)
    };
    let is_cramped = |way| {
        let run = board.run(point, side, way);
        let mut others = [-3, 3]
            .into_iter()
            .filter_map(|steps| point.step(way, steps));
        run.len() == 3
            && run.iter().any(|&it| margin(game, it) > 0)
            && others.any(|other| is_open_at(way, other))
    };
    margin(game, point) == 0
        && board.is_free(point)
        && Direction::ALL.into_iter().any(is_cramped)
        && attack(board, point, side).is_none()
}

/// Three black stones that look open, and cannot become an open four.
pub(super) struct FalseThree {
    pub stones: Vec<Point>,
    /// The forbidden point that stops them, if it is not the lack of room.
    pub obstacle: Option<(Point, Foul)>,
    /// Else the stone with which one end of their four would make six.
    pub sixth: Option<Point>,
}

/// The false three of an allowed move of Black's that makes it and one real three.
pub(super) fn false_three(game: &Game, point: Point) -> Option<FalseThree> {
    let board = game.board();
    let real = Vec::from_iter(threats_made(board, point, Side::Black));
    let real = only(&real, ThreatKind::OpenThree).filter(|_| game.check(point).is_ok())?;
    let board = with_stone(board, point, Side::Black);
    let mut others = Direction::ALL
        .into_iter()
        .filter(|&way| way != real.direction);
    others.find_map(|way| {
        let run = |point| board.run(point, Side::Black, way);
        let near = || (-3..=3).filter_map(|steps| point.step(way, steps));
        let split = near().filter(|&gap| board.is_free(gap)).find_map(|gap| {
            let mut four = run(gap);
            let looks_open =
                four.len() == 4 && four.contains(&point) && has_free_ends(&board, &four, way);
            four.retain(|&stone| stone != gap);
            looks_open.then_some(four)
        });
        let solid = Some(run(point)).filter(|it| it.len() == 3 && has_free_ends(&board, it, way));
        let stones = split.or(solid)?;
        let next = || near().filter(|&it| board.is_free(it) && run(it).contains(&point));
        let obstacle = next().find_map(|it| Some((it, board.foul(it)?)));
        let fours = next()
            .map(run)
            .filter(|it| it.len() == 4 && has_free_ends(&board, it, way));
        let mut beyond = fours
            .flat_map(|it| [it[0].step(way, -2), it[3].step(way, 2)])
            .flatten();
        let sixth = beyond.find(|&it| {
            obstacle.is_none() && board.contains(it) && board.get(it) == Some(Side::Black)
        });
        Some(FalseThree {
            stones,
            obstacle,
            sixth,
        })
    })
}

fn has_free_ends(board: &Board, run: &[Point], way: Direction) -> bool {
    let ends = [run[0].step(way, -1), run[run.len() - 1].step(way, 1)];
    (ends.into_iter()).all(|end| end.is_some_and(|end| board.is_free(end)))
}
