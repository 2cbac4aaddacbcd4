item-analyse-line = 分析整條變化…
item-expand = 從這裡展開分析…
item-line-again = 繼續分析整條變化…
item-expand-again = 繼續展開分析…
item-hide-memory = 隱藏已存的分析
item-show-memory = 顯示已存的分析

memory-heading = 已存的分析（{ $side }）
memory-position = { $side }：{ $result }
memory-depth = { $depth }層
memory-old = 舊
memory-wins = 勝
memory-loses = 負
memory-unscored = 已收錄
memory-forced = 必走
memory-blocked = 已封鎖
memory-quoted = { $name }：{ $verdict }

survey-no-limit = 直到我停止
survey-minutes = { $count } 分鐘
survey-hours = { $count } 小時
survey-line = 正在分析整條變化
survey-tree = 正在展開分析
survey-left = 還剩 { $count } 分鐘
survey-stopped = 已停止。結果都已儲存，可以在選單裡繼續。
survey-complete = 沒有需要再算的局面了。
