cli-stdin = 标准输入
cli-stdout = 标准输出
cli-about-file = { $file }：{ $text }
cli-cannot-read = { $file }：无法读取：{ $cause }
cli-cannot-write = { $file }：无法写入：{ $cause }
cli-would-lose = 覆盖此文件会丢失部分内容：请给 -o 另起一个文件名
cli-io-not-found = 文件或文件夹不存在
cli-io-denied = 没有权限
cli-io-folder = 这是一个文件夹
cli-io-full = 磁盘已满

cli-heading = { $size }×{ $size }，{ $rule }，共 { $moves } 手
cli-player = { $side }：{ $name }
cli-recorded-result = 棋谱记载：{ $result }
cli-forbidden = 黑方禁手点（#）：{ $points }

cli-bench = { $nodes } 个节点，每秒 { $speed } 个节点

cli-solving = 正在求解
cli-solve-over = 对局已结束。{ $result }
cli-solve-win = { COLOUR($side) }先，{ $moves } 手胜：{ $line }
cli-solve-loss = { COLOUR($side) }先，怎么下都输：{ $line }
cli-solve-draw = { COLOUR($side) }先，双方不出错就是和棋。
cli-solve-no-fours = { $side }没有连续冲四胜（VCF）。
cli-solve-no-threats = { $side }没有连续进攻胜（VCT）。
cli-solve-unknown = 限定时间内没能算清，可加大 --time 再试。

cli-reviewing = 正在复盘
cli-review-starts-late = 之前的着法不是轮流落子，复盘从第 { $number } 手开始
cli-review-after-opening = 按开局规则摆的棋子不作评判，复盘从第 { $number } 手开始
cli-review-no-moves = 还没有落子，无法复盘。
cli-review-heading = 每手之后{ $side }的胜率（~ 表示估计值）
cli-grade-best = 最佳
cli-grade-good = 好棋
cli-grade-inaccuracy = 缓手（{ $best } 更好）
cli-grade-mistake = 失误（{ $best } 更好）
cli-grade-blunder = 恶手（{ $best } 更好）
cli-review-move = 第 { $number } 手，{ $side } { $point }
cli-review-losing-proved = 这是败着。
cli-review-losing-estimated = 这很可能是败着。
cli-review-no-losing-move = 没有发现败着。
cli-review-missed-win = 错过了 { $moves } 手胜。
cli-review-better = 更好的下法：{ $line }
cli-review-refutation = 对方的反击：{ $line }
cli-io-busy = 另一个程序正在使用它
cli-io-too-large = 文件太大
