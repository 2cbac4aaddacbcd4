needs-terminal = 游戏需要终端，但输入或输出已被重定向
dumb-terminal = 游戏需要能移动光标的终端，但 TERM 是 dumb
needs-home = 找不到用来保存对局的主目录，请设置 WUZIQI_HOME
terminal-failed = 终端出错：{ $cause }
gomoku-only = { $option } 只适用于五子棋
levels-of-gomoku = 五子棋没有“{ $level }”这一级；--vs 可用 human 或 1 到 10
levels-of-tictactoe = 井字棋没有“{ $level }”这一级；--vs 可用 human、easy、hard 或 perfect
