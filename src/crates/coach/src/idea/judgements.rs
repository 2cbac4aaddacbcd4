//! Ideas whose answers are clearly best in a deep search. They are estimates.

use std::sync::atomic::AtomicBool;

use wuziqi_engine::{Engine, Limits, Options, Score};
use wuziqi_rules::{Direction, Point, Side};

use super::{
    Lack, Remark, Ruling, Survey,
    survey::{NEVER, is_four, margin},
};
use crate::{
    Judge, Merit, Prospect, Refutation,
    score::is_proof,
    shape::{Threat, ThreatKind, has_open_room, lines_made, threats_made, with_stone},
};

/// Each search spares the next most positions.
pub(super) const SEARCHES: [u64; 3] = [1_000, 10_000, 200_000];
const MOST_ANSWERS: usize = 2;
/// A move whose winning chance is within this of the best is as good.
const AS_GOOD: f64 = 0.04;
/// One that falls short by less than this is not yet wrong.
const CLEARLY_WORSE: f64 = 0.07;
/// A stone with fewer points than this between it and the edge is near it.
const NEAR_EDGE: u8 = 3;

/// The best moves, and their lead in winning chance over every other.
pub(super) type Best = (Vec<Point>, f64);

/// What the best move does.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Plan {
    /// It makes at least this many open twos.
    Twos(usize),
    BlockAndBuild,
    Save,
    Press,
    Room,
}

impl Plan {
    pub fn answers(self, survey: &Survey) -> Option<Best> {
        if !self.is_set(survey) {
            return None;
        }
        let mut found = None;
        for (depth, nodes) in SEARCHES.into_iter().enumerate() {
            // A glance only has to find the moves. Their lead shows later.
            let least = if depth == 0 { AS_GOOD } else { CLEARLY_WORSE };
            let (answers, lead) = survey.best_moves[depth]
                .get_or_init(|| best_moves(survey, nodes))
                .clone()?;
            let are_plain = || answers.iter().all(|&it| self.shows(survey, it));
            if lead < least || !are_plain() || !self.is_unforced(survey) {
                return None;
            }
            found = Some((answers, lead));
        }
        let passes = |&point: &Point| {
            let score = Judge::thorough(&NEVER)
                .check(&survey.game, point.into())
                .line
                .score;
            !is_proof(score) && Prospect::of(score) == Prospect::Holds
        };
        found.filter(|(answers, _)| answers.iter().all(passes))
    }

    pub fn lit(self, survey: &Survey, answer: Point) -> Vec<Vec<Point>> {
        let (board, side) = (survey.game.board(), survey.us());
        match self {
            Self::Press => lines_made(board, answer, side),
            Self::Save => {
                let attacks = survey.attacks(side).iter();
                attacks
                    .flat_map(|it| lines_made(board, it.0, side))
                    .take(1)
                    .collect()
            }
            Self::BlockAndBuild => [partners(survey, answer), hindered(survey, answer)].concat(),
            Self::Twos(_) | Self::Room => partners(survey, answer),
        }
    }

    /// Another move is compared with the first answer, by the same check of each.
    pub fn judge(
        self,
        survey: &Survey,
        answers: &[Point],
        point: Point,
        stop: &AtomicBool,
    ) -> Ruling {
        if answers.contains(&point) {
            return Ruling::Right(self.praise(survey, point));
        }
        let check = |point: Point| Judge::thorough(stop).check(&survey.game, point.into()).line;
        let tried = check(point);
        if let Score::Loss(_) = tried.score {
            let refutation = Refutation::of(&survey.game, point.into(), &tried.moves[1..], true);
            return Ruling::Wrong(Remark::Refuted(refutation));
        }
        let (lack, scores) = (
            self.lack(survey, point),
            [check(answers[0]).score, tried.score],
        );
        let behind = scores[0].win_chance() - scores[1].win_chance();
        match tried.moves.get(1) {
            Some(&reply) if behind >= CLEARLY_WORSE => Ruling::Wrong(Remark::Weaker {
                lack,
                reply,
                scores,
            }),
            _ if behind >= AS_GOOD => Ruling::Again(lack.map_or(Remark::Nearly, Remark::Lacks)),
            _ if let Some(lack) = lack => Ruling::Again(Remark::OtherWay(lack)),
            _ => Ruling::Right(Remark::AsGood),
        }
    }

    fn is_set(self, survey: &Survey) -> bool {
        let can_attack = |side| !survey.attacks(side).is_empty();
        let (us, them) = (survey.us(), survey.them());
        let is_near_edge = || {
            let margins = survey
                .game
                .board()
                .stones()
                .map(|it| margin(&survey.game, it.0));
            let (near, far): (Vec<_>, Vec<_>) = margins.partition(|&it| it < NEAR_EDGE);
            near.len() > far.len()
        };
        survey.is_calm()
            && match self {
                Self::Twos(_) | Self::BlockAndBuild => true,
                Self::Save => can_attack(us),
                Self::Press => can_attack(us) && can_attack(them),
                Self::Room => is_near_edge(),
            }
            && Side::ALL
                .iter()
                .all(|&side| survey.win_by_fours(side).is_none())
    }

