keys-zoom = z
does-zoom = zoom in or out
item-zoom-in = Zoom in
item-whole-board = Whole board
zoom-tip = z zooms in on the fight.
zoom-no-room = The stones are already as large as this window allows.
