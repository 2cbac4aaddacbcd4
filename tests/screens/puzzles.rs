//! Solving a puzzle: its words, its verdicts, its help and the rating.

use std::fs;

use wuziqi_coach::{
    Assessment, Attack, Goal, Merit, Puzzle, Reason, Theme, ThreatKind, explain, explain_line,
    threats,
};
use wuziqi_engine::Engine;
use wuziqi_rules::{Game, Move, Point, Rule};

use super::rig::Rig;
use super::saving::in_folder_of;
use crate::locale::Language;
use crate::model::{PUZZLES, Rating, after, puzzle_number};

/// A new player's run, at the first puzzle.
pub fn at_puzzles() -> Rig {
    let mut rig = Rig::start();
    enter(&mut rig);
    rig
}

pub fn enter(rig: &mut Rig) -> &mut Rig {
    rig.choose("Learn").choose("Puzzles")
}

/// The easiest puzzle of gomoku that is no lesson, and of which this holds.
fn find(holds: impl Fn(&Puzzle) -> bool) -> &'static Puzzle {
    let is_plain = |it: &Puzzle| it.lesson.is_none() && it.rule() != Rule::Renju;
    PUZZLES.iter().find(|it| is_plain(it) && holds(it)).unwrap()
}

pub fn at(rated: &Puzzle) -> Rig {
    let mut rig = at_puzzles();
    rig.keys("Tab").choose("All puzzles");
    rig.keys(&puzzle_number(rated).to_string()).keys("Space");
    rig
}

/// The puzzle whose position is on screen.
pub fn shown(rig: &mut Rig) -> &'static Puzzle {
    let board = &rig.scene().board;
    let found = PUZZLES.iter().find(|it| it.game.board() == board);
    found.expect("a puzzle is shown")
}

#[track_caller]
pub fn is_at(rig: &mut Rig, number: usize) -> &mut Rig {
    assert_eq!(puzzle_number(shown(rig.shows("Puzzle ·"))), number);
    rig
}

fn play(rig: &mut Rig, point: Point) -> &mut Rig {
    rig.moves(&point.to_string()).work()
}

fn solved(rig: &Rig, rated: &Puzzle) -> Option<bool> {
    rig.again().app.shared.journals.puzzles.solved(rated.id())
}

#[test]
fn a_solved_puzzle_raises_the_rating_and_the_next_follows() {
    let mut rig = at_puzzles();
    is_at(&mut rig, 1)
        .lacks(&PUZZLES.len().to_string())
        .shows("Win in 1")
        .shows("Make five");
    let start = Rating::default();
    let end = start.after(PUZZLES[0].rating().into(), 1.0).value().round();
    play(&mut rig, PUZZLES[0].line()[0])
        .shows("Solved")
        .shows(&format!("{end} (+{})", end - start.value()));
    is_at(enter(&mut rig.again()), 2).shows(&end.to_string());
    is_at(rig.keys("Space"), 2);
    rig.keys("Tab").choose("All puzzles").shows("1 ✓");
}

#[test]
fn a_wrong_move_is_refuted_and_only_the_first_try_counts() {
    let mut rig = at_puzzles();
    rig.moves("a1")
        .work()
        .shows("Not this one")
        .lacks("+0")
        .mentions("A first lesson costs no points.");
    rig.mentions("That does not make five.");
    let ratings = rig.app.shared.journals.puzzles.ratings();
    play(rig.choose("Try again"), PUZZLES[0].line()[0])
        .shows("Solved")
        .mentions("It counts once");
    assert_eq!(solved(&rig, &PUZZLES[0]), Some(false));

    rig.keys("Tab").choose("All puzzles").keys("Space");
    play(rig.shows("not rated"), PUZZLES[0].line()[0]).lacks("(+");
    assert_eq!(solved(&rig, &PUZZLES[0]), Some(true));
    assert_eq!(rig.app.shared.journals.puzzles.ratings(), ratings);
}

#[test]
fn a_miss_lowers_the_rating_once_the_teaching_puzzles_are_behind() {
    at(find(|it| it.line().len() == 1))
        .moves("a1")
        .work()
        .shows("Not this one")
        .shows("(-");
}

