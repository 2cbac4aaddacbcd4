//! A problem of a book. It is solved in the background, which tells whether it is broken.

use std::rc::Rc;
use std::sync::atomic::AtomicBool;

use wuziqi_coach::{
    Hint, Judgement, PROBLEM_NODES, ProblemSolution, Proof, Prospect, explain, judge_problem,
    solve_problem_from,
};
use wuziqi_engine::Engine;
use wuziqi_rules::{Game, Move, Point};

use super::judge_view;
use super::open_book::OpenBook;
use crate::features::ExerciseAction::{self, Custom, StartOver, StepThrough, Undo};
use crate::features::{
    Attempt, ExerciseContext, ExerciseReply, ExerciseScreen, Judge, Lane, Phase, Route,
    ScreenRequest, Shared,
};
use crate::model::{Answered, BookProblem, Exercise, ProblemState, Report};
use crate::tr;
use crate::ui::Command::Own;
use crate::ui::board::Scene;
use crate::ui::look::{Look, Tone};
use crate::ui::page::Page;
use crate::ui::{Advice, Common, Item, available, fitted};

/// In columns.
const WIDEST_TITLE: usize = 30;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    Solution,
    Study,
    Next,
}

pub(super) enum Reply {
    /// Of the problem as it is set.
    Solved(ProblemSolution),
    /// Of the position on the board.
    Help(Help, ProblemSolution),
    Judged(Option<Judgement>),
}

/// How much of the solution is wanted.
#[derive(Clone, Copy)]
pub(super) enum Help {
    Hint,
    Solution,
}

pub(super) struct ProblemJudge {
    asked: BookProblem,
    /// With none, it is one of a series.
    book: Option<Rc<OpenBook>>,
    /// Of the problem as it is set, once the solver has answered.
    solution: Option<ProblemSolution>,
    is_entered: bool,
    /// The first success, miss or hint decides it.
    result: Option<Answered>,
    /// After a miss, the days until it comes back.
    days_away: Option<i32>,
}

type Try = Attempt<Judgement>;

/// The rest of the problem's own solution, if `game` has followed it.
fn known_line<'a>(solution: &'a ProblemSolution, game: &Game) -> &'a [Move] {
    match solution {
        ProblemSolution::Win(line) => line.strip_prefix(game.moves()).unwrap_or_default(),
        _ => &[],
    }
}

impl ProblemJudge {
    pub fn screen(asked: BookProblem, book: Option<Rc<OpenBook>>) -> ExerciseScreen<Self> {
        let attempt = Attempt::on_a_stone(asked.position.clone());
        let judge = Self {
            asked,
            book,
            solution: None,
            is_entered: false,
            result: None,
            days_away: None,
        };
        ExerciseScreen::new(judge, attempt)
    }

    /// Does `work` on another thread, once the problem is solved: nothing is wrong in a broken one.
    fn with_solution(
        &self,
        cx: &mut ExerciseContext<Self>,
        work: impl FnOnce(&mut Engine, &ProblemSolution, &AtomicBool) -> Reply + Send + 'static,
    ) {
        let (task, start) = (self.asked.task, self.asked.position.clone());
        let known = self.solution.clone();
        cx.cancel();
        cx.think(Lane::Foreground, move |engine, stop, tell| {
            let solve = || solve_problem_from(task, &start, PROBLEM_NODES, stop);
            let solution = known.unwrap_or_else(solve);
            let solved = ExerciseReply::Custom(Reply::Solved(solution.clone()));
            if matches!(solution, ProblemSolution::Broken(_)) {
                return solved;
            }
            tell(solved);
            ExerciseReply::Custom(work(engine, &solution, stop))
        });
    }

    fn is_broken(&self) -> bool {
        matches!(self.solution, Some(ProblemSolution::Broken(_)))
    }

    fn defences(&self) -> &[Point] {
        match &self.solution {
            Some(ProblemSolution::Defences(points)) => points,
            _ => &[],
        }
    }

    fn keep(&self, state: ProblemState, cx: &mut ExerciseContext<Self>) {
        let id = self.asked.id();
        cx.record(|it| &mut it.books, move |it| it.set_state(id, state));
        self.book.iter().for_each(|book| book.shelve(cx));
    }

