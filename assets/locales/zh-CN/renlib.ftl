renlib-header = 棋谱库的文件头不完整
renlib-version = 棋谱库的版本是 { $version }，目前只支持到 3.4
renlib-point = 第 { $offset } 字节不是 15×15 棋盘上的点：棋谱库已损坏，或属于其他大小的棋盘
renlib-cut-short = 棋谱库提前结束：它可能只保存了一个分支，也可能不完整
renlib-bytes-after = 已跳过棋谱库末尾多出的 { $bytes } 个字节
renlib-adds-passes = 此格式要求双方轮流落子，已补上停一手
renlib-lacks-characters = { $name } 缺少文本中的部分字符，可能显示为乱码；UTF-8 可以全部保存
renlib-not-fifteen = RenLib 棋谱库只支持 15×15 棋盘，请用 SGF
renlib-removes-stones = RenLib 棋谱库无法移除棋子，请用 SGF

known-heading = { $count ->
    [0] 没有已知着法
   *[other] { $count } 种已知着法
}
known-elsewhere = { $count } 种来自别处
known-indexing = 正在查找同形局面…
known-transposed = 换序同形
known-mirrored = 对称同形
known-went-on = 已转到次序不同的同形变化。
item-known-origin = 转到着法的出处…
