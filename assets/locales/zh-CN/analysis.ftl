keys-lines = /
keys-add-line = >
keys-more-lines = +
keys-fewer-lines = -
does-lines = 预览变化
does-add-line = 把引擎的变化加入棋谱
does-add-to-tree = 加入棋谱
does-more-lines = 增加候选点
does-fewer-lines = 减少候选点
does-solve = 从这里算杀
does-defend = 显示防点
does-stop = 停止

item-stop-analysis = 停止分析
item-analysis-menu = 变化、算杀、防点…
item-preview-lines = 预览变化
item-add-line = 把变化加入棋谱
item-solve-fours = 算杀：连续冲四（VCF）
item-solve-threats = 算杀：连续进攻（VCT）
item-solve-all = 完全求解
item-defences = 显示防点
item-candidates = 候选点数量…
item-outside-engine = 改用外部引擎
item-own-engine = 改用内置引擎
item-engine-path = 更换外部引擎…

option-engine-threads = 引擎用几核
option-engine-threads-text = 外部引擎计算时使用的线程数。
option-engine-table = 引擎内存
option-engine-table-text = 外部引擎的置换表占用的内存。
option-engine-time = 引擎思考时间
option-engine-time-text = 外部引擎分析一个局面的时间，也是不计时对局中每手的时间。
engine-default = 默认
engine-threads = { $number }
engine-megabytes = { $number } MB
engine-seconds = { $number } 秒

analysis-chances = { $side }胜率
analysis-outside = { $name }为{ $side }选点
analysis-own-score = 评分 { $score }
analysis-count = { $count } 个候选点
analysis-depth = 深度 { $depth }
analysis-speed = { $nodes } 节点/秒
analysis-running = 正在计算…
analysis-proved = 最佳结果已算清。
analysis-finished = 计算完毕
analysis-stopped = 已停止。
analysis-short-cuts = 按 / 预览变化，按 * 停止分析。
analysis-preview = 预览：{ $count } / { $total } 手
analysis-no-line = 还没有变化。
analysis-added = 这 { $count } 手已加入棋谱。
analysis-no-tictactoe = 外部引擎不会下井字棋。
analysis-other-engine = 可以在菜单里更换引擎。

solve-running = { $method ->
    [fours] 正在寻找{ $side }的连续冲四胜。
    [threats] 正在寻找{ $side }的连续进攻胜。
   *[all] 正在完全求解，轮到{ $side }。
}
solve-win = 已算清：{ $side }{ $method ->
    [fours] 连续冲四，
    [threats] 连续进攻，
   *[all] 必胜，
}{ $moves } 手胜。
solve-none = 已算清：{ $side }没有{ $method ->
    [fours] 连续冲四胜。
   *[threats] 连续进攻胜。
}
solve-not-found = 还没有找到{ $side }的胜法，但不能排除。

danger-four = { $side }下一手就要连五。
danger-three = { $side }有活三。
danger-fours = { $side }威胁连续冲四，{ $moves } 手胜。
danger-threats = { $side }威胁连续进攻，{ $moves } 手胜。
danger-win = { $side }威胁 { $moves } 手胜。
defence-looking = 正在寻找{ $side }的威胁。
defence-no-threat = 已算清：{ $side }没有连续冲四或连续进攻的威胁。
defence-not-found = 还没有找到{ $side }的威胁，但不能排除。
defence-none = 已算清：怎么下都防不住。
defence-all = 有 { $held } 个防点，其余都会输。
defence-so-far = 防得住 { $held } 个，尚未被驳倒 { $open } 个，其余都会输。
defence-open = 尚未被驳倒的有 { $open } 个，其余都会输。
defence-threat = 威胁
defence-if-ignored = 若不防：
defence-holds = 防得住
defence-not-refuted = 尚未被驳倒
defence-unsettled = 未算清
