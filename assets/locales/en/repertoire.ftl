merge-rules = { $rule } on { $size }x{ $size }
merge-other-rules = it is { $found }, and the tree is { $wanted }
merge-give-rule = { $cause }: give --rule to take every input under one rule
merge-too-large = the tree would be past the limit of { $most } moves, comments and labels
merge-stopped = the merge was stopped
merge-empty = there is no game to merge
merge-format = a tree is written as SGF or as a library: name the output .sgf or .lib
merge-left-out = left out: { $cause }
merge-left-out-in-all = { $count } games were left out in all
merge-done = { $moves ->
    [one] the tree has 1 move, and is { $rules }
   *[other] the tree has { $moves } moves, and is { $rules }
}
merge-refused = Cannot merge { $file }: { $cause }.
merge-added = { $count ->
    [0] { $file } is merged, and had no new move.
    [one] { $file } added 1 move. Undo takes it back.
   *[other] { $file } added { $count } moves. Undo takes them back.
}
merge-games-left-out = { $count ->
    [one] 1 game is left out: { $cause }.
   *[other] { $count } games are left out. The first: { $cause }.
}
merge-files-left-out = { $count ->
    [one] 1 file gave no game.
   *[other] { $count } files gave no game.
}
merge-outdated = The study was edited during the merge, so nothing was merged. Please try again.
item-chores = Reference, merge, drill...
item-merge = Merge in a file or folder...
ask-merge = Which lines are one?
item-merge-moves = Those with the same moves
item-merge-transpositions = Also in another order
item-merge-symmetries = Also turned or mirrored

item-reference-parting = Go to where it left the reference
item-reference-this = Keep this as the reference
item-reference-games = Keep the collection as the reference
item-reference-pick = Choose a reference...
item-reference-close = Close the reference
keys-parting = ^
does-parting = where it left the reference
reference-set = { $file } is now the reference.
reference-closed = The reference is closed.
reference-empty = { $file } has no game that can be read.
reference-missing = The reference is not open. { $cause }
reference-no-parting = No reference knows this line. Choose one in the menu.
reference-heading = { $count ->
    [one] 1 move in { $file }
   *[other] { $count } moves in { $file }
}
reference-left = Move { $number }, { $point }, left { $file }.
reference-known = Known: { $points }
reference-ends = { $file } has this line to move { $number }, and ends there.
reference-within = The line ends within { $file }.
reference-lacks = This line is not in { $file }.

learn-repertoire = Repertoires
learn-repertoire-text = Drill the openings of your own libraries and studies.
drill-about = The computer plays the other side's variations, turned at random. What you miss comes back on later days.
drill-pick = A library, study or folder...
item-unlist = Take it off this list
does-unlist = take off the list
item-drill = Drill as { $side }
item-drill-from-here = Drill from here as { $side }
item-next-line = Next line
item-show-repertoire = Show the move
item-study-line = Look it up in the tree
drill-title = Repertoire
drill-failed = There is nothing to drill: { $cause }.
drill-nothing = { $title } has no move for { $side } to learn.
drill-known = Known: { $count } of { $asked } ({ $percent }%)
drill-task = Play the move of your repertoire.
drill-answers = The repertoire has { $points }.
drill-others = You know this position. There is more to learn after { $points }.
drill-left = { $point } leaves the repertoire.
drill-better = The engine likes it better.
drill-no-worse = The engine finds it no worse.
drill-worse = The engine finds it a little worse.
drill-much-worse = The engine finds it much worse.
drill-misses-win = The repertoire wins by force. The engine finds no such win after this move.
drill-loses = It loses by force.
drill-right = That is the repertoire's move.
drill-line-clean = The line ends here, and you knew all of it.
drill-line-slipped = The line ends here. What you missed will come back.
drill-all-known = The line ends here. You know the whole repertoire.
drill-all-lose = It loses by force, but so does the repertoire.
