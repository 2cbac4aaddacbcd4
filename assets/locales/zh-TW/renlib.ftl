renlib-header = 棋譜庫的檔頭不完整
renlib-version = 棋譜庫的版本是 { $version }，目前只支援到 3.4
renlib-point = 第 { $offset } 個位元組不是 15×15 棋盤上的點：棋譜庫已損毀，或屬於其他大小的棋盤
renlib-cut-short = 棋譜庫提前結束：它可能只儲存了一個分支，也可能不完整
renlib-bytes-after = 已略過棋譜庫結尾多出的 { $bytes } 個位元組
renlib-adds-passes = 此格式要求雙方輪流落子，已補上停一手
renlib-lacks-characters = { $name } 缺少文字中的部分字元，可能顯示為亂碼；UTF-8 可以全部儲存
renlib-not-fifteen = RenLib 棋譜庫只支援 15×15 棋盤，請用 SGF
renlib-removes-stones = RenLib 棋譜庫無法移除棋子，請用 SGF

known-heading = { $count ->
    [0] 沒有已知著法
   *[other] { $count } 種已知著法
}
known-elsewhere = { $count } 種來自別處
known-indexing = 正在尋找同形局面…
known-transposed = 換序同形
known-mirrored = 對稱同形
known-went-on = 已轉到次序不同的同形變化。
item-known-origin = 轉到著法的出處…
