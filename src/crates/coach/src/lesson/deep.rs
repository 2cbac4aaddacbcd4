//! Losses beyond a pupil's depth: long wins, and those with a quiet move.

use wuziqi_engine::Score;
use wuziqi_rules::{Game, Move, Side};

use super::{
    LessonKind,
    mistake::{CLEAR_GAIN, MOST_BLOCKS, Mistake, ProvedGame},
};
use crate::{
    Judge, MoveReview,
    game::after,
    proof::{ANY_LENGTH, Win},
    score::moves_to_win,
};

/// No further move of a game is looked at once the checks of its moves have spent this many nodes.
const GAME_NODES: u64 = 140_000;
/// An estimated loss with fewer stones than this on the board is a lesson on the opening.
const OPENING_STONES: usize = 12;

impl ProvedGame<'_> {
    /// For a loser who made no mistake within their depth: the plainest one beyond it, among the
    /// moves that the last attack grew from, or else the one that the judge proves to lose.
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
            .or_else(|| self.last_refuted_move(loser))
    }

    /// The last move of `loser` that is proved to lose where another holds.
    fn last_refuted_move(&self, loser: Side) -> Option<Mistake> {
        let (judge, mut spent) = (Judge::quick(self.prover.stop), 0);
        let is_free = |&index: &usize| {
            self.positions[index]
                .board()
                .winning_points(loser.opponent())
                .is_empty()
        };
        for index in self.turns(Some(loser)).rev().filter(is_free) {
            let (game, played) = (&self.positions[index], self.moves[index]);
            if spent >= GAME_NODES {
                break;
            }
            let checked = judge.check(game, played);
            spent += checked.nodes;
            let Some(win) = punishment(game, checked.line.score, &checked.line.moves) else {
                continue;
            };
            let (best, prospect) = judge.best_move(game);
            let point = best.moves.first().and_then(|next| next.point());
            if let Some(point) = point.filter(|_| !prospect.is_too_late()) {
                return Some(Mistake {
                    index,
                    kind: LessonKind::AllowedWin,
                    better: vec![point],
                    prospect,
                    is_deep: true,
                    win: Some(win),
                });
            }
        }
        None
    }
}

/// What a review finds wrong with a move in `game`, if it names a better one.
pub(super) fn blamed(game: &Game, judged: &MoveReview) -> Option<Mistake> {
    let (index, better) = (judged.number - 1, judged.better_move()?.point()?);
    let line = [&[judged.played], &judged.refutation[..]].concat();
    let (kind, win) = match (judged.before, punishment(game, judged.after, &line)) {
        (Score::Win(plies), _) => {
            let (moves, line) = (moves_to_win(plies), judged.better.clone());
            let win = Win::new(game, judged.side, moves, line);
            (LessonKind::MissedWin, Some(win))
        }
        (_, Some(win)) => (LessonKind::AllowedWin, Some(win)),
        _ if game.board().stones().count() < OPENING_STONES => (LessonKind::Opening, None),
        _ => (LessonKind::LostGround, None),
    };
    Some(Mistake {
        index,
        kind,
        better: vec![better],
        prospect: judged.prospect(),
        is_deep: win.is_some(),
        win,
    })
}

/// The other side's win after the first move of `line`, if `score` proves one.
pub(super) fn punishment(game: &Game, score: Score, line: &[Move]) -> Option<Win> {
    let (Score::Loss(plies), [next, rest @ ..]) = (score, line) else {
        return None;
    };
    let (then, moves) = (after(game, *next), usize::from(plies / 2));
    Some(Win::new(&then, then.to_move(), moves, rest.to_vec()))
}
