//! What the player can do on the screen of a match.

use wuziqi_remote::Request;
use wuziqi_rules::{Choice, Move, Point, Step};

use super::teacher::TeachingAction;
use crate::model::Level;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    Play(Move),
    Choose(Choice),
    HandOver,
    ChangeOffers,
    Undo,
    Redo,
    Hint,
    Threats,
    Zoom,
    Commentary,
    MoveNow,
    Pause,
    AskResign,
    Resign,
    OfferDraw,
    AgreeDraw,
    Rematch,
    /// A rematch that is a teaching game, or is none.
    RematchTeaching(bool),
    PlayLevel(Level),
    Teaching(TeachingAction),
    TodaysSummary,
    Review,
    Study,
    Copy,
    RetryEngine,
    UseBuiltIn,
    Online(OnlineAction),
}

/// What the player can do in a game with a friend online.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum OnlineAction {
    Take(Step),
    Withdraw(Point),
    Ask(Request),
    /// With whether the answer is yes.
    Answer(Request, bool),
    StartChat,
    SendChat,
    OfferPhrases,
    Say(&'static str),
    ReadChat,
    Reconnect,
    AskForHelp,
}
