opening-free = Free
opening-free-text = The first player starts anywhere. The other choices are tournament rules, which take away the advantage of moving first.
opening-swap2 = Swap2
opening-swap2-text = A fair start. One player places three stones. The other takes a colour, or adds two stones and hands the choice back.
opening-swap = Swap
opening-swap-text = A fair start, and a simple one. One player places three stones, and the other takes a colour.
opening-first-move-swap = First-move swap
opening-first-move-swap-text = The quickest fair start. After the first stone the other player may swap colours, so it pays to begin near the edge.
opening-pro = Pro
opening-pro-text = Holds { $first } back without any swap. { $first } begins in the centre, and must play move 3 outside the central 5×5.
opening-long-pro = Long Pro
opening-long-pro-text = A stricter Pro. { $first } begins in the centre, and must play move 3 outside the central 7×7.
opening-rif = RIF classic
opening-rif-text = Renju's classic rule. One player places three central stones, and the other takes a colour. { $first } later offers two fifth moves, and { $second } keeps one.
opening-yamaguchi = Yamaguchi
opening-yamaguchi-text = Makes more renju openings fair. One player places three central stones and names how many fifth moves { $first } must offer. The other takes a colour.
opening-soosyrv-8 = Soosyrv-8
opening-soosyrv-8-text = Renju with two chances to swap colours. After three central stones, { $second } plays move 4 and names how many fifth moves { $first } must offer, up to 8.
opening-taraguchi-10 = Taraguchi-10
opening-taraguchi-10-text = Today's tournament renju. The first five stones go in growing squares, and after each the other player may swap colours. Or { $first } offers ten fifth moves.
order-opens-text = Who places the first stone. The opening rule then settles the colours.
set-up-odd-size-text = This opening rule begins on the centre point, so it needs an odd size, from { $least }×{ $least }.
opening-needs-board = --opening { $rule } needs { $kind ->
    [odd] a board with a centre point: an odd size
   *[any] a size
} of at least { $least }, not { $size }

step-stone = { $rule }: { $who ->
    [reader] place
   *[other] { $name } places
} stone { $number } of { $total }, for { $side }.
step-move = { $rule }: { $who ->
    [reader] play
   *[other] { $name } plays
} move { $number }, for { $side }.
step-own-move = { $rule }: { $who ->
    [reader] play
   *[other] { $name } plays
} move { $number }.
step-choose = { $rule }: { $who ->
    [reader] your choice.
   *[other] { $name } chooses.
}
step-offer = { $rule }: { $who ->
    [reader] make
   *[other] { $name } makes
} { $total ->
    [1] the only offer.
   *[other] offer { $number } of { $total }.
}
step-keep = { $rule }: { $who ->
    [reader] keep
   *[other] { $name } keeps
} { $total ->
    [1] the only offer.
   *[other] one of the { $total } offers.
}
opening-over = The opening is over. { $who ->
    [reader] You have { $side }, and it is your move.
   *[other] { $name } has { $side }, and moves.
}

zone-centre = It must go on the centre point.
zone-within = It must go in the shaded { $size }×{ $size }.
zone-outside = It must go on a shaded point, outside the central { $size }×{ $size }.

stage-three = Place two stones for { $first } and one for { $second }. Keep it fair: the other player then picks a colour.
stage-add = Add one stone of each colour. Keep it fair: the other player then picks a colour.
stage-pattern = One player places all three. Keep it fair: the other then picks a colour.
stage-lone = The other player may then swap colours, and will if the stone is a good one. Near the edge is fair.
stage-centre = Press Space to place it.
stage-reply = It may go anywhere. { $first } must then play away from the centre.
stage-distant = After that, play is free.
stage-even = Keep it fair: the other player may then swap colours.
stage-fourth = The colours are settled, so play the best move, anywhere.
stage-colour = { $side } moves next. Take the side that looks better.
stage-swap = A swap exchanges the colours, and the stones stay. { $side } moves next.
stage-colour-or-two = { $side } moves next. Take the side that looks better, or add two stones and let the other player pick.
stage-colour-or-offers = { $first } plays move 5 in the central 9×9, and the other may then swap. Or stay { $first } for good and offer ten fifth moves, of which { $second } keeps one.
stage-declare = Name how many fifth moves { $first } must offer. { $second } keeps the worst for { $first }, so more offers help { $second }. The other player { $colours ->
    [held] may then swap.
   *[open] then picks a colour.
}
stage-offers = { $count ->
    [1] Mark a point for move { $number }, anywhere. { $second } must keep it.
   *[other] Mark good points for move { $number }, anywhere: { $second } keeps the worst for { $first }. No two may mirror each other. Space on an offer takes it back.
}
stage-keep = { $count ->
    [1] There is no choice: it becomes { $first }'s move { $number }. { $second } then moves.
   *[other] It becomes { $first }'s move { $number }, so pick the weakest. { $second } then moves.
}
offers-due = { $count ->
    [1] { $first } is to make only one offer for move 5.
   *[other] { $first } is to offer { $count } fifth moves, and { $second } keeps one.
}

choice-take = Take { $side }{ $then ->
    [move] {" "}and move
   *[wait] {""}
}
choice-stay = Stay { $side }{ $then ->
    [move] {" "}and move
    [offer] {" "}and offer
   *[wait] {""}
}
choice-swap = Swap to { $side }{ $then ->
    [move] {" "}and move
    [offer] {" "}and offer
   *[wait] {""}
}
choice-two = Add two stones
choice-offers = Make ten offers
choice-number = Name { $count ->
    [1] 1 offer
   *[other] { $count } offers
}
offers-number = Offers
offers-complete = { $count ->
    [1] The offer is made.
    [2] Both offers are made.
   *[other] All { $count } offers are made.
}
offers-are-final = { $count ->
    [1] Once it is handed over, { $second } must keep it.
   *[other] Once they are handed over, { $second } keeps one.
}
offers-changing = { $count ->
    [1] Space on the offer takes it back.
   *[other] Space on an offer takes it back.
}
space-keeps = Space keeps offer { $number }, { $point }.
item-hand-over = Hand over
item-change-offer = Change the offer
item-change-offers = Change an offer
does-offer = offer
does-keep = keep
to-choose = to choose
to-offer = to offer

chose-side = { $name } took { $side }.
chose-stay = { $name } stayed { $side }.
chose-swap = { $name } swapped to { $side }.
chose-two = { $name } chose to add two stones.
chose-offers = { $name } chose to make offers.
chose-number = { $name } named { $count ->
    [1] 1 offer.
   *[other] { $count } offers.
}
has-offered = { $name } made { $count ->
    [1] 1 offer.
   *[other] { $count } offers.
}
has-kept = { $name } kept offer { $number }, { $point }.
hint-opening-point = Hint: { $point }.
hint-opening-choice = Hint: { $choice }.

refused-opening = Finish the { $rule } opening first.
refused-choice-first = A choice comes first: use the arrows and Space.
refused-zone = Not there: that point is not shaded.
refused-twin = That mirrors offer { $number }, { $twin }: both give the same shape.
refused-offer = An offer must be a free point.
refused-not-offered = That point was not offered. Keep a numbered one.
refused-more-offers = No more offers are needed. To change one, take it back first.
refused-early-pass = Nobody may pass until move 6 is on the board.
stand-in = { $level }, for { $name },
