//! The engine's part of a study: what is remembered, live candidates, a solver, and the defences
//! against a threat.

mod answers;
mod host;
mod keep;
mod keys;
mod memory;
mod remembered;
mod replies;
mod rows;
mod survey;
mod table;
mod view;
mod work;

use std::time::Duration;

use wuziqi_positions::Known;
use wuziqi_rules::{Game, Move};

use self::answers::Questions;
pub(super) use self::keys::tables as short_cuts;
use self::memory::Memory;
pub(super) use self::replies::Reply;
use self::rows::Row;
use self::survey::Survey;
use self::work::{Task, Work};
use super::Study;
use super::action::AnalysisAction as Action;
use crate::features::{ScreenRequest, Shared};
use crate::model::MOST_CANDIDATES;
use crate::tr;
use crate::ui::look::Tone;
use crate::ui::{Command, Heading, List, Nav, Spot, slide};

type Context<'a> = crate::features::Context<'a, Study>;

/// Nothing runs until it is switched on.
#[derive(Default)]
pub(super) struct Analysis {
    is_on: bool,
    /// Whether only a question switched it on, so that it ends with that.
    is_only_asked: bool,
    is_covered: bool,
    /// What was asked about this position, in place of its candidates.
    question: Option<Task>,
    questions: Questions,
    work: Option<Work>,
    preview: Option<Preview>,
    memory: Memory,
    /// Whether the player wants a bare board while the engine is off.
    hides_memory: bool,
    survey: Survey,
}

/// The line that is on the board as numbered stones.
#[derive(Clone, Copy)]
struct Preview {
    /// Rows come and go, so one is known by its first move.
    first: Move,
    /// At most this many of its moves.
    length: usize,
}

impl Preview {
    /// As much as can be taken in at a glance. The far end of an estimate says little anyway.
    const GLANCE: usize = 9;

    fn of(row: &Row) -> Self {
        Self {
            first: row.moves[0],
            length: if row.is_proved {
                usize::MAX
            } else {
                Self::GLANCE
            },
        }
    }
}

impl Analysis {
    pub fn is_on(&self) -> bool {
        self.is_on
    }

    /// Whether the engine has work, on the position on show or on others.
    pub fn is_busy(&self) -> bool {
        self.is_on || self.survey.is_running()
    }

    /// Tells whether one was running.
    pub fn stop_survey(&mut self, cx: &mut Context) -> bool {
        self.survey.stop(cx)
    }

    /// What came with the remembered position.
    pub fn comment(&self) -> &str {
        &self.known().facts.note.comment
    }

    fn known(&self) -> &Known {
        (self.work.as_ref().and_then(Work::known)).unwrap_or(&self.memory.known)
    }

    /// Ends the work if it `is_over`, and tells whether it did. What it knew stays on show.
    fn retire(&mut self, is_over: impl FnOnce(&Work) -> bool, cx: &mut Context) -> bool {
        let Some(mut work) = self.work.take_if(|work| is_over(work)) else {
            return false;
        };
        work.stop(cx);
        if let Some(known) = work
            .known()
            .filter(|_| self.memory.game() == Some(&work.game))
        {
            self.memory.known = known.clone();
        }
        true
    }

    /// Whether it takes the keys and the mouse, and has the panel to itself.
    pub fn has_focus(&self) -> bool {
        self.question.is_some() || self.preview.is_some()
    }

    pub fn give_up_focus(&mut self) {
        (self.question, self.preview) = (None, None);
    }

    pub fn switch_off(&mut self, cx: &mut Context) {
        self.survey.halt(cx);
        if self.retire(|_| true, cx) {
            cx.release_analysis(Reply::Stored.into());
        }
        (self.is_on, self.question, self.preview) = (false, None, None);
        self.is_only_asked = false;
    }

    pub fn cover(&mut self, cx: &mut Context) {
        self.is_covered = true;
        self.rest(cx);
    }

