use std::{collections::HashSet, sync::atomic::AtomicBool, time::Duration};

use wuziqi_engine::{
    Clock, GomokuLevel, Level, OpeningTurn,
    lab::{Book, canonical},
};
use wuziqi_rules::{Act, Choice, Game, NamedOpening, Opening, OpeningRule, Point, Rule, RuleSet};

use crate::{GO, STOP, engine, played, point};

fn level(number: u8) -> Level {
    Level::Number(GomokuLevel::new(number).unwrap())
}

#[derive(Clone)]
struct Table {
    opening: Opening,
    game: Game,
}

impl Table {
    fn new(rule: OpeningRule, rules: RuleSet) -> Self {
        let (opening, game) = (Opening::new(rule), Game::new(rules));
        Self { opening, game }
    }

    /// `words` are stones and choices, with `?` before an offer.
    fn after(rule: OpeningRule, words: &str) -> Self {
        let mut table = Self::new(rule, rule.usual_rules().unwrap_or(RuleSet::GOMOKU));
        for word in words.split_whitespace() {
            let choice = || Choice::from_word(word.trim_start_matches('?')).map(Act::Choose);
            table.take(Act::from_words(word).or_else(choice).unwrap());
        }
        table
    }

    #[track_caller]
    fn take(&mut self, act: Act) {
        self.opening.apply(act, self.game.board()).unwrap();
        if let Act::Move(made) = act {
            self.game.play(made).unwrap();
        }
    }

    fn turn(&self, number: u8, seed: u64, stop: &AtomicBool) -> OpeningTurn {
        engine().opening_turn(&self.opening, &self.game, level(number), seed, None, stop)
    }

    /// The first act of its turn under a few seeds, in words.
    fn first_acts(&self, number: u8) -> HashSet<String> {
        let first = |seed| self.turn(number, seed, &GO).acts[0].to_string();
        (0..4).map(first).collect()
    }
}

#[test]
fn a_whole_legal_turn_follows_from_any_step_of_any_rule_on_any_board() {
    for (&rule, seed) in OpeningRule::ALL[1..].iter().zip(0..) {
        let smallest = RuleSet::new(Rule::Standard, rule.least_size()).unwrap();
        for rules in [RuleSet::RENJU, RuleSet::GOMOKU, smallest] {
            let mut table = Table::new(rule, rules);
            let mut step = seed;
            while let Some(seat) = table.opening.to_act() {
                for (number, stop) in [(1, &GO), (10, &STOP)] {
                    let (turn, mut tried) = (table.turn(number, seed, stop), table.clone());
                    assert_eq!(turn, table.turn(number, seed, stop));
                    assert!(turn.nodes < 50_000, "{rule:?} {turn:?}");
                    for act in turn.acts {
                        assert_eq!(tried.opening.to_act(), Some(seat));
                        tried.take(act);
                    }
                    assert_ne!(tried.opening.to_act(), Some(seat), "{rule:?} {rules:?}");
                }
                // The way on is a stranger's, and not the engine's own.
                let acts = table.opening.acts(table.game.board());
                step = step * 5 + 3;
                table.take(acts[(step >> 1) as usize % acts.len()]);
            }
            assert_eq!(table.turn(1, seed, &GO), OpeningTurn::default());
        }
    }
}

#[test]
fn it_takes_the_better_colour() {
    for (rule, words, colour) in [
        (OpeningRule::Swap2, "j10 a1 k11", "black"),
        (OpeningRule::Swap, "a1 h8 o1", "white"),
        (OpeningRule::FirstMoveSwap, "h8", "black"),
        (OpeningRule::FirstMoveSwap, "a1", "white"),
        (OpeningRule::Rif, "h8 i9 i7", "black"),
        (OpeningRule::Rif, "h8 i9 f6", "white"),
        // One position, and the number of offers decides.
        (OpeningRule::Soosyrv8, "h8 h9 h10 white i9 1", "black"),
        (OpeningRule::Soosyrv8, "h8 h9 h10 white i9 8", "white"),
    ] {
        let expected = [format!("choose {colour}")].into();
        assert_eq!(Table::after(rule, words).first_acts(6), expected, "{words}");
    }
}

#[test]
fn it_makes_ten_offers_only_after_a_fourth_move_that_cannot_bear_them() {
    let ways = |words| Table::after(OpeningRule::Taraguchi10, words).first_acts(6);
    let offers = "choose offers".to_owned();
    assert_eq!(
        ways("h8 white i9 black i7 white e11"),
        [offers.clone()].into()
    );
    assert!(!ways("h8 white h9 black h10 white i9").contains(&offers));
}

#[test]
fn it_keeps_the_offer_that_is_worst_for_black() {
    for offers in ["?i8 ?a1", "?a1 ?i8"] {
        let table = Table::after(OpeningRule::Rif, &format!("h8 h9 i9 white g7 {offers}"));
        assert_eq!(table.first_acts(5), ["a1".to_owned()].into());
    }
}

