book-task-fours = Win with fours
book-task-threats = Win with threats
book-task-threats-in = Win in { $count } threats
book-task-stones = Win in { $count }
book-task-win = Win
book-task-defend = Find a defence
book-task-fours-text = Every move must make a four.
book-task-threats-text = Every move must be a four, or threaten to win with fours, as a three does.
book-task-threats-in-text = A run of fours counts as one, and a forced block as none.
book-task-stones-text = Every stone counts, the five included.
book-task-win-text = Any move that forces a win is right.
book-task-defend-text = The other side threatens to win. Stop it.

book-cover = Cover page
book-mark-points = Marking points, which is not supported
book-other-kind = Unknown kind: { $name }
book-unreadable = Cannot be read: { $cause }
book-broken-over = Broken: the game is already over.
book-broken-no-win = Broken: it is proved to have no such win.
book-broken-no-threat = Broken: there is no threat to defend against.
book-broken-no-defence = Broken: every move is proved to lose.
book-broken = Broken
book-too-hard = Too hard to prove in time. It may well be sound.
book-proved = Proved.

start-books = Problem books
start-books-text = Solve a book of your own, or one that you have been given.
books-open = Open a book...
books-open-text = lfz084's JSON, an SGF collection or a text of diagrams. A book needs no solutions.
books-new = A new book...
books-new-text = It is kept with your games, as an SGF file that you can share.
books-other-file = Another file...
books-other-file-text = Any SGF collection of problems. What it has stays as it is.
books-name = Name of the book
books-usual-name = My problems
books-which = { $count ->
    [1] Add it to which book?
   *[other] Add { $count } problems to which book?
}
books-added = { $count ->
    [0] Nothing is new to { $book }.
    [1] Added 1 problem to { $book }.
   *[other] Added { $count } problems to { $book }.
}
books-not-sgf = problems can be added only to SGF in UTF-8; convert it first
books-has-games = it holds played games and no problem; choose a book or a new file
books-is-library = it is a library, and not a problem book: practise its lines with wuziqi drill
item-forget-book = Take it off this list
item-add-to-book = Add to a problem book...
item-make-book = Make a problem book
books-add-title = Add to a book
books-ask-task = What is the task?
books-checking = Checking...
books-making = Looking for missed wins and only defences
books-made-so-far = Games: { $done } of { $total } · Problems: { $count }
books-none-found = No missed win or only defence was found.
books-discard = The problems that were found are in no book yet.
item-discard-problems = Leave without them
books-from-game = Game { $game }, move { $number }
does-stop-and-keep = stop, and keep these

book-number = Problem { $number }
book-passed-over-count = Passed over: { $count }
book-finished = No unsolved problem is left in this book.
book-missed = { $days ->
    [1] Missed: it comes back tomorrow.
   *[other] Missed: it comes back in { $days } days.
}
book-row-missed = Missed: { $task }
books-reading = Reading...
item-passed-over = What was assumed or passed over
item-next-unsolved = Next unsolved problem
item-read-under = Play it under { $rule }
book-left = Left: { $count }
book-only-fours-left = From here on, only fours.
book-right = Good. { $side } plays { $point }.
book-not-a-four = That is not a four, and only fours will do here.
book-no-threat = That threatens no win with fours.
book-too-few-stones = That is too slow: the stones that are left cannot make five.
book-stopped = { $side } plays { $point }, and there is no win of the kind that is asked.
book-doubtful = That is neither proved nor refuted, so it is no miss. { $side } would answer at { $point }. Try another move.
book-undecided = That is neither proved nor refuted, so it is no miss. Try another move.
book-no-solution = No solution was found in time. Study can search for longer.
book-checked = Proved: { $proved }. Not solved in time: { $unknown }. Broken: { $broken }. Passed over: { $passed }.
