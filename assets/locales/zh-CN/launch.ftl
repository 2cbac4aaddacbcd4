needs-terminal = 游戏需要终端，但输入或输出已被重定向
gomoku-only = { $option } 只适用于五子棋
