item-analyse-line = Analyse this line...
item-expand = Expand from here...
item-line-again = Go on analysing the line...
item-expand-again = Go on expanding...
item-hide-memory = Hide remembered results
item-show-memory = Show remembered results

memory-heading = Remembered for { $side }
memory-position = For { $side }: { $result }
memory-depth = d{ $depth }
memory-old = old
memory-wins = wins
memory-loses = loses
memory-said-to-win = { $sign } said to win, unchecked
memory-said-to-lose = { $sign } said to lose, unchecked
memory-unscored = known
memory-forced = forced
memory-blocked = blocked
memory-quoted = { $name }: { $verdict }

survey-ask-line = The engine searches every position of this line, ever deeper. For how long?
survey-ask-tree = The engine searches your variations from here and its own best moves, ever further. For how long?
survey-ask-again = For how long?
survey-no-limit = Until I stop it
survey-minutes = { $count ->
    [one] For a minute
   *[other] For { $count } minutes
}
survey-hours = { $count ->
    [one] For an hour
   *[other] For { $count } hours
}
survey-line = Analysing the line
survey-tree = Expanding
survey-left = { $count } min left
survey-stopped = Stopped. What was found is kept, and the menu can go on with it.
survey-complete = There is nothing more to search.