    /// Whether no forced win is in the air, but for one that the initiative keeps off.
    fn is_unforced(self, survey: &Survey) -> bool {
        survey.win(survey.us()).is_none()
            && (self == Self::Press || survey.win(survey.them()).is_none())
    }

    /// Whether `point` is a move of this kind, and has no plainer purpose.
    fn shows(self, survey: &Survey, point: Point) -> bool {
        self.lack(survey, point).is_none()
            && match self {
                Self::Twos(1) | Self::Room => !hinders(survey, point),
                Self::Save => open_twos(survey, point).next().is_some(),
                _ => true,
            }
    }

    /// What keeps `point` from being a move of this kind.
    fn lack(self, survey: &Survey, point: Point) -> Option<Lack> {
        let twos = open_twos(survey, point).count();
        match (self, survey.attack_at(point)) {
            (Self::Press, made) => made.is_none().then_some(Lack::Threat),
            (_, Some(made)) if is_four(made) => Some(Lack::SpendsFour),
            (_, Some(_)) => Some(Lack::SpendsThree),
            (Self::Save, _) => None,
            _ if twos == 0 => Some(Lack::Two),
            (Self::Twos(least), _) => (twos < least).then_some(Lack::SecondTwo),
            (Self::BlockAndBuild, _) => (!hinders(survey, point)).then_some(Lack::Hindrance),
            (Self::Room, _) => (!leads_inwards(survey, point)).then_some(Lack::Inwards),
        }
    }

    /// What a move that fits does.
    fn praise(self, survey: &Survey, point: Point) -> Remark {
        match self {
            Self::Twos(_) => Remark::OpenTwos(open_twos(survey, point).count()),
            Self::BlockAndBuild => Remark::BlocksAndBuilds,
            Self::Save => Remark::Saves,
            Self::Press => match Merit::of_defence(&survey.game, point) {
                Merit::TakesFork(_) => Remark::PressesAndTakesFork,
                _ => Remark::Presses,
            },
            Self::Room => Remark::Inwards,
        }
    }
}

/// The moves that a search of `nodes` finds best, and their lead, unless they are many or the
/// game is decided.
fn best_moves(survey: &Survey, nodes: u64) -> Option<Best> {
    let limits = Limits {
        lines: MOST_ANSWERS + 1,
        ..Limits::nodes(nodes)
    };
    let mut engine = Engine::new(Options::default()).scratch(nodes);
    let lines = engine
        .search(&survey.game, &limits, &NEVER, &mut |_| {})
        .lines;
    let best = lines.first()?.score;
    let behind = |score: Score| best.win_chance() - score.win_chance();
    let (good, rest) = lines.split_at(lines.partition_point(|it| behind(it.score) < AS_GOOD));
    let lead = behind(rest.first()?.score) - behind(good.last()?.score);
    let points: Option<Vec<_>> = good.iter().map(|it| it.moves.first()?.point()).collect();
    let is_open = !is_proof(best) && Prospect::told(best) == Prospect::Holds;
    Some((points.filter(|_| is_open)?, lead))
}

/// The directions in which `point` makes an open two.
fn open_twos(survey: &Survey, point: Point) -> impl Iterator<Item = Direction> {
    let (board, side) = (
        with_stone(survey.game.board(), point, survey.us()),
        survey.us(),
    );
    let is_two = move |&way: &Direction| has_open_room(&board, point, side, way, 2);
    Direction::ALL.into_iter().filter(is_two)
}

/// Each open two that `point` makes, without that point.
fn partners(survey: &Survey, point: Point) -> Vec<Vec<Point>> {
    let ways = open_twos(survey, point);
    ways.map(|way| within_reach(survey, point, survey.us(), way))
        .collect()
}

/// Each open two of the opponent's from which `point` takes a way to an open three.
fn hindered(survey: &Survey, point: Point) -> Vec<Vec<Point>> {
    let threes = threats_made(survey.game.board(), point, survey.them());
    let threes = threes.filter(|it| it.kind == ThreatKind::OpenThree);
    let without_point = |it: Threat| it.stones.into_iter().filter(|&it| it != point).collect();
    threes.map(without_point).collect()
}

fn hinders(survey: &Survey, point: Point) -> bool {
    !hindered(survey, point).is_empty()
}

/// The stones of `side` that are at most three points from `point`, with none of the other side's
/// between.
fn within_reach(survey: &Survey, point: Point, side: Side, way: Direction) -> Vec<Point> {
    let board = survey.game.board();
    let outwards = |sign: i8| {
        let points = (1..=3).map_while(move |steps| point.step(way, sign * steps));
        points.take_while(|&it| board.get(it) != Some(side.opponent()))
    };
    let points = [-1, 1].into_iter().flat_map(outwards);
    points.filter(|&it| board.get(it) == Some(side)).collect()
}

/// Whether `point` makes an open two with a stone near the edge, and is further from it.
fn leads_inwards(survey: &Survey, point: Point) -> bool {
    let margin = |point| margin(&survey.game, point);
    let mut partners = partners(survey, point).into_iter().flatten();
    partners.any(|stone| margin(stone) < NEAR_EDGE.min(margin(point)))
}
