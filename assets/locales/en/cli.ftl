cli-stdin = standard input
cli-stdout = standard output
cli-about-file = { $file }: { $text }
cli-cannot-read = { $file }: cannot read it: { $cause }
cli-cannot-write = { $file }: cannot write it: { $cause }
cli-would-lose = writing over this file would lose part of it: give -o another name
cli-io-not-found = no such file or folder
cli-io-denied = permission denied
cli-io-folder = it is a folder
cli-io-full = the disk is full

cli-heading = { $size }x{ $size }, { $rule }, moves: { $moves }
cli-player = { $side }: { $name }
cli-recorded-result = The record says: { $result }
cli-forbidden = Forbidden to Black (#): { $points }

cli-bench = { $nodes } nodes, { $speed } nodes per second

cli-solving = Solving
cli-solve-over = The game is over. { $result }
cli-solve-win = { $side } to move wins in { $moves }: { $line }
cli-solve-loss = { $side } to move loses, whatever is played: { $line }
cli-solve-draw = With { $side } to move and best play, it is a draw.
cli-solve-no-fours = { $side } has no win by continuous fours.
cli-solve-no-threats = { $side } has no win by continuous threats.
cli-solve-unknown = Nothing was proved in the time allowed: try a longer --time.

cli-reviewing = Reviewing
cli-review-starts-late = the review starts at move { $number }, since the earlier moves do not lead to it turn by turn
cli-review-after-opening = the review starts at move { $number }, since the stones of an opening rule are not judged
cli-review-no-moves = There are no moves to review.
cli-review-heading = { $side }'s winning chance after each move (~ marks an estimate)
cli-grade-best = best
cli-grade-good = good
cli-grade-inaccuracy = inaccuracy ({ $best } is better)
cli-grade-mistake = mistake ({ $best } is better)
cli-grade-blunder = blunder ({ $best } is better)
cli-review-move = Move { $number }, { $side } { $point }
cli-review-losing-proved = This is the losing move.
cli-review-losing-estimated = This is probably the losing move.
cli-review-no-losing-move = No losing move was found.
cli-review-missed-win = It misses a forced win in { $moves }.
cli-review-better = Better: { $line }
cli-review-refutation = Refutation: { $line }
cli-io-busy = another program is using it
cli-io-too-large = the file is too large
