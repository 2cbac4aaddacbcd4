//! Gomoku game records: SGF, PSQ, SAV and move lists.