    /// Until it is next asked to follow.
    fn rest(&mut self, cx: &mut Context) {
        self.work.iter_mut().for_each(|work| work.pause(cx));
    }

    pub fn enter(&mut self, cx: &mut Context) {
        self.is_covered = false;
        self.memory.refresh();
        // The player was asked for a path, and gave none.
        if cx.settings.engine.is_none() {
            cx.change_settings(|settings| settings.outside_analysis = None);
        }
    }

    /// Sees to it that the work is about `game`, and is the work that is wanted.
    fn follow(&mut self, game: &Game, cx: &mut Context) {
        if self.is_only_asked && self.question.is_none() {
            self.switch_off(cx);
        }
        if !self.is_on || self.is_covered {
            return;
        }
        self.survey.stop(cx);
        if self.retire(|work| work.game != *game, cx) {
            (self.question, self.preview) = (None, None);
        }
        let usual = || self.questions.task(Task::usual(&cx.settings));
        let task = self.question.clone().unwrap_or_else(usual);
        if self.retire(|work| work.task != task, cx) {
            self.preview = None;
        }
        let work = (self.work).get_or_insert_with(|| Work::new(game.clone(), task));
        work.go_on(self.preview.is_some(), cx);
    }

    pub fn wake_at(&self, shared: &Shared) -> Option<Duration> {
        let second = self.work.as_ref().and_then(|it| it.next_second(shared.now));
        second.or(self.survey.wake_at(shared.now))
    }

    /// Does `action`, and returns any line that is to be added to the tree.
    fn act(&mut self, action: Action, cx: &mut Context) -> Option<Vec<Move>> {
        let count = cx.settings.candidates();
        self.is_only_asked |= !self.is_on && matches!(action, Action::Solve(_) | Action::Defend);
        self.is_on |= match action {
            Action::Menu
            | Action::AskMethod
            | Action::AskCount
            | Action::Back
            | Action::Hide(_) => false,
            Action::Preview(_) | Action::Add => self.rows(cx).is_empty(),
            _ => true,
        };
        match action {
            Action::Menu => cx.offer(self.menu(cx)),
            Action::Preview(index) => match self.rows(cx).get(index) {
                Some(row) => self.preview = Some(Preview::of(row)),
                None => self.say_no_line(cx),
            },
            Action::Add => return self.take_line(cx),
            Action::Back => self.back(cx),
            Action::AskMethod => cx.offer(keys::methods(cx.look)),
            Action::Solve(method) => self.ask(Task::Solve(method), cx),
            Action::Defend => self.ask(Task::Defend, cx),
            Action::AskCount => cx.offer(keys::counts(cx.look)),
            Action::Count(count) => set_count(count, cx),
            Action::More => set_count(count + 1, cx),
            Action::Fewer => set_count(count - 1, cx),
            Action::Outside(is_wanted) => {
                self.is_only_asked = false;
                (self.question, self.preview) = (None, None);
                cx.change_settings(|it| it.outside_analysis = is_wanted.then_some(true));
                if is_wanted && cx.settings.engine.is_none() {
                    cx.visit(ScreenRequest::EnginePath);
                }
            }
            Action::Hide(is_hidden) => self.hides_memory = is_hidden,
            Action::AskPath => cx.visit(ScreenRequest::EnginePath),
        }
        None
    }

    pub fn wants(&self, nav: Nav) -> bool {
        self.has_focus() || matches!(nav, Nav::Click(Spot::Line(_)))
    }

