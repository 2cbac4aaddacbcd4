//! The drill: the computer plays the other side's variations, and the player is to stay in the
//! repertoire.

use std::collections::HashSet;

use rand::seq::IndexedRandom;
use wuziqi_coach::{Sidestep, cut_line};
use wuziqi_records::{Branch, MoveKey, Repertoire};
use wuziqi_rules::{Board, Game, Move, Point, Symmetry};

use super::view;
use crate::features::ExerciseAction::{self, Custom, Hint, StepThrough, Undo};
use crate::features::{
    Attempt, Context, ExerciseContext, ExerciseReply, ExerciseScreen, Judge, KeyOptions, Lane,
    Phase, Screen, ScreenRequest, Shared, TakeBack,
};
use crate::locale::printable;
use crate::model::{
    Answered, Drilled, Exercise, KnownFile, RepertoireMiss, Repertoires, Report, after,
};
use crate::ui::Command::Own;
use crate::ui::board::Scene;
use crate::ui::look::Look;
use crate::ui::page::Page;
use crate::ui::{Common, Item, available};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    /// To another line, or on from a repeat.
    Next,
    /// Opens the tree at the position that was last asked.
    Study,
}

/// A move that left the repertoire, and what the engine makes of it once it has looked.
pub(super) struct Left {
    pub tried: Move,
    pub sidestep: Option<Sidestep>,
}

/// A drill of a whole tree, line after line.
pub(super) struct Session {
    /// The file to list it under.
    pub file: Option<KnownFile>,
    pub known: HashSet<MoveKey>,
    /// How many of the tree's positions are known, and how many are asked.
    pub count: usize,
    pub asked: usize,
}

pub(super) struct Drill {
    pub repertoire: Repertoire,
    pub title: String,
    /// With none, it is one position that was missed before.
    pub session: Option<Session>,
    /// The position whose first try has been counted.
    counted: Option<Board>,
    /// Whether the line has had a miss or a hint.
    pub has_slipped: bool,
}

impl Drill {
    fn new(repertoire: Repertoire, title: String, session: Option<Session>) -> Self {
        Self {
            title: printable(&title),
            repertoire,
            session,
            counted: None,
            has_slipped: false,
        }
    }

    /// The repertoire has at least one position to ask.
    pub fn begin(
        repertoire: Repertoire,
        title: String,
        session: Session,
        cx: &mut Context<impl Screen>,
    ) -> ExerciseScreen<Self> {
        let mut drill = Self::new(repertoire, title, Some(session));
        drill.store(Vec::new(), true, cx);
        let attempt = drill.new_line(cx);
        ExerciseScreen::new(drill, attempt)
    }

    pub fn repeat(repertoire: Repertoire, title: String, position: Game) -> ExerciseScreen<Self> {
        ExerciseScreen::new(Self::new(repertoire, title, None), Attempt::new(position))
    }

    fn new_line(&mut self, cx: &mut Context<impl Screen>) -> Attempt<Left> {
        (self.counted, self.has_slipped) = (None, false);
        let symmetry = cx.with_rng(|_, rng| Symmetry::ALL.choose(rng).copied());
        let start = symmetry.and_then(|it| self.repertoire.start(it));
        let game = start.expect("a position is asked, so the start can be played to");
        let is_theirs = game.to_move() != self.repertoire.side();
        let first = is_theirs.then(|| self.choose_reply(&game, cx)).flatten();
        Attempt::new(after(&game, first.as_slice()))
    }

    /// One of the other side's moves that has an answer: if possible, one that leads to something
    /// that the player does not know yet.
    fn choose_reply(&self, game: &Game, cx: &mut Context<impl Screen>) -> Option<Move> {
        let mut replies = self.repertoire.branches(game);
        replies.retain(|&it| self.repertoire.goes_on(it));
        let fresh = self.leading_to_unknown(game, &replies);
        let pool = if fresh.is_empty() { &replies } else { &fresh };
        cx.with_rng(|_, rng| pool.choose(rng).map(|it| it.point.into()))
    }

