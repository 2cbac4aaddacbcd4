//! A line of play to step through as numbered stones.

use wuziqi_rules::{Game, Move};

use super::{Action, Context, Controller, Heading, Mode, Route};

pub(crate) struct Line {
    pub title: String,
    pub caption: String,
    pub start: Game,
    pub moves: Vec<Move>,
    /// How many of the moves are on the board.
    pub shown: usize,
}

impl Line {
    pub(super) fn new(title: String, caption: String, start: Game, moves: Vec<Move>) -> Self {
        Self {
            title,
            caption,
            start,
            shown: moves.len().min(1),
            moves,
        }
    }

    pub fn position(&self) -> Game {
        after(&self.start, &self.moves[..self.shown])
    }
}

/// `game` with as many of `moves` as can be played.
pub(crate) fn after(game: &Game, moves: &[Move]) -> Game {
    let mut game = game.clone();
    for &next in moves {
        if game.replay(next).is_err() {
            break;
        }
    }
    game
}

impl Controller for Line {
    fn mode(&self) -> Mode {
        Mode::Line
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let action = match action {
            Action::Confirm if self.shown == self.moves.len() => return cx.go(Route::Back),
            Action::Confirm | Action::Step(Heading::Right | Heading::Down) => {
                Action::Wheel(Heading::Down)
            }
            Action::Step(_) => Action::Wheel(Heading::Up),
            Action::GoTo(count) => Action::Select(count),
            other => other,
        };
        self.shown = action
            .select(self.shown, self.moves.len() + 1)
            .unwrap_or(self.shown);
    }
}
