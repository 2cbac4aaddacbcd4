renlib-header = the library ends inside its header
renlib-version = the library has version { $version }, and the newest known is 3.4
renlib-point = byte { $offset } is no point of a 15x15 board: the library is damaged or for another size
renlib-cut-short = the library ends early: it is a saved branch, or was cut short
renlib-bytes-after = skipped { $bytes } bytes after the end of the library
renlib-adds-passes = in this format the sides take turns: passes are added
renlib-lacks-characters = { $name } lacks some characters of the text, so they may be garbled: UTF-8 has them all
renlib-not-fifteen = a RenLib library holds only a 15x15 board: use SGF
renlib-removes-stones = a RenLib library cannot take a stone off the board: use SGF

known-heading = { $count ->
    [0] No known move
    [one] 1 known move
   *[other] { $count } known moves
}
known-elsewhere = { $count } elsewhere
known-indexing = Looking for transpositions...
known-transposed = transposed
known-mirrored = mirrored
known-went-on = The line goes on in another order of the same moves.
item-known-origin = Go to a known move elsewhere...
