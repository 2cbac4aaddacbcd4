//! The steps of an opening rule in a record.

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use wuziqi_records::{Editor, OpeningStep, ReadOptions, Record, read, write_sgf};
use wuziqi_rules::{
    Act, Choice, Game, Opening, OpeningRule, Point, Referee, Rule, RuleSet, Side, Symmetry,
};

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

#[test]
fn an_opening_entered_step_by_step_is_the_one_that_was_played() {
    let mut rng = ChaCha8Rng::seed_from_u64(26);
    for &rule in OpeningRule::ALL[1..].iter().cycle().take(45) {
        let mut referee = Referee::untimed(rule, RuleSet::RENJU);
        let mut record = Record::new(RuleSet::RENJU);
        record.set_opening_rule(rule);
        while let Some(&act) = (referee.opening().acts(referee.game().board())).choose(&mut rng) {
            match act {
                Act::Move(made) => {
                    _ = record.add_move(record.end(), referee.game().to_move(), made)
                }
                Act::Choose(it) => record.change_opening_steps(record.end(), |all| all.push(it)),
            }
            referee.play(act).unwrap();
            record = from_sgf(&write_sgf(&record));
            let replay = record.replay_opening(record.end()).unwrap();
            assert_eq!(replay.at_node.as_ref(), Some(&referee));
        }
        assert_eq!(record.opening_acts(), Ok((rule, referee.acts().collect())));
    }
}

/// The choices of the main line, a guess in brackets, and whether the line is still under the rule.
fn replayed(record: &Record) -> (String, bool) {
    let replay = record.replay_opening(record.end()).unwrap();
    let words = replay.acts.iter().filter_map(|it| match it.act {
        Act::Choose(choice) if it.is_recorded => Some(choice.to_string()),
        Act::Choose(choice) => Some(format!("({choice})")),
        Act::Move(_) => None,
    });
    (
        words.collect::<Vec<_>>().join(" "),
        replay.at_node.is_some(),
    )
}

#[test]
fn a_replay_fills_in_what_a_database_leaves_out() {
    for (name, swaps, not_kept, choices, is_under_rule) in [
        ("Soosyrv-8", "x+", "a1", "(white) 2 white g8 a1", true),
        ("Yamaguchi", "R", "a1 a2", "3 black g8 a1 a2", true),
        ("RIF", "-", "", "white", false),
    ] {
        let mut record = record_of(Rule::Renju, "h8 h9 h7 h6 g8");
        record.set_reported_opening(name, swaps, not_kept);
        assert_eq!(replayed(&record), (choices.to_owned(), is_under_rule));
    }
    for nodes in [";B[aa]", ";B[hh];AW[aa]", "AB[aa];B[hh]", ";B[hh];B[hg]"] {
        let record = from_sgf(&format!("(;SZ[15]WZOPENING[rif]{nodes})"));
        assert!(!replayed(&record).1, "{nodes}");
    }
}

#[test]
fn editing_steps_keeps_those_of_other_lines_and_a_new_rule_drops_all() {
    let mut record = from_sgf("(;SZ[15]WZSWAP[black];B[hh];W[ig](;B[jh])(;B[aa]))");
    let other = record.children(record.parent(record.end()).unwrap())[1];
    let refused = Choice::Declare(2);
    record.change_opening_steps(other, |all| all.extend([Choice::AddTwo, refused]));
    assert_eq!(told(&record), "swap2 3:swap /3");
    assert_eq!(
        record.opening(other).unwrap().steps(),
        [(3, OpeningStep::AddTwo)]
    );
    record.set_opening_rule(OpeningRule::Swap2);
    assert_eq!(told(&record), "swap2 3:swap /3");
    record.set_opening_rule(OpeningRule::Rif);
    assert!(!write_sgf(&record).contains("WZSTEPS"));
}
