//! Ideas whose answers start a proved win.

use std::sync::atomic::AtomicBool;

use wuziqi_engine::{Engine, Options, ProofQuery, Verdict};
use wuziqi_rules::{Foul, Game, Move, Point, Side};

use super::{
    Detour, Form, Means, Remark, Ruling, Survey,
    survey::{NEVER, form, is_four, only, prover},
};
use crate::{
    Assessment, Flaw, Goal, Merit, Refutation,
    game::{after, after_pass},
    proof::Win,
    shape::{Attack, ThreatKind, attack, lines_made, with_stone},
};

/// The nodes for showing that no win is quicker than the answer, and that another is as quick.
const CLOSE_LOOK_NODES: u64 = 10_000;

/// How the win goes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Route {
    OpenFour(Form),
    Fork(Attack),
    /// With this many fours.
    Fours(usize),
    Blind,
    Order,
    CounterFour,
    /// In this many moves, or one more.
    Threats(usize),
    Quiet,
    Legal,
    Trap,
    TrapFours,
}

impl Route {
    /// The first moves that fit and win soonest, if the position shows this and nothing else wins
    /// sooner.
    pub fn answers(self, survey: &Survey) -> Option<Vec<Point>> {
        let (game, side) = (&survey.game, survey.us());
        let win = self.win(survey).filter(|win| self.shows(survey, win))?;
        let close = prover().with_nodes(CLOSE_LOOK_NODES);
        if close.win_within(game, side, win.moves - 1).is_ok() {
            return None;
        }
        if let Some((decoy, _)) = self.decoy(survey, win)
            && !matches!(self.judge(survey, decoy, &NEVER)?, Ruling::Wrong(_))
        {
            return None;
        }
        let first = win.line.first()?.point()?;
        self.starts(survey, first, win.moves)?;
        let others = game.legal_points().filter(|&point| point != first);
        let as_quick = |&point: &Point| self.starts(survey, point, win.moves).is_some();
        Some([first].into_iter().chain(others.filter(as_quick)).collect())
    }

    pub fn lit(self, survey: &Survey, answer: Point) -> Vec<Vec<Point>> {
        let (board, side) = (survey.game.board(), survey.us());
        match self {
            Self::Quiet if let Some(fork) = four_three_after(&survey.game, answer) => {
                lines_made(&with_stone(board, answer, side), fork, side)
            }
            _ => lines_made(board, answer, side),
        }
    }

    /// A move that is not one of the quickest of this kind is judged as in a puzzle.
    pub fn judge(self, survey: &Survey, point: Point, stop: &AtomicBool) -> Option<Ruling> {
        let (game, next) = (&survey.game, Move::from(point));
        let win = survey.win(survey.us());
        if let Some(win) = win
            && let Some(rest) = self.starts(survey, point, win.moves)
        {
            return Some(Ruling::Right(match four_three_after(game, point) {
                Some(fork) if self == Self::Quiet => Remark::Prepares(fork),
                _ => Remark::Works {
                    merit: Merit::of_win(game, &[vec![next], rest].concat()),
                    instead: self.decoy(survey, win).map(|(four, block)| {
                        (
                            four,
                            Refutation::of(game, four.into(), &[block.into()], false),
                        )
                    }),
                },
            }));
        }
        let goal = Goal::WinByThreats(usize::MAX);
        Some(
            match goal.assess(&mut Engine::new(Options::default()), game, next, stop)? {
                Assessment::Wrong { refutation, loses } => {
                    let of = |loses| Refutation::of(game, next, &refutation, loses);
                    // Where the step is about a block that makes a four, that is what to name.
                    let is_the_point = self == Self::CounterFour
                        && matches!(of(false).flaw, Flaw::Countered(made) if is_four(made));
                    Ruling::Wrong(Remark::Refuted(of(loses && !is_the_point)))
                }
                Assessment::Unproved => Ruling::Again(Remark::Unproved),
                _ => Ruling::Again(Remark::WinsToo(match survey.attack_at(point) {
                    Some(made) if self == Self::Quiet && is_four(made) => Detour::Four,
                    Some(_) if self == Self::Quiet => Detour::Three,
                    made => self.means().detour(made),
                })),
            },
        )
    }

    pub fn means(self) -> Means {
        match self {
            Self::Fours(_) | Self::Blind | Self::Order | Self::CounterFour => Means::Fours,
            Self::TrapFours => Means::Foul,
            Self::Threats(_) => Means::Threats,
            Self::OpenFour(_) | Self::Fork(_) | Self::Quiet | Self::Legal | Self::Trap => {
                Means::Any
            }
        }
    }

    pub fn is_by_fours(self) -> bool {
        !matches!(
            self,
            Self::Threats(_) | Self::Quiet | Self::Fork(Attack::DoubleThree)
        )
    }

    fn win(self, survey: &Survey) -> Option<&Win> {
        match self.is_by_fours() {
            _ if !self.is_set(survey) => None,
            true => survey.win_by_fours(survey.us()),
            false => survey.win(survey.us()).filter(|win| !win.is_by_fours),
        }
    }

    /// What follows `point`, if it fits and wins in at most `moves`, itself included.
    fn starts(self, survey: &Survey, point: Point, moves: usize) -> Option<Vec<Move>> {
        if !self.fits(survey, point) {
            return None;
        }
        let close = prover().with_nodes(CLOSE_LOOK_NODES);
        if self.is_by_fours() {
            return self.means().after_four(&close, &survey.game, point, moves);
        }
        let then = after(&survey.game, point.into());
        let rest = close.solve(&then, ProofQuery::THREES.within(survey.us(), moves - 1));
        (rest.verdict == Verdict::Win).then_some(rest.line)
    }

