//! A gomoku and renju engine.
