item-ask-copy = Copy...
item-copy-link = Copy a link
item-copy-diagram = Copy a diagram
copied-link = A link to this position was copied.
copied-diagram = A diagram of this position was copied.
link-loses-rule = a link does not hold the rule
picture-lacks-label = { $count ->
    [one] the font cannot draw the label "{ $label }", so ? stands for it: SVG can
   *[other] the font cannot draw { $count } labels, such as "{ $label }", so ? stands for them: SVG can
}

item-export-lib = A library, for RenLib
item-export-png = A picture (PNG)
item-export-svg = A drawing (SVG)
item-export-link = A link
item-save-to = Save to { $file }

export-title = Export
export-save = Save
export-format = Format
export-name = Name
export-folder = Folder
export-browse = Browse for a folder...
export-charset = Character set
export-sgf = SGF
export-lib = RenLib
export-psq = PSQ
export-moves = Moves
export-png = PNG
export-svg = SVG
export-link = Link
export-sgf-text = The whole tree, with everything in it.
export-lib-text = The whole tree, with its comments and labels. Only for 15×15.
export-psq-text = The main line and the players' names.
export-moves-text = The main line, as text.
export-png-text = This position, with move numbers, labels and marks.
export-svg-text = This position, sharp at any size, with labels in any script.
export-link-text = The address of this position on a web board.
export-charset-text = RenLib shows text in the character set of its user's Windows.
export-name-prompt = Type the name of the file:
export-folder-prompt = Type a folder; ~ is your home:
export-busy = Saving...
export-sentence = { $text }.
export-left-out = Left out: { $list }.
lost-and = { $first }, { $second }
lost-variations = variations
lost-comments = comments
lost-details = details such as the result or marks
lost-size = the board size
lost-rule = the rule
lost-turn = whose turn it is
export-ask-replace = Replace { $file }?
item-replace = Replace it
export-ask-folder = There is no folder { $folder }.
item-make-folder = Make it
trouble-changed = { $file } has changed since it was opened, and is left as it is. Choose another name.

cli-which-format = the output's name does not tell the format: add --to
cli-binary-to-terminal = this format is not text, so it is not written to a terminal: add -o FILE.{ $extension }
export-over-collection = { $file } holds { $games } games, and is left as it is. Choose another name.
