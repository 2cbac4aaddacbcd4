//! Explanations, hints, reviews and puzzles, as data for a front end to put into words.
//!
//! Whatever searches takes a stop flag.
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod clue;
mod course;
mod defence;
#[cfg(test)]
mod diagram;
mod game;
mod guess;
mod hint;
mod idea;
mod judge;
mod lesson;
mod notation;
mod problem;
mod proof;
mod puzzle;
mod reason;
mod review;
mod score;
mod shape;
mod sidestep;
mod why;

pub use clue::{Clue, Topic};
pub use course::{
    CourseError, FirstMove, Footing, Lean, Playout, Sequel, Step, StepExercise, Swap2Offer,
    Syllabus, Task, Text, Unit, WonOpening,
};
pub use defence::{Danger, Defence, Defences, Fate, defences};
pub use game::cut_line;
pub use guess::Guess;
pub use hint::{Hint, Proof, hint};
pub use idea::{
    Detour, Finding, Idea, Lack, Means, ParseQuestionError, Question, Remark, Ruling, Survey,
};
pub use judge::{Checked, Judge, Prospect};
pub use lesson::{
    Depth, ExplainedMove, GameLesson, LessonKind, Lessons, PlainMistake, Praise, Pupil, Retry,
    SecondTry, TurningPoint, explain_line, lessons, lessons_after, plain_mistakes,
};
pub use problem::{
    Broken, Chance, Judgement, PROBLEM_NODES, ProblemSolution, chances, judge_problem,
    moves_allowed, solve_problem, solve_problem_from,
};
pub use puzzle::{
    Assessment, Band, Goal, ParsePuzzleError, Puzzle, PuzzleFilter, PuzzleResult, PuzzleSet, Theme,
};
pub use reason::{Blocked, Reason, explain, is_open};
pub use review::{
    Allowance, Grade, KeptReview, MoveReview, NotKept, Review, Scope, StepReview, annotate,
    introduce, replace_comment, review, review_opening, try_again,
};
pub use score::{moves_to_win, through};
pub use shape::{Attack, Shape, Threat, ThreatKind, lines_made, threats, threats_made, threats_of};
pub use sidestep::Sidestep;
pub use why::{Finish, Flaw, Merit, Refutation};
