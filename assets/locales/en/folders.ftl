folder-special = it is a pipe or a device
folder-broken-link = it is a link to something that is not there
folder-loop = it is a link to a folder that it is in
folder-too-large = the folder is past the limits of { $names } files, { $games } games and { $megabytes } MB
folder-no-games = the folder holds no games
folder-unread = { $file } is left out: { $cause }
folder-unread-count = { $count ->
    [one] 1 file gave no game. The notes under More say why.
   *[other] { $count } files gave no game. The notes under More list them.
}
item-folder-notes = Notes on the files
browser-open-all = All the games in this folder and below
games-as-collection = Explore them all
games-as-collection-text = Filter, look up positions, export
games-none-yet = There are no such games yet.
item-export-games = Export these games...
export-games-text = { $count ->
    [one] 1 game, with its comments and variations, as an SGF file.
   *[other] { $count } games, with their comments and variations, in one SGF file.
}
export-games-faulty = { $count ->
    [one] 1 game cannot be read, and is left out.
   *[other] { $count } games cannot be read, and are left out.
}

each-game-reading = Reading
each-game-about = { $file }, game { $number }: { $text }
each-game-about-folder = { $file }, game { $number } of the folder: { $text }
each-game-stopping = finishing the games under way, and keeping what is done; a second Ctrl-C drops it all
each-game-cover = This is the book's cover, so it is not searched.
each-game-nothing-written = no game gave anything to write, so no file was written
each-game-proof-format = the proofs of several games need an .sgf file, since a library holds only one

item-opponent = An opponent's page...
opponents-title = Whose page?
opponents-hint = Type any part of a name.
opponents-none = No player fits.
opponent-games = { $count ->
    [one] 1 game
   *[other] { $count } games
}
opponent-all = All games
opponent-here = With this position
opponent-plays = Plays { $point } here
opponent-begins = Begins with { $point }
opponent-other-openings = Other openings
opponent-hint = Space explores these games, move by move, to show what they play from there.

table-won = Won
table-drawn = Drawn
table-lost = Lost
table-score = Score
table-as-side = as { $side }