#[test]
fn results_from_the_last_release_make_the_rating_and_the_file_keeps_its_format() {
    let mut rig = in_folder_of("78056c3");
    let first = Rating::default().after(PUZZLES[0].rating().into(), 1.0);
    // The second result is a miss at a puzzle that teaches.
    let ratings = rig.app.shared.journals.puzzles.ratings();
    assert_eq!(ratings, [first.value()]);
    is_at(enter(&mut rig), 3)
        .shows(&first.value().round().to_string())
        .keys("!");
    let [a, b, c] = [0, 1, 2].map(|index| PUZZLES[index].id());
    assert_eq!(
        fs::read_to_string(rig.home.path().join("puzzles.toml")).unwrap(),
        format!("results = [[{a}, true], [{b}, false], [{c}, false]]\nversion = 1\n")
    );
}

#[test]
fn a_result_of_a_puzzle_that_is_not_in_the_set_is_not_rated() {
    let rig = Rig::start();
    let results = "version = 1\nresults = [[1, true]]\n";
    fs::write(rig.home.path().join("puzzles.toml"), results).unwrap();
    let progress = &rig.again().app.shared.journals.puzzles.clone();
    assert!(progress.solved(1) == Some(true) && progress.ratings().is_empty());
}

#[test]
fn a_win_in_one_refuses_anything_but_five_without_thinking() {
    let mut rig = at_puzzles();
    rig.moves("g9").mentions("That does not make five.");
    rig.work().lacks("quicker").shows("Try again");
}

#[test]
fn a_slower_win_gets_another_try_that_still_counts() {
    // A four that is blocked only puts off the open four.
    let second_four = |rated: &Puzzle| {
        let game = &rated.game;
        let is_four = |&it: &Point| explain(game, it) == Reason::Makes(Attack::Four);
        let is_safe = (threats(game.board()).iter()).all(|it| it.side == game.to_move());
        let keeps_the_three = |four: Point| {
            let then = after(game, &[four.into()]);
            let block = *threats(then.board()).first()?.answers.first()?;
            let left = threats(after(&then, &[block.into()]).board());
            let are_ours = left.iter().all(|it| it.side == game.to_move());
            (are_ours && !left.is_empty()).then_some(four)
        };
        let mut fours = game.legal_points().filter(is_four);
        fours.find_map(keeps_the_three).filter(|_| is_safe)
    };
    let rated = find(|it| it.line().len() == 3 && second_four(it).is_some());
    let mut rig = at(rated);
    play(&mut rig, second_four(rated).unwrap()).mentions("That wins, but there is a quicker way.");
    assert_eq!(rig.scene().board, *rated.game.board());
    assert_eq!(solved(&rig, rated), None);
    play(&mut rig, rated.line()[0]).mentions("Now make five");
    let game = Game::from_board(rig.scene().board.clone(), rated.game.to_move());
    let five = game
        .legal_points()
        .find(|&it| game.board().winning_line(it, game.to_move()).is_some());
    play(&mut rig, five.unwrap()).shows("Solved").shows("(+");
}

#[test]
fn after_a_wrong_move_a_hint_lights_the_shape_and_then_gives_the_move() {
    let rated = find(|it| it.themes() == [Theme::BlockFour]);
    let (mut rig, answer) = (at(rated), rated.line()[0]);
    assert!(rig.scene().marks.is_empty());
    rig.moves("a1")
        .work()
        .mentions(&format!("makes five at {answer}"));
    rig.choose("Hint").mentions("has a four");
    assert_eq!(rig.scene().board, *rated.game.board());
    let lit = rig.scene().marks.clone();
    assert!(lit.len() == 4 && !lit.contains_key(&answer));
    rig.moves("a1").work().choose("Hint: show the move");
    assert_eq!(rig.cursor(), answer.to_string());
    rig.keys("Space").work().shows("Solved");
}

#[test]
fn hints_lead_all_the_way_through_a_win_and_cost_the_result() {
    let rated = find(|it| it.goal == Goal::WinByFours(4));
    let mut rig = at(rated);
    for _ in 0..4 {
        rig.lacks("Theme").keys("!").work().keys("! Space").work();
    }
    rig.shows("Solved").mentions("Continuous fours").shows("(-");
    assert_eq!(solved(&rig, rated), Some(false));
}

