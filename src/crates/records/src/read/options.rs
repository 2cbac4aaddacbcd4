use wuziqi_rules::Rule;

use crate::{Charset, Progress};

/// What the user says about a file.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// Which game of several, from 1.
    pub game: Option<usize>,
    /// The board size, where the file states none.
    pub size: Option<u8>,
    /// The rule, whatever the file states.
    pub rule: Option<Rule>,
    /// The character set, instead of a guess.
    pub charset: Option<Charset>,
    /// Where reading says how far it is, and hears that it should stop.
    pub progress: Progress,
}

impl ReadOptions {
    /// Sets [`game`](Self::game).
    pub fn with_game(self, game: impl Into<Option<usize>>) -> Self {
        let game = game.into();
        Self { game, ..self }
    }

    /// Sets [`size`](Self::size).
    pub fn with_size(self, size: impl Into<Option<u8>>) -> Self {
        let size = size.into();
        Self { size, ..self }
    }

    /// Sets [`rule`](Self::rule).
    pub fn with_rule(self, rule: impl Into<Option<Rule>>) -> Self {
        let rule = rule.into();
        Self { rule, ..self }
    }

    /// Sets [`charset`](Self::charset).
    pub fn with_charset(self, charset: impl Into<Option<Charset>>) -> Self {
        let charset = charset.into();
        Self { charset, ..self }
    }

    /// Sets [`progress`](Self::progress).
    pub fn with_progress(self, progress: Progress) -> Self {
        Self { progress, ..self }
    }
}
