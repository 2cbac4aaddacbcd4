folder-special = 它是管道或设备
folder-broken-link = 它是链接，但目标不存在
folder-loop = 它是链接，指向它所在的文件夹
folder-too-large = 文件夹超出了上限：{ $names } 个文件、{ $games } 局棋或 { $megabytes } MB
folder-no-games = 文件夹里没有棋局
folder-unread = 已略过 { $file }：{ $cause }
folder-unread-count = 有 { $count } 个文件读不出棋局，详见“更多”中的说明。
item-folder-notes = 关于这些文件的说明
browser-open-all = 此文件夹及其子文件夹的全部棋局
games-as-collection = 整体查阅
games-as-collection-text = 筛选、查局面、导出
games-none-yet = 还没有这样的棋局。
item-export-games = 导出这些棋局…
export-games-text = { $count } 局棋连同评注和变化，存入一个 SGF 文件。
export-games-faulty = 有 { $count } 局无法读取，已略过。

each-game-reading = 正在读取
each-game-about = { $file }，第 { $number } 局：{ $text }
each-game-nothing-written = 没有一局有可写的结果，因此未写入文件
each-game-proof-format = 多局的证明需要写入 .sgf 文件，棋谱库只能存一局

item-opponent = 对手档案…
opponents-title = 看谁的档案？
opponents-hint = 输入姓名的任意部分。
opponents-none = 没有符合的棋手。
opponent-games = { $count } 局
opponent-all = 全部棋局
opponent-here = 有此局面
opponent-plays = 在此下 { $point }
opponent-begins = 第一手下 { $point }
opponent-other-openings = 其他开局
opponent-hint = 按空格键逐手查阅这些棋局，看此人接下来怎么下。

table-won = 胜
table-drawn = 和
table-lost = 负
table-score = 得分率
table-as-side = { $side }
