//! What the tests of all ideas ask about one position, each worked out once.

use std::{cell::OnceCell, sync::atomic::AtomicBool};

use wuziqi_engine::{ProofQuery, Verdict};
use wuziqi_rules::{Board, Game, Point, Rule, RuleSet, Side};

use super::{
    Form,
    judgements::{Best, SEARCHES},
};
use crate::{
    game::{after, after_pass},
    proof::{Prover, Search, Win},
    shape::{Attack, Threat, ThreatKind, attack, points_of_interest, threats_of},
};

/// What a player is to find, or to be shown as the reason, must be proved in this many nodes.
const PLAIN_NODES: u64 = 3_000;
pub(super) static NEVER: AtomicBool = AtomicBool::new(false);

pub(super) fn prover() -> Prover<'static> {
    Prover::new(Search::Threes, PLAIN_NODES, &NEVER)
}

/// A position, ready to be [tested](Self::find) for many ideas.
pub struct Survey {
    pub(super) game: Game,
    /// The fours and open threes of the side to move.
    pub(super) own: Vec<Threat>,
    pub(super) theirs: Vec<Threat>,
    attacks: [OnceCell<Vec<(Point, Attack)>>; 2],
    by_fours: [OnceCell<Option<Win>>; 2],
    by_threes: [OnceCell<Option<Win>>; 2],
    /// What each of the searches for a judgement finds.
    pub(super) best_moves: [OnceCell<Option<Best>>; SEARCHES.len()],
}

impl Survey {
    /// The survey of the stones of `game`, whatever moves led to them.
    pub fn of(game: &Game) -> Self {
        let (board, side) = (game.board(), game.to_move());
        Self {
            game: Game::from_board(board.clone(), side),
            own: threats_of(board, side).collect(),
            theirs: threats_of(board, side.opponent()).collect(),
            attacks: Default::default(),
            by_fours: Default::default(),
            by_threes: Default::default(),
            best_moves: Default::default(),
        }
    }

    /// The same under another rule, if that has a board of this size.
    pub fn under(rule: Rule, game: &Game) -> Option<Self> {
        let mut board = Board::new(RuleSet::new(rule, game.rules().size()).ok()?);
        for (point, side) in game.board().stones() {
            board.set(point, Some(side)).ok()?;
        }
        Some(Self::of(&Game::from_board(board, game.to_move())))
    }

    pub(super) fn us(&self) -> Side {
        self.game.to_move()
    }

    pub(super) fn them(&self) -> Side {
        self.us().opponent()
    }

    /// Whether neither side has a four or an open three.
    pub(super) fn is_calm(&self) -> bool {
        self.own.is_empty() && self.theirs.is_empty()
    }

    pub(super) fn faces_four(&self) -> bool {
        (self.theirs.iter()).any(|it| it.kind != ThreatKind::OpenThree)
    }

    /// The fours and open threes that `side` may make.
    pub(super) fn attacks(&self, side: Side) -> &[(Point, Attack)] {
        self.attacks[side as usize].get_or_init(|| {
            let game = self.with_move(side);
            let points = points_of_interest(game.board(), side).into_iter();
            (points.filter(|&point| game.check(point).is_ok()))
                .filter_map(|point| Some((point, attack(game.board(), point, side)?)))
                .collect()
        })
    }

    /// What the side to move makes on `point`.
    pub(super) fn attack_at(&self, point: Point) -> Option<Attack> {
        let mut attacks = self.attacks(self.us()).iter();
        attacks.find(|it| it.0 == point).map(|it| it.1)
    }

    /// The win by fours that `side` would have if it were to move.
    pub(super) fn win_by_fours(&self, side: Side) -> Option<&Win> {
        let find = || {
            let game = self.with_move(side);
            let found = prover().solve(&game, ProofQuery::FOURS);
            (found.verdict == Verdict::Win).then(|| Win {
                is_by_fours: true,
                ..Win::new(&game, side, found.moves, found.line)
            })
        };
        self.by_fours[side as usize].get_or_init(find).as_ref()
    }

    /// That win, or else one by fours and threes.
    pub(super) fn win(&self, side: Side) -> Option<&Win> {
        let find = || prover().win(&self.with_move(side)).ok();
        (self.win_by_fours(side))
            .or_else(|| self.by_threes[side as usize].get_or_init(find).as_ref())
    }

    /// The moves after which the opponent has no plain win, unless they are more than `most`.
    pub(super) fn unrefuted(&self, most: usize) -> Option<Vec<Point>> {
        let may_help = |point: &Point| match self.theirs.first() {
            Some(three) => {
                three.answers.contains(point) || self.attack_at(*point).is_some_and(is_four)
            }
            None => true,
        };
        let points = self.game.legal_points().filter(may_help);
        let found = Vec::from_iter(points.filter(|&it| !self.plainly_loses(it)).take(most + 1));
        (found.len() <= most).then_some(found)
    }

    pub(super) fn plainly_loses(&self, point: Point) -> bool {
        prover().win(&after(&self.game, point.into())).is_ok()
    }

    pub(super) fn with_move(&self, side: Side) -> Game {
        match side == self.us() {
            true => self.game.clone(),
            false => after_pass(&self.game),
        }
    }
}

/// The threat, if `threats` are just one of this kind.
pub(super) fn only(threats: &[Threat], kind: ThreatKind) -> Option<&Threat> {
    match threats {
        [one] if one.kind == kind => Some(one),
        _ => None,
    }
}

/// The free point between a threat's stones.
pub(super) fn gap(threat: &Threat) -> Option<Point> {
    let between = threat.stones.windows(2).map(|pair| {
        let next = pair[0].step(threat.direction, 1);
        next.filter(|&next| next != pair[1])
    });
    between.flatten().next()
}

pub(super) fn form(threat: &Threat) -> Form {
    gap(threat).map_or(Form::Solid, |_| Form::Split)
}

pub(super) fn is_four(attack: Attack) -> bool {
    !matches!(attack, Attack::OpenThree | Attack::DoubleThree)
}

/// How many points lie between `point` and the nearest edge.
pub(super) fn margin(game: &Game, point: Point) -> u8 {
    let last = game.board().size() - 1;
    let [column, row] = [point.column(), point.row()];
    column.min(row).min(last - column).min(last - row)
}
