//! What the program is about. It knows no terminal and no sentences.

mod any_case;
mod appearance;
mod career;
mod choices;
mod course;
mod habits;
mod level;
mod line;
mod matches;
mod mistakes;
mod name;
mod online;
mod progress;
mod rating;
mod results;
mod settings;
mod terms;
mod time_control;
mod typing;

pub use appearance::Language;
pub(crate) use appearance::{Graphics, ThemeName};
pub(crate) use career::{
    Career, Finished, GameId, Offer, SMALLEST_RATED, Standing, Unrated, game_id,
};
pub(crate) use choices::{Choices, Contender, GOMOKU_RULES, Opponent, Order};
pub(crate) use course::{Course, CourseStep};
pub(crate) use habits::{Counts, FEWEST_FOR_A_TREND, Habit, Habits};
pub(crate) use level::Level;
pub(crate) use line::{after, coach_limits};
pub(crate) use matches::{
    Breakdown, Decider, Decision, Instruction, LiveMatch, Match, ProgramReply, Remark, Request,
    Thinking, opened_with,
};
pub(crate) use mistakes::{Exercise, Mistakes, pupil_of};
pub(crate) use name::Name;
pub(crate) use online::{ChatLine, HAS_NETWORK, Meeting, Network, Online, SessionId};
pub(crate) use progress::{PUZZLES, Progress, daily_puzzle, puzzle_number};
pub(crate) use rating::Rating;
pub(crate) use results::{Summary, Tally};
pub(crate) use settings::{GameKind, MOST_CANDIDATES, Settings};
pub(crate) use terms::{Player, Terms, engine_name};
pub(crate) use time_control::{BadClock, ClockPart, ClockSetting, ClockSetting as TimeControl};
pub(crate) use typing::half_width;
pub(crate) use wuziqi_rules::{Clocks, Ending, Refusal, Step};
