keys-lines = /
keys-add-line = >
keys-more-lines = +
keys-fewer-lines = -
does-lines = preview the lines
does-add-line = add the engine's line
does-add-to-tree = add to the tree
does-more-lines = more candidates
does-fewer-lines = fewer candidates
does-solve = solve from here
does-defend = show the defences
does-stop = stop

item-stop-analysis = Stop the analysis
item-analysis-menu = Lines, solver, defences...
item-preview-lines = Preview the lines
item-add-line = Add the line to the tree
item-solve-fours = Solve by fours (VCF)
item-solve-threats = Solve by threats (VCT)
item-solve-all = Solve in full
item-defences = Show the defences
item-candidates = Number of candidates...
item-outside-engine = Use an outside engine
item-own-engine = Use the built-in engine
item-engine-path = Change the outside engine...

option-engine-threads = Engine threads
option-engine-threads-text = How many threads an outside engine searches with.
option-engine-table = Engine table
option-engine-table-text = The memory for an outside engine's table of positions.
option-engine-time = Engine time
option-engine-time-text = An outside engine's time for a position in Study, and for a move without a clock.
engine-default = Default
engine-threads = { $number }
engine-megabytes = { $number } MB
engine-seconds = { $number } s

analysis-chances = { $side }'s chances
analysis-outside = { $name }'s move for { $side }
analysis-own-score = eval { $score }
analysis-count = { $count ->
    [one] 1 candidate
   *[other] { $count } candidates
}
analysis-depth = depth { $depth }
analysis-speed = { $nodes } nodes/s
analysis-running = Searching...
analysis-proved = The best result is proved.
analysis-finished = finished
analysis-stopped = Stopped.
analysis-short-cuts = Press / for a line, * to stop.
analysis-preview = Preview: { $count } of { $total }
analysis-no-line = There is no line yet.
analysis-added = { $count ->
    [one] The move is
   *[other] The { $count } moves are
} in the tree.
analysis-no-tictactoe = Outside engines do not play tic-tac-toe.
analysis-other-engine = The menu can change the engine.

solve-running = { $method ->
    [fours] Looking for { $side }'s win by fours.
    [threats] Looking for { $side }'s win by threats.
   *[all] Solving in full, with { $side } to move.
}
solve-win = Proved: { $side } wins in { $moves }{ $method ->
    [fours] , by fours.
    [threats] , by threats.
   *[all] {"."}
}
solve-none = Proved: { $side } has no win by { $method ->
    [fours] fours.
   *[threats] threats.
}
solve-not-found = No win for { $side } was found yet. There may be one.

danger-four = { $side } threatens five.
danger-three = { $side } has an open three.
danger-fours = { $side } threatens to win in { $moves }, by fours.
danger-threats = { $side } threatens to win in { $moves }, by threats.
danger-win = { $side } threatens to win in { $moves }.
defence-looking = Looking for { $side }'s threat.
defence-no-threat = Proved: { $side } threatens no win by fours or threats.
defence-not-found = No threat by { $side } was found yet. There may be one.
defence-none = Every move is proved to lose.
defence-all = { $held ->
    [one] One move holds.
   *[other] { $held } moves hold.
} Any other loses.
defence-so-far = Holding: { $held }. Not refuted yet: { $open }. Any other move loses.
defence-open = Not refuted yet: { $open }. Any other move loses.
defence-threat = Threat
defence-if-ignored = if ignored:
defence-holds = holds
defence-not-refuted = not refuted yet
defence-unsettled = not settled
