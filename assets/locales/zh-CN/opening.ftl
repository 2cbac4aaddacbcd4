opening-free = 自由
opening-free-text = 先手随意落子。其余选项是比赛用的开局规则，用来抵消先手优势。
opening-swap2 = Swap2
opening-swap2-text = 更公平的开局：一方先摆三子，另一方选边，或再摆两子让对方选。
opening-swap = 三手交换
opening-swap-text = 简单而公平的开局（Swap）：一方先摆三子，另一方选边。
opening-first-move-swap = 一手交换
opening-first-move-swap-text = 最省事的公平开局：第一手之后对方可以交换，所以第一手宜下在边上。
opening-pro = Pro
opening-pro-text = 不交换，只限制{ $first }：第一手下天元，第三手必须下在中央 5×5 之外。
opening-long-pro = Long Pro
opening-long-pro-text = 更严的 Pro：{ $first }第一手下天元，第三手必须下在中央 7×7 之外。
opening-rif = RIF 规则
opening-rif-text = 连珠的经典规则：指定开局，三手交换，五手两打。一方在中央摆三子，另一方选边；第五手{ $first }打两个点，{ $second }留一个。
opening-yamaguchi = 山口规则
opening-yamaguchi-text = 让更多开局可下的连珠规则：一方在中央摆三子，并声明第五手的打点数，另一方选边。
opening-soosyrv-8 = 索索夫-8
opening-soosyrv-8-text = 有两次交换机会的连珠规则：中央摆三子之后，{ $second }下第四手，并声明第五手的打点数，最多 8 个。
opening-taraguchi-10 = 塔拉山口-10
opening-taraguchi-10-text = 现行的连珠比赛规则：前五手下在逐步扩大的范围内，每手之后对方都可以交换；{ $first }也可以改为五手十打。
order-opens-text = 由谁摆第一子。黑白随后按开局规则决定。
set-up-odd-size-text = 这种开局从天元开始，所以棋盘须为奇数路，至少 { $least }×{ $least }。
opening-needs-board = --opening { $rule } 需要{ $kind ->
    [odd] 有天元的奇数路棋盘
   *[any] 更大的棋盘
}，至少 { $least } 路，不能是 { $size } 路

step-stone = { $rule }：请{ $name }摆第 { $number } 子（{ COLOUR($side) }子），共 { $total } 子。
step-move = { $rule }：请{ $name }下第 { $number } 手（{ COLOUR($side) }子）。
step-own-move = { $rule }：请{ $name }下第 { $number } 手。
step-choose = { $rule }：请{ $name }选择。
step-offer = { $rule }：请{ $name }{ $total ->
    [1] 打一个点。
   *[other] 打第 { $number } 个点，共 { $total } 个。
}
step-keep = { $rule }：请{ $name }{ $total ->
    [1] 留下唯一的打点。
   *[other] 从 { $total } 个打点中留一个。
}
opening-over = 开局结束。{ $name }执{ COLOUR($side) }，请落子。

zone-centre = 必须下在天元。
zone-within = 必须下在标出的 { $size }×{ $size } 范围内。
zone-outside = 必须下在标出的范围内，即中央 { $size }×{ $size } 之外。

stage-three = 摆两颗{ COLOUR($first) }子、一颗{ COLOUR($second) }子。尽量摆成均势，因为接下来由对手选边。
stage-add = 双方各加一子。尽量摆成均势，因为接下来由对手选边。
stage-pattern = 三子都由一方摆。尽量摆成均势，因为接下来由对手选边。
stage-lone = 之后对手可以交换，下得太好就会被换走。下在边上比较均衡。
stage-centre = 按空格落子。
stage-reply = 下在哪里都可以。之后{ $first }必须远离天元。
stage-distant = 此后不再有限制。
stage-even = 尽量下成均势，因为之后对手可以交换。
stage-fourth = 黑白已定，尽管下最强的一手，位置不限。
stage-colour = 下一手轮到{ $side }。选看好的一方。
stage-swap = 交换就是双方互换黑白，棋子不动。下一手轮到{ $side }。
stage-colour-or-two = 下一手轮到{ $side }。选看好的一方，或再摆两子让对手来选。
stage-colour-or-offers = { $first }在中央 9×9 内下第五手，之后对方还可以交换。或者确定执{ COLOUR($first) }，打十个点，由{ $second }留一个。
stage-declare = 声明第五手{ $first }要打几个点。{ $second }会留下对{ $first }最不利的一个，所以打点越多对{ $second }越有利。{ $colours ->
    [held] 之后对方可以交换。
   *[open] 接下来由对方选边。
}
stage-offers = { $count ->
    [1] 为第 { $number } 手打一个点，位置不限。{ $second }只能留下它。
   *[other] 为第 { $number } 手打点，位置不限，{ $second }会留下对{ $first }最不利的一个。打点不能互相对称。在打点上按空格可以收回。
}
stage-keep = { $count ->
    [1] 没有别的可选，它就是{ $first }的第 { $number } 手。然后由{ $second }落子。
   *[other] 留下的点就是{ $first }的第 { $number } 手，所以要挑最弱的。然后由{ $second }落子。
}
offers-due = { $count ->
    [1] 第五手{ $first }只打一个点。
   *[other] 第五手{ $first }打 { $count } 个点，由{ $second }留一个。
}

choice-take = 执{ COLOUR($side) }{ $then ->
    [move] 并落子
   *[wait] {""}
}
choice-stay = 不交换，执{ COLOUR($side) }{ $then ->
    [move] 落子
    [offer] 打点
   *[wait] {""}
}
choice-swap = 交换，改执{ COLOUR($side) }{ $then ->
    [move] 落子
    [offer] 打点
   *[wait] {""}
}
choice-two = 再摆两子
choice-offers = 五手十打
choice-number = 声明 { $count } 打
offers-number = 打点数
offers-complete = { $count ->
    [1] 点已打好。
    [2] 两个点都已打好。
   *[other] { $count } 个点都已打好。
}
offers-are-final = { $count ->
    [1] 确认之后，{ $second }只能留下它。
   *[other] 确认之后，由{ $second }留一个。
}
offers-changing = 在打点上按空格可以收回。
space-keeps = 按空格留下 { $number } 号打点 { $point }。
item-hand-over = 确认打点
item-change-offer = 修改打点
item-change-offers = 修改打点
does-offer = 打点
does-keep = 留下
to-choose = 请选择
to-offer = 请打点

chose-side = { $name }选择执{ COLOUR($side) }。
chose-stay = { $name }不交换，仍执{ COLOUR($side) }。
chose-swap = { $name }交换，改执{ COLOUR($side) }。
chose-two = { $name }选择再摆两子。
chose-offers = { $name }选择打点。
chose-number = { $name }声明 { $count } 打。
has-offered = { $name }打了 { $count } 个点。
has-kept = { $name }留下了 { $number } 号打点 { $point }。
hint-opening-point = 提示：{ $point }。
hint-opening-choice = 提示：{ $choice }。

refused-opening = 请先完成{ $rule }开局。
refused-choice-first = 请先做出选择：用方向键和空格。
refused-zone = 不能下在这里：这个点没有标出。
refused-twin = 这个点与 { $number } 号打点 { $twin } 对称，棋形相同。
refused-offer = 打点必须是空点。
refused-not-offered = 这里不是打点。请留一个标有数字的点。
refused-more-offers = 打点已经够了。想换一个，请先把它收回。
refused-early-pass = 第六手落下之前不能停一手。
stand-in = { $level }（代 { $name }）
