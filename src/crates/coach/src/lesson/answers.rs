//! Puts a lesson's answers before the judge.

use std::cmp::Reverse;

use wuziqi_engine::Score;
use wuziqi_rules::{Game, Move, Point};

use super::{LessonKind, mistake::Mistake};
use crate::{Judge, MoveReview, Prospect, game::after, score::moves_to_win};

/// `mistake` with only its best answers, and with their prospect. `None` if they lose as quickly
/// as the move that was `played`, or if that is better than they are. `judged` is what the review
/// made of that move.
pub(super) fn checked(
    mut mistake: Mistake,
    game: &Game,
    played: Move,
    judge: Judge,
    judged: Option<&MoveReview>,
) -> Option<Mistake> {
    // These are proved to win.
    if mistake.kind.is_missed_chance() {
        return Some(mistake);
    }
    let answer = |point: Point| match judged {
        Some(it) if it.better_move() == Some(point.into()) && !it.prospect().is_too_late() => {
            (point, it.before, it.prospect())
        }
        _ => {
            let checked = judge.check(game, point.into());
            (point, checked.line.score, checked.prospect)
        }
    };
    let mut answers: Vec<_> = (mistake.better.iter())
        .map(|&point| answer(point))
        .collect();
    let mut prospect = answers.iter().map(|it| it.2).max()?;
    answers.retain(|it| it.2 == prospect);
    if prospect == Prospect::Lost {
        keep_the_toughest(
            &mut answers,
            mistake.win.as_ref().map_or(0, |win| win.moves),
        );
    }
    mistake.better = answers.into_iter().map(|it| it.0).collect();

    // It was too late only if no other move is any better.
    if prospect.is_too_late() {
        let (best, outlook) = match judged {
            Some(it) => (it.better_move(), it.prospect()),
            None => {
                let (line, outlook) = judge.best_move(game);
                (line.moves.first().copied(), outlook)
            }
        };
        let is_four = |point: Point| {
            !after(game, point.into())
                .board()
                .winning_points(game.to_move())
                .is_empty()
        };
        // In a lost game a four may look best only because it puts the loss out of sight.
        let is_rescue = |&point: &Point| {
            let is_choice = mistake.kind != LessonKind::UnblockedFour;
            let is_in_vain = || {
                let moves = mistake.win.as_ref().map_or(0, |win| win.moves);
                is_four(point) || moves > 0 && judge.loses_within(game, point.into(), moves)
            };
            is_choice && outlook > prospect && !(outlook.is_too_late() && is_in_vain())
        };
        match best.and_then(|next| next.point()).filter(is_rescue) {
            Some(point) if played == point.into() => return None,
            Some(point) => (mistake.better, prospect) = (vec![point], outlook),
            None => prospect = outlook.min(Prospect::ProbablyLost).max(prospect),
        }
    }
    // No move is better than the position.
    mistake.prospect = judged.map_or(prospect, |it| prospect.min(it.prospect()));
    (!mistake.better.is_empty()).then_some(mistake)
}

/// Of answers that all lose, keeps those that outlast a win in `moves` and are not much quicker to
/// lose than the toughest, which comes first.
fn keep_the_toughest(answers: &mut Vec<(Point, Score, Prospect)>, moves: usize) {
    let lasts = |score| match score {
        Score::Loss(plies) => moves_to_win(plies),
        _ => usize::MAX,
    };
    answers.sort_by_key(|&(_, score, _)| Reverse(lasts(score)));
    let longest = answers.first().map_or(0, |&(_, score, _)| lasts(score));
    answers.retain(|&(_, score, _)| lasts(score) > moves.max(longest * 3 / 4));
}
