needs-terminal = 遊戲需要終端機，但輸入或輸出已被重新導向
gomoku-only = { $option } 只適用於五子棋
