//! Changes of screen.

use std::cell::Cell;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use wuziqi_coach::Theme;
use wuziqi_coach::{MoveReview, Step};
use wuziqi_matches::EngineMatch;
use wuziqi_records::{Charset, Contents, NodeId, ReadOptions, Reading, Record};
use wuziqi_remote::Invitation;
use wuziqi_rules::{Game, Move, NamedOpening, OpeningRule, Rule};

use super::{
    DrillRequest, ExportRequest, GuessRequest, Layer, LessonFinder, Selection, Shared, Source,
};
use crate::model::{Choices, Exercise, GameKind, LiveMatch, Mistake, Opponent};
use crate::storage::Slot;
use crate::ui::Legend;
use crate::ui::board::Scene;

pub(crate) enum Route {
    /// Opens a screen of the feature that asks.
    Open(Box<dyn Layer>),
    /// Opens a screen of another.
    Visit(Box<ScreenRequest>),
    Back,
    /// Goes back, and lets the screen below go on with its series.
    Onward,
    /// Makes this the match under way, to be saved in this slot or a new one.
    Begin(Box<LiveMatch>, Option<Slot>),
    /// Invites a friend to this game.
    Host(GameKind, Choices),
    /// An invitation that the player has entered, but not yet agreed to answer.
    Invited(Box<Invitation>),
    /// Answers an invitation.
    Join(Box<Invitation>),
    /// A route that leaves an online game, once the player has agreed to that.
    Agreed(Box<Route>),
    /// Gives up the invitation that is waiting for a guest.
    Withdraw,
    /// Returns to the match under way.
    Continue {
        with_menu: bool,
    },
}

/// Where the browser leaves the folder that was picked, for the screen below it.
pub(crate) type PickedFolder = Rc<Cell<Option<PathBuf>>>;

/// The screens that one feature asks of another.
pub(crate) enum ScreenRequest {
    SetUp(GameKind),
    /// The set-up of either game with a friend, who is here or online.
    SetUpWithFriend(Opponent),
    /// The set-up of gomoku with the coach.
    TeachingGame,
    /// The set-up of a game from this position.
    PlayOn(Game),
    /// A match of many games between two programs, which begins at once.
    EngineMatch(Box<EngineMatch>),
    /// The 26 openings, for one to study.
    OpeningToStudy,
    /// The same, for one to practise with these choices.
    OpeningToPractise(Choices),
    /// The set-up of a game from this opening.
    Practise(NamedOpening, Choices),
    /// A record, and its file if that is among the saved games.
    Replay(Box<Reading>, Option<Slot>),
    /// A study of this position, with this title.
    Study(Game, String),
    /// A file that is still to be read.
    File(PathBuf, ReadOptions),
    /// The same in another character set, in place of the screen that asks, and at the node that
    /// these children lead to from the root.
    ReadAgain(Source, Charset, Vec<usize>),
    /// A study of this record, at this node, with this title.
    StudyAt(Box<Record>, NodeId, String),
    /// The list of these games, or of those among them that have this position.
    Collection(Selection, Option<Game>),
    /// One of these games, at this node.
    CollectionGame(Selection, Box<Reading>, NodeId),
    /// What these games played from this position.
    Explore(Selection, Game),
    /// The file browser, to open a file.
    PickFile,
    /// The same, but the file or the folder of games is left for the screen that asks.
    PickInput(PickedFolder),
    /// The file browser from this folder, to pick another.
    PickFolder(PathBuf, PickedFolder),
    Export(Box<ExportRequest>),
    Drill(Box<DrillRequest>),
    /// The lessons that a review opens with.
    Lessons(Arc<LessonFinder>),
    /// A game or a collection that came from no file.
    Contents(Box<Contents>),
    Review(Box<Record>),
    MyGames,
    MyProgress,
    /// A round of exercises in this theme.
    PractiseTheme(Theme),
    /// How Today went, above the result of its game.
    TodaysSummary,
    /// The player's unsolved mistakes, beginning with this one.
    MyMistakes(Mistake),
    /// This one exercise, which ends with [`Route::Onward`].
    Exercise(Exercise),
    /// The task and the book of this position, which has this title.
    AddToBook(Game, String),
    /// Looking for problems in these games.
    MakeBook(Selection),
    /// The list of puzzles, for one to study.
    PuzzleToStudy,
    Guess(Box<GuessRequest>),
    /// Moves to step through.
    Line {
        title: String,
        caption: String,
        start: Game,
        moves: Vec<Move>,
    },
    /// A second try at the move with this number in its record, from the position before it.
    Retry {
        before: Game,
        original: MoveReview,
        number: usize,
    },
    /// What a lesson asks, which ends with [`Route::Onward`].
    RetryMistake(Mistake),
    /// The move at which a game turned, for a lesson that came too late.
    TurningPoint(Mistake),
    /// The steps of the course.
    Course,
    /// One of them, which returns to whoever asked.
    CourseStep(&'static Step),
    /// Only the course's step on fouls, which returns to whoever asked.
    Fouls,
    /// The settings, asking where the outside engine is.
    EnginePath,
    /// The help, with these keys or else those of a game, after any opening rule under way.
    Help(Option<Vec<Legend>>, Option<(OpeningRule, Rule)>),
    Text(String),
}

/// An entry of the start screen, or of Learn, that leads to a feature.
pub(crate) struct StartEntry {
    /// The key of its label. That of the words about it adds `-text`.
    pub label: &'static str,
    pub open: fn(&Shared) -> Route,
    /// A board to show beside it, in place of the usual one.
    pub preview: fn(&Shared) -> Option<Scene>,
}
