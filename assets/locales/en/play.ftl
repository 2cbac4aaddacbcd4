game-tictactoe = Tic-tac-toe
game-freestyle = Gomoku { $size }×{ $size }
game-standard = Standard { $size }×{ $size }
game-renju = Renju { $size }×{ $size }
goal-tictactoe = three in a row
goal-freestyle = five or more in a row
goal-standard = exactly five in a row
goal-renju = five in a row; no 3-3, 4-4 or overline for { $first }
side-black = Black
side-white = White
side-red = Red
you = You
computer = Computer
player-number = Player { $number }
to-move = to move
side-to-move = { $side } to move
drawn = { $count } drawn
pass = pass
typing = Move: { $text }_
first-move-gomoku = Move with the arrows, and place a stone with Space.
first-move-tictactoe = Move with the arrows, and mark a square with Space.
played = { $name } played { $point }, { $reason }.
played-quietly = { $name } played { $point }.
passed = { $name } passed.
four-warning = { $name } threatens five!
thinking = { $name } is thinking
getting-ready = { $name } is getting ready
search-seconds = { $seconds } s
search-progress = { $seconds } s, depth { $depth }, { $nodes } nodes
watch-paused = Paused. Space plays on.
watch-pace = { $seconds } s between moves
overline = Six or more in a row do not count: it takes exactly five to win.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
space-again = Press Space again for the menu.

refused-nonsense = "{ $text }" is not a move. Type a point such as { $example }, or a row and a column such as 2 3.
refused-off-board = { $point } is off the board.
refused-occupied = { $point } is already occupied.
refused-forbidden = { $point } is forbidden to { $side }: { $foul }.
refused-pass = Only renju allows a pass.
refused-over = The game is over.
refused-not-your-turn = It is not your turn.
refused-swap2 = Finish the Swap2 opening first.
foul-double-three = double three
foul-double-four = double four
foul-overline = overline

result-won = You won
result-lost = You lost
result-draw = Draw
result-wins = { $name } wins
result-foul = { $name } wins: { $foul } at { $point }
result-resignation = { $name } wins by resignation
result-time = { $name } wins on time
result-forfeit = { $name } wins by forfeit
in-a-row = { $count } in a row, { $from } to { $to }.
you-resigned = You resigned.
you-ran-out = You ran out of time.
resigned = { $name } resigned.
ran-out = { $name } ran out of time.
board-full = The board is full.
both-passed = Both players passed.

swap2-stone = Swap2: { $who ->
    [reader] place
   *[other] { $name } places
} stone { $number } of { $total }, for { $side }.
swap2-three = Place two stones for { $first } and one for { $second }. Keep it fair: your opponent then picks a colour.
swap2-add = Add one stone of each colour. Keep it fair: your opponent then picks a colour.
swap2-choose = Swap2: { $who ->
    [reader] your choice.
   *[other] { $name } chooses.
}
swap2-colour-or-two = { $second } moves next. Take the side that you like, or add two stones and let your opponent pick.
swap2-colour = { $second } moves next. Take the side that you like.
chose-two = { $name } chose to add two stones.
chose-side = { $name } took { $side }.

engine-missing = The engine was not found: { $detail }
engine-cannot-start = { $name } could not be started: { $detail }
engine-refused = { $name } refused to play: { $detail }
engine-crashed = { $name } crashed.
engine-hung = { $name } did not answer in time.
engine-flooded = { $name } sent too much text.
engine-not-a-move = { $name } gave an illegal move: "{ $detail }".
engine-illegal = { $name } played an illegal move: { $detail }
remote-player = Your friend
engine-last-words = The last thing it said: { $words }
engine-game-kept = Your game is safe.
menu-tip = For undo, hint and more, press Space twice on a stone or mark.
