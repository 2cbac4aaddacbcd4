needs-terminal = the game needs a terminal, but its input or output is redirected
dumb-terminal = the game needs a terminal that can move its cursor, but TERM is dumb
needs-home = there is no home folder to keep games in; set WUZIQI_HOME
terminal-failed = the terminal failed: { $cause }
gomoku-only = { $option } is for gomoku only
levels-of-gomoku = gomoku has no level "{ $level }"; --vs takes human or 1 to 10
levels-of-tictactoe = tic-tac-toe has no level "{ $level }"; --vs takes human, easy, hard or perfect
