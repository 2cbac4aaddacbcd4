opening-free = 自由
opening-free-text = 先手隨意落子。其餘選項是比賽用的開局規則，用來抵消先手優勢。
opening-swap2 = Swap2
opening-swap2-text = 更公平的開局：一方先擺三子，另一方選邊，或再擺兩子讓對方選。
opening-swap = 三手交換
opening-swap-text = 簡單而公平的開局（Swap）：一方先擺三子，另一方選邊。
opening-first-move-swap = 一手交換
opening-first-move-swap-text = 最省事的公平開局：第一手之後對方可以交換，所以第一手宜下在邊上。
opening-pro = Pro
opening-pro-text = 不交換，只限制{ $first }：第一手下天元，第三手必須下在中央 5×5 之外。
opening-long-pro = Long Pro
opening-long-pro-text = 更嚴的 Pro：{ $first }第一手下天元，第三手必須下在中央 7×7 之外。
opening-rif = RIF 規則
opening-rif-text = 連珠的經典規則：指定開局，三手交換，五手兩打。一方在中央擺三子，另一方選邊；第五手{ $first }打兩個點，{ $second }留一個。
opening-yamaguchi = 山口規則
opening-yamaguchi-text = 讓更多開局可下的連珠規則：一方在中央擺三子，並宣告第五手的打點數，另一方選邊。
opening-soosyrv-8 = 索索夫-8
opening-soosyrv-8-text = 有兩次交換機會的連珠規則：中央擺三子之後，{ $second }下第四手，並宣告第五手的打點數，最多 8 個。
opening-taraguchi-10 = 塔拉山口-10
opening-taraguchi-10-text = 現行的連珠比賽規則：前五手下在逐步擴大的範圍內，每手之後對方都可以交換；{ $first }也可以改為五手十打。
order-opens-text = 由誰擺第一子。黑白隨後按開局規則決定。
set-up-odd-size-text = 這種開局從天元開始，所以棋盤須為奇數路，至少 { $least }×{ $least }。
opening-needs-board = --opening { $rule } 需要{ $kind ->
    [odd] 有天元的奇數路棋盤
   *[any] 更大的棋盤
}，至少 { $least } 路，不能是 { $size } 路

step-stone = { $rule }：請{ $name }擺第 { $number } 子（{ COLOUR($side) }子），共 { $total } 子。
step-move = { $rule }：請{ $name }下第 { $number } 手（{ COLOUR($side) }子）。
step-own-move = { $rule }：請{ $name }下第 { $number } 手。
step-choose = { $rule }：請{ $name }選擇。
step-offer = { $rule }：請{ $name }{ $total ->
    [1] 打一個點。
   *[other] 打第 { $number } 個點，共 { $total } 個。
}
step-keep = { $rule }：請{ $name }{ $total ->
    [1] 留下唯一的打點。
   *[other] 從 { $total } 個打點中留一個。
}
opening-over = 開局結束。{ $name }執{ COLOUR($side) }，請落子。

zone-centre = 必須下在天元。
zone-within = 必須下在標出的 { $size }×{ $size } 範圍內。
zone-outside = 必須下在標出的範圍內，即中央 { $size }×{ $size } 之外。

