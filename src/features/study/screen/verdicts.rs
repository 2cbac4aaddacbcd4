//! The review's verdicts on one line of a study.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use wuziqi_coach::{Allowance, KeptReview, MoveReview, Review, Scope};
use wuziqi_records::{NodeId, Record};
use wuziqi_rules::Game;

use super::Study;
use super::action::Finding;
use super::played::PlayedGame;
use crate::features::{Context, JobId, Lane, LessonFinder, Route, ScreenRequest};
use crate::locale::{Language, ReviewText};
use crate::model::pupil_of;
use crate::storage::{Slot, Trouble, opening_stones};
use crate::ui::look::Tone;

pub(crate) enum Reply {
    Progress(Review),
    Done(Review),
    /// The game's file, now that it holds the review.
    Kept(Result<Slot, Trouble>),
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Planned,
    Running,
    Ended,
}

pub(crate) struct LineReview {
    finder: Arc<LessonFinder>,
    /// The nodes of the line, and the revision of the editor at which they were last checked.
    line: Vec<NodeId>,
    revision: u64,
    job: Option<JobId>,
    pub review: Option<Review>,
    stage: Stage,
    /// Whether the player has not stepped since it began, so that it may go to the losing move.
    pub leads: bool,
}

impl LineReview {
    /// How many of the line's moves come before those under review.
    pub fn offset(&self) -> usize {
        self.finder.scope.skipped()
    }

    pub fn is_running(&self) -> bool {
        self.stage != Stage::Ended
    }

    /// The judgement of the move with this number in the line.
    pub fn of_move(&self, number: usize) -> Option<&MoveReview> {
        self.review
            .as_ref()?
            .get(number.checked_sub(self.offset())?)
    }

    pub fn losing_move(&self) -> Option<usize> {
        Some(self.offset() + self.review.as_ref()?.losing_move?)
    }

    /// The numbers in the line of the moves worth a second look.
    pub fn mistakes(&self) -> impl Iterator<Item = usize> {
        let notable = self.review.iter().flat_map(Review::notable);
        notable.map(|judged| self.offset() + judged.number)
    }

    fn stop(&mut self, cx: &mut Context<Study>) {
        self.stage = Stage::Ended;
        if let Some(job) = self.job.take() {
            cx.stop(job);
        }
    }

    /// Whether `record` still has the line, and it still leads to the same game.
    fn is_of(&self, record: &Record) -> bool {
        let is_linked = |pair: &[NodeId]| record.children(pair[0]).contains(&pair[1]);
        let scope = |&end| Scope::of(record, end, opening_stones(record)).ok();
        self.line.windows(2).all(is_linked)
            && (self.line.last().and_then(scope))
                .is_some_and(|it| it.game() == self.finder.scope.game())
    }

    fn before(&self, judged: &MoveReview) -> Game {
        let mut game = self.finder.scope.game().clone();
        while game.moves().len() >= judged.number && game.undo().is_some() {}
        game
    }
}

impl Study {
    /// A review of the line being followed, with whatever the record keeps of an earlier one.
    pub fn plan_review(&self) -> Option<LineReview> {
        let (record, line) = (&self.record_with_review(), self.editor.line().to_vec());
        let scope = Scope::of(record, *line.last()?, opening_stones(record)).ok()?;
        if scope.game().moves().is_empty() {
            return None;
        }
        let kept = KeptReview::read(record, &scope).ok();
        let played = self.played.as_ref().map(|it| &it.game);
        let is_as_played = played.is_some_and(|it| it.game() == scope.game());
        let is_from_here = is_as_played && (self.is_only_for_review || self.slot().is_some());
        let are_own = is_from_here && played.is_some_and(|it| !it.terms.is_watched());
        let finder = LessonFinder::new(scope, pupil_of(record, played), are_own);
        let review = kept.map(KeptReview::into_parts).map(|(review, lessons)| {
            finder.settle(&review, lessons);
            review
        });
        Some(LineReview {
            finder: Arc::new(finder),
            line,
            revision: self.editor.revision(),
            job: None,
            review,
            stage: Stage::Planned,
            leads: true,
        })
    }

    /// The review, while the player steps along its line.
    pub fn shown_review(&self) -> Option<&LineReview> {
        let is_on_it =
            |it: &&LineReview| it.line.get(self.editor.depth()) == Some(&self.editor.node());
        self.reviewing
            .as_ref()
            .filter(|it| is_on_it(it) && !self.has_board_cursor())
            .filter(|it| self.editor.line().starts_with(&it.line))
    }

