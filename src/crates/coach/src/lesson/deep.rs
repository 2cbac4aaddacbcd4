//! Losses that only the engine's own search proves: long wins, and those with a quiet move.
//!
//! Each search starts with no memories, so a second try is judged by what made the lesson.

use std::sync::atomic::AtomicBool;

use wuziqi_engine::{Engine, Limits, ProofQuery, Score, ScoredLine, Verdict};
use wuziqi_rules::{Game, Move, Point, Side};

use super::{
    LessonKind,
    mistake::{CLEAR_GAIN, MOST_BLOCKS, Mistake, ProvedGame},
};
use crate::{
    game::after,
    proof::{ANY_LENGTH, Standing, Win},
    score::moves_to_win,
    shape::winning_points,
};

/// The nodes for proving that a move loses.
const PROOF_NODES: u64 = 30_000;
/// The nodes for choosing a defence.
const CHOICE_NODES: u64 = 15_000;
/// The nodes of search that a defence must withstand.
const CHECK_NODES: u64 = 45_000;
/// After a win of more moves than this, a defence may lose as quickly and not show it for long.
const LONG_WIN: usize = 12;
/// The nodes that a defence against such a win must withstand.
const LONG_CHECK_NODES: u64 = 170_000;
/// No further move of a game is looked at once this many nodes are spent.
const GAME_NODES: u64 = 140_000;

/// The toughest defence that was found.
pub(super) struct ToughestDefence {
    pub point: Point,
    /// The winner's moves after it, if it is proved to lose too.
    pub loses_in: Option<usize>,
}

pub(super) struct DeepProver<'a> {
    stop: &'a AtomicBool,
    spent: u64,
}

impl<'a> DeepProver<'a> {
    pub fn new(stop: &'a AtomicBool) -> Self {
        Self { stop, spent: 0 }
    }

    /// The other side's win after `next`.
    pub fn punishment(&mut self, game: &Game, next: Move) -> Option<Win> {
        self.win(&after(game, next), PROOF_NODES)
    }

    pub fn defence(&mut self, game: &Game) -> Option<ToughestDefence> {
        let point = self.search(game, CHOICE_NODES)?.moves.first()?.point()?;
        let win = self.win(&after(game, point.into()), CHECK_NODES);
        let loses_in = win.map(|win| win.moves);
        Some(ToughestDefence { point, loses_in })
    }

    fn win(&mut self, game: &Game, nodes: u64) -> Option<Win> {
        let ScoredLine { score, moves } = self.search(game, nodes)?;
        let Score::Win(plies) = score else {
            return None;
        };
        Some(Win::new(game, game.to_move(), moves_to_win(plies), moves))
    }

    fn search(&mut self, game: &Game, nodes: u64) -> Option<ScoredLine> {
        // With one size of table, the check of a defence repeats a second try's search of it.
        let engine = &mut Engine::rated(nodes.max(CHECK_NODES));
        let report = engine.search(game, &Limits::nodes(nodes), self.stop, &mut |_| {});
        self.spent += report.nodes;
        report.lines.into_iter().next()
    }
}

impl ProvedGame<'_> {
    /// For a loser who made no mistake within their depth: the plainest one beyond it, among the
    /// moves that the last attack grew from, or else the one that a deeper search proves to lose.
    pub fn beyond_depth(&self, loser: Side) -> Option<Mistake> {
        let reply = |index: usize| {
            let win =
                self.prover
                    .win_within(&self.positions[index + 1], loser.opponent(), ANY_LENGTH);
            (index, win.ok())
        };
        let last_first = self.turns(Some(loser)).rev().map(reply);
        // A loser who resigns may do so after a few fours, which hide the win.
        let attack = last_first
            .enumerate()
            .take_while(|(back, (_, win))| win.is_some() || *back < MOST_BLOCKS);
        let mut attack: Vec<_> = attack
            .map(|(_, turn)| turn)
            .filter(|(_, win)| win.is_some())
            .collect();
        attack.sort_by_key(|(_, win)| win.as_ref().map(|win| win.attacks));
        let plainest = |gain| {
            attack
                .iter()
                .find_map(|(index, reply)| self.mistake(*index, reply, gain))
        };
        plainest(CLEAR_GAIN)
            .or_else(|| plainest(1))
            .or_else(|| losing_move(self, loser))
    }
}

/// The last move of `loser` that is proved to lose where another is not, or failing that the last
/// where another holds out clearly longer.
fn losing_move(proved: &ProvedGame, loser: Side) -> Option<Mistake> {
    let (mut deep, mut delay) = (DeepProver::new(proved.prover.stop), None);
    for index in proved.turns(Some(loser)).rev() {
        let (game, played) = (&proved.positions[index], proved.moves[index]);
        if deep.spent >= GAME_NODES {
            break;
        }
        if !winning_points(game.board(), loser.opponent()).is_empty() {
            continue;
        }
        let Some(win) = deep.punishment(game, played) else {
            continue;
        };
        let Some(ToughestDefence { point, loses_in }) = deep.defence(game) else {
            continue;
        };
        // A four may only be blocked, and leave the same question.
        let is_four = !winning_points(after(game, point.into()).board(), loser).is_empty();
        let gains = match loses_in {
            Some(moves) => !is_four && moves >= win.moves + CLEAR_GAIN,
            None => matches!(
                proved.prover.within(2).standing(game, point.into()),
                Standing::Safe(_)
            ),
        };
        if !gains {
            continue;
        }
        let (attacker, moves) = (loser.opponent(), win.moves);
        if loses_in.is_none()
            && moves > LONG_WIN
            && deep
                .win(&after(game, point.into()), LONG_CHECK_NODES)
                .is_some()
        {
            continue;
        }
        let mistake = Mistake {
            index,
            kind: LessonKind::AllowedWin,
            better: vec![point],
            only_delays: loses_in.is_some(),
            is_deep: true,
            win: Some(win),
        };
        if mistake.only_delays {
            delay.get_or_insert((mistake, after(game, point.into()), moves));
        } else if proved
            .prover
            .wins_after(game, point.into(), attacker, moves)
            != Some(true)
        {
            return Some(mistake);
        }
    }
    // The length of a proof is only a bound, so holding out longer has to be shown.
    let (mistake, defended, moves) = delay?;
    let as_quick = ProofQuery::THREATS.within(loser.opponent(), moves);
    let check = proved
        .prover
        .with_nodes(CHECK_NODES)
        .solve(&defended, as_quick);
    (check.verdict == Verdict::None).then_some(mistake)
}
