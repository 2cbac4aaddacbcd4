learn-challenges = Challenges
learn-challenges-text = Race through puzzles, play a teaching game, or guess the winner's moves.
run-three-minutes = Three-minute run
run-three-minutes-text = Solve as many puzzles as you can in three minutes. They get harder, and a wrong move costs time.
run-no-mistakes = No-mistakes run
run-no-mistakes-text = Take your time. The puzzles get harder, and the first wrong move ends the run.
run-time = Time left
run-score = Solved
run-best = Your best
run-solved = Solved. Here is the next.
run-clock-waits = The clock starts with your first move.
run-penalty = That costs { $seconds } seconds.
run-no-hints = A run has no hints.
run-time-up = Time is up
run-over = The run is over
run-new-best = A new best score
run-result = { $count ->
    [one] You solved 1 puzzle.
   *[other] You solved { $count } puzzles.
}
item-run-again = Run again
item-last-puzzle = Look at the last puzzle
guess-title = Guess the moves
guess-heading = Guess the winner's moves
guess-new = In a new game
guess-new-text = Two levels of the computer play a game for you, and the engine scores each guess.
guess-own = In my games
guess-own-text = Your finished games, the latest first. Where you lost, you find out how it was done.
guess-file = In a file or a collection
guess-file-text = Open a game or a collection, and choose Guess the moves in its menu.
guess-preparing = Getting the game ready...
guess-no-own = None of your games has a winner yet. Guess in a new game, or play one first.
guess-nothing = There are no moves to guess here.
guess-task = Guess move { $number }.
guess-scoring = The winner's move earns { $marks } points, and so does one that the engine rates as highly. A hint halves them.
guess-marks = Points
guess-matches = Same move
guess-same = Yes, { $point }: +{ $marks }
guess-as-good = { $point } is at least as good: +{ $marks }
guess-other = { $marks ->
    [0] { $point } is { $grade }: no points
   *[other] { $point } is { $grade }: +{ $marks }
}
guess-result = You scored { $percent }%
item-next-game = Next game
run-five-was = The five was at { $points }.
