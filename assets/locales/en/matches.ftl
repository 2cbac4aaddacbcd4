set-up-games = Games
set-up-games-text = Two or more make a match, with a score table. Each opening is played with both colours.
item-engine-matches = Games of engine matches

match-game = Game { $count } of { $total }
match-over = The match is over: { $count } games
match-stopped-here = Stopped after { $count } of { $total } games
match-kept = Each game is saved as it ends, apart from My games.
match-see-games = See the games
match-leave = Back to the set-up

match-level = The score is level.
match-ahead = { $name } is ahead.
match-ahead-by = { $name } is ahead by about { $elo } Elo.
match-between = It is 95% sure that it is stronger, by { $low } to { $high } Elo.
match-at-least = It is 95% sure that it is stronger, by { $low } Elo or more.
match-undecided = The games are too few to tell: { $name } may be from { $low } Elo weaker to { $high } stronger.
match-too-few = The games are too few to tell who is stronger.
match-forfeits = { $count ->
    [one] { $name } lost 1 game by forfeit.
   *[other] { $name } lost { $count } games by forfeit.
}

match-playing = Playing
match-heading = { $players }, { $size }x{ $size }, { $rule }, games: { $count }
match-saved = The games are in { $file }
match-forfeit = game { $number } is forfeited: { $cause }
match-stopped = stopped after { $count } of { $total } games
match-games-beside-json = the games and the JSON cannot both go to standard output: give -o a file
