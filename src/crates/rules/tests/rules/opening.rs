//! Each opening rule by example, and what holds of them all.

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use wuziqi_rules::OpeningError::*;
use wuziqi_rules::OpeningRule::*;
use wuziqi_rules::Zone::*;
use wuziqi_rules::{
    Act, Choice, Game, Move, Opening, OpeningError, OpeningRule, Point, Rule, RuleSet, Seat, Side,
};

/// Plays points as stones, `?h8` as an offer, and any other word as a choice. Returns who took
/// each step, as 1 or 2.
fn play(rule: OpeningRule, words: &str) -> Result<(Opening, String), OpeningError> {
    let mut opening = Opening::new(rule);
    let (mut game, mut seats) = (Game::new(RuleSet::RENJU), String::new());
    for word in words.split_whitespace() {
        let choice = || Choice::from_word(word.trim_start_matches('?')).map(Act::Choose);
        let act = Act::from_words(word).or_else(choice).unwrap();
        seats.extend(opening.to_act().map(|seat| ['1', '2'][seat.index()]));
        opening.apply(act, game.board())?;
        if let Act::Move(made) = act {
            game.play(made).unwrap();
        }
    }
    Ok((opening, seats))
}

#[track_caller]
fn assert_ends(rule: OpeningRule, words: &str, seats: &str, black: Seat) {
    let (opening, acted) = play(rule, words).unwrap();
    assert_eq!((opening.task(), acted.as_str()), (None, seats));
    assert_eq!(opening.seat_of(Side::Black), Some(black));
}

#[test]
fn swap2_ends_in_each_of_its_four_ways() {
    assert_ends(Swap2, "a1 b2 c3 white", "1112", Seat::First);
    assert_ends(Swap2, "a1 b2 c3 black", "1112", Seat::Second);
    assert_ends(Swap2, "a1 b2 c3 two d4 e5 black", "1112221", Seat::First);
    assert_ends(Swap2, "a1 b2 c3 two d4 e5 white", "1112221", Seat::Second);
    let (undecided, _) = play(Swap2, "a1 b2 c3 two d4 e5").unwrap();
    assert_eq!(undecided.seat_of(Side::Black), None);
}

#[test]
fn the_other_gomoku_rules_end() {
    assert_ends(Swap, "a1 b2 c3 black", "1112", Seat::Second);
    assert_ends(FirstMoveSwap, "h2 white", "12", Seat::First);
    assert_ends(FirstMoveSwap, "h2 black", "12", Seat::Second);
    assert_ends(Pro, "h8 a1 k8", "121", Seat::First);
    assert_ends(LongPro, "h8 h9 l8", "121", Seat::First);
    let fixed = OpeningRule::ALL.iter().filter(|it| !it.swaps_colours());
    assert!(fixed.eq(&[Free, Pro, LongPro]));
}

#[test]
fn the_renju_rules_end() {
    let rif = "h8 h9 j10 white a1 ?g9 ?g7 g9";
    assert_ends(Rif, rif, "11122112", Seat::First);
    let yamaguchi = "h8 h9 j10 1 black a1 ?g9 g9";
    assert_ends(Yamaguchi, yamaguchi, "11112121", Seat::Second);
    let soosyrv = "h8 h9 j10 black i9 2 black ?g9 ?g7 g7";
    assert_ends(Soosyrv8, soosyrv, "1112112221", Seat::Second);
    let swapped_back = "h8 h9 j10 black i9 2 white ?g9 ?g7 g7";
    assert_ends(Soosyrv8, swapped_back, "1112112112", Seat::First);
}

#[test]
fn a_swap_hands_the_turn_back_and_a_branch_picks_the_rest() {
    let four = "h8 black h9 black j10 white i9";
    let fifth = format!("{four} white d4 black");
    assert_ends(Taraguchi10, &fifth, "1212211212", Seat::Second);
    let ten: String = (1..=10).map(|row| format!(" ?a{row}")).collect();
    let offers = format!("{four} offers{ten} a3");
    assert_ends(Taraguchi10, &offers, "1212211222222222221", Seat::Second);
}

