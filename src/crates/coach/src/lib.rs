//! Explanations, hints, reviews and puzzles for gomoku.
