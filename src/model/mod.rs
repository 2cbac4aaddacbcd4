//! What the program is about. It knows no terminal and no sentences.

mod appearance;
mod choices;
mod level;
mod matches;
mod progress;
mod results;
mod settings;
mod terms;
mod time_control;

pub use appearance::Language;
pub(crate) use appearance::ThemeName;
pub(crate) use choices::{Choices, Contender, GOMOKU_RULES, Opponent, Order};
pub(crate) use level::Level;
pub(crate) use matches::{Clocks, Ending, Phase, Refusal, Session, Step, Swap};
pub(crate) use progress::{PUZZLES, Progress};
pub(crate) use results::{Summary, Tally};
pub(crate) use settings::{GameKind, Settings, Version};
pub(crate) use terms::{Player, Terms, engine_name};
pub(crate) use time_control::TimeControl;
