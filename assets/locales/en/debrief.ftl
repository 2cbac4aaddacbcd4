lessons-looking = Looking through your game...
lessons-come-back = What you missed will come back among your puzzles, from tomorrow.
lesson-place = { $number } of { $total }
lesson-played = Move { $number } was { $point }
lesson-title-missed-five = A win was waiting
lesson-title-unblocked-four = One move from losing
lesson-title-unblocked-three = An open three left open
lesson-title-allowed-fork = Two threats at once
lesson-title-missed-win = A win slipped away
lesson-title-allowed-win = A chance to defend
lesson-title-opening = A better start
lesson-title-lost-ground = Where the game slipped
item-see-win = See how it wins
item-try-turning-point = Try again where it turned
item-see-punishment = See what can follow
item-next-lesson = Next lesson
item-praise = What went well
item-verdicts = Go through every move
item-done = Done
item-back-to-lesson = Back to the lesson
item-my-mistakes = My mistakes ({ $count })
does-lessons = lessons
line-win = How it wins
line-just-played = { $side } has just played
line-punishment = What can follow
line-goes-on = { $count ->
    [one] One more move follows. Right shows it, and Space goes back.
   *[other] { $count } more moves follow. Right shows them, and Space goes back.
}
line-has-ended = Space goes back.

retry-mistake-title = From one of your games
retry-mistake-task = You went wrong here once. What is the move?
retry-mistake-missed-five = You can win with one move. Where?
retry-mistake-unblocked-four = { $side } wins next move, unless you stop it.
retry-mistake-unblocked-three = { $side } has an open three. Block it.
retry-mistake-allowed-fork = { $side } is about to make two threats at once. Stop it.
retry-mistake-missed-win = You can force a win. Find the first move.
retry-mistake-allowed-win = One wrong move loses here. Find a safe one.
retry-mistake-opening = Find a stronger move.
retry-mistake-lost-ground = Find a stronger move.
