named-opening = { $name } opening
named-origin = Literally “{ $gloss }”
named-heading = The 26 openings
named-direct = Direct
named-indirect = Indirect
named-verdict = { $side } is known to win it in renju under the { $rule } rule.
study-list-opening = A named opening
study-list-opening-text = Begin with the three stones of one of renju's 26 openings.
set-up-practise = Practise an opening...
set-up-practise-text = Pick one of renju's 26 named openings, and play on from its three stones.
set-up-practice = Opening practice
set-up-named-text = The game begins with these three stones, and so does a rematch. It is not rated.
set-up-centre-text = The opening begins on the centre point, so the size is odd.
item-study-opening = Study it
item-practise-opening = Practise it
does-study = study
does-practise = practise
unrated-practice = Not rated: you chose the opening.

shown-opening = Opening: { $name }
shown-opening-rule = Opening rule: { $rule }
shown-steps = { $rule }. { $steps }
told-rule = { $rule } rule
told-after = After move { $number }: { $steps }.
told-sometime = In the opening: { $steps }.
told-and = { $first }, { $second }
told-swap = colours swapped
told-stay = no swap
told-unknown = no record of whether they swapped
told-two = two more stones chosen
told-offers = Black chose to make ten offers
told-number = { $count ->
    [1] 1 offer declared
   *[other] { $count } offers declared
}
told-offered = { $points } offered
told-kept = { $point } kept
told-offers-numbered = { $count ->
    [1] One offer for move { $number }.
   *[other] { $count } offers for move { $number }.
}
told-offers-so-far = So far { $count } of the { $total } offers for move { $number }.
told-star-kept = ★ is number { $place }, { $point }, which was kept.
told-move-kept = { $count ->
    [1] This was the only offer.
   *[other] This is offer { $place } of { $count }, which was kept. The others are numbered.
}

named-name = { $code ->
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
named-gloss = { $code ->
    [D1] cold star
    [D2] stream moon
    [D3] sparse stars
    [D4] flower moon
    [D5] waning moon
    [D6] rain moon
    [D7] gold star
    [D8] pine moon
    [D9] hill moon
    [D10] new moon
    [D11] lucky star
    [D12] mountain moon
    [D13] wandering star
    [I1] long star
    [I2] gorge moon
    [I3] fixed star
    [I4] water moon
    [I5] shooting star
    [I6] cloud moon
    [I7] bay moon
    [I8] storm moon
    [I9] silver moon
    [I10] bright star
    [I11] slanting moon
    [I12] famed moon
   *[I13] comet
}
