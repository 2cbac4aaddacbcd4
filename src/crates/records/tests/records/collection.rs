//! Choosing games of a collection, and finding positions in them.

use proptest::prelude::*;
use wuziqi_records::{
    Collection, Contents, Filter, ReadOptions, Record, read, read_contents, write_sgf,
};
use wuziqi_rules::{Game, Move, Point, Rule, RuleSet, Side, Symmetry};

fn games(text: &str) -> Collection {
    match read_contents(text.as_bytes(), &ReadOptions::default()).unwrap() {
        Contents::Games(games) => games,
        other => panic!("{other:?}"),
    }
}

fn position(moves: &str) -> Game {
    let mut game = Game::new(RuleSet::RENJU);
    for word in moves.split_whitespace() {
        game.play(word.parse().map_or(Move::Pass, Move::Place))
            .unwrap();
    }
    game
}

fn known(games: &Collection, moves: &str) -> String {
    let (all, position) = (games.select(&Filter::default()), position(moves));
    let rows = games.continuations(&all, &position).into_iter().map(|it| {
        let percent = it.tally.percent(position.to_move());
        format!("{} {} {percent:?}", it.next, it.tally.games)
    });
    rows.collect::<Vec<_>>().join(", ")
}

#[test]
fn games_are_chosen_by_their_particulars() {
    let games = games(include_str!("../samples/club.rif"));
    let chosen = |change: &dyn Fn(&mut Filter)| {
        let mut filter = Filter::default();
        change(&mut filter);
        games.select(&filter)
    };
    assert_eq!(chosen(&|it| it.player = "PÕLD, anna".into()), [0, 2]);
    assert_eq!(chosen(&|it| it.player = "pold".into()), [0, 2]);
    assert_eq!(chosen(&|it| it.player = "anna reed".into()), [0; 0]);
    assert_eq!(
        chosen(&|it| (it.player, it.side) = ("林".into(), Some(Side::White))),
        [0, 3]
    );
    assert_eq!(
        chosen(&|it| (it.player, it.opponent) = ("lin".into(), "reed".into())),
        [1, 3]
    );
    assert_eq!(chosen(&|it| it.event = "cup".into()), [0, 1, 3]);
    assert_eq!(chosen(&|it| it.years = Some(2010..=2019)), [2]);
    let rules = games.rules(&chosen(&|_| {}));
    assert_eq!(
        (rules[0].name.as_str(), rules[0].games),
        ("Taraguchi-10", 3)
    );
    assert_eq!(chosen(&|it| it.rule = Some(rules[1].clone())), [2]);
}

#[test]
fn continuations_join_mirror_images_and_score_for_the_side_to_move() {
    let games = games(include_str!("../samples/club.rif"));
    // The game of gomoku is not counted.
    assert_eq!(known(&games, ""), "h8 2 Some(75)");
    assert_eq!(known(&games, "h8"), "h9 2 Some(25)");
    assert_eq!(known(&games, "h8 g8"), "f8 1 Some(100), i8 1 Some(50)");
    assert_eq!(known(&games, "h7 h6 h8 h9"), "i8 1 Some(50)");
    assert_eq!(known(&games, "h8 pass"), "");
}

#[test]
fn any_file_of_several_games_is_a_collection() {
    let text = "(;RU[Renju]PB[A]DT[3.4.2021]XY[kept]RE[W+R];B[hh]C[note](;W[];B[hg])(;W[aa]))\n\
                (;RU[Renju];B[hh];W[hh];B[aa])\n\
                (;RU[Renju]AB[hh][hg]PL[W];W[gg];AE[gg];B[aa])\n\
                (;B[hh]";
    let games = games(text);
    for index in 0..4 {
        let alone = read(
            text.as_bytes(),
            &ReadOptions::default().with_game(index + 1),
        );
        let [ours, alone] =
            [games.open(index), alone].map(|it| it.map(|it| (write_sgf(&it.record), it.notes)));
        assert_eq!(ours, alone);
    }
    assert_eq!(
        games.faults().iter().map(|it| it.0).collect::<Vec<_>>(),
        [1, 3]
    );
    let summary = games.summary(0).unwrap();
    assert_eq!(
        (summary.players, summary.year, summary.moves),
        (["A", ""], Some(2021), 3)
    );
    assert_eq!(known(&games, "h8"), "pass 1 Some(100)");
    assert_eq!(known(&games, "h8 pass"), "h9 1 Some(0)");
    assert_eq!(known(&games, "h9 pass h8"), "i9 1 None");
    assert_eq!(known(&games, "h9 pass h8 g9"), "");
}

#[test]
fn a_game_that_breaks_the_brackets_spoils_no_other() {
    for broken in [";B[hh]", ";B[hh](;W[aa])(;W[bb]", ";B[hh]])"] {
        let games = games(&format!(
            "(;FF[4];B[aa])\n(;FF[4]{broken}\n(;PB[Ann]SZ[15];B[bb])"
        ));
        assert_eq!((games.len(), games.faults().len()), (3, 1), "{broken}");
        assert_eq!(games.summary(2).unwrap().players[0], "Ann");
    }
}

/// Games in the middle of a small board, so that they often meet.
fn crowded_game() -> impl Strategy<Value = Game> {
    prop::collection::vec((1..4_u8, 1..4_u8), 0..7).prop_map(|points| {
        let mut game = Game::new(RuleSet::new(Rule::Freestyle, 5).unwrap());
        for (column, row) in points {
            let _ = game.play(Point::new(column, row));
        }
        game
    })
}

fn turned(game: &Game, moves: usize, symmetry: Symmetry) -> Game {
    let mut turned = Game::new(game.rules());
    for played in game.moves().iter().take(moves) {
        turned
            .play(symmetry.apply(played.point().unwrap(), 5).unwrap())
            .unwrap();
    }
    turned
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_search_agrees_with_comparing_boards(
        played in prop::collection::vec(crowded_game(), 40),
        sought in crowded_game(),
    ) {
        let text: String = played.iter().map(|it| write_sgf(&Record::from_game(it))).collect();
        let (games, moves) = (games(&text), sought.moves().len());
        let having = |position: &Game| -> Vec<usize> {
            let is_it = |game, symmetry| turned(game, position.moves().len(), symmetry).board() == position.board();
            (0..40).filter(|&at| Symmetry::ALL.iter().any(|&it| is_it(&played[at], it))).collect()
        };
        let all = games.select(&Filter::default());
        let (found, expected) = (games.sightings(&all, &sought), having(&sought));
        prop_assert_eq!(&found.iter().map(|it| it.game).collect::<Vec<_>>(), &expected);
        for it in found {
            let matched = turned(&played[it.game], it.moves, it.symmetry);
            prop_assert_eq!(matched.board(), sought.board());
            let (opened, node) = games.open_at(it).unwrap();
            prop_assert_eq!(opened.record.game_at(node).unwrap(), matched);
        }
        let mut going_on = 0;
        for it in games.continuations(&all, &sought) {
            let mut after = sought.clone();
            after.play(it.next).unwrap();
            let there = having(&after).iter().filter(|it| expected.contains(it)).count();
            prop_assert!((1..=there).contains(&it.tally.games));
            going_on += it.tally.games;
        }
        prop_assert_eq!(going_on, expected.iter().filter(|&&it| played[it].moves().len() > moves).count());
    }
}