    /// Records the result, unless there already is one.
    fn record(&mut self, answered: Answered, cx: &mut ExerciseContext<Self>) {
        if self.result.is_none() {
            self.result = Some(answered);
            let state = match answered {
                Answered::Right => ProblemState::Solved,
                Answered::Helped | Answered::Wrong => ProblemState::Missed,
            };
            self.keep(state, cx);
            let exercise = Exercise::Problem(self.asked.clone());
            cx.report(Report {
                exercise: Some(exercise.clone()),
                themes: Vec::new(),
                answered,
                difficulty: None,
            });
            let card = (cx.journals.schedule.waiting()).find(|it| it.0.is_same(&exercise));
            self.days_away = card.map(|(_, due)| (due - cx.today).get_days());
        }
    }

    fn find_help(&mut self, help: Help, attempt: &mut Try, cx: &mut ExerciseContext<Self>) {
        attempt.hint = Some(Advice::Searching);
        let (task, game) = (self.asked.task, attempt.game.clone());
        self.with_solution(cx, move |_, solution, stop| {
            let rest = match known_line(solution, &game) {
                _ if game.moves().is_empty() => solution.clone(),
                [] => solve_problem_from(task, &game, PROBLEM_NODES, stop),
                line => ProblemSolution::Win(line.to_vec()),
            };
            Reply::Help(help, rest)
        });
    }

    /// Only help that is given counts as a miss.
    fn give_help(
        &mut self,
        help: Help,
        solution: ProblemSolution,
        attempt: &mut Try,
        cx: &mut ExerciseContext<Self>,
    ) {
        attempt.hint = None;
        let (line, proof) = match solution {
            ProblemSolution::Win(line) => {
                let proof = Proof::WinsIn(line.len().div_ceil(2));
                (line, Some(proof))
            }
            ProblemSolution::Defences(points) => (vec![points[0].into()], None),
            ProblemSolution::Broken(_) | ProblemSolution::Unknown => {
                return cx.say("book-no-solution", Tone::Accent);
            }
        };
        self.record(Answered::Helped, cx);
        match help {
            Help::Solution => attempt.phase = Phase::GivenUp(line),
            Help::Hint => {
                attempt.hint = line.first().map(|&next| {
                    Advice::Clue(Hint {
                        next,
                        reason: explain(&attempt.game, next),
                        proof,
                        prospect: Prospect::Holds,
                    })
                });
            }
        }
    }

    fn apply(&mut self, judgement: Judgement, attempt: &mut Try, cx: &mut ExerciseContext<Self>) {
        match &judgement {
            Judgement::AsPuzzle(assessment) => attempt.follow_assessment(assessment, cx),
            Judgement::NotAFour | Judgement::NoThreat | Judgement::TooFewStones => {
                attempt.phase = Phase::Wrong(Vec::new());
            }
            &Judgement::Stopped(reply) => attempt.phase = Phase::Wrong(vec![reply]),
            Judgement::Doubtful(_) | Judgement::Undecided => attempt.undo(cx),
        }
        if attempt.is_wrong() {
            self.record(Answered::Wrong, cx);
        } else if attempt.is_solved() {
            self.record(Answered::Right, cx);
        }
        attempt.verdict = Some(judgement);
    }

    fn go_on(&self, cx: &mut ExerciseContext<Self>) {
        let Some(book) = &self.book else {
            return cx.go_on();
        };
        cx.go(Route::Back);
        let next = book.next(Some(self.asked.number - 1), cx);
        match next.and_then(|index| book.asked(index)) {
            Some(asked) => cx.open(Self::screen(asked, Some(Rc::clone(book)))),
            None => cx.say("book-finished", Tone::Good),
        }
    }

    fn next_label(&self) -> &'static str {
        match self.book {
            Some(_) => "item-next-unsolved",
            None => "course-go-on",
        }
    }
}

impl Judge for ProblemJudge {
    type Verdict = Judgement;
    type Action = Action;
    type Reply = Reply;

    fn judge(&mut self, next: Move, attempt: &mut Try, cx: &mut ExerciseContext<Self>) {
        let Some(before) = attempt.play(next, cx) else {
            return;
        };
        let task = self.asked.task;
        self.with_solution(cx, move |engine, solution, stop| {
            let tried = (next, known_line(solution, &before));
            Reply::Judged(judge_problem(
                engine,
                (task, &before),
                tried,
                PROBLEM_NODES,
                stop,
            ))
        });
    }

    fn enter(&mut self, cx: &mut ExerciseContext<Self>) {
        if !std::mem::replace(&mut self.is_entered, true) {
            self.with_solution(cx, |_, _, _| Reply::Judged(None));
        }
    }

    fn can_hint(&self, attempt: &Try) -> bool {
        attempt.can_help() && !self.is_broken()
    }

