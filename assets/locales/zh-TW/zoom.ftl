keys-zoom = z
does-zoom = 放大或還原棋盤
item-zoom-in = 放大棋盤
item-whole-board = 顯示整個棋盤
zoom-tip = 按 z 放大交戰的地方。
zoom-no-room = 在這個視窗裡，棋子已經最大了。
