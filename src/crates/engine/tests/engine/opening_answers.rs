//! The answers to the questions of an opening rule.

use wuziqi_engine::{Limits, OpeningAdviser, OpeningAnswer, Score, ScoredLine};
use wuziqi_rules::{Act, Choice, Game, OpeningRule, OpeningRule::*, Point, Referee, RuleSet, Side};

use super::{GO, engine, point};

/// A word is a stone, or with `=` before it a choice.
fn after(rule: OpeningRule, words: &str) -> Referee {
    let mut referee = Referee::untimed(rule, RuleSet::RENJU);
    for word in words.split_whitespace() {
        let act = Act::from_words(&word.replace('=', "choose ")).unwrap();
        referee.play(act).unwrap();
    }
    referee
}

fn searched(referee: &Referee) -> OpeningAnswer {
    let mut engine = engine();
    let analyst =
        &mut |game: &Game, limits: &Limits| engine.search(game, limits, &GO, &mut |_| {}).lines;
    OpeningAdviser::new(analyst).answer(referee, 8_000).unwrap()
}

/// An analyst for whom a position is worth to Black what `worth` says of its fifth move, or of
/// the best one. White's move 4 changes nothing.
fn told(referee: &Referee, worth: fn(Point) -> i32) -> OpeningAnswer {
    let analyst = &mut |game: &Game, limits: &Limits| {
        let fifth = game.moves().get(4).and_then(|it| it.point());
        let line = |point: Point| ScoredLine {
            score: Score::Estimate(match game.to_move() {
                Side::Black => worth(point),
                Side::White => -fifth.map_or(0, worth),
            }),
            moves: vec![point.into()],
        };
        let mut lines: Vec<_> = game.legal_points().map(line).collect();
        lines.sort_by(|a, b| b.score.win_chance().total_cmp(&a.score.win_chance()));
        lines.truncate(limits.lines);
        lines
    };
    OpeningAdviser::new(analyst).answer(referee, 1_000).unwrap()
}

/// 250 on f5, and 100 less for each point further along that row. Other rows lose.
fn along_row_five(at: Point) -> i32 {
    match at.row() == 4 && at.column() >= 5 {
        true => 250 - 100 * i32::from(at.column() - 5),
        false => -900,
    }
}

fn firsts(answer: &OpeningAnswer) -> Vec<Point> {
    let lines = answer.lines().iter();
    lines.map(|line| line.moves[0].point().unwrap()).collect()
}

#[test]
fn the_rule_accepts_the_ten_best_offers_whatever_the_symmetry() {
    for [third, fourth] in [["h10", "h11"], ["h10", "g9"], ["h7", "h6"], ["j10", "i9"]] {
        let words = format!("h8 =white h9 =black {third} =white {fourth} =offers");
        let mut referee = after(Taraguchi10, &words);
        let answer = searched(&referee);
        let chances = answer.lines().iter().map(|line| line.score.win_chance());
        assert!(chances.rev().is_sorted(), "{answer:?}");
        for offer in firsts(&answer) {
            referee.play(Act::Choose(Choice::Offer(offer))).unwrap();
        }
        assert_eq!(referee.opening().offers().len(), 10, "{words}");
    }
}

#[test]
fn offers_and_the_last_swap_have_the_scores_of_the_plain_analysis() {
    let plain = |referee: &Referee, lines| {
        let limits = Limits {
            lines,
            ..Limits::nodes(8_000)
        };
        engine()
            .search(referee.game(), &limits, &GO, &mut |_| {})
            .lines
    };
    let offering = after(Rif, "h8 h9 j10 =white i9");
    assert_eq!(searched(&offering).lines(), plain(&offering, 2));

    let swapping = after(Swap, "h8 h9 i9");
    let OpeningAnswer::Choices(choices) = searched(&swapping) else {
        panic!("a swap is a choice");
    };
    assert_eq!(choices[0].0, Choice::Take(Side::Black));
    assert_eq!(choices[1].1, plain(&swapping, 1)[0].score);
}

#[test]
fn a_number_of_offers_is_worth_its_worst() {
    let choices = |words| match told(&after(Soosyrv8, words), along_row_five) {
        OpeningAnswer::Choices(choices) => choices,
        other => panic!("{other:?}"),
    };
    let (black, white) = (Choice::Take(Side::Black), Choice::Take(Side::White));
    let scores = |first, lead: i32, second| {
        [
            (first, Score::Estimate(lead)),
            (second, Score::Estimate(-lead)),
        ]
    };
    assert_eq!(choices("h8 h9 j10 =white i9 =2"), scores(black, 150, white));
    assert_eq!(choices("h8 h9 j10 =white i9 =6"), scores(white, 250, black));
    let numbers = choices("h8 h9 j10 =white i9");
    assert_eq!(numbers[0], (Choice::Declare(3), Score::Estimate(-50)));
    assert_eq!(numbers[7], (Choice::Declare(8), Score::Estimate(-450)));
}

#[test]
fn the_weakest_offer_is_kept_even_if_it_is_no_candidate() {
    let answer = told(&after(Rif, "h8 h9 j10 =white i9 =f5 =a1"), along_row_five);
    assert_eq!(firsts(&answer), ["a1", "f5"].map(point));
    assert_eq!(answer.lines()[1].score, Score::Estimate(250));
}

#[test]
fn even_stones_are_in_the_zone_and_nearest_to_even() {
    let referee = after(Taraguchi10, "h8 =white h9 =black j10 =white i9 =black");
    let answer = told(&referee, |at| match at.column() {
        0 => 0,
        _ => along_row_five(at) + 10,
    });
    assert!(matches!(answer, OpeningAnswer::EvenStones(_)));
    assert_eq!(firsts(&answer)[..3], ["i5", "h5", "j5"].map(point));
    assert_eq!(answer.lines()[0].score, Score::Estimate(-40));
}

#[test]
fn each_step_that_is_due_has_an_answer_that_the_rule_allows() {
    for (rule, words, is_due) in [
        (Free, "", false),
        (Pro, "", false),
        (Pro, "h8 h9", true),
        (Pro, "h8 h9 h5", false),
        (FirstMoveSwap, "", true),
        (Swap2, "h8", false),
        (Swap2, "h8 h9 a1", true),
        (Taraguchi10, "h8", false),
        (Taraguchi10, "h8 =white", false),
        (Taraguchi10, "h8 =white h9 =black j10 =white", true),
        (Rif, "h8 h9", true),
        (Yamaguchi, "h8 h9 j10", true),
    ] {
        let referee = after(rule, words);
        assert_eq!(
            OpeningAnswer::is_needed(&referee),
            is_due,
            "{rule:?} {words}"
        );
        if is_due {
            let mut stones = firsts(&searched(&referee)).into_iter();
            assert!(stones.all(|it| referee.after(it.into()).is_ok()), "{words}");
        }
    }
}

#[test]
fn an_analyst_that_gives_out_leaves_no_answer() {
    let (mut engine, mut left) = (engine(), 3);
    let analyst = &mut |game: &Game, limits: &Limits| {
        left -= 1;
        let lines = engine.search(game, limits, &GO, &mut |_| {}).lines;
        if left > 0 { lines } else { Vec::new() }
    };
    let referee = after(Rif, "h8 h9 j10");
    assert_eq!(OpeningAdviser::new(analyst).answer(&referee, 1_000), None);
}
