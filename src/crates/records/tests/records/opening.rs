//! The steps of an opening rule in a record.

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use wuziqi_records::{Editor, ReadOptions, Record, read, write_sgf};
use wuziqi_rules::{Act, Game, Opening, OpeningRule, Point, Rule, RuleSet, Side, Symmetry};

fn from_sgf(text: &str) -> Record {
    read(text.as_bytes(), &ReadOptions::default())
        .unwrap()
        .record
}

fn record_of(rule: Rule, moves: &str) -> Record {
    let mut game = Game::new(RuleSet::new(rule, 15).unwrap());
    for word in moves.split_whitespace() {
        game.play(word.parse::<Point>().unwrap()).unwrap();
    }
    Record::from_game(&game)
}

/// The rule, each step after its move number, and how many stones are placed under the rule.
fn told(record: &Record) -> String {
    let Some(log) = record.opening(record.end()) else {
        return String::new();
    };
    let steps = log.steps().iter();
    let steps: String = steps.map(|(at, step)| format!(" {at}:{step}")).collect();
    let known = if log.rule().is_some() { "" } else { "?" };
    format!("{}{known}{steps} /{}", log.rule_name(), log.stones())
}

#[test]
fn every_rule_comes_back_from_sgf_at_each_step() {
    let mut rng = ChaCha8Rng::seed_from_u64(16);
    for &rule in OpeningRule::ALL.iter().cycle().take(100) {
        let (mut opening, mut game) = (Opening::new(rule), Game::new(RuleSet::RENJU));
        let mut acts = Vec::new();
        loop {
            let mut record = Record::from_game(&game);
            record.set_opening(rule, acts.iter().copied());
            let record = from_sgf(&write_sgf(&record));
            assert_eq!(record.opening_acts(), Ok((rule, acts.clone())));
            let Some(&act) = opening.acts(game.board()).choose(&mut rng) else {
                let stones = record.opening(record.end()).map_or(0, |it| it.stones());
                assert_eq!(stones, opening.stones());
                break;
            };
            opening.apply(act, game.board()).unwrap();
            if let Act::Move(made) = act {
                game.play(made).unwrap();
            }
            acts.push(act);
        }
    }
}

#[test]
fn swap2_is_read_from_its_own_property() {
    let game = |words: &str| {
        from_sgf(&format!(
            "(;SZ[15]WZSWAP[{words}];B[hh];W[ig];B[jh];W[gi];B[hf])"
        ))
    };
    assert_eq!(told(&game("two white")), "swap2 3:two 5:swap /5");
    assert_eq!(told(&game("white")), "swap2 3:stay /3");
    assert_eq!(game("two pink").opening_acts(), Err("WZSWAP"));
}

#[test]
fn a_variation_has_its_own_steps() {
    let mut record = from_sgf("(;SZ[15]WZOPENING[first-move-swap];B[hn]WZSTEPS[swap];W[hh])");
    let other = record.add_move(record.root(), Side::Black, Point::new(0, 0));
    assert_eq!(told(&record), "first-move-swap 1:swap /1");
    assert_eq!(record.opening(other).unwrap().steps(), []);
}

#[test]
fn offers_turn_with_the_board() {
    let mut record = record_of(Rule::Renju, "h8 h9 h7 h6 g8");
    record.set_reported_opening("RIF", "R", "a2");
    let mut editor = Editor::new(record);
    editor.transform(Symmetry::ALL[1]);
    assert_eq!(told(editor.record()), "rif 3:swap 4:h7 4:b1 /5");
}

#[test]
fn nonsense_is_left_out_and_cannot_be_played_on() {
    for (root, steps, fault) in [
        ("WZOPENING[rif]", "z99", "WZSTEPS"),
        ("WZOPENING[rif]", "dance", "WZSTEPS"),
        ("WZOPENING[rif]WZSTEPS[swap]", "", "WZSTEPS"),
        ("WZOPENING[rif-2040]", "", "WZOPENING"),
    ] {
        let record = from_sgf(&format!("(;SZ[15]{root};B[hh]WZSTEPS[{steps}])"));
        assert_eq!(record.opening_acts(), Err(fault));
        assert_eq!(record.opening(record.end()).unwrap().after(1).count(), 0);
    }
    let cramped = from_sgf("(;SZ[5]WZOPENING[long-pro])");
    assert_eq!(cramped.opening_acts(), Err("WZOPENING"));
}

#[test]
fn a_database_tells_part_of_an_opening() {
    use Rule::{Renju, Standard};
    #[rustfmt::skip]
    let reports = [
        (Renju, "RIF", "R", "i8", "rif 3:swap 4:g8 4:i8 /5", true),
        (Renju, "Yamaguchi", "", "-", "yamaguchi 3:unknown /5", true),
        (Renju, "Soosõrv-8", "-+", "I8, a1,g8", "soosyrv-8 3:stay 4:swap 4:g8 4:i8 4:a1 /5", true),
        (Renju, "Taraguchi-10", "R--Rx", "", "taraguchi-10 1:swap 2:stay 3:stay 4:swap 5:unknown /5", true),
        (Renju, "Taraguchi-10", "R-", "a1", "taraguchi-10 1:swap 2:stay 3:unknown 4:offers 4:g8 4:a1 /5", true),
        (Renju, "RIF", "?", "51,h8,p1", "rif 3:unknown /5", false),
        (Renju, "Swap", "R", "i8", "Swap? 0:swap 4:g8 4:i8 /5", true),
        (Renju, "Tarannikov", "-R", "", "Tarannikov? 0:stay 0:swap /0", true),
        (Standard, "Gomoku - Swap", "R", "", "swap 3:swap /3", true),
        (Standard, "Gomoku - Swap 2", "-", "", "swap2 3:stay /3", true),
        (Standard, "Gomoku Pro", "-", "", "pro /3", true),
        (Renju, "Free renju", "", "", "", true),
    ];
    for (rule, name, swaps, not_kept, expected, is_whole) in reports {
        let mut record = record_of(rule, "h8 h9 h7 h6 g8 i9");
        assert_eq!(record.set_reported_opening(name, swaps, not_kept), is_whole);
        assert_eq!(told(&from_sgf(&write_sgf(&record))), expected);
    }
    let mut short = record_of(Renju, "h8 h9");
    short.set_reported_opening("RIF", "R", "i8");
    assert_eq!(told(&short), "rif /5");
}
