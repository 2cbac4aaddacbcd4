//! What can be done in a study.

use wuziqi_engine::Method;
use wuziqi_records::{Charset, Joining, NodeId};
use wuziqi_rules::{Choice, Move, OpeningRule, Side};

use super::mode::Tool;
use crate::ui::Command;
use crate::ui::export::ExportFormat;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    Walk(Walk),
    Edit(Edit),
    Play(Move),
    Opening(OpeningAction),
    /// Gives the arrows to the board's cursor.
    Place,
    /// Gives them back to the tree.
    Step,
    /// Keeps the text being typed.
    Accept,
    GiveUp,
    Leave,
    LeaveUnsaved,
    /// Makes a study of a trial.
    Keep,
    KeepAndLeave,
    Numbers,
    Zoom,
    ReadComment,
    Resume,
    PlayOn,
    AddToBook,
    /// Guesses the winner's moves of the main line.
    Guess,
    Analyse,
    Analysis(AnalysisAction),
    Survey(SurveyAction),
    /// Adds the whole proof of the position, or stops working on one.
    Prove,
    Copy,
    AskNextMove,
    /// Offers to go to where the tree knows a move from.
    AskOrigin,
    GoTo(NodeId),
    /// Lists the collection's games that have this position.
    GamesHere,
    AskCharset,
    ReadAs(Charset),
    AskEdit,
    Share(Share),
    Chore(Chore),
    AskDelete,
    AskDeleteGame,
    AskDeleteStudy,
    DeleteGame,
    DeleteStudy,
    Review,
    Lessons,
    StopReview,
    /// Opens what the review found about the move on show.
    Open(Finding),
}

/// What a study does with other files, and with itself as a whole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Chore {
    Ask,
    GoToParting,
    BeReference,
    PickReference,
    CloseReference,
    AskMerge,
    Merge(Joining),
    /// Whether it begins at the cursor.
    Drill(Side, bool),
}

/// Entering a game under an opening rule.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum OpeningAction {
    AskRule,
    Rule(OpeningRule),
    /// Space on the board: a stone, or else the step that is due.
    Point(Move),
    AskChoice,
    Choose(Choice),
    Withdraw,
    AskQuestion,
    /// Has the analysis answer the question with this index.
    Question(usize),
    OfferBest,
}

/// What a review has to offer about a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Finding {
    SecondTry,
    BetterLine,
    Refutation,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Walk {
    Back,
    On,
    /// The continuation with this place among the others.
    Variation(usize),
    NextVariation,
    PreviousVariation,
    PreviousFork,
    NextFork,
    /// To the last position that the line shares with the game, or with the main line.
    Trunk,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Edit {
    Undo,
    Redo,
    Comment,
    Use(Tool),
    Details,
    Promote,
    DeleteBranch,
    /// Under the board's cursor.
    Stone(Option<Side>),
    /// Uses the tool on a point whose name was typed.
    Typed(Move),
    Wipe,
    SwapTurn,
    Turn,
    MirrorColumns,
    MirrorRows,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Share {
    AskCopy,
    CopyLink,
    CopyDiagram,
    AskFormat,
    Export(ExportFormat),
    WriteBack,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum AnalysisAction {
    Menu,
    /// The row with this index.
    Preview(usize),
    Add,
    Back,
    AskMethod,
    Solve(Method),
    Defend,
    AskCount,
    Count(u8),
    More,
    Fewer,
    Outside(bool),
    AskPath,
    /// Whether what is remembered stays out of sight while the engine is off.
    Hide(bool),
}

impl From<AnalysisAction> for Command<Action> {
    fn from(action: AnalysisAction) -> Self {
        Self::Own(Action::Analysis(action))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SurveyAction {
    /// Asks for how long.
    Ask(Extent),
    /// For this many minutes, or until it is stopped.
    Start(Extent, Option<u16>),
}

/// What a survey is to cover.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Extent {
    Line,
    Tree,
    /// What the last one did, wherever the cursor has gone since.
    Same,
}

impl From<SurveyAction> for Command<Action> {
    fn from(action: SurveyAction) -> Self {
        Self::Own(Action::Survey(action))
    }
}
