set-up-games = Games
set-up-games-text = Two or more make a match, with a score table. Each opening is played with both colours.
item-engine-matches = Games of engine matches

match-game = Game { $count } of { $total }
match-over = The match is over: { $count } games
match-stopped-here = Stopped after { $count } of { $total } games
match-kept = Each game is saved as it ends, apart from My games.
match-see-games = See the games
match-leave = Back to the set-up

match-elo = Elo difference for { $name }: { $elo } ({ $interval })
match-elo-unbounded = Elo difference for { $name }: { $interval }
match-between = { $low } to { $high }, 95% sure
match-at-least = { $low } or more, 95% sure
match-at-most = { $high } or less, 95% sure
match-too-few = too few games for an interval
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
