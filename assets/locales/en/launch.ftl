needs-terminal = the game needs a terminal, but its input or output is redirected
gomoku-only = { $option } is for gomoku only
