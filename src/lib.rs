//! Tic-tac-toe and gomoku in a full-screen terminal.
//!
//! This library exists for the package's own binaries, tests and examples, and promises no
//! stable interface.

pub mod cli;
pub mod locale;
