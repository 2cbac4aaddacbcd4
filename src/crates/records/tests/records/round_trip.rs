//! What a writer writes, the reader reads back; and what it cannot write, it says.

use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use wuziqi_records::{
    NodeId, Omission, ReadOptions, Record, SgfFile, WriteError, limits, write_link, write_moves,
    write_psq, write_sgf,
};
use wuziqi_rules::{Game, Move, Point, Rule, RuleSet, Side};

fn open(text: &str) -> Record {
    wuziqi_records::read(text.as_bytes(), &ReadOptions::default())
        .unwrap()
        .record
}

fn rule_sets() -> impl Strategy<Value = RuleSet> {
    let rule = prop::sample::select(
        &[
            Rule::TicTacToe,
            Rule::Freestyle,
            Rule::Standard,
            Rule::Renju,
        ][..],
    );
    rule.prop_flat_map(|rule| {
        rule.sizes()
            .prop_map(move |size| RuleSet::new(rule, size).unwrap())
    })
}

fn pick(game: &Game, index: Index) -> Option<Point> {
    let legal: Vec<_> = game.legal_points().collect();
    (!legal.is_empty()).then(|| *index.get(&legal))
}

fn games() -> impl Strategy<Value = Game> {
    (rule_sets(), prop::collection::vec(any::<Index>(), 1..40)).prop_map(|(rules, picks)| {
        let mut game = Game::new(rules);
        for index in picks {
            if let Some(point) = pick(&game, index) {
                game.play(point).unwrap();
            }
        }
        game
    })
}

fn trees() -> impl Strategy<Value = Record> {
    let step = (
        any::<Index>(),
        any::<Index>(),
        0..10,
        "[]\\[\\\\():; a棋\n]{0,8}",
    );
    (games(), prop::collection::vec(step, 0..20)).prop_map(|(game, steps)| {
        let start = Game::from_board(game.board().clone(), game.to_move());
        let mut record = Record::from_game(&start);
        let mut nodes = vec![record.root()];
        for (parent, point, pass, text) in steps {
            let parent = *parent.get(&nodes);
            let game = record.game_at(parent).unwrap();
            if let Some(point) = pick(&game, point) {
                let next = if pass == 0 { Move::Pass } else { point.into() };
                nodes.push(record.add_move(parent, game.to_move(), next));
            }
            record.set_property(parent, if pass < 5 { "C" } else { "XY" }, &text);
        }
        record
    })
}

fn same_below(a: &Record, x: NodeId, b: &Record, y: NodeId) -> bool {
    let children = a.children(x).iter().zip(b.children(y));
    a.game_at(x) == b.game_at(y)
        && ["C", "XY"]
            .iter()
            .all(|name| a.property(x, name) == b.property(y, name))
        && a.children(x).len() == b.children(y).len()
        && children.into_iter().all(|(&x, &y)| same_below(a, x, b, y))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn sgf_keeps_the_whole_tree(record in trees()) {
        let again = open(&write_sgf(&record));
        prop_assert!(same_below(&record, record.root(), &again, again.root()));
    }

    #[test]
    fn psq_keeps_the_game(game in games()) {
        let written = write_psq(&Record::from_game(&game)).unwrap();
        let again = open(&written.content);
        prop_assert_eq!((again.game_at(again.end()).unwrap(), written.omissions), (game, vec![]));
    }

    #[test]
    fn a_move_list_keeps_the_moves_and_owns_up_to_the_rest(game in games()) {
        let written = write_moves(&Record::from_game(&game)).unwrap();
        let again = open(&written.content);
        prop_assert_eq!(again.moves(), game.moves());
        prop_assert_eq!(written.omissions.is_empty(), again.rules() == game.rules());
    }
}

#[test]
fn sgf_keeps_what_it_does_not_understand() {
    let sgf = "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Yamaguchi]5A[aa][bb]\n;B[hh]LB[aa:x\\:y]\n(;W[ii])\n(;W[hh])\n(;W[]C[\u{1}]))\n";
    assert_eq!(write_sgf(&open(sgf)), sgf);
}

#[test]
fn sgf_is_written_valid_however_it_was_read() {
    for (loose, valid) in [
        ("C[one][two]", "C[one\ntwo]"),
        ("C[a\\\\]TR[aa]C[b]TR[bb][aa]", "C[a\\\\\nb]TR[aa][bb]"),
        ("N[a]N[][b]N[a]", "N[a, b]"),
        ("XY[1]V[2]XY[1]V[3]", "XY[1][1]V[2]"),
        ("DO[]GB[1]BM[1]GW[2]", "BM[1]GW[2]"),
        ("DO[]DO[]", "DO[]"),
    ] {
        let written = write_sgf(&open(&format!("(;;B[hh]{loose})")));
        assert!(written.ends_with(&format!(";B[hh]{valid})\n")), "{written}");
    }
}

