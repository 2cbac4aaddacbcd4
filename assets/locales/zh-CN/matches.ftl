set-up-games = 局数
set-up-games-text = 两局以上即为对抗赛，并有比分表。每个开局双方各执黑一次。
item-engine-matches = 引擎对抗赛的棋局

match-game = 第 { $count } 局，共 { $total } 局
match-over = 对抗赛结束，共 { $count } 局
match-stopped-here = 已停止：下完 { $total } 局中的 { $count } 局
match-kept = 每局下完即保存，与“我的对局”分开存放。
match-see-games = 查看棋局
match-leave = 返回设置

match-level = 比分持平。
match-ahead = { $name } 领先。
match-ahead-by = { $name } 领先约 { $elo } Elo。
match-between = 有 95% 的把握它更强，高出 { $low } 至 { $high } Elo。
match-at-least = 有 95% 的把握它更强，至少高出 { $low } Elo。
match-undecided = 局数太少，难分强弱：{ $name } 可能弱 { $low } Elo，也可能强 { $high } Elo。
match-too-few = 局数太少，还看不出谁更强。
match-forfeits = { $name } 有 { $count } 局被判负。

match-playing = 正在对弈
match-heading = { $players }，{ $size }x{ $size }，{ $rule }，共 { $count } 局
match-saved = 棋局已存入 { $file }
match-forfeit = 第 { $number } 局判负：{ $cause }
match-stopped = 已停止：下完 { $total } 局中的 { $count } 局
match-games-beside-json = 棋局和 JSON 不能同时写到标准输出：请给 -o 指定文件
