doctor-online = Online play: { $built ->
        [yes] built in
       *[no] left out of this build
    }
doctor-engine = Engine: { $path } instructions, cores: { $cores }
doctor-terminal = Terminal: { $width }x{ $height }
doctor-no-terminal = Terminal: unknown, since the output is redirected or TERM is dumb
doctor-colours = Colours: { $depth ->
        [none] none
        [full] full colour
       *[other] { $depth }
    }
doctor-pictures = Pictures: { $kind ->
        [kitty] Kitty
        [sixel] Sixel
        [none] none that are known to work here, so the board is drawn in characters
        [silent] the terminal did not answer
        [multiplexer] none inside tmux, screen or Zellij
        [off] none, since they are switched off
        [plain] none, since the game is in ASCII or has few colours
       *[unknown] unknown; run this in the terminal, with no pipe or file after it
    }
doctor-variables = Variables: { $list }
doctor-settings = Folder of settings: { $folder }
doctor-games = Folder of games: { $folder }
doctor-paste = When you report a bug, paste all of this into the report.
doctor-trouble = Problem: { $text }