stage-three = 擺兩顆{ COLOUR($first) }子、一顆{ COLOUR($second) }子。盡量擺成均勢，因為接下來由對手選邊。
stage-add = 雙方各加一子。盡量擺成均勢，因為接下來由對手選邊。
stage-pattern = 三子都由一方擺。盡量擺成均勢，因為接下來由對手選邊。
stage-lone = 之後對手可以交換，下得太好就會被換走。下在邊上比較均衡。
stage-centre = 按空白鍵落子。
stage-reply = 下在哪裡都可以。之後{ $first }必須遠離天元。
stage-distant = 此後不再有限制。
stage-even = 盡量下成均勢，因為之後對手可以交換。
stage-fourth = 黑白已定，儘管下最強的一手，位置不限。
stage-colour = 下一手輪到{ $side }。選看好的一方。
stage-swap = 交換就是雙方互換黑白，棋子不動。下一手輪到{ $side }。
stage-colour-or-two = 下一手輪到{ $side }。選看好的一方，或再擺兩子讓對手來選。
stage-colour-or-offers = { $first }在中央 9×9 內下第五手，之後對方還可以交換。或者確定執{ COLOUR($first) }，打十個點，由{ $second }留一個。
stage-declare = 宣告第五手{ $first }要打幾個點。{ $second }會留下對{ $first }最不利的一個，所以打點越多對{ $second }越有利。{ $colours ->
    [held] 之後對方可以交換。
   *[open] 接下來由對方選邊。
}
stage-offers = { $count ->
    [1] 為第 { $number } 手打一個點，位置不限。{ $second }只能留下它。
   *[other] 為第 { $number } 手打點，位置不限，{ $second }會留下對{ $first }最不利的一個。打點不能互相對稱。在打點上按空白鍵可以收回。
}
stage-keep = { $count ->
    [1] 沒有別的可選，它就是{ $first }的第 { $number } 手。然後由{ $second }落子。
   *[other] 留下的點就是{ $first }的第 { $number } 手，所以要挑最弱的。然後由{ $second }落子。
}
offers-due = { $count ->
    [1] 第五手{ $first }只打一個點。
   *[other] 第五手{ $first }打 { $count } 個點，由{ $second }留一個。
}

choice-take = 執{ COLOUR($side) }{ $then ->
    [move] 並落子
   *[wait] {""}
}
choice-stay = 不交換，執{ COLOUR($side) }{ $then ->
    [move] 落子
    [offer] 打點
   *[wait] {""}
}
choice-swap = 交換，改執{ COLOUR($side) }{ $then ->
    [move] 落子
    [offer] 打點
   *[wait] {""}
}
choice-two = 再擺兩子
choice-offers = 五手十打
choice-number = 宣告 { $count } 打
offers-number = 打點數
offers-complete = { $count ->
    [1] 點已打好。
    [2] 兩個點都已打好。
   *[other] { $count } 個點都已打好。
}
offers-are-final = { $count ->
    [1] 確認之後，{ $second }只能留下它。
   *[other] 確認之後，由{ $second }留一個。
}
offers-changing = 在打點上按空白鍵可以收回。
space-keeps = 按空白鍵留下 { $number } 號打點 { $point }。
item-hand-over = 確認打點
item-change-offer = 修改打點
item-change-offers = 修改打點
does-offer = 打點
does-keep = 留下
to-choose = 請選擇
to-offer = 請打點

chose-side = { $name }選擇執{ COLOUR($side) }。
chose-stay = { $name }不交換，仍執{ COLOUR($side) }。
chose-swap = { $name }交換，改執{ COLOUR($side) }。
chose-two = { $name }選擇再擺兩子。
chose-offers = { $name }選擇打點。
chose-number = { $name }宣告 { $count } 打。
has-offered = { $name }打了 { $count } 個點。
has-kept = { $name }留下了 { $number } 號打點 { $point }。
hint-opening-point = 提示：{ $point }。
hint-opening-choice = 提示：{ $choice }。

refused-opening = 請先完成{ $rule }開局。
refused-choice-first = 請先做出選擇：用方向鍵和空白鍵。
refused-zone = 不能下在這裡：這個點沒有標出。
refused-twin = 這個點與 { $number } 號打點 { $twin } 對稱，棋形相同。
refused-offer = 打點必須是空點。
refused-not-offered = 這裡不是打點。請留一個標有數字的點。
refused-more-offers = 打點已經夠了。想換一個，請先把它收回。
refused-early-pass = 第六手落下之前不能停一手。
stand-in = { $level }（代 { $name }）