#[test]
fn it_offers_its_best_moves_in_the_book_and_out_of_it() {
    // With White's stone so far off, a good fifth move is all but a win.
    let far = Table::after(OpeningRule::Rif, "h8 h9 i8 white a1");
    for act in far.turn(6, 1, &GO).acts {
        let mut game = far.game.clone();
        let Act::Choose(Choice::Offer(offer)) = act else {
            panic!("{act} is no offer");
        };
        game.play(offer).unwrap();
        let limits = wuziqi_engine::Limits::nodes(10_000);
        let report = engine().search(&game, &limits, &GO, &mut |_| {});
        assert!(report.score().unwrap().win_chance() < 0.1, "{offer}");
    }
    let known = Table::after(OpeningRule::Rif, "h8 h9 h10 white i9");
    let (turn, ranking) = (known.turn(10, 1, &GO), Book::embedded().get(&known.game));
    let best = ranking.unwrap().into_iter().take(2);
    let offer = |(point, _)| Act::Choose(Choice::Offer(point));
    assert_eq!((turn.acts, turn.nodes), (best.map(offer).collect(), 0));
}

#[test]
fn it_names_more_offers_where_black_is_better() {
    let named = |words| {
        Table::after(OpeningRule::Yamaguchi, words)
            .turn(9, 1, &GO)
            .acts
    };
    assert_eq!(named("h8 i9 f6"), [Act::Choose(Choice::Declare(1))]);
    assert!(matches!(
        named("h8 i9 i7")[..],
        [Act::Choose(Choice::Declare(4..=8))]
    ));
}

#[test]
fn it_opens_with_variety_and_a_strong_level_shuns_the_lopsided() {
    let opened = |number| -> Vec<_> {
        let open = |seed| {
            let mut table = Table::after(OpeningRule::Rif, "");
            let turn = table.turn(number, seed, &GO);
            turn.acts.into_iter().for_each(|act| table.take(act));
            NamedOpening::of(&table.game).unwrap()
        };
        (0..60).map(open).collect()
    };
    let won = |all: &[NamedOpening]| all.iter().filter_map(|it| it.winner_under_rif()).count();
    let (weak, strong) = (opened(1), opened(10));
    assert!(
        strong.iter().collect::<HashSet<_>>().len() >= 8,
        "{strong:?}"
    );
    assert!(2 * won(&strong) < won(&weak), "{strong:?} {weak:?}");
}

#[test]
fn the_answer_to_the_centre_varies_under_pro() {
    let table = Table::after(OpeningRule::Pro, "h8");
    let answer = |seed| {
        let mut table = table.clone();
        table.take(table.turn(7, seed, &GO).acts[0]);
        canonical(table.game.board()).0
    };
    assert!((0..10).map(answer).collect::<HashSet<_>>().len() > 1);
}

#[test]
fn a_turn_keeps_to_its_nodes_and_a_short_clock_to_fewer() {
    let Table { opening, game } = Table::after(OpeningRule::Swap2, "");
    let nodes = |number, clock| {
        let turn = engine().opening_turn(&opening, &game, level(number), 1, clock, &GO);
        assert_eq!(turn.acts.len(), 3);
        turn.nodes
    };
    let (remaining, increment) = (Duration::from_secs(1), Duration::ZERO);
    assert!((15_000..=31_000).contains(&nodes(6, None)));
    assert!(
        nodes(
            10,
            Some(Clock {
                remaining,
                increment
            })
        ) < 15_000
    );
}

#[test]
fn the_book_has_every_named_opening_and_ten_fifth_moves_for_each_fourth() {
    for opening in NamedOpening::ALL {
        let stones = opening.moves(15).unwrap().map(|stone| stone.to_string());
        let game = played(RuleSet::RENJU, &stones.join(" "));
        for (fourth, _) in Book::embedded().get(&game).unwrap() {
            let mut game = game.clone();
            game.play(fourth).unwrap();
            let fifths = Book::embedded().get(&game).unwrap();
            assert!(fifths.len() == 10 && fifths.is_sorted_by_key(|&(_, score)| -score));
        }
    }
}

fn moves_of(game: &Game, strength: Level) -> HashSet<Point> {
    let choose = |seed| engine().choose_move(game, strength, seed, None, &GO, &mut |_| {});
    (0..12).filter_map(|seed| choose(seed)?.point()).collect()
}

#[test]
fn plain_renju_starts_on_the_centre_at_every_strength() {
    let others = [Level::Easy, Level::Hard, Level::Perfect];
    for strength in (1..=10).map(level).chain(others) {
        let game = Game::new(RuleSet::RENJU);
        assert_eq!(moves_of(&game, strength), [point("h8")].into());
    }
}

#[test]
fn a_first_stone_in_the_corner_is_answered_in_the_open() {
    let game = played(RuleSet::GOMOKU, "a1");
    assert!(!moves_of(&game, level(5)).contains(&point("b2")));
    assert!(moves_of(&game, level(3)).iter().all(|it| it.row() <= 1));
}
