keys-zoom = z
does-zoom = 放大或还原棋盘
item-zoom-in = 放大棋盘
item-whole-board = 显示整个棋盘
zoom-tip = 按 z 放大交战的地方。
zoom-no-room = 在这个窗口里，棋子已经最大了。
