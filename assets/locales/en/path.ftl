level-1-name = Novice
level-1-plays = Plays on impulse. It makes a five and blocks one, but often misses your three.
level-2-name = Learner
level-2-plays = Thinks a little, but still lets many a three through.
level-3-name = Hobbyist
level-3-plays = Blocks most threes, and only now and then misses one.
level-4-name = Regular
level-4-plays = Seldom misses a three. Try making two threats at once.
level-5-name = Tactician
level-5-plays = Hardly ever careless, and finds short wins by continuous fours.
level-6-name = Veteran
level-6-plays = Watches every stone you play, and follows longer runs of fours.
level-7-name = Expert
level-7-plays = Reads several moves ahead, and punishes a loose move.
level-8-name = Master
level-8-plays = Reads long attacks, and seldom misjudges a position.
level-9-name = Grandmaster
level-9-plays = Reads deeper still. One slip is usually enough.
level-10-name = Champion
level-10-plays = Holds nothing back: every core, and about two seconds a move.
level-rating = It is rated { $rating }.
level-and-you = It is rated { $rating }; you are { $yours }.

your-rating = Rating
first-win = Your first win over level { $number }!
unrated-help = Not rated: you had help.
unrated-threats = Not rated: threats are shown.
unrated-board = Not rated below { $size }×{ $size }.
unrated-again = Only the first result counts.
item-harder = Try level { $number }: { $name }
item-easier = Drop to level { $number }: { $name }

progress-title = My progress
progress-rated = Rating { $rating }, levels beaten and mistakes
progress-unrated = Ratings, levels beaten and mistakes
progress-games = Game rating
progress-puzzles = Puzzle rating
progress-best = best { $rating }
progress-games-count = { $count ->
    [one] 1 game
   *[other] { $count } games
}
progress-games-since = { $count ->
    [one] 1 game, on { $day }
   *[other] { $count } games since { $day }
}
progress-puzzles-count = { $count ->
    [one] 1 puzzle
   *[other] { $count } puzzles
}
progress-no-games = Finish a game of gomoku against the computer, without help, and your rating starts here.
progress-no-puzzles = Try a puzzle, and your rating starts here.
progress-levels = Levels beaten
progress-next = up next
progress-mistakes = Habits in rated games
progress-compared = Your { $count } games before { $arrow } your last { $count }
progress-too-few = After { $needed } rated games, you will see here which are getting rarer.
progress-rarer = rarer
progress-commoner = more
habit-missed-five = Missed a five
habit-unblocked-four = Didn't block a four
habit-unblocked-three = Didn't block a three
habit-allowed-fork = Allowed a fork
habit-missed-win = Missed a forced win
habit-allowed-win = Allowed a forced win
help-costs-rating = This game is not over, so with this help it will not be rated.