    pub fn is_set(self, survey: &Survey) -> bool {
        let is_forbidden_fork = |point| survey.game.board().foul(point) != Some(Foul::Overline);
        match self {
            Self::OpenFour(wanted) => {
                only(&survey.own, ThreatKind::OpenThree).map(form) == Some(wanted)
                    && survey.theirs.is_empty()
            }
            Self::Fours(_) | Self::Blind | Self::Order | Self::CounterFour => {
                survey.own.is_empty() && !survey.faces_four()
            }
            _ if !survey.is_calm() => false,
            Self::Fork(fork) => survey.attacks(survey.us()).iter().any(|it| it.1 == fork),
            Self::Threats(_) | Self::Quiet => true,
            Self::Legal => {
                let forbidden = || survey.game.board().forbidden_points().into_iter();
                survey.us() == Side::Black && forbidden().any(is_forbidden_fork)
            }
            Self::Trap | Self::TrapFours => survey.us() == Side::White,
        }
    }

    fn fits(self, survey: &Survey, point: Point) -> bool {
        let made = survey.attack_at(point);
        match self {
            Self::OpenFour(_) => made == Some(Attack::OpenFour),
            Self::Fork(fork) => made == Some(fork),
            Self::Threats(_) => made.is_some(),
            Self::Quiet => made.is_none() && four_three_after(&survey.game, point).is_some(),
            Self::Trap => made == Some(Attack::Four),
            _ => made.is_some_and(is_four),
        }
    }

    /// Whether `win`, which is the quickest by fours or else by threes, goes this way.
    pub fn shows(self, survey: &Survey, win: &Win) -> bool {
        let (game, moves) = (&survey.game, win.moves);
        let is_long = match self {
            Self::OpenFour(_) | Self::Fork(Attack::DoubleFour) | Self::Trap => moves == 2,
            Self::Fork(_) => moves == 3,
            Self::Fours(fours) => moves == fours + 1,
            Self::Blind => (4..=5).contains(&moves),
            Self::Order | Self::CounterFour => moves > 2,
            Self::Threats(least) => (least..=least + 1).contains(&moves),
            Self::Quiet | Self::TrapFours => moves > 2,
            Self::Legal => (3..=4).contains(&moves),
        };
        let first = win.line.first().and_then(|it| it.point());
        let made = || attacks_along(game, &win.line).into_iter();
        is_long
            && first.is_some_and(|first| self.fits(survey, first))
            && match self {
                Self::OpenFour(_) | Self::Fork(_) | Self::Quiet => true,
                Self::Threats(_) => made().step_by(2).all(|it| it.is_some()),
                Self::Order | Self::CounterFour => self.decoy(survey, win).is_some(),
                Self::Blind => !made().skip(1).step_by(2).flatten().any(is_four),
                Self::Fours(_) | Self::Legal => made().step_by(2).all(|it| it.is_some_and(is_four)),
                Self::Trap => forced_foul(game, &win.line).is_some(),
                Self::TrapFours => forced_foul(game, &win.line)
                    .is_some_and(|(point, _)| game.board().foul(point).is_none()),
            }
    }

    /// The four that the idea warns against, and its block, after which no win is left.
    fn decoy(self, survey: &Survey, win: &Win) -> Option<(Point, Point)> {
        let fours = survey
            .attacks(survey.us())
            .iter()
            .filter(|it| is_four(it.1));
        fours.map(|it| it.0).find_map(|four| {
            let then = after(&survey.game, four.into());
            let &[block] = &then.board().winning_points(survey.us())[..] else {
                return None;
            };
            let is_tempting = match self {
                Self::Order => win.line.iter().step_by(2).any(|&it| it == four.into()),
                Self::CounterFour => Attack::made_at(&then, block).is_some_and(is_four),
                _ => false,
            };
            let fails = || prover().win(&after(&then, block.into())).is_err();
            (is_tempting && then.check(block).is_ok() && fails()).then_some((four, block))
        })
    }
}

/// What each move of `line` makes, but for the last, which is the five.
fn attacks_along(game: &Game, line: &[Move]) -> Vec<Option<Attack>> {
    let mut game = game.clone();
    let make = |&next: &Move| {
        let made = next.point().and_then(|it| Attack::made_at(&game, it));
        game = after(&game, next);
        made
    };
    line[..line.len().saturating_sub(1)]
        .iter()
        .map(make)
        .collect()
}

/// The forbidden block of the four with which the win along `line` ends.
pub(super) fn forced_foul(game: &Game, line: &[Move]) -> Option<(Point, Foul)> {
    match Merit::of_win(game, line) {
        Merit::Wins(finish) => finish?.trap,
        _ => None,
    }
}

/// The four-three with which the side to move would win next, if `point` were not answered.
fn four_three_after(game: &Game, point: Point) -> Option<Point> {
    let again = after_pass(&after(game, point.into()));
    let threat = prover().solve(&again, ProofQuery::FOURS.within(game.to_move(), 3));
    let fork = threat.line.first()?.point()?;
    (attack(again.board(), fork, game.to_move()) == Some(Attack::FourThree)).then_some(fork)
}