    /// The player has moved. Back on the reviewed line, that is the one to follow.
    pub fn rejoin_review(&mut self) {
        let (node, depth) = (self.editor.node(), self.editor.depth());
        let Some(reviewing) = &mut self.reviewing else {
            return;
        };
        reviewing.leads = false;
        if reviewing.line.get(depth) == Some(&node)
            && !self.editor.line().starts_with(&reviewing.line)
            && let Some(&end) = reviewing.line.last()
        {
            // Both have been shown before.
            let _ = self.editor.go(end).and(self.editor.go(node));
        }
    }

    /// Ends a review whose line has been deleted, turned or put under another rule.
    pub fn drop_outdated_review(&mut self, cx: &mut Context<Self>) {
        let (record, revision) = (self.editor.record(), self.editor.revision());
        let is_outdated = |it: &mut LineReview| {
            std::mem::replace(&mut it.revision, revision) != revision && !it.is_of(record)
        };
        for review in [&mut self.reviewing, &mut self.shelved] {
            if let Some(mut outdated) = review.take_if(is_outdated) {
                outdated.stop(cx);
            }
        }
    }

    /// Opens a planned review with its lessons. The verdicts come in whatever screen is on top.
    pub fn start_review(&mut self, cx: &mut Context<Self>) {
        let Some(reviewing) = self
            .reviewing
            .as_mut()
            .filter(|it| it.stage == Stage::Planned)
        else {
            return;
        };
        reviewing.stage = Stage::Running;
        let finder = Arc::clone(&reviewing.finder);
        cx.visit(ScreenRequest::Lessons(Arc::clone(&finder)));
        if let Some(kept) = reviewing.review.take() {
            return self.end_review(kept, cx);
        }
        reviewing.job = Some(cx.think(Lane::Background, move |engine, stop, tell| {
            // First, so that they have the machine to themselves.
            finder.lessons();
            let (game, progress) = (finder.scope.game(), &mut |review: &Review| {
                tell(super::Reply::Review(Reply::Progress(review.clone())))
            });
            let allowance = Allowance::usual(game);
            let review = wuziqi_coach::review(engine, game, allowance, stop, progress);
            finder.learn_from(&review, allowance, stop);
            super::Reply::Review(Reply::Done(review))
        }));
    }

    /// Leaves the review if its lessons have just been left. It still runs to its end and is kept.
    pub fn follow_lessons(&mut self, cx: &mut Context<Self>) {
        let was_left = |it: &mut LineReview| it.finder.was_left.swap(false, Ordering::Relaxed);
        if let Some(reviewing) = self.reviewing.take_if(was_left) {
            self.shelved = Some(reviewing);
            if self.is_only_for_review {
                cx.go(Route::Back);
            }
        }
    }

    /// Takes up the review that was left, or else begins one.
    pub fn review(&mut self, cx: &mut Context<Self>) {
        if let Some(mut earlier) = self.reviewing.take().or(self.shelved.take()) {
            if earlier.is_running() && earlier.line == self.editor.line() {
                self.reviewing = Some(earlier);
                return self.open_lessons(cx);
            }
            earlier.stop(cx);
        }
        self.reviewing = self.plan_review();
        if self.reviewing.is_none() {
            cx.say("nothing-to-review", Tone::Bad);
        }
        self.start_review(cx);
    }

    pub fn open_lessons(&self, cx: &mut Context<Self>) {
        if let Some(reviewing) = &self.reviewing {
            cx.visit(ScreenRequest::Lessons(Arc::clone(&reviewing.finder)));
        }
    }

    pub fn record_with_review(&self) -> Record {
        let mut record = self.record().clone();
        if let Some(kept) = &self.kept_review {
            record.set_property(record.root(), KeptReview::PROPERTY, kept);
        }
        record
    }

    /// The record, with its review written out for any program to show, if it has one.
    pub fn record_to_export(&self, language: Language) -> Record {
        let mut record = self.record_with_review();
        if let Some(LineReview {
            finder,
            review: Some(review),
            ..
        }) = &self.plan_review()
            && let Some(lessons) = finder.found()
        {
            let (game, skipped) = (finder.scope.game(), finder.scope.skipped());
            let text = ReviewText {
                language,
                game,
                review,
                lessons,
                steps: self.judged_steps(),
                skipped,
                full: false,
            };
            text.write_into(&mut record, &finder.scope);
        }
        record
    }

    pub fn stop_review(&mut self, cx: &mut Context<Self>) {
        if let Some(reviewing) = &mut self.reviewing {
            reviewing.stop(cx);
        }
    }

