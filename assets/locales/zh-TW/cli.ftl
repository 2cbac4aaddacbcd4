cli-stdin = 標準輸入
cli-stdout = 標準輸出
cli-about-file = { $file }：{ $text }
cli-cannot-read = { $file }：無法讀取：{ $cause }
cli-cannot-write = { $file }：無法寫入：{ $cause }
cli-would-lose = 覆寫此檔案會遺失部分內容：請給 -o 另取一個檔名
cli-io-not-found = 檔案或資料夾不存在
cli-io-denied = 沒有權限
cli-io-folder = 這是一個資料夾
cli-io-full = 磁碟已滿

cli-heading = { $size }×{ $size }，{ $rule }，共 { $moves } 手
cli-player = { $side }：{ $name }
cli-recorded-result = 棋譜記載：{ $result }
cli-forbidden = 黑方禁手點（#）：{ $points }

cli-bench = { $nodes } 個節點，每秒 { $speed } 個節點

cli-solving = 正在求解
cli-solve-over = 對局已結束。{ $result }
cli-solve-win = { COLOUR($side) }先，{ $moves } 手勝：{ $line }
cli-solve-loss = { COLOUR($side) }先，怎麼下都輸：{ $line }
cli-solve-draw = { COLOUR($side) }先，雙方不出錯就是和棋。
cli-solve-no-fours = { $side }沒有連續衝四勝（VCF）。
cli-solve-no-threats = { $side }沒有連續進攻勝（VCT）。
cli-solve-unknown = 限定時間內沒能算清，可加大 --time 再試。

cli-reviewing = 正在覆盤
cli-review-starts-late = 之前的著法不是輪流落子，覆盤從第 { $number } 手開始
cli-review-after-opening = 依開局規則擺的棋子不作評判，覆盤從第 { $number } 手開始
cli-review-no-moves = 還沒有落子，無法覆盤。
cli-review-heading = 每手之後{ $side }的勝率（~ 表示估計值）
cli-grade-best = 最佳
cli-grade-good = 好棋
cli-grade-inaccuracy = 緩手（{ $best } 更好）
cli-grade-mistake = 失誤（{ $best } 更好）
cli-grade-blunder = 惡手（{ $best } 更好）
cli-review-move = 第 { $number } 手，{ $side } { $point }
cli-review-losing-proved = 這是敗著。
cli-review-losing-estimated = 這很可能是敗著。
cli-review-no-losing-move = 沒有發現敗著。
cli-review-missed-win = 錯過了 { $moves } 手勝。
cli-review-better = 更好的下法：{ $line }
cli-review-refutation = 對方的反擊：{ $line }
cli-io-busy = 另一個程式正在使用它
cli-io-too-large = 檔案太大
