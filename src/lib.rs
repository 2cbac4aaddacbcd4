//! Tic-tac-toe and gomoku in a full-screen terminal.
//!
//! This library exists for the package's own binaries, tests and examples, and promises no
//! stable interface.

mod app;
pub mod cli;
mod features;
pub mod locale;
mod model;
mod runtime;
mod storage;
mod ui;

#[cfg(test)]
#[path = "../tests/screens/mod.rs"]
mod tests;
