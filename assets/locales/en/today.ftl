today = Today
today-text = Chosen for you, from what you have played and missed. Space begins, and Esc pauses.
today-text-begun = Space goes on where you stopped.
today-text-game = Only the game is left. Space shows how today went.
today-text-done = That is all for today. Space shows how it went.
today-brief-new = 10 minutes
today-brief-begun = { $done } of { $total } done
today-brief-done = done
today-waiting = Today: { $what }
today-waiting-game = a game is left
today-under-way = under way
today-repeats = { $count } to repeat
today-repeated = { $count } repeated
today-step = Step: { $name }
today-step-done = A step of the course
today-weakest = { $theme } × { $count }
today-puzzles = { $count ->
    [one] 1 exercise
   *[other] { $count } exercises
}
today-game = A game at level { $number }
days-in-a-row = { $count } days in a row

today-done = Today is done
today-exercises-done = Now for a game
today-week = Last 7 days
today-right = Right first time
today-the-game = The game
today-won = won at level { $number }
today-drawn = drawn at level { $number }
today-lost = lost at level { $number }
today-tomorrow = Tomorrow
today-play = Play level { $number }: { $name }
today-continue = Go on with your game
today-more = More: { $theme }
today-enough = Enough for today
item-todays-summary = Today's summary

round-again = Five more
round-step = Its step in the course
round-back = Back
round-right = { $right } of { $total } right first time.
round-step-first = The course teaches this. Its step has the exercises.

milestone = Next milestone
milestone-level = Beat level { $number }: { $name }
milestone-unit = Finish the unit: { $unit }
milestone-puzzles = Reach a puzzle rating of { $rating }
milestone-puzzles-text = Each puzzle that you solve at the first try raises it.
does-play-level = play this level
progress-weakest = Weakest themes
progress-all-themes = see all { $count }
progress-no-themes = Games, puzzles and the course will show what to work on.
progress-themes = My themes
progress-themes-key = More marks mean that you have surely got it. The figures are right answers out of tries.
progress-no-chart = The chart begins after { $count } more.
