//! Getting from a list or a menu to a puzzle. A renju puzzle waits until the fouls are taught.

use wuziqi_coach::{Puzzle, PuzzleFilter};
use wuziqi_rules::{Game, Rule};

use crate::features::{Context, Layer, Route, Screen, ScreenRequest, Shared};
use crate::model::puzzle_number;
use crate::tr;

/// The puzzle that suits the player best, of those that `filter` allows.
pub(super) fn suitable_puzzle(shared: &Shared, filter: PuzzleFilter) -> Option<&'static Puzzle> {
    shared.learner().next_puzzle(filter)
}

pub(super) fn needs_fouls_first(rated: &Puzzle, shared: &Shared) -> bool {
    rated.rule() == Rule::Renju && !shared.journals.course.knows_fouls()
}

/// Opens `game`, which the puzzle has led to, as a study.
pub(super) fn open_in_study(rated: &Puzzle, game: &Game, cx: &mut Context<impl Screen>) {
    let title = tr!(
        cx.look.language,
        "study-of-puzzle",
        number = puzzle_number(rated)
    );
    cx.visit(ScreenRequest::Study(game.clone(), title));
}

/// Makes the screen of a puzzle. It is handed in, so that the lists need not import that screen,
/// which imports them.
type PuzzleScreen = fn(&'static Puzzle, PuzzleFilter, &Shared) -> Box<dyn Layer>;

/// Opens the chosen puzzle in place of the screens through which it was chosen.
pub(super) struct Launcher {
    /// It limits the puzzles that follow the chosen one.
    pub filter: PuzzleFilter,
    puzzle_screen: PuzzleScreen,
    screens_to_close: usize,
    /// The chosen puzzle, while the fouls are being taught.
    waiting: Option<&'static Puzzle>,
}

impl Launcher {
    /// A launcher that replaces only the screen on top.
    pub fn new(filter: PuzzleFilter, puzzle_screen: PuzzleScreen) -> Self {
        Self {
            filter,
            puzzle_screen,
            screens_to_close: 1,
            waiting: None,
        }
    }

    /// One for a screen that is opened on top of this one's, and which replaces both.
    pub fn for_screen_above(&self) -> Self {
        Self {
            screens_to_close: self.screens_to_close + 1,
            waiting: None,
            ..*self
        }
    }

    pub fn open(&mut self, rated: &'static Puzzle, cx: &mut Context<impl Screen>) {
        if needs_fouls_first(rated, cx) {
            self.waiting = Some(rated);
            return cx.visit(ScreenRequest::Fouls);
        }
        (0..self.screens_to_close).for_each(|_| cx.go(Route::Back));
        let screen = (self.puzzle_screen)(rated, self.filter, cx);
        cx.go(Route::Open(screen));
    }

    /// Goes on to the puzzle that waited, unless the player left without learning the fouls.
    pub fn resume(&mut self, cx: &mut Context<impl Screen>) {
        if let Some(rated) = self.waiting.take()
            && !needs_fouls_first(rated, cx)
        {
            self.open(rated, cx);
        }
    }
}
