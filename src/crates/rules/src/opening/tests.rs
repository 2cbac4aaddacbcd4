//! Swap2, and three tournament rules that between them use every kind of stage.

use super::script::Actor::{First, Holder, Other, Same};
use super::script::Work::{Branch, Declare, Keep, Offer, Place, Swap};
use super::{OpeningError::*, Zone::*, *};
use crate::Side::{Black, White};
use crate::{Game, Rule, RuleSet};

const fn stage(actor: Actor, work: Work) -> Stage {
    Stage::new("", actor, work)
}

const SOOSYRV_8: &[Stage] = &[
    stage(First, Place(&[Within(1), Within(3), Within(5)])),
    stage(Other, Swap),
    stage(Holder(White), Place(&[Anywhere])),
    stage(Same, Declare(8)),
    stage(Other, Swap),
    stage(Holder(Black), Offer(None)),
    stage(Holder(White), Keep),
];

const TARAGUCHI_10: &[Stage] = {
    const FIFTH: &[Stage] = &[
        stage(Holder(Black), Place(&[Within(9)])),
        stage(Other, Swap),
    ];
    const TEN: &[Stage] = &[stage(Same, Offer(Some(10))), stage(Other, Keep)];
    const WAYS: &[(Choice, &[Stage])] = &[
        (Choice::Take(Black), FIFTH),
        (Choice::Take(White), FIFTH),
        (Choice::MakeOffers, TEN),
    ];
    &[
        stage(Holder(Black), Place(&[Within(1)])),
        stage(Other, Swap),
        stage(Holder(White), Place(&[Within(3)])),
        stage(Other, Swap),
        stage(Holder(Black), Place(&[Within(5)])),
        stage(Other, Swap),
        stage(Holder(White), Place(&[Within(7)])),
        stage(Other, Branch(WAYS)),
    ]
};

const PRO: &[Stage] = &[
    stage(Holder(Black), Place(&[Within(1)])),
    stage(Holder(White), Place(&[Anywhere])),
    stage(Holder(Black), Place(&[Outside(5)])),
];

/// Plays points as stones, `?h8` as an offer, and any other word as a choice. Returns who took
/// each step, as 1 or 2.
fn play(stages: &'static [Stage], words: &str) -> Result<(Opening, String), OpeningError> {
    let mut opening = Opening::following(stages);
    let (mut game, mut seats) = (Game::new(RuleSet::usual(Rule::Renju)), String::new());
    for word in words.split_whitespace() {
        let act = match word.parse::<Point>() {
            Ok(point) => point.into(),
            Err(_) if word == "pass" => Act::Move(Move::Pass),
            Err(_) => Act::Choose(Choice::from_word(word.trim_start_matches('?')).unwrap()),
        };
        seats.extend(opening.to_act().map(|seat| ['1', '2'][seat.index()]));
        let before = opening.clone();
        (opening.apply(act, game.board())).inspect_err(|_| assert_eq!(opening, before))?;
        if let Act::Move(made) = act {
            game.play(made).unwrap();
        }
    }
    Ok((opening, seats))
}

#[track_caller]
fn assert_ends(stages: &'static [Stage], words: &str, seats: &str, black: Seat) {
    let (opening, acted) = play(stages, words).unwrap();
    assert_eq!((opening.task(), acted.as_str()), (None, seats));
    assert_eq!(opening.seat_of(Black), Some(black));
}

#[test]
fn swap2_ends_in_each_of_its_four_ways() {
    let swap2 = script::of(OpeningRule::Swap2);
    assert_ends(swap2, "a1 b2 c3 white", "1112", Seat::First);
    assert_ends(swap2, "a1 b2 c3 black", "1112", Seat::Second);
    assert_ends(swap2, "a1 b2 c3 two d4 e5 black", "1112221", Seat::First);
    assert_ends(swap2, "a1 b2 c3 two d4 e5 white", "1112221", Seat::Second);
    assert_eq!(
        play(swap2, "a1 b2 c3 two d4 e5").unwrap().0.seat_of(Black),
        None
    );
    assert!(OpeningRule::Swap2.swaps_colours() && !OpeningRule::Free.swaps_colours());
}

#[test]
fn swap2_refuses_steps_out_of_order() {
    for words in [
        "a1 black",
        "a1 pass",
        "a1 b2 c3 d4",
        "a1 b2 c3 two d4 e5 two",
        "a1 b2 c3 white black",
    ] {
        let refusal = play(script::of(OpeningRule::Swap2), words).err();
        assert_eq!(refusal, Some(OutOfOrder), "{words}");
    }
}

#[test]
fn a_declared_number_of_offers_is_made_and_one_is_kept() {
    let words = "h8 h9 j10 black i9 2 black ?g9 ?g7";
    assert_ends(
        SOOSYRV_8,
        &format!("{words} g7"),
        "1112112221",
        Seat::Second,
    );
    assert_eq!(play(SOOSYRV_8, words).unwrap().0.offers().len(), 2);
    assert_eq!(play(SOOSYRV_8, &format!("{words} a1")), Err(NotOffered));
    assert_eq!(play(SOOSYRV_8, &format!("{words} ?a1")), Err(OutOfOrder));
    assert_eq!(play(SOOSYRV_8, "h8 h9 j10 black i9 9"), Err(OutOfOrder));
}

#[test]
fn a_swap_hands_the_turn_back_and_a_branch_picks_the_rest() {
    let four = "h8 black h9 black j10 white i9";
    let fifth = format!("{four} white d4 black");
    assert_ends(TARAGUCHI_10, &fifth, "1212211212", Seat::Second);
    let ten: String = (1..=10).map(|row| format!(" ?a{row}")).collect();
    let offers = format!("{four} offers{ten} a3");
    assert_ends(TARAGUCHI_10, &offers, "1212211222222222221", Seat::Second);
}

#[test]
fn stones_keep_to_their_zones() {
    assert_eq!(play(PRO, "h9"), Err(OutsideZone(Within(1))));
    assert_eq!(play(PRO, "h8 a1 j10"), Err(OutsideZone(Outside(5))));
    assert_ends(PRO, "h8 a1 k8", "121", Seat::First);
    assert_eq!(play(SOOSYRV_8, "h8 i9 k8"), Err(OutsideZone(Within(5))));
}

#[test]
fn an_offer_is_a_free_point_with_a_shape_of_its_own() {
    let offer = |points| play(SOOSYRV_8, &format!("h8 h9 h10 white g9 3 black {points}")).err();
    assert_eq!(offer("?i8 ?i10"), Some(SameShape(Point::new(8, 7))));
    assert_eq!(offer("?i8 ?i8"), Some(SameShape(Point::new(8, 7))));
    assert_eq!(offer("?h8"), Some(NotFree));
    assert_eq!(offer("?i8 ?g8"), None);
}
