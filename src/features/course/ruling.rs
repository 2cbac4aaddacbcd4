//! What a move in an exercise deserves. It may take a search, so a worker finds it.

use wuziqi_coach::{Footing, Merit, Playout, Remark, Ruling, Sequel, Task};
use wuziqi_engine::Limits;
use wuziqi_rules::{Game, Move, Point};

use super::run::Part;
use crate::model::after;

/// For the answer to a weak first move.
const REPLY_NODES: u64 = 100_000;

/// What there is to say about a move.
pub(super) enum Note {
    Idea(Remark),
    /// With the opponent's best answer, if the move is wrong.
    Footing(Footing, Vec<Move>),
    /// Why a win works.
    Merit(Merit),
    /// Why a win does not go on.
    Sequel(Sequel),
    /// In a win that is read blind, it is not the block of the four.
    NoBlock,
}

impl Note {
    /// The moves after a wrong one that show why.
    pub fn line(&self) -> &[Move] {
        match self {
            Self::Idea(remark) => remark.line(),
            Self::Footing(_, line) => line,
            Self::Sequel(Sequel::Lost(refutation)) => &refutation.line,
            Self::Merit(_) | Self::Sequel(_) | Self::NoBlock => &[],
        }
    }
}

pub(super) enum Outcome {
    /// If a win goes on, it has the opponent's defence and a proved line after that.
    Right(Option<Note>, Option<(Move, Vec<Move>)>),
    /// Neither right nor wrong.
    Again(Note),
    Wrong(Note),
}

impl From<Sequel> for Outcome {
    fn from(sequel: Sequel) -> Self {
        match sequel {
            Sequel::Won => Self::Right(None, None),
            Sequel::Kept { reply, line } => Self::Right(None, Some((reply, line))),
            Sequel::Unproved | Sequel::WinsToo(_) => Self::Again(Note::Sequel(sequel)),
            _ => Self::Wrong(Note::Sequel(sequel)),
        }
    }
}

/// The outcome of `point` in `game`, where `known` wins. `None` if the worker was stopped.
pub(super) fn rule(
    part: Part,
    game: &Game,
    point: Point,
    known: &[Move],
    mut playout: Playout,
) -> Option<Outcome> {
    let (task, next) = (&part.exercise.task, Move::from(point));
    Some(match task {
        _ if part.step.is_blind => playout.judge_four(game, next).into(),
        Task::Idea(question) if game == task.game() => match question.judge(point, playout.stop)? {
            Ruling::Right(remark) => {
                let defence = match task
                    .is_win()
                    .then(|| playout.judge_by(task.means(), game, point, known))
                {
                    Some(Sequel::Kept { reply, line }) => Some((reply, line)),
                    _ => None,
                };
                Outcome::Right(Some(Note::Idea(remark)), defence)
            }
            Ruling::Again(remark) => Outcome::Again(Note::Idea(remark)),
            Ruling::Wrong(remark) => Outcome::Wrong(Note::Idea(remark)),
        },
        Task::FirstMove(first) if first.answers.contains(&point) => {
            Outcome::Right(Some(Note::Footing(first.footing(point), Vec::new())), None)
        }
        Task::FirstMove(first) => {
            let (played, limits) = (after(game, &[next]), &Limits::nodes(REPLY_NODES));
            let report = (playout.engine).search(&played, limits, playout.stop, &mut |_| {});
            let reply = Vec::from_iter(report.best_move());
            Outcome::Wrong(Note::Footing(first.footing(point), reply))
        }
        _ => playout.judge_by(task.means(), game, point, known).into(),
    })
}
