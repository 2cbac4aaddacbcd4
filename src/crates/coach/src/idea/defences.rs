//! Ideas whose answers are the moves that stop a forced win.

use std::sync::atomic::AtomicBool;

use wuziqi_engine::{Engine, Options, Score};
use wuziqi_rules::{Foul, Move, Point, Side};

use super::{
    Form, Remark, Ruling, Survey,
    survey::{NEVER, form, gap, is_four, only, prover},
    wins::forced_foul,
};
use crate::{
    Assessment, Goal, Judge, Merit, Refutation,
    game::{after, after_pass},
    score::{LOST_BELOW, is_lost},
    shape::{Attack, Threat, ThreatKind, lines_made, threats_of},
};

/// With more answers than this, there is nothing to find.
const MOST_ANSWERS: usize = 6;

/// What marks the moves that hold.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Guard {
    AnyBlock(Form),
    OneEnd,
    Gap,
    NotGap,
    Attacking,
    Fork(Attack),
    NotThree,
    Only,
    Escape,
}

/// What becomes of a defence.
enum Fate {
    /// With the defender's winning chance.
    Holds(f64),
    /// It forces this reply, after which the threat is still there.
    Delays(Move),
    /// It is not refuted, but the game counts as lost.
    Poor,
    /// With the opponent's win.
    Loses(Vec<Move>),
}

/// How White's fours would end.
struct Trap {
    block: Point,
    foul: Foul,
    /// The five that White would make on the block.
    five: Vec<Point>,
}

impl Guard {
    /// The moves that hold, and by how much the worst of them is clear of a lost game.
    pub fn answers(self, survey: &Survey) -> Option<(Vec<Point>, f64)> {
        if !self.is_set(survey) || survey.win(survey.us()).is_some() {
            return None;
        }
        let mut hopefuls = survey.unrefuted(2 * MOST_ANSWERS)?;
        hopefuls.retain(|&point| delay(survey, point).is_none());
        // So each move that the idea says is wrong has a plain refutation.
        if hopefuls.len() > MOST_ANSWERS || !self.shows(survey, &hopefuls) {
            return None;
        }
        let holds = |point| match fate(survey, point, &NEVER) {
            Fate::Holds(chance) => Some((point, chance)),
            _ => None,
        };
        let mut holding: Vec<_> = hopefuls.into_iter().filter_map(holds).collect();
        holding.sort_by(|a, b| b.1.total_cmp(&a.1));
        let lead = holding.last()?.1 - LOST_BELOW;
        let mut answers: Vec<_> = holding.into_iter().map(|it| it.0).collect();
        answers.sort_by_key(|&point| Some(point) != self.crossing(survey));
        let are_blocks =
            three(survey).is_none_or(|three| answers.iter().all(|it| three.answers.contains(it)));
        (are_blocks && self.shows(survey, &answers)).then_some((answers, lead))
    }

    /// The opponent's three, the four of their trap, or else the stones with which their win would
    /// start.
    pub fn lit(self, survey: &Survey) -> Vec<Vec<Point>> {
        if let Some(Trap { five, .. }) = self.trap(survey) {
            return vec![five];
        }
        if let Some(three) = survey.theirs.first() {
            return vec![three.stones.clone()];
        }
        let start = || survey.win(survey.them())?.line.first()?.point();
        let start = self.crossing(survey).or_else(start);
        start.map_or(Vec::new(), |it| {
            lines_made(survey.game.board(), it, survey.them())
        })
    }

    pub fn judge(
        self,
        survey: &Survey,
        answers: &[Point],
        point: Point,
        stop: &AtomicBool,
    ) -> Ruling {
        let game = &survey.game;
        let refute = |point: Point, line: &[Move]| Refutation::of(game, point.into(), line, true);
        let fate = (!answers.contains(&point)).then(|| fate(survey, point, stop));
        match fate {
            Some(Fate::Loses(line)) => Ruling::Wrong(Remark::Refuted(refute(point, &line))),
            Some(Fate::Delays(reply)) => Ruling::Again(Remark::Delays(reply)),
            Some(Fate::Poor) => Ruling::Again(Remark::Precarious),
            _ if let Some(Trap { block, foul, .. }) = self.trap(survey) => {
                Ruling::Right(Remark::Escapes(block, foul))
            }
            Some(Fate::Holds(_)) | None => Ruling::Right(Remark::Works {
                merit: Merit::of_defence(game, point),
                instead: self.decoys(survey).into_iter().find_map(|decoy| {
                    let win = prover().win(&after(game, decoy.into())).ok()?;
                    Some((decoy, refute(decoy, &win.line)))
                }),
            }),
        }
    }

    /// The moves that look right, among which is one that the idea warns against.
    fn decoys(self, survey: &Survey) -> Vec<Point> {
        let threes = survey
            .attacks(survey.us())
            .iter()
            .filter(|it| !is_four(it.1));
        match self {
            Self::NotThree => threes.map(|it| it.0).collect(),
            Self::NotGap => three(survey).and_then(gap).into_iter().collect(),
            _ => three(survey).map_or(Vec::new(), |it| it.answers.clone()),
        }
    }

