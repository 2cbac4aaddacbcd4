//! The plain mistakes of a game, for comparing one game with another.

use std::sync::atomic::{AtomicBool, Ordering};

use wuziqi_rules::{Game, Side};

use super::{Depth, LessonKind, PlainMistake, ProvedGame, Pupil};
use crate::shape::fork_at;

/// Every mistake of the pupil that a beginner could have seen, in order. A game that was lost to a
/// fork counts as one allowed fork, however long before it the loss was sealed. `None` if `stop`
/// was raised.
pub fn plain_mistakes(game: &Game, pupil: Pupil, stop: &AtomicBool) -> Option<Vec<PlainMistake>> {
    let proved = ProvedGame::new(game, Depth::Beginner, stop);
    let mistakes = proved.mistakes(pupil.side).into_iter();
    let mut kinds: Vec<_> = mistakes.map(|it| (it.index, it.kind)).collect();
    if let Some(loser) = pupil.loser_of(&proved) {
        count_last_fork(&proved, loser, &mut kinds);
    }
    let counted = |(index, kind)| PlainMistake {
        number: index + 1,
        side: proved.side(index),
        kind,
    };
    (!stop.load(Ordering::Relaxed)).then(|| kinds.into_iter().map(counted).collect())
}

fn count_last_fork(proved: &ProvedGame, loser: Side, kinds: &mut Vec<(usize, LessonKind)>) {
    let winner = loser.opponent();
    let board = |index: usize| proved.positions[index].board();
    // The winner's last moves, as far back as each had a win in sight or only blocked a four.
    let is_in_attack = |&index: &usize| {
        proved.wins[index].is_some() || !board(index).winning_points(loser).is_empty()
    };
    let attack: Vec<_> = (proved.turns(Some(winner)).rev())
        .take_while(is_in_attack)
        .collect();
    let is_fork = |&&index: &&usize| {
        let point = proved.moves[index].point();
        point.is_some_and(|point| fork_at(board(index), point, winner).is_some())
    };
    let (Some(&fork), Some(&start)) = (attack.iter().find(is_fork), attack.last()) else {
        return;
    };
    let led_to_it =
        |index: usize| proved.side(index) == loser && (start..=fork).contains(&(index + 1));
    let last = |kind| (kinds.iter()).rposition(|it| led_to_it(it.0) && it.1 == kind);
    if last(LessonKind::AllowedFork).is_some() {
        return;
    }
    if let Some(at) = last(LessonKind::AllowedWin) {
        kinds[at].1 = LessonKind::AllowedFork;
        return;
    }
    let was_free = |&index: &usize| index < fork && board(index).winning_points(winner).is_empty();
    let last_free = proved.turns(Some(loser)).rfind(was_free);
    // A move has one kind at most, and the plainer one stays.
    if let Some(index) = last_free
        && let Err(at) = kinds.binary_search_by_key(&index, |it| it.0)
    {
        kinds.insert(at, (index, LessonKind::AllowedFork));
    }
}
