proof-comment = { $side } wins. Each winning move is labelled a. A reply that is left out is illegal, loses to continuous fours, or is a four that only puts the win off. A pass stands for every other reply.

cli-proof-written = The whole proof has { $count ->
        [one] one move
       *[other] { $count } moves
    }.
cli-proof-format = a proof is written as .sgf or .lib
cli-proof-beside-json = --json needs standard output, so give -o a file
cli-proof-none = neither side was proved to win, so no proof was written
cli-proof-unfinished = the whole proof was not finished in the time allowed, so it was not written: try a longer --time
cli-proof-too-large = the whole proof has over { $most } moves, so it was not written: try a later position
