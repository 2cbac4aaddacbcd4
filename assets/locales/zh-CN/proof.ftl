proof-comment = { $side }必胜。取胜的着法都标有 a。未列出的应手，或是禁手，或负于连续冲四，或是只能拖延的冲四。停一手代表其余所有应手。
proof-stops-at-fours = 支线只列到能连续冲四取胜为止。

cli-proof-win = { COLOUR($side) }先胜。证明的主线 { $moves } 手胜：{ $line }
cli-proof-written = 完整证明共 { $count } 个变化。
cli-proof-format = 证明只能写成 .sgf 或 .lib
cli-proof-beside-json = --json 要占用标准输出，请给 -o 指定一个文件
cli-proof-none = 没有算出任何一方必胜，因此没有写出证明
cli-proof-unfinished = 限定时间内没能完成完整证明，因此没有写出：可加大 --time 再试
cli-proof-too-large = 完整证明超过 { $most } 手，因此没有写出：请从靠后的局面再试

keys-prove = #
does-prove = 加入完整证明
item-prove = 加入完整证明
item-stop-proving = 停止证明
proof-running = 正在证明……按 # 停止。
proof-stopped = 已停止证明。
proof-added = { $side }必胜。完整证明共 { $count } 个变化，已加入棋谱。
proof-draw = 双方不出错就是和棋，没有胜法可证明。
proof-unfinished = { $seconds } 秒内没有找到完整证明。请从靠后的局面再试。
proof-too-large = 完整证明超过 { $most } 手。请从靠后的局面再试。
proof-outdated = 局面已经改变，证明没有加入。
