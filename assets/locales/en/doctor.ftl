doctor-online = Online play: { $built ->
        [yes] built in
       *[no] left out of this build
    }
doctor-engine = Engine: vector path { $path }, cores { $cores }
doctor-terminal = Terminal: { $width }x{ $height }
doctor-no-terminal = Terminal: none that can show the game
doctor-colours = Colours: { $depth ->
        [none] none
        [full] full colour
       *[other] { $depth }
    }
doctor-pictures = Pictures: { $kind ->
        [kitty] Kitty
        [sixel] Sixel
        [none] none, so the board is drawn in characters
        [silent] the terminal did not answer
        [unasked] none in tmux or screen, in ASCII, or with 16 colours or fewer
       *[unknown] unknown; run this in the terminal, with no pipe or file after it
    }
doctor-variables = Variables: { $list }
doctor-settings = Settings: { $folder }
doctor-games = Games and progress: { $folder }
doctor-trouble = Problem: { $text }
