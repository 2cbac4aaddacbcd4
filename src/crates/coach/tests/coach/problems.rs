//! The problems of a book: solved by their task, judged only on proof, and found in games.

use std::sync::atomic::AtomicBool;

use wuziqi_coach::{
    Assessment, Broken, Judgement, PROBLEM_NODES, ProblemSolution, chances, judge_problem,
    moves_allowed, solve_problem,
};
use wuziqi_engine::{Engine, Options};
use wuziqi_records::{Problem, ReadOptions, Task, read};
use wuziqi_rules::{Game, Move, Point, Side};

static NEVER: AtomicBool = AtomicBool::new(false);
const NO_WIN: ProblemSolution = ProblemSolution::Broken(Broken::NoWin);
/// Black's `e5` makes a four and an open three.
const FOUR_THREE: &str = "b5,c5,d5,e3,e4/a5,i9,i1";
/// Black's `e5` makes two open threes.
const TWO_THREES: &str = "c5,d5,e3,e4/i9,i1,a9";

fn game(text: &str) -> Game {
    let options = ReadOptions::default().with_size(9);
    let record = read(text.as_bytes(), &options).unwrap().record;
    record.game_at(record.end()).unwrap()
}

/// With Black to move.
fn problem(stones: &str, task: Task) -> Problem {
    Problem::new(
        &Game::from_board(game(stones).board().clone(), Side::Black),
        task,
    )
}

fn solve(stones: &str, task: Task) -> ProblemSolution {
    solve_problem(&problem(stones, task), PROBLEM_NODES, &NEVER)
}

fn at(point: &str) -> Move {
    point.parse::<Point>().unwrap().into()
}

fn judge(task: Task, game: &Game, attempt: Move, nodes: u64) -> Judgement {
    let engine = &mut Engine::new(Options::default());
    judge_problem(engine, (task, game), (attempt, &[]), nodes, &NEVER).unwrap()
}

fn first_move(stones: &str, task: Task, attempt: &str) -> Judgement {
    judge(
        task,
        &problem(stones, task).game,
        at(attempt),
        PROBLEM_NODES,
    )
}

#[test]
fn each_task_is_solved_at_its_count_and_broken_below_it() {
    for (stones, enough, too_few) in [
        (FOUR_THREE, Task::Stones(3), Task::Stones(2)),
        (TWO_THREES, Task::Stones(3), Task::Stones(2)),
        (TWO_THREES, Task::Threats, Task::Fours),
        (TWO_THREES, Task::ThreatsIn(2), Task::ThreatsIn(1)),
    ] {
        assert!(matches!(solve(stones, enough), ProblemSolution::Win(_)));
        assert_eq!(solve(stones, too_few), NO_WIN, "{too_few:?}");
    }
    let over = solve("a1,b1,c1,d1,e1/a9,b9", Task::Win);
    assert_eq!(over, ProblemSolution::Broken(Broken::GameOver));
}

#[test]
fn the_judge_accepts_each_move_of_a_solution_to_the_five() {
    for (stones, task) in [
        (FOUR_THREE, Task::Fours),
        (FOUR_THREE, Task::ThreatsIn(1)),
        (TWO_THREES, Task::ThreatsIn(2)),
        (TWO_THREES, Task::Stones(3)),
        (TWO_THREES, Task::Threats),
        (TWO_THREES, Task::Win),
    ] {
        let mut game = problem(stones, task).game;
        while game.outcome().is_none() {
            let solution = wuziqi_coach::solve_problem_from(task, &game, PROBLEM_NODES, &NEVER);
            let ProblemSolution::Win(line) = solution else {
                panic!("{task:?} after {:?}", game.moves());
            };
            let judgement = judge(task, &game, line[0], PROBLEM_NODES);
            game.play(line[0]).unwrap();
            match judgement {
                Judgement::AsPuzzle(Assessment::Right { reply, .. }) => drop(game.play(reply)),
                other => assert_eq!(other, Judgement::AsPuzzle(Assessment::Solved)),
            }
        }
        assert_eq!(game.winner(), Some(Side::Black));
    }
}