    pub fn is_set(self, survey: &Survey) -> bool {
        let faces = |wanted, blocks| {
            three(survey).is_some_and(|it| form(it) == wanted && it.answers.len() == blocks)
        };
        let fours = || survey.win_by_fours(survey.them());
        let can_make = |wanted| survey.attacks(survey.us()).iter().any(|it| it.1 == wanted);
        match self {
            Self::AnyBlock(Form::Solid) | Self::OneEnd => faces(Form::Solid, 2),
            Self::AnyBlock(Form::Split) | Self::Gap | Self::NotGap => faces(Form::Split, 3),
            Self::Attacking => three(survey)
                .is_some_and(|it| it.answers.iter().any(|&at| survey.attack_at(at).is_some())),
            _ if !survey.is_calm() => false,
            Self::Fork(fork) => {
                self.crossing(survey).is_some()
                    && fours().map(|it| it.moves) == is_four(fork).then_some(3)
                    && survey.win(survey.them()).is_some_and(|it| it.moves == 3)
            }
            Self::NotThree => {
                fours().is_some_and(|it| it.moves > 3)
                    && (can_make(Attack::OpenThree) || can_make(Attack::DoubleThree))
            }
            Self::Only => fours().is_some(),
            Self::Escape => survey.us() == Side::Black && self.trap(survey).is_some(),
        }
    }

    /// Whether it is so, in a position that [is set](Self::is_set), when just these moves hold.
    pub fn shows(self, survey: &Survey, holding: &[Point]) -> bool {
        let blocks = three(survey).map_or(&[][..], |it| &it.answers).iter();
        let (good, bad): (Vec<Point>, Vec<Point>) = blocks.partition(|it| holding.contains(it));
        let gap = three(survey).and_then(gap);
        let attacks = |&point: &Point| survey.attack_at(point).is_some();
        let is_three = |&point: &Point| survey.attack_at(point).is_some_and(|it| !is_four(it));
        !holding.is_empty()
            && match self {
                Self::AnyBlock(_) => bad.is_empty(),
                Self::OneEnd => good.len() == 1,
                Self::Gap => good == gap.as_slice(),
                Self::NotGap => !good.is_empty() && gap.is_some_and(|gap| bad.contains(&gap)),
                Self::Attacking => {
                    !good.is_empty() && good.iter().all(attacks) && !bad.iter().all(attacks)
                }
                Self::Fork(_) => self
                    .crossing(survey)
                    .is_some_and(|it| holding.contains(&it)),
                Self::NotThree => !holding.iter().any(is_three),
                Self::Only => holding.len() == 1,
                Self::Escape => true,
            }
    }

    /// The opponent's trap, if this is about one.
    fn trap(self, survey: &Survey) -> Option<Trap> {
        if self != Self::Escape {
            return None;
        }
        let (attacker, line) = (
            survey.with_move(Side::White),
            &survey.win_by_fours(Side::White)?.line,
        );
        let (block, foul) = forced_foul(&attacker, line)?;
        let before_five = line[..line.len() - 1].iter();
        let end = before_five.fold(attacker, |game, &next| after(&game, next));
        let five = lines_made(end.board(), block, Side::White).concat();
        Some(Trap { block, foul, five })
    }

    /// The point of the opponent's fork, if this is about one and there is no other.
    fn crossing(self, survey: &Survey) -> Option<Point> {
        let Self::Fork(wanted) = self else {
            return None;
        };
        let attacks = survey.attacks(survey.them()).iter();
        let mut forks = attacks.filter(|it| !matches!(it.1, Attack::Four | Attack::OpenThree));
        let &(point, fork) = forks.next()?;
        (fork == wanted && forks.next().is_none()).then_some(point)
    }
}

/// The opponent's open three, if the board has no other threat.
fn three(survey: &Survey) -> Option<&Threat> {
    only(&survey.theirs, ThreatKind::OpenThree).filter(|_| survey.own.is_empty())
}

/// What becomes of the legal move `point`, by the puzzles' proof and then by the [`Judge`].
fn fate(survey: &Survey, point: Point, stop: &AtomicBool) -> Fate {
    let then = after(&survey.game, point.into());
    if let Ok(win) = prover().win(&then) {
        return Fate::Loses(win.line);
    }
    let in_puzzle = || {
        let engine = &mut Engine::new(Options::default());
        Goal::Defend(usize::MAX).assess(engine, &survey.game, point.into(), stop)
    };
    let line = Judge::quick(stop).check(&survey.game, point.into()).line;
    match (line.score, delay(survey, point)) {
        (Score::Loss(_), _) => Fate::Loses(line.moves[1..].to_vec()),
        (Score::Win(_), _) => Fate::Holds(1.0),
        (_, Some(reply)) => Fate::Delays(reply),
        _ if let Some(Assessment::Wrong { refutation, .. }) = in_puzzle() => {
            Fate::Loses(refutation)
        }
        (score, _) if is_lost(score) => Fate::Poor,
        (score, _) => Fate::Holds(score.win_chance()),
    }
}

/// The block of the four or the three that `point` makes, if it is away from the opponent's threat
/// and leaves that standing.
fn delay(survey: &Survey, point: Point) -> Option<Move> {
    survey.attack_at(point)?;
    let is_in_the_way = match survey.theirs.first() {
        Some(three) => three.answers.contains(&point),
        None => survey.win(survey.them())?.line.contains(&point.into()),
    };
    let then = after(&survey.game, point.into());
    let blocks = threats_of(then.board(), survey.us()).next()?.answers;
    let keeps_threat = |&block: &Move| prover().win(&after_pass(&after(&then, block))).is_ok();
    let mut blocks = blocks.into_iter().map(Move::from);
    (!is_in_the_way).then(|| blocks.find(keeps_threat))?
}