    pub fn navigate(
        &mut self,
        nav: Nav,
        shared: &Shared,
    ) -> Option<Command<super::action::Action>> {
        let rows = self.rows(shared);
        let chosen = self.chosen(&rows);
        let through = |point, moves: &[Move]| moves.iter().position(|it| it.point() == Some(point));
        let action = match (nav, chosen) {
            (Nav::Confirm, Some(_)) => Action::Add,
            (Nav::Confirm, None) if rows.is_empty() => Action::Back,
            (Nav::Click(Spot::Line(index)), Some((at, _))) if index == at => Action::Add,
            (Nav::Click(Spot::Line(index)), _) => Action::Preview(index),
            (Nav::Hover(Spot::Line(index)), Some((at, _))) if index != at => Action::Preview(index),
            (Nav::Click(Spot::Point(point)), Some((_, moves))) => match through(point, moves) {
                Some(last) => return self.shorten(last + 1),
                None => Action::Back,
            },
            (Nav::Click(Spot::Point(point)), None) => {
                Action::Preview(rows.iter().position(|it| it.moves[0] == point.into())?)
            }
            (
                Nav::Step(Heading::Left | Heading::Right) | Nav::Wheel(_) | Nav::First | Nav::Last,
                Some((at, moves)),
            ) => {
                return self.shorten(1 + slide(moves.len() - 1, rows[at].moves.len() - 1, nav));
            }
            (Nav::Step(_) | Nav::Jump(_), Some((at, _))) => {
                let mut list = List::at(at);
                list.navigate(nav, rows.len());
                Action::Preview(list.selected(rows.len()))
            }
            (Nav::Step(_) | Nav::Confirm, None) if !rows.is_empty() => Action::Preview(0),
            _ => return None,
        };
        Some(action.into())
    }

    fn shorten<T>(&mut self, length: usize) -> Option<T> {
        self.preview.as_mut()?.length = length;
        None
    }

    fn rows(&self, shared: &Shared) -> Vec<Row> {
        match self.work.as_ref().map(|work| (&work.task, &work.finding)) {
            None => remembered::rows(self.known(), usize::MAX, shared.look),
            Some((&Task::Candidates(count), _)) => {
                remembered::rows(self.known(), count.into(), shared.look)
            }
            Some((_, finding)) => rows::of(finding, shared.look),
        }
    }

    /// The row that is previewed, and those of its moves that are on the board.
    fn chosen<'a>(&self, rows: &'a [Row]) -> Option<(usize, &'a [Move])> {
        let Preview { first, length } = self.preview?;
        let index = rows.iter().position(|row| row.moves[0] == first)?;
        let moves = &rows[index].moves;
        Some((index, &moves[..length.min(moves.len())]))
    }

    /// What is previewed, or else the best line.
    fn take_line(&mut self, cx: &mut Context) -> Option<Vec<Move>> {
        let rows = self.rows(cx);
        let best = rows.iter().find(|row| !row.is_threat);
        let line = self.chosen(&rows).map(|(_, moves)| moves);
        let Some(line) = line.or(best.map(|row| &row.moves[..])) else {
            self.say_no_line(cx);
            return None;
        };
        self.preview = None;
        // There may be more defences to add.
        self.question.take_if(|it| *it != Task::Defend);
        Some(line.to_vec())
    }

    /// The key that switches the engine on needs no excuse.
    fn say_no_line(&self, cx: &mut Context) {
        if self.work.is_some() {
            cx.say("analysis-no-line", Tone::Plain);
        }
    }

    fn ask(&mut self, question: Task, cx: &mut Context) {
        self.retire(|_| true, cx);
        (self.question, self.preview) = (Some(question), None);
    }

    /// Goes one step back towards the live candidates.
    fn back(&mut self, cx: &mut Context) {
        let is_solved = matches!(self.question, Some(Task::Solve(_)));
        if self.preview.take().is_some() && !is_solved {
            return;
        }
        match self.work.as_mut().filter(|work| work.is_running()) {
            Some(work) => work.stop(cx),
            None => self.question = None,
        }
    }
}

fn set_count(count: u8, cx: &mut Context) {
    let count = count.clamp(1, MOST_CANDIDATES);
    cx.change_settings(|settings| settings.candidates = Some(count));
    let text = tr!(cx.look.language, "analysis-count", count = count);
    cx.say_text(text, Tone::Plain);
}
