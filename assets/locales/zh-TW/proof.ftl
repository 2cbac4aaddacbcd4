proof-comment = { $side }必勝。取勝的著法都標有 a。未列出的應手，或是禁手，或負於連續衝四，或是只能拖延的衝四。停一手代表其餘所有應手。
proof-stops-at-fours = 支線只列到能連續衝四取勝為止。

cli-proof-win = { COLOUR($side) }先勝。證明的主線 { $moves } 手勝：{ $line }
cli-proof-written = 完整證明共 { $count } 個變化。
cli-proof-format = 證明只能寫成 .sgf 或 .lib
cli-proof-beside-json = --json 要佔用標準輸出，請給 -o 指定一個檔案
cli-proof-none = 沒有算出任何一方必勝，因此沒有寫出證明
cli-proof-unfinished = 限定時間內沒能完成完整證明，因此沒有寫出：可加大 --time 再試
cli-proof-too-large = 完整證明超過 { $most } 手，因此沒有寫出：請從靠後的局面再試

keys-prove = #
does-prove = 加入完整證明
item-prove = 加入完整證明
item-stop-proving = 停止證明
proof-running = 正在證明……按 # 停止。
proof-stopped = 已停止證明。
proof-added = { $side }必勝。完整證明共 { $count } 個變化，已加入棋譜。
proof-draw = 雙方不出錯就是和棋，沒有勝法可證明。
proof-unfinished = { $seconds } 秒內沒有找到完整證明。請從靠後的局面再試。
proof-too-large = 完整證明超過 { $most } 手。請從靠後的局面再試。
proof-outdated = 局面已經改變，證明沒有加入。
