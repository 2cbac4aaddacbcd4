item-analyse-line = 分析整条变化…
item-expand = 从这里展开分析…
item-line-again = 继续分析整条变化…
item-expand-again = 继续展开分析…
item-hide-memory = 隐藏已存的分析
item-show-memory = 显示已存的分析

memory-heading = 已存的分析（{ $side }）
memory-position = { $side }：{ $result }
memory-depth = { $depth }层
memory-old = 旧
memory-wins = 胜
memory-loses = 负
memory-unscored = 已收录
memory-forced = 必走
memory-blocked = 已屏蔽
memory-quoted = { $name }：{ $verdict }

survey-no-limit = 直到我停止
survey-minutes = { $count } 分钟
survey-hours = { $count } 小时
survey-line = 正在分析整条变化
survey-tree = 正在展开分析
survey-left = 还剩 { $count } 分钟
survey-stopped = 已停止。结果都已保存，可以在菜单里继续。
survey-complete = 没有需要再算的局面了。