#[test]
fn a_move_outside_the_task_gets_its_reason() {
    assert_eq!(
        first_move(FOUR_THREE, Task::Fours, "e2"),
        Judgement::NotAFour
    );
    assert_eq!(
        first_move(FOUR_THREE, Task::Fours, "f5"),
        Judgement::Stopped(at("e5"))
    );
    assert_eq!(
        first_move(TWO_THREES, Task::Threats, "h8"),
        Judgement::NoThreat
    );
    assert_eq!(
        first_move(TWO_THREES, Task::Stones(3), "h8"),
        Judgement::TooFewStones
    );
    let loses = first_move("b5,c5,d5,e3,e4/a5,c8,d8,e8", Task::Threats, "e2");
    assert!(matches!(
        loses,
        Judgement::AsPuzzle(Assessment::Wrong { loses: true, .. })
    ));
}

#[test]
fn a_run_of_fours_is_one_move_and_a_forced_block_is_none() {
    let task = Task::ThreatsIn(3);
    let mut game = problem("a1,b1,c1,a3,b3,c3,e6,f6/a9,b9,c9", task).game;
    let mut left_after = |own, reply| {
        game.play(at(own)).unwrap();
        game.play(at(reply)).unwrap();
        moves_allowed(task, &game)
    };
    assert_eq!(left_after("d1", "e1"), Some(2));
    assert_eq!(left_after("d3", "e3"), Some(2));
    assert_eq!(left_after("g6", "d9"), Some(1));
    assert_eq!(left_after("e9", "h6"), Some(1));
}

/// `h8` prepares double threes at `j8` and `h5`, and no one stone stops both.
#[test]
fn a_win_with_few_stones_may_begin_with_no_threat() {
    let judge = |task| first_move("15x15\ni8,j10,j11,h6,e5,f5/a15", task, "h8");
    assert_eq!(judge(Task::Threats), Judgement::NoThreat);
    assert!(matches!(
        judge(Task::Stones(4)),
        Judgement::AsPuzzle(Assessment::Right { moves_left: 3, .. })
    ));
}

#[test]
fn too_few_nodes_break_no_problem_and_fault_no_move() {
    for task in [Task::Threats, Task::ThreatsIn(2), Task::Stones(4)] {
        let problem = problem(TWO_THREES, task);
        for nodes in [0, 30, 100] {
            assert_ne!(solve_problem(&problem, nodes, &NEVER), NO_WIN);
            let judgement = judge(task, &problem.game, at("e5"), nodes);
            assert_eq!(judgement, Judgement::AsPuzzle(Assessment::Unproved));
        }
        let stopped = solve_problem(&problem, PROBLEM_NODES, &true.into());
        assert_eq!(stopped, ProblemSolution::Unknown);
    }
    // Nothing is forced here, so the search has only an estimate.
    let estimate = first_move("e5/d4", Task::Win, "a1");
    assert!(matches!(estimate, Judgement::Doubtful(_)), "{estimate:?}");
}

#[test]
fn a_defence_is_solved_by_the_moves_that_hold() {
    let four = "a5,i9/b5,c5,d5,e5";
    let block = ProblemSolution::Defences(vec!["f5".parse().unwrap()]);
    assert_eq!(solve(four, Task::Defend), block);
    assert_eq!(
        first_move(four, Task::Defend, "f5"),
        Judgement::AsPuzzle(Assessment::Solved)
    );
    let broken = |stones| solve(stones, Task::Defend);
    assert_eq!(
        broken("a1,i9/b5,c5,d5,e5"),
        ProblemSolution::Broken(Broken::NoDefence)
    );
    assert_eq!(
        broken("a1,i9/e5,a9"),
        ProblemSolution::Broken(Broken::NoThreat)
    );
}

#[test]
fn a_game_gives_its_missed_win_once_and_not_the_win_that_was_played() {
    let found = |moves| {
        let chances = chances(&game(moves), &NEVER).into_iter();
        chances
            .map(|it| (it.moves, it.problem.task))
            .collect::<Vec<_>>()
    };
    // White leaves a four, and Black leaves the five to be blocked.
    let missed = found("b5 a5 c5 i9 d5 i1 e5 a9 a1 f5");
    assert_eq!(missed, [(7, Task::Defend), (8, Task::Fours)]);
    assert_eq!(found("b5 a5 c5 i9 d5 i1 e5 a9 f5"), [(7, Task::Defend)]);
    assert_eq!(found("b5 a5 c5 i9 d5 i1 e5 f5"), []);
}
