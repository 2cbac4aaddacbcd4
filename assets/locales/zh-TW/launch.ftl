needs-terminal = 遊戲需要終端機，但輸入或輸出已被重新導向
dumb-terminal = 遊戲需要能移動游標的終端機，但 TERM 是 dumb
needs-home = 找不到用來儲存對局的家目錄，請設定 WUZIQI_HOME
terminal-failed = 終端機發生錯誤：{ $cause }
gomoku-only = { $option } 只適用於五子棋
levels-of-gomoku = 五子棋沒有「{ $level }」這一級；--vs 可用 human 或 1 到 10
levels-of-tictactoe = 井字棋沒有「{ $level }」這一級；--vs 可用 human、easy、hard 或 perfect