    fn find_hint(&mut self, attempt: &mut Try, cx: &mut ExerciseContext<Self>) {
        self.find_help(Help::Hint, attempt, cx);
    }

    fn choices(&self, attempt: &Try, look: Look) -> Vec<Item<ExerciseAction<Action>>> {
        if self.is_broken() {
            let next = (true, Own(Custom(Action::Next)), self.next_label());
            return available(
                look,
                [next, (true, Own(Custom(Action::Study)), "item-study")],
            );
        } else if !attempt.is_finished() {
            return Vec::new();
        }
        let (is_wrong, is_given_up) = (attempt.is_wrong(), attempt.is_given_up());
        let has_line = attempt.line().len() > 1;
        #[rustfmt::skip]
        let items = [
            (is_wrong, Own(Undo), "item-try-again"),
            (is_wrong, Own(ExerciseAction::Hint), Advice::item(attempt.hint.as_ref())),
            (is_wrong && has_line, Own(StepThrough("line-refutation")), "item-refutation"),
            (is_wrong, Own(Custom(Action::Solution)), "item-show-solution"),
            (is_given_up && has_line, Own(StepThrough("puzzle-solution")), "item-step-through"),
            (is_given_up, Own(Undo), "item-play-it"),
            (true, Own(Custom(Action::Next)), self.next_label()),
            (attempt.is_solved(), Own(StartOver), "item-start-over"),
            (!is_wrong, Own(Custom(Action::Study)), "item-study"),
        ];
        available(look, items)
    }

    fn menu(&self, attempt: &Try, shared: &Shared) -> Vec<Item<ExerciseAction<Action>>> {
        #[rustfmt::skip]
        let items = [
            (self.can_hint(attempt), Own(ExerciseAction::Hint), Advice::item(attempt.hint.as_ref())),
            (self.can_hint(attempt), Own(Custom(Action::Solution)), "item-show-solution"),
            (attempt.moves_made() > 0, Own(Undo), "item-undo"),
            (true, Own(Custom(Action::Next)), self.next_label()),
            (true, Own(Custom(Action::Study)), "item-study"),
            (true, Common::Help.into(), "item-help"),
        ];
        available(shared.look, items)
    }

    fn act(&mut self, action: Action, attempt: &mut Try, cx: &mut ExerciseContext<Self>) {
        match action {
            Action::Solution if !self.can_hint(attempt) => {}
            Action::Solution => {
                attempt.prepare_for_help(cx);
                self.find_help(Help::Solution, attempt, cx);
            }
            Action::Study => {
                let title = format!("{} {}", self.asked.book, self.asked.number);
                cx.visit(ScreenRequest::Study(attempt.game.clone(), title));
            }
            Action::Next => self.go_on(cx),
        }
    }

    fn reply(&mut self, reply: Reply, attempt: &mut Try, cx: &mut ExerciseContext<Self>) {
        match reply {
            Reply::Judged(Some(judgement)) => self.apply(judgement, attempt, cx),
            Reply::Judged(None) => {}
            Reply::Help(help, solution) => self.give_help(help, solution, attempt, cx),
            Reply::Solved(solution) => {
                self.solution = Some(solution);
                if self.is_broken() {
                    attempt.start_over(cx);
                    self.keep(ProblemState::Broken, cx);
                    let exercise = Exercise::Problem(self.asked.clone());
                    cx.record(|it| &mut it.schedule, move |it| it.forget(&exercise));
                }
            }
        }
    }

    fn title(&self, _: &Try, look: Look) -> [String; 2] {
        let number = tr!(look.language, "book-number", number = self.asked.number);
        [
            number,
            fitted(&self.asked.book, WIDEST_TITLE).trim_end().to_owned(),
        ]
    }

    fn scene(&self, attempt: &Try) -> Scene {
        judge_view::scene(attempt)
    }

    fn answers(&self, attempt: &Try) -> Vec<Point> {
        let line = self
            .solution
            .as_ref()
            .map(|it| known_line(it, &attempt.game));
        let next = line.and_then(|line| line.first()?.point());
        self.defences().iter().copied().chain(next).collect()
    }

    fn write_task(&self, page: &mut Page, attempt: &Try) {
        judge_view::write_task(page, attempt, &self.asked, self.solution.as_ref());
    }

    fn write_feedback(&self, page: &mut Page, attempt: &Try, may_speak: bool) {
        if !attempt.show_hint(page, may_speak) && may_speak {
            let task = self.asked.task;
            judge_view::write_feedback(
                &mut page.bottom,
                attempt,
                task,
                self.defences(),
                self.days_away,
            );
        }
    }
}
