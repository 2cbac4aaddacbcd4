folder-special = 它是管道或裝置
folder-broken-link = 它是連結，但目標不存在
folder-loop = 它是連結，指向它所在的資料夾
folder-too-large = 資料夾超出了上限：{ $names } 個檔案、{ $games } 局棋或 { $megabytes } MB
folder-no-games = 資料夾裡沒有棋局
folder-unread = 已略過 { $file }：{ $cause }
folder-unread-count = 有 { $count } 個檔案讀不出棋局，詳見「更多」中的說明。
item-folder-notes = 關於這些檔案的說明
browser-open-all = 此資料夾及其子資料夾的全部棋局
games-as-collection = 整體查閱
games-as-collection-text = 篩選、查局面、匯出
games-none-yet = 還沒有這樣的棋局。
item-export-games = 匯出這些棋局…
export-games-text = { $count } 局棋連同評註和變化，存入一個 SGF 檔案。
export-games-faulty = 有 { $count } 局無法讀取，已略過。

each-game-reading = 正在讀取
each-game-about = { $file }，第 { $number } 局：{ $text }
each-game-nothing-written = 沒有一局有可寫的結果，因此未寫入檔案
each-game-proof-format = 多局的證明需要寫入 .sgf 檔案，棋譜庫只能存一局

item-opponent = 對手檔案…
opponents-title = 看誰的檔案？
opponents-hint = 輸入姓名的任意部分。
opponents-none = 沒有符合的棋手。
opponent-games = { $count } 局
opponent-all = 全部棋局
opponent-here = 有此局面
opponent-plays = 在此下 { $point }
opponent-begins = 第一手下 { $point }
opponent-other-openings = 其他開局
opponent-hint = 按空白鍵逐手查閱這些棋局，看此人接下來怎麼下。

table-won = 勝
table-drawn = 和
table-lost = 負
table-score = 得分率
table-as-side = { $side }
