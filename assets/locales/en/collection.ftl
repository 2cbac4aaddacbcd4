database-bad-gzip = the gzipped file is damaged or cut short
database-too-long = more than the limit of { $limit } games or other items
database-too-deep = elements nest deeper than the limit of { $limit }
database-empty = the database holds no games
database-cut-short = the file breaks off after game { $games }: the games up to there are read
database-damaged-text = some bytes are not { $name } text, so a few letters are lost
database-faulty = { $count ->
    [one] game { $first } cannot be read: { $cause }
   *[other] { $count } games cannot be read; the first is game { $first }: { $cause }
}
database-odd-opening = of the swaps and offers "{ $text }", what makes no sense is left out

browser-file-title = Open a file
browser-folder-title = Choose a folder
browser-pick = Use this folder
browser-parent = Parent folder
browser-home = Home folder
browser-type = Type a path...
browser-type-prompt = The path of a file or a folder, where ~ is your home:
browser-hint = Type part of a name to find it, or a dot to see hidden ones.
browser-search = Names with: { $text }
browser-listing = Reading the folder...
browser-empty = There is nothing in this folder.
browser-no-folders = There are no folders in this one.
browser-no-match = No name here has that.
browser-cut = Only { $limit } names of this folder are listed: type a path to open another.
browser-special = pipe or device
browser-broken = broken link
browser-unreadable = unreadable
browser-not-a-file = { $file } is not an ordinary file, so it is not opened.
browser-not-a-folder = { $file } is not a folder.
browser-leads-nowhere = { $file } is a link to something that is not there.
keys-left = Left
does-parent = parent folder
does-open = open

loading-title = Opening { $file }
loading-read-as = The file was read again, as { $name }.
item-read-again = Character set...
charset-gbk = Simplified Chinese
charset-big5 = Traditional Chinese
charset-utf-8 = Unicode
charset-shift-jis = Japanese
charset-euc-kr = Korean
charset-windows-1251 = Cyrillic
charset-windows-1252 = Western

games-title = Games
games-count = { $count } games
games-count-of = { $count } of { $total } games
games-with-position = { $count } with this position
games-score = { $side } scores { $percent }%
games-explore = Explore from the empty board
games-explore-position = Explore from this position
games-filter = Filter...
games-more = More...
games-no-match = No game fits.
games-number = Game { $number }
games-year = Year
games-length = Moves
games-fault = Game { $number } cannot be read: { $cause }
games-more-faults = And { $count } more.
games-turned = The game is turned to match your position.
item-file-notes = Notes on the file
item-games-here = Games with this position
keys-filter = f
does-filter = filter
does-turn-page = page
does-show-games = show the games

filter-any = any
filter-player = Player
filter-player-text = Type any part of a name. The list follows as you type.
filter-opponent = Opponent
filter-opponent-text = Type any part of the other player's name.
filter-event = Event
filter-event-text = Type any words of a tournament's name.
filter-years = Years
filter-years-text = Type one year or a span: 2019, 2015-2020 or 2015-
filter-years-wrong = The years are not understood, so any will do. Type them as 2019 or 2015-2020.
filter-colour = Colour
filter-colour-text = The colour that the player had, after any swaps.
filter-rule = Rule
filter-rule-text = The rules in this file, the commonest first.
filter-clear = Clear the filter
filter-clear-text = List every game again.
filter-show = Show the games
filter-show-text = To filter by a position, explore to it and choose Games with this position.

study-list-file = A file
study-list-file-text = A game, a RenLib library or the renju.net database, from any folder.
item-next-moves = Known moves...
next-games = Games
next-score = { $side }'s score
next-heading = { $count ->
    [0] No game has this position
    [one] 1 game
   *[other] { $count } games
}
games-study-title = { $name } openings
