//! The problems of a player's own books, which come with no solution and may have none.

mod allowance;
mod judge;
mod mine;
mod search;
mod solve;

pub use self::{
    judge::{Judgement, judge_problem, moves_allowed},
    mine::{Chance, chances},
    solve::{Broken, PROBLEM_NODES, ProblemSolution, solve_problem, solve_problem_from},
};
