//! The last line of an engine's standard error, which often says why it died.

use std::{
    io::{BufReader, Read},
    sync::{Arc, Mutex, PoisonError},
    thread::{self, JoinHandle},
};

use crate::wire::read_line;

const MOST_CHARACTERS: usize = 200;

/// A line that its clones share.
#[derive(Clone, Default)]
pub(super) struct LastWords(Arc<Mutex<Option<String>>>);

impl LastWords {
    pub fn get(&self) -> Option<String> {
        let words = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        words.clone()
    }

    pub fn set(&self, words: Option<String>) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = words;
    }

    /// Reads `errors` to its end, so that the writer never waits, and keeps only the last line.
    pub fn listen(&self, errors: impl Read + Send + 'static) -> JoinHandle<()> {
        let (words, mut errors) = (self.clone(), BufReader::new(errors));
        thread::spawn(move || {
            while let Some(line) = read_line(&mut errors) {
                if !line.text.is_empty() {
                    words.set(Some(line.text.chars().take(MOST_CHARACTERS).collect()));
                }
            }
        })
    }
}