#[test]
fn a_long_solution_is_cut_and_the_rest_is_one_step_further() {
    let rated = find(|it| it.goal == Goal::WinByFours(7));
    let (mut rig, stones) = (at(rated), rated.game.board().stones().count());
    rig.keys("Tab")
        .choose("Show the solution")
        .mentions("The board shows the first 7 of its 13 moves.");
    assert_eq!(rig.scene().board.stones().count(), stones + 7);
    rig.choose("See it move by move").shows("13").keys("Esc");
    rig.choose("Play it yourself");
    assert_eq!(rig.scene().board.stones().count(), stones);
    assert_eq!(solved(&rig, rated), Some(false));
}

#[test]
fn the_solution_goes_on_from_the_moves_that_were_right() {
    let rated = find(|it| it.goal == Goal::WinByFours(4));
    let mut rig = at(rated);
    let stones = play(&mut rig, rated.line()[0])
        .scene()
        .board
        .stones()
        .count();
    rig.keys("Tab").choose("Show the solution").work();
    assert_eq!(rig.scene().board.stones().count(), stones + 5);
    assert!(!rig.scene().lit.is_empty(), "the line ends in five");
}

#[test]
fn a_defence_says_how_many_answers_it_has_and_takes_each() {
    let only = find(|it| it.defences().len() == 1);
    at(only)
        .shows("Find the only defence")
        .mentions("only one move");
    let rated = find(|it| it.defences().len() == 2);
    let &[one, other] = rated.defences() else {
        unreachable!()
    };
    let mut rig = at(rated);
    rig.lacks("only").mentions("Two moves stop it");
    play(&mut rig, other).mentions(&format!("{one} works too"));
    play(rig.keys("u"), one).shows("Solved");
    rig.keys("u Tab").choose("Show the solution");
    rig.mentions(&format!("Defend at {one} or {other}"));
}

#[test]
fn a_task_is_in_the_words_of_chinese_players() {
    let mut rig = at(&PUZZLES[5]);
    rig.app.shared.look.language = Language::SimplifiedChinese;
    rig.shows("黑先").shows("3 手胜（VCF）");
}

#[test]
fn the_words_of_each_lesson_are_true_of_its_position() {
    use Attack::*;
    let lessons = PUZZLES.iter().map_while(|it| Some((it, it.lesson?)));
    for (rated, lesson) in lessons {
        let (game, answer) = (&rated.game, rated.line()[0]);
        let line: Vec<Move> = rated.line().iter().map(|&point| point.into()).collect();
        let own = explain_line(game, &line).into_iter().step_by(2);
        let made = own.filter_map(|step| match step.reason {
            Reason::Makes(attack) => Some(attack),
            _ => None,
        });
        let made: Vec<_> = made.collect();
        // Whether a side has such a threat with the answer in it, and its stones touch.
        let is_solid = |side, kind| {
            let mut all = threats(game.board()).into_iter();
            let threat =
                all.find(|it| (it.side, it.kind) == (side, kind) && it.answers.contains(&answer))?;
            let reach = |a: &Point, b: &Point| {
                (a.column().abs_diff(b.column())).max(a.row().abs_diff(b.row()))
            };
            let pairs =
                (threat.stones.iter()).flat_map(|a| threat.stones.iter().map(|b| reach(a, b)));
            Some(usize::from(pairs.max()?) + 1 == threat.stones.len())
        };
        let (us, them) = (game.to_move(), game.to_move().opponent());
        let (words, holds) = match lesson {
            Theme::Five => (
                "four in a row, and one end is free",
                is_solid(us, ThreatKind::Four) == Some(true),
            ),
            Theme::BlockFour => (
                "Black has four stones in a line, with one gap",
                is_solid(them, ThreatKind::Four) == Some(false),
            ),
            Theme::OpenFour => (
                "three in a row, open at both ends",
                is_solid(us, ThreatKind::OpenThree) == Some(true) && made == [OpenFour],
            ),
            Theme::DoubleFour => ("two fours at once", made == [DoubleFour]),
            Theme::FourThree => ("a four and an open three", made == [FourThree, OpenFour]),
            Theme::DoubleThree => ("two open threes", made == [DoubleThree, OpenFour]),
            Theme::ContinuousFours => (
                "one four after another, until one makes an open three as well",
                matches!(&made[..], [Four, fours @ .., FourThree, OpenFour]
                    if fours.iter().all(|&it| it == Four)),
            ),
            Theme::ContinuousThreats => (
                "open three too. Start with one",
                matches!(made[..], [OpenThree, .., DoubleThree | FourThree, OpenFour]),
            ),
            other => panic!("no lesson teaches {other:?}"),
        };
        assert!(holds, "{words:?} is false of {rated}: {made:?}");
        at(rated).mentions(words);
    }
}

