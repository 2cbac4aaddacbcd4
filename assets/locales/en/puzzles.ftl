puzzle-daily = Today's puzzle
puzzle-daily-text = A new one each day, the same for everyone.
puzzle-to-play = { $side } to play
puzzle-about = Theme: { $theme }
puzzle-difficulty = Difficulty
puzzle-your-rating = Your rating
puzzle-rating-is-new = A new rating moves in big steps.
puzzle-unrated = Tried before, so not rated.

task-win = Win in { $moves }
task-fours = Win in { $moves } with fours
task-threats = Win in { $moves } with threats
task-only-defence = Find the only defence
task-defend = Find a defence
task-fours-short = Win in { $moves } (VCF)
task-threats-short = Win in { $moves } (VCT)
task-defend-text = { $count ->
    [1] { $side } threatens to win, and only one move stops it.
    [2] { $side } threatens to win. Two moves stop it: play either.
   *[other] { $side } threatens to win. { $count } moves stop it: play any of them.
}

puzzle-solved = Solved
puzzle-cannot-block = { $side } may not block at { $point }: it is forbidden ({ $foul }).
puzzle-not-counted = It counts once you solve it with no wrong move and no hint.
puzzle-also-holds = { $points } works too.
puzzle-right = { $moves ->
    [1] Good. { $side } plays { $point }. Now make five.
   *[other] Good. { $side } plays { $point }. Now win in { $moves }.
}
puzzle-quicker = { $moves ->
    [1] Try again: you can make five right now.
   *[other] Try again: you can win in { $moves }.
}
puzzle-unproved = That looks strong, but it may not force a win. Try again with a clearer move.
puzzle-no-five = That does not make five.
puzzle-wrong = Not this one
puzzle-solution = The solution
puzzle-defend-at = Defend at { $points }: every other move loses.
item-show-solution = Show the solution
item-step-through = See it move by move
item-play-it = Play it yourself
item-skip-puzzle = Skip (counts as a miss)

puzzles-solved = { $count } of { $total } solved
puzzles-choose = Choose puzzles
puzzles-theme = Theme
puzzles-any-theme = Any
puzzles-any-theme-text = Wins and defences of every kind, as in a real game. Space lists the themes.
puzzles-any-rule = Any
puzzles-any-rule-text = The rules that the course has taught you so far.
puzzles-any-band = To suit me
puzzles-any-band-text = Puzzles get harder as your rating rises, and easier if it falls.
puzzles-band-text = Only this difficulty, whatever your rating.
puzzles-start = Start
puzzles-start-text = Solve these one after another.
puzzles-list = Pick from the list
puzzles-list-text = Look through these, from the easiest to the hardest.
puzzles-course = Take the course
puzzles-course-text = Learn the rules and the winning shapes, by playing them.
puzzles-none = There is no puzzle like that. Try another choice.
puzzles-all-solved = You have solved all of these.
puzzles-fouls-first = You'll learn the fouls first.
puzzles-type-number = Type a number to go there.
does-easier-harder = easier or harder

puzzle-band-beginner = Beginner
puzzle-band-easy = Easy
puzzle-band-medium = Medium
puzzle-band-hard = Hard
puzzle-band-expert = Expert

puzzle-theme-five = Make five
puzzle-theme-five-text = Spot your four, and finish it.
puzzle-theme-block-four = Block a four
puzzle-theme-block-four-text = Your opponent is one stone short of five. Find where.
puzzle-theme-open-four = Open four
puzzle-theme-open-four-text = Make a four that wins at either end.
puzzle-theme-block-three = Block a three
puzzle-theme-block-three-text = Stop an open three in time, and at the right end.
puzzle-theme-double-four = Double four
puzzle-theme-double-four-text = One stone makes two fours. Only one can be blocked.
puzzle-theme-four-three = Four-three
puzzle-theme-four-three-text = One stone makes a four and an open three.
puzzle-theme-double-three = Double three
puzzle-theme-double-three-text = One stone makes two open threes.
puzzle-theme-continuous-fours = Continuous fours
puzzle-theme-continuous-fours-text = Win with one four after another. Players call it VCF.
puzzle-theme-continuous-threats = Continuous threats
puzzle-theme-continuous-threats-text = Win with threes and fours that must be answered. Players call it VCT.
puzzle-theme-only-defence = Only defence
puzzle-theme-only-defence-text = Other moves may look safe, but just one is.
puzzle-theme-forced-foul = Force a foul
puzzle-theme-forced-foul-text = In renju, make a four that { $first } is not allowed to block.

puzzle-lesson-five = You have four in a row, and one end is free. Play there to make five.
puzzle-lesson-block-four = { $side } has four stones in a line, with one gap. Fill the gap, or { $side } makes five there.
puzzle-lesson-open-four = You have three in a row, open at both ends. Make it four: { $side } can block only one end.
puzzle-lesson-double-four = Find the move that makes two fours at once. { $side } can block only one.
puzzle-lesson-four-three = Find the move that makes a four and an open three at once. { $side } has to block the four, and then your three wins.
puzzle-lesson-double-three = Find the move that makes two open threes at once. { $side } blocks one, and the other becomes an open four.
puzzle-lesson-continuous-fours = { $side } has to block every four. Play one four after another, until one makes an open three as well.
puzzle-lesson-continuous-threats = { $side } has to answer an open three too. Start with one, and keep threatening until you make two threats at once.
