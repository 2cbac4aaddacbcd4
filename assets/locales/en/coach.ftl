two-sentences = { $first } { $second }
whose-you = your
whose-side = { $side }'s
line-row = row
line-column = column
line-diagonal = diagonal
shape-two = two in a line
shape-open-three = open three
shape-four = four
shape-open-four = open four
reason-foul = which is forbidden ({ $foul })
makes-five = making five in a row
makes-open-four = making an open four
makes-double-four = making two fours at once
makes-four-three = making a four and an open three
makes-four = making a four
makes-double-three = making two open threes at once
makes-open-three = making an open three
makes-three = making a closed three
makes-open-two = making an open two
makes-two = starting a new line
blocks-four = blocking { $whose } four
blocks-far-end = closing the other end of { $whose } four, so that its five would not count
blocks-open-three = blocking { $whose } open three
blocks-beside-three = crowding { $whose } three
blocks-three = blocking { $whose } closed three
blocks-open-two = blocking { $whose } open two
blocks-two = blocking { $whose } line early
makes-line = making three in a row
makes-fork = threatening to win in two ways
makes-threat = threatening three in a row
blocks-line = blocking { $whose } { $line }
takes-centre = taking the centre
takes-corner = taking a corner
takes-side = taking a side square

hint = Try { $point }, { $reason }.
hint-quiet = Try { $point }, a quiet move.
hint-pass = Try passing.
hint-wins = That wins in { $moves } moves.
hint-stops = { $moves ->
    [one] Otherwise you lose on the next move.
   *[other] That stops a win in { $moves } moves.
}
hint-lost = { $moves ->
    [one] Even so, your opponent can win on the next move.
   *[other] Even so, your opponent can win in { $moves } moves.
}
hint-draws = That holds the draw.
advice-doubtful = Take care: the other side still has winning chances.
hint-probably-lost = Against best play, the game is probably lost all the same.
hint-searching = Looking for a good move...
hint-not-now = You can have a hint on your turn.
threat = { $side }'s { $shape } can be blocked at { $answers }.
threat-unanswered = { $side }'s { $shape } cannot be blocked.
no-threats = No threats.

grade-best = best
grade-good = good
grade-inaccuracy = an inaccuracy
grade-mistake = a mistake
grade-blunder = a blunder
score-win = wins in { $moves }
score-loss = loses in { $moves }
score-draw = draws
score-estimate = about { $percent }%
proved-win = Proved: { $side } wins in { $moves ->
    [one] 1 move.
   *[other] { $moves } moves.
}
proved-draw = Proved: a draw with best play.
estimated = Estimate: { $side }'s chances are about { $percent }%.
estimated-fall = Estimate: { $side }'s chances drop from about { $from }% to { $to }%.
missed-win = { $point } would have won { $moves ->
    [one] at once.
   *[other] in { $moves } moves.
}
better-holds = Better was { $point }.
better-doubtful = Better was { $point }, though the other side keeps chances.
better-probably-lost = Better was { $point }, but that probably loses too.
better-lost = { $point } holds out longer, but loses too.
losing-move-proved = Losing move: { $number } { $point } (proved)
losing-move-estimated = Likely losing move: { $number } { $point }
no-losing-move = No single move lost the game.
no-more-mistakes = No more mistakes in that direction.
nothing-to-review = There are no moves to review.
review-running = Reviewing { $percent }%
review-stopped = Review stopped at { $percent }%.
review-offer = Space: try again, or see why
line-better = The better line
line-refutation = What goes wrong
you-play = You play { $side }
retry-task = Move { $number } was { $point }. Find a better one.
retry-plays-on = Play on, or Esc for the review.
practice-waiting = Thinking...
played-with-threat = { $name } still has { $threat }, and played { $point }, { $reason }.
played-with-threat-quietly = { $name } still has { $threat }, and played { $point }.
older-two = two in a line
older-four = a four
older-open-three = an open three
two-reasons = { $first } and { $second }