#[test]
fn the_undo_key_works_once_a_puzzle_move_has_its_verdict() {
    let mut rig = at_puzzles();
    rig.moves("a1").work().shows("Not this one");
    let start = PUZZLES[0].game.board();
    assert_eq!(rig.keys("u").scene().board, *start);
    play(&mut rig, PUZZLES[0].line()[0])
        .shows("Solved")
        .keys("u")
        .lacks("Solved");
}

#[test]
fn a_space_too_many_on_the_way_to_a_puzzle_plays_no_move() {
    let rated = find(|it| {
        let board = it.game.board();
        board.is_free(board.centre())
    });
    let mut rig = at(rated);
    assert_eq!(rig.keys("Space").scene().board, *rated.game.board());
}

#[test]
fn a_forced_foul_is_named_when_black_cannot_block() {
    let is_short_foul =
        |it: &&Puzzle| it.themes().contains(&Theme::ForcedFoul) && it.line().len() == 3;
    let rated = PUZZLES.iter().find(is_short_foul).unwrap();
    let mut rig = at(rated);
    rig.keys("Tab").choose("Skip");
    play(&mut rig, rated.solution).mentions("Black may not block at");
}

#[test]
fn a_move_that_is_tried_twice_gets_one_verdict() {
    let mut rig = at_puzzles();
    let point = "h7".parse().unwrap();
    let first = play(&mut rig, point).mentions("Try again").screen();
    assert_eq!(play(rig.choose("Try again"), point).screen(), first);
}

#[test]
fn a_refutation_is_one_sentence_and_a_few_moves_however_long_the_loss() {
    // The title of a freestyle puzzle says "five or more".
    let rated = find(|it| matches!(it.goal, Goal::Defend(8..)) && it.rule() == Rule::Standard);
    let (mut rig, stones) = (at(rated), rated.game.board().stones().count());
    let is_wrong_block = |it: &Point| {
        !rated.defences().contains(it) && matches!(explain(&rated.game, *it), Reason::Blocks(..))
    };
    let wrong = rated.game.legal_points().find(is_wrong_block).unwrap();
    play(&mut rig, wrong)
        .shows("Not this one")
        .shows("That ")
        .lacks(" more");
    assert!((2..=6).contains(&(rig.scene().board.stones().count() - stones)));
}

#[test]
fn a_four_that_leads_nowhere_is_called_that() {
    let lone_four = |rated: &Puzzle| {
        let is_lone = |&it: &Point| {
            let assessed = || {
                rated.goal.assess(
                    &mut Engine::new(Default::default()),
                    &rated.game,
                    it.into(),
                    &false.into(),
                )
            };
            explain(&rated.game, it) == Reason::Makes(Attack::Four)
                && matches!(assessed(), Some(Assessment::Wrong { loses: false, .. }))
        };
        rated.game.legal_points().find(is_lone)
    };
    let rated = find(|it| it.themes() == [Theme::FourThree] && lone_four(it).is_some());
    play(&mut at(rated), lone_four(rated).unwrap()).mentions("That makes a four, but");
}

#[test]
fn every_solution_says_what_it_leads_to() {
    for rated in PUZZLES
        .iter()
        .filter(|it| it.defences().is_empty())
        .step_by(7)
    {
        let line: Vec<Move> = rated.line().iter().map(|&point| point.into()).collect();
        assert_ne!(
            Merit::of_win(&rated.game, &line),
            Merit::Wins(None),
            "{rated}"
        );
    }
    let mut rig = at(find(|it| {
        it.themes() == [Theme::FourThree] && it.line().len() == 5
    }));
    rig.keys("Tab").choose("Show the solution");
    rig.mentions("has to block the four, and the three wins.");
}