#[test]
fn psq_keeps_times_and_names() {
    let psq = "Piskvorky 20x20, 11:11, 0\r\n1,2,30\r\none.zip\r\ntwo.zip\r\n-1\r\n";
    assert_eq!(write_psq(&open(psq)).unwrap().content, psq);
}

#[test]
fn flat_formats_say_what_they_leave_out() {
    let record = open("(;SZ[9]RU[Renju]PB[x]AB[aa]AW[bb];B[cc]C[why](;W[dd])(;W[ee]))");
    let written = write_moves(&record).unwrap();
    assert_eq!(written.content, "a9 b8 c7 d6\n");
    use Omission::*;
    assert_eq!(
        written.omissions,
        [Variations, Comments, Properties, SetUpAsMoves, Size, Rule]
    );
    for sgf in ["(;AB[aa][bb])", "(;W[aa])", "(;AB[aa]PL[B])"] {
        assert_eq!(
            write_moves(&open(sgf)),
            Err(WriteError::NotAlternating),
            "{sgf}"
        );
    }
    assert_eq!(write_psq(&open("h8 pass")), Err(WriteError::Pass));
}

#[test]
fn playing_on_adds_a_variation_that_can_become_the_main_line() {
    let mut record = open("h8 i9 j10");
    let first = record.main_line()[1];
    let point = |text: &str| text.parse::<Point>().unwrap();
    assert_eq!(
        record.add_move(first, Side::White, point("i9")),
        record.main_line()[2]
    );
    let other = record.add_move(first, Side::White, point("a1"));
    record.promote(other);
    assert_eq!((record.end(), record.move_number(other)), (other, 2));
    assert!(write_sgf(&record).contains("(;W[ao])\n(;W[ig];B[jf])"));
    record.truncate(first);
    assert_eq!(record.moves(), [point("h8").into()]);
}

#[test]
fn a_link_reads_back_and_says_what_it_loses() {
    use Omission::{MovesAsSetUp, Rule, Turn};
    let lfz = "https://lfz084.github.io/renju/renju.html#";
    let gomocalc = "https://www.gomocalc.com/#/";
    for (text, site, data, lost) in [
        ("h8 i9 j10", gomocalc, "h8i9j10", &[][..]),
        ("(;RU[Renju];B[hh])", gomocalc, "h8", &[Rule]),
        ("(;SZ[9];B[aa];W[ii])", lfz, "A15I7&&&9&0", &[]),
        ("(;AB[aa][bb]AW[cc];B[dd])", lfz, "D12&B14A15&C13&15&0", &[]),
        ("h8 pass i9 j10", lfz, "I9J10&H8&&15&0", &[MovesAsSetUp]),
        (
            "(;AB[aa];W[bb];B[cc])",
            lfz,
            "C13&A15&B14&15&0",
            &[MovesAsSetUp],
        ),
        ("(;AB[aa]PL[B])", lfz, "&A15&&15&0", &[Turn]),
    ] {
        let record = open(text);
        let link = write_link(&record).unwrap();
        assert_eq!(
            (&link.content, &*link.omissions),
            (&format!("{site}{data}"), lost)
        );
        let [game, again] = [record, open(&link.content)].map(|it| it.game_at(it.end()).unwrap());
        assert!(game.board().stones().eq(again.board().stones()), "{text}");
        assert_eq!(game.to_move() != again.to_move(), lost.contains(&Turn));
    }
    // Gomocalc would show these on 15×15.
    for text in [
        "s19 pass",
        "19x19 j10 k11",
        "5x5 a1",
        "(;SZ[19]AB[aa];W[bb])",
    ] {
        assert_eq!(write_link(&open(text)), Err(WriteError::NoLink), "{text}");
    }
    assert_eq!(write_link(&open("(;)")), Err(WriteError::NoMoves));
}

#[test]
fn no_sgf_is_written_that_would_be_refused() {
    let mut file = SgfFile::default();
    let record = open("(;)");
    let written = (0..=limits::GAMES).take_while(|_| file.push(&record).is_ok());
    assert_eq!(written.count(), limits::GAMES);
    assert_eq!(
        file.into_text().len(),
        limits::GAMES * write_sgf(&record).len()
    );
}