#[test]
fn a_refusal_gives_its_reason() {
    let i8 = Point::new(8, 7);
    #[rustfmt::skip]
    let refused = [
        (Swap2, "a1 black", OutOfOrder),
        (Swap2, "a1 pass", OutOfOrder),
        (Swap2, "a1 b2 c3 d4", OutOfOrder),
        (Swap2, "a1 b2 c3 two d4 e5 two", OutOfOrder),
        (Swap2, "a1 b2 c3 white black", OutOfOrder),
        (Swap, "a1 b2 c3 two", OutOfOrder),
        (Pro, "h9", OutsideZone(Within(1))),
        (Pro, "h8 a1 j10", OutsideZone(Outside(5))),
        (LongPro, "h8 a1 k8", OutsideZone(Outside(7))),
        (Rif, "h8 h10", OutsideZone(Within(3))),
        (Rif, "h8 i9 k8", OutsideZone(Within(5))),
        (Rif, "h8 h9 h10 white g9 ?i8 ?i10", SameShape(i8)),
        (Rif, "h8 h9 h10 white g9 ?i8 ?i8", SameShape(i8)),
        (Rif, "h8 h9 h10 white g9 ?h8", NotFree),
        (Rif, "h8 h9 h10 white g9 ?p1", NotFree),
        (Rif, "h8 h9 h10 white g9 ?i8 ?g8 ?a1", OutOfOrder),
        (Rif, "h8 h9 h10 white g9 ?i8 ?g8 i10", NotOffered),
        (Rif, "h8 h9 h10 white g9 ?i8 ?g8 g8 pass", EarlyPass),
        (Taraguchi10, "h8 white pass", EarlyPass),
        (Yamaguchi, "h8 h9 j10 0", OutOfOrder),
        (Yamaguchi, "h8 h9 j10 13", OutOfOrder),
        (Soosyrv8, "h8 h9 j10 black i9 9", OutOfOrder),
        (Taraguchi10, "h8 white h9 black j10 white l8", OutsideZone(Within(7))),
        (Taraguchi10, "h8 white h9 black j10 white k8 black m8", OutsideZone(Within(9))),
        (Taraguchi10, "h8 white h9 black j10 white k8 black l8 white pass", EarlyPass),
    ];
    for (rule, words, reason) in refused {
        assert_eq!(play(rule, words).err(), Some(reason), "{words}");
    }
    assert!(play(Rif, "h8 h9 h10 white g9 ?i8 ?g8 g8 a1 pass").is_ok());
    assert!(play(Free, "pass").is_ok() && play(Swap, "a1 b2 c3 black pass").is_ok());
}

#[test]
fn offers_clash_by_the_symmetry_of_the_stones() {
    for (three, fourth, clashing) in [
        ("h8 h9 h10", "h11", "g8 i8"),
        ("h8 h9 h10", "g9", "i8 i10"),
        ("h8 h9 h7", "h6", "g7 g8 i7 i8"),
        ("h8 i9 j10", "k11", "h9 i8"),
        ("h8 h9 j10", "i9", "g8"),
    ] {
        let (first, _) = clashing.split_at(2);
        let clashes = |other: &Point| {
            let offered = play(Rif, &format!("{three} white {fourth} ?{first} ?{other}"));
            offered.err() == Some(SameShape(first.parse().unwrap()))
        };
        let mut found: Vec<Point> = (Game::new(RuleSet::RENJU).board().points())
            .filter(clashes)
            .collect();
        found.sort();
        let found: Vec<String> = found.iter().map(Point::to_string).collect();
        assert_eq!(found.join(" "), clashing);
    }
}

#[test]
fn it_tells_what_is_still_to_come() {
    for (rule, words, may_swap, offers_due) in [
        (Rif, "", true, Some(2)),
        (Rif, "h8 h9 j10 white", false, Some(2)),
        (Yamaguchi, "h8 h9 j10", true, None),
        (Yamaguchi, "h8 h9 j10 5", true, Some(5)),
        (Soosyrv8, "h8 h9 j10 white", true, None),
        (Soosyrv8, "h8 h9 j10 white a1 1 black ?a2", false, Some(1)),
        (Soosyrv8, "h8 h9 j10 white a1 1 black ?a2 a2", false, None),
        (Taraguchi10, "h8 white h9 black j10 white k8", true, None),
    ] {
        let (opening, _) = play(rule, words).unwrap();
        let told = (opening.may_swap(), opening.offers_due());
        assert_eq!(told, (may_swap, offers_due), "{words}");
    }
}

