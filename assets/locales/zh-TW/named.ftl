named-opening = { $name }開局
named-origin = 日語讀作 { $gloss }
named-heading = 26 種開局
named-direct = 直指
named-indirect = 斜指
named-verdict = 在連珠的{ $rule }下，已知{ $side }必勝。
study-list-opening = 26 種開局
study-list-opening-text = 從連珠 26 種開局中任選一種，由它的前三手開始。
set-up-practise = 練習指定開局…
set-up-practise-text = 從連珠 26 種開局中任選一種，接著它的前三手繼續下。
set-up-practice = 開局練習
set-up-named-text = 對局從這三手開始，再來一局也一樣。不計分。
set-up-centre-text = 開局從天元開始，所以棋盤須為奇數路。
item-study-opening = 研究這個開局
item-practise-opening = 練習這個開局
does-study = 研究
does-practise = 練習
unrated-practice = 本局是開局練習，不計分。

shown-opening = 開局：{ $name }
shown-opening-rule = 開局規則：{ $rule }
shown-steps = { $rule }。{ $steps }
told-rule = 開局規則：{ $rule }
told-after = 第 { $number } 手後：{ $steps }。
told-sometime = 開局中：{ $steps }。
told-and = { $first }，{ $second }
told-swap = 交換
told-stay = 不交換
told-unknown = 是否交換沒有紀錄
told-two = 選擇再擺兩子
told-offers = 選擇五手十打
told-number = 聲明 { $count } 打
told-offered = 打點 { $points }
told-kept = 留下 { $point }
told-offers-numbered = 第 { $number } 手有 { $count } 個打點。
told-offers-so-far = 第 { $number } 手共需 { $total } 個打點，已有 { $count } 個。
told-star-kept = ★ 是留下的 { $place } 號打點 { $point }。
told-move-kept = { $count ->
    [1] 這一手是唯一的打點。
   *[other] { $count } 個打點中留下了 { $place } 號，就是這一手。其餘的標有數字。
}

named-name = { $code ->
    [D1] 寒星
    [D2] 溪月
    [D3] 疏星
    [D4] 花月
    [D5] 殘月
    [D6] 雨月
    [D7] 金星
    [D8] 松月
    [D9] 丘月
    [D10] 新月
    [D11] 瑞星
    [D12] 山月
    [D13] 遊星
    [I1] 長星
    [I2] 峽月
    [I3] 恆星
    [I4] 水月
    [I5] 流星
    [I6] 雲月
    [I7] 浦月
    [I8] 嵐月
    [I9] 銀月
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
