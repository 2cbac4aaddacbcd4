proof-comment = { $side } wins. Each winning move is labelled a. A reply that is left out is illegal, loses to continuous fours, or is a four that only puts the win off. A pass stands for every other reply.
proof-stops-at-fours = Side lines stop where continuous fours win.

cli-proof-win = { $side } to move wins. The proof's main line wins in { $moves }: { $line }
cli-proof-written = The whole proof has { $count ->
        [one] no other variation
       *[other] { $count } variations
    }.
cli-proof-format = a proof is written as .sgf or .lib
cli-proof-beside-json = --json needs standard output, so give -o a file
cli-proof-none = neither side was proved to win, so no proof was written
cli-proof-unfinished = the whole proof was not finished in the time allowed, so it was not written: try a longer --time
cli-proof-too-large = the whole proof has over { $most } moves, so it was not written: try a later position

keys-prove = #
does-prove = add the whole proof
item-prove = Add the whole proof
item-stop-proving = Stop the proof
proof-running = Proving... # stops it.
proof-stopped = The proof was stopped.
proof-added = { $side } wins. The whole proof is in the tree, as { $count ->
        [one] one variation
       *[other] { $count } variations
    }.
proof-draw = With best play it is a draw, so there is no win to prove.
proof-unfinished = No whole proof was found in { $seconds } seconds. Try a later position.
proof-too-large = The whole proof has over { $most } moves. Try a later position.
proof-outdated = The position has changed, so its proof was not added.