    /// Those of the `branches` from `game` after which there is still something to learn.
    pub fn leading_to_unknown(&self, game: &Game, branches: &[Branch]) -> Vec<Branch> {
        let is_open = |&branch: &Branch| {
            let mut known = self.session.iter().map(|it| &it.known);
            known.any(|known| self.repertoire.has_unknown(branch, game.to_move(), known))
        };
        branches.iter().copied().filter(is_open).collect()
    }

    /// Counts the first try at `game`. A miss goes on Learn's schedule, and only its repeat there
    /// takes it off again.
    fn count(
        &mut self,
        game: &Game,
        found: Result<MoveKey, Answered>,
        cx: &mut ExerciseContext<Self>,
    ) {
        if self.counted.replace(game.board().clone()).as_ref() == Some(game.board()) {
            return;
        }
        let position = Repertoire::upright(game);
        let answers = self.repertoire.branches(&position);
        let miss = RepertoireMiss {
            title: self.title.clone(),
            answers: distinct(&answers),
            position,
        };
        let is_scheduled = found.is_err() || self.session.is_none();
        cx.report(Report {
            exercise: is_scheduled.then_some(Exercise::Repertoire(miss)),
            themes: Vec::new(),
            answered: found.err().unwrap_or(Answered::Right),
            difficulty: None,
        });
        self.has_slipped |= found.is_err();
        let all = Vec::from_iter(answers.iter().map(|it| it.key));
        if let Some(Session { known, count, .. }) = &mut self.session {
            let was_known = all.iter().any(|it| known.contains(it));
            *count = (*count + usize::from(found.is_ok())).saturating_sub(was_known.into());
            match found {
                Ok(key) => known.extend([key]),
                Err(_) => known.retain(|it| !all.contains(it)),
            }
        }
        self.store(found.map_or(all, |key| vec![key]), found.is_ok(), cx);
    }

    fn store(&self, moves: Vec<MoveKey>, are_known: bool, cx: &mut Context<impl Screen>) {
        let entry = self.session.as_ref().and_then(|session| {
            Some(Drilled {
                side: self.repertoire.side(),
                known: session.count,
                asked: session.asked,
                file: session.file.clone()?,
            })
        });
        cx.record_on_disk(move |stored: &mut Repertoires| {
            stored.set_known(&moves, are_known);
            entry.iter().for_each(|it| stored.list(it));
        });
    }

    fn next_label(&self) -> &'static str {
        match self.session {
            Some(_) => "item-next-line",
            None => "course-go-on",
        }
    }
}

/// One point for each move, without its twins.
pub(super) fn distinct(branches: &[Branch]) -> Vec<Point> {
    let twins = branches.chunk_by(|one, other| one.key == other.key);
    twins.map(|it| it[0].point).collect()
}

/// The position in which the player last had to move.
fn last_asked(attempt: &Attempt<Left>) -> Game {
    let mut game = attempt.game.clone();
    if !attempt.can_move() {
        game.undo();
    }
    game
}

impl Judge for Drill {
    type Verdict = Left;
    type Action = Action;
    type Reply = Option<Sidestep>;

    const KEYS: KeyOptions = KeyOptions {
        take_back: TakeBack::AfterVerdict,
        ..KeyOptions::DEFAULT
    };

    fn judge(&mut self, next: Move, attempt: &mut Attempt<Left>, cx: &mut ExerciseContext<Self>) {
        let Some(before) = attempt.play(next, cx) else {
            return;
        };
        let answers = self.repertoire.branches(&before);
        let found = answers.iter().find(|it| next.point() == Some(it.point));
        self.count(&before, found.map(|it| it.key).ok_or(Answered::Wrong), cx);
        if found.is_none() {
            attempt.phase = Phase::Wrong(Vec::new());
            attempt.verdict = Some(Left {
                tried: next,
                sidestep: None,
            });
            let expected = distinct(&answers);
            cx.think(Lane::Foreground, move |_, stop, _| {
                ExerciseReply::Custom(Sidestep::of(&before, next, &expected, stop))
            });
        } else if let Some(reply) = self.choose_reply(&attempt.game, cx) {
            attempt.answer(Some(reply), cx);
        } else {
            (attempt.phase, attempt.hint) = (Phase::Solved, None);
        }
    }

