games-loading = Reading your games...
games-none = No games yet. Each one that you play is kept here.
games-scores = Against the computer: won–drawn–lost
games-unknown = { $file }: damaged, or not a saved game
games-unfinished = Unfinished
games-assisted = assisted
games-versus = { $one } v { $other }
replay-place = Move { $number } of { $total }
replay-more-comment = Space: read all of it
no-variations = There are no variations here.
copied = The moves were copied to the clipboard.
paste-failed = The pasted text is not a game: { $cause }
deleted = The game was deleted.
exported = Saved as { $file }
not-saved = (not saved)
trouble-reading = Cannot read { $file }: { $cause }.
trouble-writing = Cannot save to { $file }: { $cause }.
trouble-syntax = { $file }, line { $number }: { $cause }. The file is left as it is, and not saved to.
trouble-damaged = { $file } is damaged, and is left as it is: { $cause }.
trouble-property = its { $name } is missing or wrong
games-newer = { $file }: written by a newer wuziqi
trouble-newer = A newer wuziqi wrote { $file } (format version { $number }). The file is left as it is, and not saved to.
trouble-unknown = { $file }, line { $number }: the key "{ $cause }" is mistyped, or a newer wuziqi wrote it. The file is left as it is, and not saved to.
variation-skipped = Variation { $letter } is skipped: { $cause }
engine-replaced = A file from elsewhere may not start a program, so { $level } plays in place of { $name }.
games-moves = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
