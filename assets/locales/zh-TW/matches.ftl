set-up-games = 局數
set-up-games-text = 兩局以上即為對抗賽，並有比分表。每個開局雙方各執黑一次。
item-engine-matches = 引擎對抗賽的棋局

match-game = 第 { $count } 局，共 { $total } 局
match-over = 對抗賽結束，共 { $count } 局
match-stopped-here = 已停止：下完 { $total } 局中的 { $count } 局
match-kept = 每局下完即儲存，與「我的對局」分開存放。
match-see-games = 查看棋局
match-leave = 返回設定

match-level = 比分持平。
match-ahead = { $name } 領先。
match-ahead-by = { $name } 領先約 { $elo } Elo。
match-between = 有 95% 的把握它更強，高出 { $low } 至 { $high } Elo。
match-at-least = 有 95% 的把握它更強，至少高出 { $low } Elo。
match-undecided = 局數太少，難分強弱：{ $name } 可能弱 { $low } Elo，也可能強 { $high } Elo。
match-too-few = 局數太少，還看不出誰更強。
match-forfeits = { $name } 有 { $count } 局被判負。

match-playing = 正在對弈
match-heading = { $players }，{ $size }x{ $size }，{ $rule }，共 { $count } 局
match-saved = 棋局已存入 { $file }
match-forfeit = 第 { $number } 局判負：{ $cause }
match-stopped = 已停止：下完 { $total } 局中的 { $count } 局
match-games-beside-json = 棋局和 JSON 不能同時寫到標準輸出：請給 -o 指定檔案