    fn find_hint(&mut self, attempt: &mut Attempt<Left>, cx: &mut ExerciseContext<Self>) {
        self.count(&attempt.game, Err(Answered::Helped), cx);
        if let Some(&first) = self.answers(attempt).first() {
            attempt.hint_at(first.into());
            attempt.input.advise_further(&mut attempt.hint);
        }
    }

    fn choices(&self, attempt: &Attempt<Left>, look: Look) -> Vec<Item<ExerciseAction<Action>>> {
        if !attempt.is_finished() {
            return Vec::new();
        }
        #[rustfmt::skip]
        let items = [
            (attempt.is_wrong(), Own(Undo), "item-try-again"),
            (attempt.is_wrong(), Own(Hint), "item-show-repertoire"),
            (!attempt.line().is_empty(), Own(StepThrough("line-refutation")), "item-refutation"),
            (true, Own(Custom(Action::Next)), self.next_label()),
            (attempt.is_solved() && self.session.is_some(), Own(Custom(Action::Study)), "item-study-line"),
        ];
        available(look, items)
    }

    fn menu(&self, attempt: &Attempt<Left>, shared: &Shared) -> Vec<Item<ExerciseAction<Action>>> {
        let items = [
            (attempt.can_help(), Own(Hint), "item-show-repertoire"),
            (
                self.session.is_some(),
                Own(Custom(Action::Study)),
                "item-study-line",
            ),
            (true, Own(Custom(Action::Next)), self.next_label()),
            (true, Common::Help.into(), "item-help"),
        ];
        available(shared.look, items)
    }

    fn act(&mut self, action: Action, attempt: &mut Attempt<Left>, cx: &mut ExerciseContext<Self>) {
        let asked = last_asked(attempt);
        match action {
            Action::Next if self.session.is_none() => {
                self.count(&asked, Err(Answered::Wrong), cx);
                cx.go_on();
            }
            Action::Next => {
                cx.cancel();
                *attempt = self.new_line(cx);
            }
            Action::Study => {
                self.count(&asked, Err(Answered::Helped), cx);
                if let Some((tree, node)) = self.repertoire.locate(&asked) {
                    let (tree, title) = (Box::new(tree.clone()), self.title.clone());
                    cx.visit(ScreenRequest::StudyAt(tree, node, title));
                }
            }
        }
    }

    fn reply(
        &mut self,
        found: Option<Sidestep>,
        attempt: &mut Attempt<Left>,
        _: &mut ExerciseContext<Self>,
    ) {
        if let Some(Sidestep::Loses(line)) = &found {
            attempt.phase = Phase::Wrong(line.clone());
        }
        if let Some(left) = &mut attempt.verdict {
            left.sidestep = found;
        }
    }

    fn title(&self, attempt: &Attempt<Left>, look: Look) -> [String; 2] {
        let goal = look.words().goal(attempt.game.rules().rule());
        [look.label("drill-title"), goal]
    }

    fn scene(&self, attempt: &Attempt<Left>) -> Scene {
        attempt.scene_with(cut_line(attempt.line()).0)
    }

    fn answers(&self, attempt: &Attempt<Left>) -> Vec<Point> {
        let branches = self.repertoire.branches(&last_asked(attempt));
        branches.iter().map(|it| it.point).collect()
    }

    fn write_task(&self, page: &mut Page, attempt: &Attempt<Left>) {
        view::task(page, self, attempt);
    }

    fn write_feedback(&self, page: &mut Page, attempt: &Attempt<Left>, may_speak: bool) {
        view::feedback(page, self, attempt, may_speak);
    }
}
