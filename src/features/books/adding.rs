//! The task that a position is to have in a book. The solver tries each meanwhile.

use std::convert::Infallible;

use ratatui::layout::Rect;
use wuziqi_coach::{PROBLEM_NODES, ProblemSolution, solve_problem};
use wuziqi_records::{Problem, Task};
use wuziqi_rules::Game;

use super::shelf::Shelf;
use crate::features::{Context, Lane, Route, Screen, Shared};
use crate::ui::board::Scene;
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::{Binding, Canvas, Command, List, Nav};

/// The first that is proved is suggested.
const TASKS: [Task; 8] = [
    Task::Fours,
    Task::Threats,
    Task::Defend,
    Task::Win,
    Task::ThreatsIn(3),
    Task::Stones(3),
    Task::Stones(4),
    Task::Stones(5),
];
/// For each task, so that all are tried in a few seconds.
const NODES: u64 = PROBLEM_NODES / 10;

pub(super) struct TaskList {
    problem: Problem,
    /// For each task so far.
    solutions: Vec<ProblemSolution>,
    /// Once the player has moved in it.
    list: Option<List>,
}

impl TaskList {
    pub fn new(position: &Game, title: String) -> Self {
        Self {
            problem: Problem {
                title,
                ..Problem::new(position, Task::Win)
            },
            solutions: Vec::new(),
            list: None,
        }
    }

    fn with_task(&self, task: Task) -> Problem {
        let problem = self.problem.clone();
        Problem { task, ..problem }
    }

    fn list(&self) -> List {
        let proved = self.solutions.iter().position(ProblemSolution::is_proved);
        self.list.unwrap_or(List::at(proved.unwrap_or_default()))
    }

    /// Tries the next task, if one is left.
    fn solve(&self, cx: &mut Context<Self>) {
        if let Some(&task) = TASKS.get(self.solutions.len()) {
            let problem = self.with_task(task);
            cx.cancel();
            cx.think(Lane::Foreground, move |_, stop, _| {
                solve_problem(&problem, NODES, stop)
            });
        }
    }
}

impl Screen for TaskList {
    type Action = Infallible;
    type Reply = ProblemSolution;

    fn keys(&self, _: &Shared) -> &'static [Binding<Infallible>] {
        Binding::LIST
    }

    fn enter(&mut self, cx: &mut Context<Self>) {
        self.solve(cx);
    }

    fn reply(&mut self, solution: ProblemSolution, cx: &mut Context<Self>) {
        self.solutions.push(solution);
        self.solve(cx);
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Infallible>> {
        let list = self.list();
        let row = self.list.insert(list).navigate(nav, TASKS.len())?;
        if let Some(&ProblemSolution::Broken(why)) = self.solutions.get(row) {
            cx.refuse(cx.look.words().broken(why));
        } else {
            cx.go(Route::Back);
            cx.open(Shelf::to_add(vec![self.with_task(TASKS[row])]));
        }
        None
    }

    fn act(&mut self, action: Infallible, _: &mut Context<Self>) {
        match action {}
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        let (look, game) = (canvas.look, &self.problem.game);
        let (words, selected) = (look.words(), self.list().selected(TASKS.len()));
        let mut page = Page::new(look, area, Scene::of(game));
        page.top.turn(game);
        page.top.text(&look.label("books-ask-task"), Tone::Dim);
        for (row, task) in TASKS.into_iter().enumerate() {
            let sign = match self.solutions.get(row) {
                None => "",
                Some(ProblemSolution::Unknown) => "?",
                Some(ProblemSolution::Broken(_)) => "-",
                Some(_) => "✓",
            };
            (page.top).entry(row, row == selected, words.problem_task(task), sign);
        }
        if !shared.messages.write(&mut page.bottom) {
            page.bottom
                .text(&words.problem_terms(TASKS[selected]), Tone::Plain);
            let state = self
                .solutions
                .get(selected)
                .map(|it| words.solution_state(it));
            page.bottom
                .text(&state.unwrap_or(look.label("books-checking")), Tone::Dim);
        }
        page.form()
            .draw(canvas, [look.label("books-add-title"), String::new()]);
    }
}
