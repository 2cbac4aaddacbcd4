//! What the program is about. It knows no terminal and no sentences.

mod any_case;
mod appearance;
pub(crate) mod as_sgf;
mod books;
mod choices;
mod course;
mod engine_match;
mod habits;
mod history;
mod known_file;
mod learning;
mod line;
mod matches;
mod mistakes;
mod name;
mod online;
mod puzzle_results;
mod rating;
mod repertoires;
mod rules_met;
mod runs;
mod scoreline;
mod seating;
mod settings;
mod standing;
mod summary;
mod terms;
mod time_control;
mod typing;

pub use appearance::Language;
pub(crate) use appearance::{Graphics, ThemeName};
pub(crate) use books::{BookProblem, Books, ListedBook, ProblemState};
pub(crate) use choices::{Choices, Contender, GameKind, Opponent, Order};
pub(crate) use course::{Course, CourseExercise, FOULS_STEP, exercises_of, syllabus};
pub(crate) use engine_match::{MOST_MATCH_GAMES, OUTSIDE_TIME, entrant_names};
pub(crate) use habits::{Counts, FEWEST_FOR_A_TREND, Habit, Habits};
pub(crate) use history::{Finished, GameHistory, GameId, SMALLEST_RATED, Score, game_id};
pub(crate) use known_file::{KnownFile, ReferenceFile};
pub(crate) use learning::{
    Answered, Diary, Exercise, Learner, Milestone, Part, Report, Schedule, Skill, Skills, Stage,
    Task, theme_of,
};
pub(crate) use line::{after, coach_limits};
pub(crate) use matches::{
    Breakdown, Decider, Decision, Instruction, LiveMatch, Match, ProgramReply, Remark, Thinking,
    TurnRequest, named_opening, opened_with,
};
pub(crate) use mistakes::{Mistake, pupil_of};
pub(crate) use name::Name;
pub(crate) use online::{ChatLine, HAS_NETWORK, Network, Online, OnlineInfo, SessionId};
pub(crate) use puzzle_results::{
    PUZZLES, PuzzleResults, daily_puzzle, puzzle_number, puzzle_with_id,
};
pub(crate) use rating::Rating;
pub(crate) use repertoires::{Drilled, RepertoireMiss, Repertoires};
pub(crate) use runs::{BestScores, RunKind};
pub(crate) use scoreline::Scoreline;
pub(crate) use settings::{MOST_CANDIDATES, Settings};
pub(crate) use standing::{Offer, Standing, Unrated};
pub(crate) use summary::Summary;
pub(crate) use terms::{Player, Terms, engine_name};
pub(crate) use time_control::{BadClock, ClockPart, ClockSetting, until_clock_changes};
pub(crate) use typing::half_width;
pub(crate) use wuziqi_engine::Level;