#[test]
fn each_rule_has_a_name_and_suits_its_usual_board() {
    for &rule in OpeningRule::ALL {
        assert_eq!(OpeningRule::from_name(rule.name()), Some(rule));
        assert!(rule.suits(rule.usual_rules().unwrap_or(RuleSet::GOMOKU)));
        assert_eq!(rule.suits(RuleSet::TIC_TAC_TOE), rule == Free);
    }
    let even = RuleSet::new(Rule::Freestyle, 20).unwrap();
    let on_even = OpeningRule::ALL.iter().filter(|it| it.suits(even));
    assert!(on_even.eq(&[Free, Swap2, Swap, FirstMoveSwap]));
}

/// Every act that the game would take or that names a choice, and some that are off the board.
fn every_act(game: &Game) -> Vec<Act> {
    let words = ["black", "white", "two", "offers", "z30"];
    let choices = (words.into_iter().filter_map(Choice::from_word))
        .chain((0..20).map(Choice::Declare))
        .chain(game.board().points().map(Choice::Offer));
    let moves = game.legal_points().map(Move::Place).chain([Move::Pass]);
    (choices.map(Act::Choose).chain(moves.map(Act::Move))).collect()
}

fn play_at_random(rule: OpeningRule, rules: RuleSet, rng: &mut ChaCha8Rng) {
    let (mut opening, mut game) = (Opening::new(rule), Game::new(rules));
    for _ in 0..20 {
        if opening.to_act().is_none() {
            assert!(opening.seat_of(Side::Black).is_some() && opening.offers().is_empty());
            assert_eq!(opening.stones(), game.moves().len());
            return;
        }
        let allowed = opening.acts(game.board());
        for act in every_act(&game) {
            let mut tried = opening.clone();
            let is_taken = tried.apply(act, game.board()).is_ok();
            assert_eq!(is_taken, allowed.contains(&act), "{act} in {opening:?}");
            assert_eq!(is_taken, tried != opening);
        }
        let act = *allowed.choose(rng).expect("there is always a way on");
        opening.apply(act, game.board()).unwrap();
        match act {
            Act::Move(made) => assert_eq!(game.play(made), Ok(None)),
            Act::Choose(Choice::Offer(point)) => game.check(point).unwrap(),
            _ => {}
        }
    }
    panic!("{rule:?} does not end");
}

#[test]
fn every_rule_ends_on_every_board_that_suits_it_and_allows_no_illegal_step() {
    let mut rng = ChaCha8Rng::seed_from_u64(16);
    for &opening in OpeningRule::ALL {
        for rule in [Rule::Freestyle, Rule::Standard, Rule::Renju] {
            let boards = rule.sizes().filter_map(|it| RuleSet::new(rule, it).ok());
            for rules in boards.filter(|&it| opening.suits(it)) {
                play_at_random(opening, rules, &mut rng);
            }
        }
    }
}

#[test]
fn the_smallest_board_has_room_for_the_most_offers_after_any_four_moves() {
    let rules = RuleSet::new(Rule::Renju, Yamaguchi.least_size()).unwrap();
    let mut tried = 0;
    for named in wuziqi_rules::NamedOpening::ALL {
        let (mut opening, mut game) = (Opening::new(Yamaguchi), Game::new(rules));
        for point in named.moves(rules.size()).unwrap() {
            opening.apply(point.into(), game.board()).unwrap();
            game.play(point).unwrap();
        }
        for _declare_the_most_and_swap in 0..2 {
            let last = opening.acts(game.board()).pop().unwrap();
            opening.apply(last, game.board()).unwrap();
        }
        for fourth in game.legal_points() {
            let (mut opening, mut game) = (opening.clone(), game.clone());
            opening.apply(fourth.into(), game.board()).unwrap();
            game.play(fourth).unwrap();
            for offer in game.legal_points().map(Choice::Offer) {
                opening.apply(Act::Choose(offer), game.board()).ok();
            }
            assert_eq!(opening.offers().len(), 12, "{named} {fourth}");
            tried += 1;
        }
    }
    assert_eq!(tried, 26 * 78);
}
