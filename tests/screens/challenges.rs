//! The two runs of puzzles, and guessing a winner's moves.

use wuziqi_coach::{Goal, Puzzle};
use wuziqi_engine::Engine;
use wuziqi_rules::{Game, Rule};

use super::puzzles::shown;
use super::rig::Rig;
use crate::model::{GameKind, PuzzleResults, RunKind};

fn at_challenges(rig: &mut Rig) -> &mut Rig {
    rig.choose("Learn").choose("Challenges")
}

fn run(name: &str) -> Rig {
    let mut rig = Rig::start();
    at_challenges(&mut rig).choose(name);
    rig
}

/// Solves the puzzle on screen, and returns it.
fn solve(rig: &mut Rig) -> &'static Puzzle {
    let puzzle = shown(rig);
    rig.moves(&puzzle.solution.to_string()).work();
    while !rig.screen().contains("Here is the next") {
        let game = Game::from_board(rig.scene().board.clone(), puzzle.game.to_move());
        let line = Goal::winning_line(&mut Engine::new(Default::default()), &game, &false.into());
        rig.moves(&line.unwrap()[0].to_string()).work();
    }
    puzzle
}

fn best(rig: &Rig, kind: RunKind) -> u16 {
    rig.again().app.shared.journals.scores.of(kind)
}

#[test]
fn a_run_without_mistakes_gets_harder_ends_at_the_first_and_keeps_the_best_score() {
    let mut rig = run("No-mistakes run");
    let solved: Vec<_> = (0..6).map(|_| solve(&mut rig)).collect();
    assert!(solved[5].rating() > solved[0].rating() + 100);
    assert!(solved.iter().all(|it| it.rule() == Rule::Freestyle));
    assert_eq!(
        best(&rig, RunKind::NoMistakes),
        6,
        "leaving now would lose nothing"
    );
    rig.keys("!")
        .shows("no hints")
        .moves("a1")
        .work()
        .shows("A new best score")
        .shows("You solved 6");
    solve(rig.choose("Run again"));
    rig.moves("a1")
        .work()
        .shows("The run is over")
        .choose("Done")
        .shows("best 6");
    assert_eq!(
        [RunKind::NoMistakes, RunKind::ThreeMinutes].map(|it| best(&rig, it)),
        [6, 0]
    );
    assert_eq!(rig.app.shared.journals.puzzles, PuzzleResults::default());
}

#[test]
fn the_clock_runs_from_the_first_move_and_only_while_the_player_is_to_move() {
    let mut rig = run("Three-minute run");
    solve(rig.wait(500.0).shows("3:00"));
    assert!(rig.wait(30.5).shows("2:30").app.wake_at().is_some());
    rig.moves("a1").wait(500.0).work().shows("2:20").wait(500.0);
    rig.choose("Next puzzle")
        .wait(139.0)
        .shows("0:01")
        .wait(0.5);
    // A Space that was meant for the board does not wipe the score away.
    rig.keys("Space")
        .shows("A new best score")
        .shows("You solved 1 puzzle.");
    assert_eq!(
        (best(&rig, RunKind::ThreeMinutes), rig.app.wake_at()),
        (1, None)
    );
    rig.wait(2.0).choose("Run again").shows("3:00");
}

/// Black makes an open three at move 5, an open four at 7, and five at 9.
const WON_BY_BLACK: &str = "g8 a1 h8 a3 i8 a5 j8 k8 f8";

fn guessing(record: &str) -> Rig {
    let mut rig = Rig::start();
    rig.paste(record).keys("Tab").choose("Guess the moves");
    rig
}

#[test]
fn each_guess_is_scored_and_the_game_goes_on_as_it_was_played() {
    let mut rig = guessing(WON_BY_BLACK);
    rig.shows("You play Black").shows("Guess move 5.");
    assert_eq!(rig.scene().board.stones().count(), 4);
    rig.moves("i8")
        .work()
        .mentions("Yes, i8: +10")
        .mentions("White played a5");
    rig.moves("f8")
        .work()
        .mentions("f8 is at least as good: +10")
        .mentions("Black played j8");
    rig.shows("20 / 20")
        .moves("o15")
        .work()
        .shows("o15 is a")
        .lacks("+10");
    rig.shows("You scored").shows(" / 30").shows("1 / 3");
    assert_eq!(rig.scene().lit.len(), 5);
    rig.choose("Start over")
        .keys("!")
        .moves("i8")
        .work()
        .shows("5 / 10");
    rig.keys("! ! Space").work().shows("5 / 20");
}

#[test]
fn the_winner_is_the_one_that_the_record_names() {
    guessing("(;GM[4]SZ[15]RE[W+R]PW[Ann];B[hh];W[hi];B[ii];W[gg];B[ij];W[ig];B[aa])")
        .shows("You play White")
        .shows("Ann");
}

#[test]
fn a_collection_is_guessed_game_after_game_and_one_without_moves_is_passed_over() {
    let game = |name, moves| format!("(;GM[4]SZ[15]PB[{name}]RE[B+R]{moves})");
    let moves = ";B[hh];W[hi];B[ii]";
    let mut rig = guessing(&[game("Ann", moves), game("Bo", ""), game("Cy", moves)].concat());
    rig.shows("Ann").keys("Tab").choose("Next game").shows("Cy");
    rig.keys("Tab").lacks("Next game");
}

#[test]
fn learn_has_a_game_to_guess_with_or_without_games_of_ones_own() {
    let mut rig = Rig::start();
    at_challenges(&mut rig)
        .choose("In my games")
        .mentions("None of your games has a winner");
    rig.choose("In a new game").work().shows("Guess move");

    let mut rig = Rig::two_players(GameKind::Gomoku);
    rig.moves(WON_BY_BLACK).keys("Esc");
    at_challenges(&mut rig)
        .choose("In my games")
        .shows("Guess move 5.");
    rig.again()
        .choose("My games")
        .keys("Space Tab")
        .choose("Guess the moves")
        .shows("Guess move 5.");
}

/// Shows each screen to the tests of layout.
pub fn tour(show: &mut impl FnMut(&mut Rig)) {
    let mut rig = run("Three-minute run");
    show(rig.moves("a1").work());
    show(rig.choose("Next puzzle").wait(180.0));
    show(rig.keys("Esc"));
    show(guessing(WON_BY_BLACK).moves("o15").work());
}

#[test]
fn a_run_shows_the_five_that_was_missed() {
    let mut rig = run("Three-minute run");
    while !shown(&mut rig)
        .themes()
        .contains(&wuziqi_coach::Theme::Five)
    {
        solve(&mut rig);
    }
    let five = shown(&mut rig).line()[0];
    rig.moves("a1").work().mentions("The five was at");
    assert!(
        rig.mentions(&five.to_string())
            .scene()
            .marks
            .contains_key(&five)
    );
}
