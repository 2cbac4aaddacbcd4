keys-lines = /
keys-add-line = >
keys-more-lines = +
keys-fewer-lines = -
does-lines = 預覽變化
does-add-line = 把引擎的變化加入棋譜
does-add-to-tree = 加入棋譜
does-more-lines = 增加候選點
does-fewer-lines = 減少候選點
does-solve = 從這裡算殺
does-defend = 顯示防點
does-stop = 停止

item-stop-analysis = 停止分析
item-analysis-menu = 變化、算殺、防點…
item-preview-lines = 預覽變化
item-add-line = 把變化加入棋譜
item-solve-fours = 算殺：連續衝四（VCF）
item-solve-threats = 算殺：連續進攻（VCT）
item-solve-all = 完全求解
item-defences = 顯示防點
item-candidates = 候選點數量…
item-outside-engine = 改用外部引擎
item-own-engine = 改用內建引擎
item-engine-path = 更換外部引擎…

option-engine-threads = 引擎用幾核
option-engine-threads-text = 外部引擎計算時使用的執行緒數。
option-engine-table = 引擎記憶體
option-engine-table-text = 外部引擎的置換表佔用的記憶體。
option-engine-time = 引擎思考時間
option-engine-time-text = 外部引擎分析一個局面的時間，也是不計時對局中每手的時間。
engine-default = 預設
engine-threads = { $number }
engine-megabytes = { $number } MB
engine-seconds = { $number } 秒

analysis-chances = { $side }勝率
analysis-outside = { $name }為{ $side }選點
analysis-own-score = 評分 { $score }
analysis-count = { $count } 個候選點
analysis-depth = 深度 { $depth }
analysis-speed = { $nodes } 節點/秒
analysis-running = 正在計算…
analysis-proved = 最佳結果已算清。
analysis-finished = 計算完畢
analysis-stopped = 已停止。
analysis-short-cuts = 按 / 預覽變化，按 * 停止分析。
analysis-preview = 預覽：{ $count } / { $total } 手
analysis-no-line = 還沒有變化。
analysis-added = 這 { $count } 手已加入棋譜。
analysis-no-tictactoe = 外部引擎不會下井字棋。
analysis-other-engine = 可以在選單裡更換引擎。

solve-running = { $method ->
    [fours] 正在尋找{ $side }的連續衝四勝。
    [threats] 正在尋找{ $side }的連續進攻勝。
   *[all] 正在完全求解，輪到{ $side }。
}
solve-win = 已算清：{ $side }{ $method ->
    [fours] 連續衝四，
    [threats] 連續進攻，
   *[all] 必勝，
}{ $moves } 手勝。
solve-none = 已算清：{ $side }沒有{ $method ->
    [fours] 連續衝四勝。
   *[threats] 連續進攻勝。
}
solve-not-found = 還沒有找到{ $side }的勝法，但不能排除。

danger-four = { $side }下一手就要連五。
danger-three = { $side }有活三。
danger-fours = { $side }威脅連續衝四，{ $moves } 手勝。
danger-threats = { $side }威脅連續進攻，{ $moves } 手勝。
danger-win = { $side }威脅 { $moves } 手勝。
defence-looking = 正在尋找{ $side }的威脅。
defence-no-threat = 已算清：{ $side }沒有連續衝四或連續進攻的威脅。
defence-not-found = 還沒有找到{ $side }的威脅，但不能排除。
defence-none = 已算清：怎麼下都防不住。
defence-all = 有 { $held } 個防點，其餘都會輸。
defence-so-far = 防得住 { $held } 個，尚未被駁倒 { $open } 個，其餘都會輸。
defence-open = 尚未被駁倒的有 { $open } 個，其餘都會輸。
defence-threat = 威脅
defence-if-ignored = 若不防：
defence-holds = 防得住
defence-not-refuted = 尚未被駁倒
defence-unsettled = 未算清