    /// The judgement of the move just played.
    pub fn judged(&self) -> Option<&MoveReview> {
        self.shown_review()?.of_move(self.editor.move_number())
    }

    pub fn go_to_mistake(&mut self, forward: bool, cx: &mut Context<Self>) {
        let Some(reviewing) = &self.reviewing else {
            return;
        };
        let played = self.editor.move_number();
        let mistakes = self.doubtful_steps().chain(reviewing.mistakes());
        let target = match forward {
            true => mistakes.filter(|&number| number > played).min(),
            false => mistakes.filter(|&number| number < played).max(),
        };
        match target {
            Some(number) => self.go_to_move(number, cx),
            None => cx.say("no-more-mistakes", Tone::Plain),
        }
    }

    pub fn open_finding(&self, finding: Finding, cx: &mut Context<Self>) {
        let Some((reviewing, judged)) = self.reviewing.as_ref().zip(self.judged()) else {
            return;
        };
        let (words, before) = (cx.look.words(), reviewing.before(judged));
        let rule = before.rules().rule();
        cx.visit(match finding {
            Finding::SecondTry => ScreenRequest::Retry {
                before,
                original: judged.clone(),
                number: self.editor.move_number(),
            },
            Finding::BetterLine => ScreenRequest::Line {
                title: words.label("line-better"),
                caption: words.outlook(rule, judged.side, judged.before),
                start: before,
                moves: judged.better.clone(),
            },
            Finding::Refutation => ScreenRequest::Line {
                title: words.label("line-refutation"),
                caption: words.outlook_after(rule, judged),
                start: self.game().clone(),
                moves: judged.punishment().unwrap_or_default().to_vec(),
            },
        });
    }

    pub fn review_replied(&mut self, reply: Reply, cx: &mut Context<Self>) {
        match reply {
            Reply::Progress(review) => self
                .reviewing
                .iter_mut()
                .for_each(|it| it.review = Some(review.clone())),
            Reply::Done(review) => {
                self.keep(&review, cx);
                self.shelved = None;
                self.end_review(review, cx);
            }
            Reply::Kept(Ok(slot)) => self
                .played
                .iter_mut()
                .for_each(|it| it.slot = Some(slot.clone())),
            Reply::Kept(Err(trouble)) => cx.alert(&trouble),
        }
    }

    fn end_review(&mut self, review: Review, cx: &mut Context<Self>) {
        let is_idle = self.shown_review().is_some() && self.typing.is_none();
        let Some(reviewing) = &mut self.reviewing else {
            return;
        };
        let worst = review
            .worst()
            .map(|judged| reviewing.offset() + judged.number);
        (reviewing.review, reviewing.stage) = (Some(review), Stage::Ended);
        if let Some(number) = worst.filter(|_| reviewing.leads && cx.menu.is_none() && is_idle) {
            self.go_to_move(number, cx);
        }
    }

    /// Puts a finished review into the record, and into its file if that is one of our games.
    fn keep(&mut self, review: &Review, cx: &mut Context<Self>) {
        let Some(finder) = self
            .reviewing
            .as_ref()
            .or(self.shelved.as_ref())
            .map(|it| &it.finder)
        else {
            return;
        };
        let Some(kept) = KeptReview::new(review.clone(), finder.lessons().clone()) else {
            return;
        };
        let mut holder = Record::new(self.editor.record().rules());
        kept.write(&mut holder, &finder.scope);
        self.kept_review = holder.property(holder.root(), KeptReview::PROPERTY);
        self.saving.touch(cx.now);
        let is_all_ours = |it: &&mut PlayedGame| {
            it.game.game() == finder.scope.game() && it.game.holds_all_of(&it.record)
        };
        let Some(PlayedGame {
            game, record, slot, ..
        }) = self.played.as_mut().filter(is_all_ours)
        else {
            return;
        };
        kept.write(record, &finder.scope);
        game.review.clone_from(&self.kept_review);
        // The date goes last again, as in any game that we save.
        if let Some(date) = &game.date {
            record.set_property(record.root(), "DT", date);
        }
        if let Some(live) = cx
            .current_mut()
            .live
            .as_mut()
            .filter(|live| live.is_same_as(game))
        {
            live.keep_review(game.review.clone());
        } else if let Some(slot) = slot.clone() {
            let record = record.clone();
            cx.read(move |storage| super::Reply::Review(Reply::Kept(storage.amend(record, slot))));
        }
    }
}
