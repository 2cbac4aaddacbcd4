//! The list of all puzzles.

use super::{Action, Context, Controller, Mode, PUZZLES, Practice, Progress, Route, Screen};

pub(crate) struct Puzzles {
    /// [`Progress::solved`] for each puzzle.
    pub solved: Vec<Option<bool>>,
    pub selected: usize,
}

impl Puzzles {
    pub(super) fn new(progress: &Progress, selected: usize) -> Self {
        Self {
            solved: PUZZLES
                .iter()
                .map(|puzzle| progress.solved(puzzle.id()))
                .collect(),
            selected,
        }
    }
}

impl Controller for Puzzles {
    fn mode(&self) -> Mode {
        Mode::List
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let indices: Vec<_> = (0..self.solved.len()).collect();
        if let Some(index) = action.choose(&mut self.selected, &indices) {
            cx.go(Route::Replace(Screen::Practice(Box::new(
                Practice::puzzle(index),
            ))));
        }
    }
}
