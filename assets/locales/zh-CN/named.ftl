named-opening = { $name }开局
named-origin = 日语读作 { $gloss }
named-heading = 26 种开局
named-direct = 直指
named-indirect = 斜指
named-verdict = 在连珠的{ $rule }下，已知{ $side }必胜。
study-list-opening = 26 种开局
study-list-opening-text = 从连珠 26 种开局中任选一种，由它的前三手开始。
set-up-practise = 练习指定开局…
set-up-practise-text = 从连珠 26 种开局中任选一种，接着它的前三手继续下。
set-up-practice = 开局练习
set-up-named-text = 对局从这三手开始，再来一局也一样。不计分。
set-up-centre-text = 开局从天元开始，所以棋盘须为奇数路。
item-study-opening = 研究这个开局
item-practise-opening = 练习这个开局
does-study = 研究
does-practise = 练习
unrated-practice = 本局是开局练习，不计分。

shown-opening = 开局：{ $name }
shown-opening-rule = 开局规则：{ $rule }
shown-steps = { $rule }。{ $steps }
told-rule = 开局规则：{ $rule }
told-after = 第 { $number } 手后：{ $steps }。
told-sometime = 开局中：{ $steps }。
told-and = { $first }，{ $second }
told-swap = 交换
told-stay = 不交换
told-unknown = 是否交换没有记录
told-two = 选择再摆两子
told-offers = 选择五手十打
told-number = 声明 { $count } 打
told-offered = 打点 { $points }
told-kept = 留下 { $point }
told-offers-numbered = 第 { $number } 手有 { $count } 个打点。
told-offers-so-far = 第 { $number } 手共需 { $total } 个打点，已有 { $count } 个。
told-star-kept = ★ 是留下的 { $place } 号打点 { $point }。
told-move-kept = { $count ->
    [1] 这一手是唯一的打点。
   *[other] { $count } 个打点中留下了 { $place } 号，就是这一手。其余的标有数字。
}

named-name = { $code ->
    [D1] 寒星
    [D2] 溪月
    [D3] 疏星
    [D4] 花月
    [D5] 残月
    [D6] 雨月
    [D7] 金星
    [D8] 松月
    [D9] 丘月
    [D10] 新月
    [D11] 瑞星
    [D12] 山月
    [D13] 游星
    [I1] 长星
    [I2] 峡月
    [I3] 恒星
    [I4] 水月
    [I5] 流星
    [I6] 云月
    [I7] 浦月
    [I8] 岚月
    [I9] 银月
    [I10] 明星
    [I11] 斜月
    [I12] 名月
   *[I13] 彗星
}
named-gloss = { $code ->
    [D1] Kansei
    [D2] Keigetsu
    [D3] Sosei
    [D4] Kagetsu
    [D5] Zangetsu
    [D6] Ugetsu
    [D7] Kinsei
    [D8] Shogetsu
    [D9] Kyugetsu
    [D10] Shingetsu
    [D11] Zuisei
    [D12] Sangetsu
    [D13] Yusei
    [I1] Chosei
    [I2] Kyogetsu
    [I3] Kosei
    [I4] Suigetsu
    [I5] Ryusei
    [I6] Ungetsu
    [I7] Hogetsu
    [I8] Rangetsu
    [I9] Gingetsu
    [I10] Myojo
    [I11] Shagetsu
    [I12] Meigetsu
   *[I13] Suisei
}
