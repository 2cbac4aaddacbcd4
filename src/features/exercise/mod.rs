//! The one screen on which the player looks for a move and is told whether it is right.
//!
//! [`ExerciseScreen`] has the board, the keys, the hints and the retries. A [`Judge`] says what is
//! asked, decides each move and offers what comes next. The two share an [`Attempt`], which is the
//! position and how far the player has come in it.
//!
//! This is not a feature: any feature may use it. For a new kind of exercise, implement [`Judge`]
//! in the feature that offers it, and open an [`ExerciseScreen`] with that judge.

mod assessed;
mod attempt;
mod keys;
mod screen;
mod view;

pub(crate) use attempt::{Attempt, ExerciseReply, Phase};
pub(crate) use keys::{ExerciseAction, KeyOptions, TakeBack};
pub(crate) use screen::{ExerciseContext, ExerciseScreen, Judge};
