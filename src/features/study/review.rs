//! The review of the line being replayed.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use wuziqi_coach::{Allowance, KeptReview, MoveReview, Review, Scope};
use wuziqi_records::Record;
use wuziqi_rules::Game;

use super::keys::Finding;
use super::lessons::{Debrief, Teacher};
use super::replay::Replay;
use crate::features::{Context, Lane, Place, Route};
use crate::locale::{Language, ReviewText};
use crate::model::pupil_of;
use crate::storage::{Slot, Trouble, opening_stones};
use crate::ui::look::Tone;

pub(super) enum Reply {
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

pub(super) struct Reviewing {
    teacher: Arc<Teacher>,
    pub review: Option<Review>,
    stage: Stage,
    /// Whether the player has not stepped since it began, so that it may go to the losing move.
    pub leads: bool,
}

impl Reviewing {
    /// How many of the line's moves come before those under review.
    pub fn offset(&self) -> usize {
        self.teacher.scope.skipped()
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

    fn before(&self, judged: &MoveReview) -> Game {
        let mut game = self.teacher.scope.game().clone();
        while game.moves().len() >= judged.number && game.undo().is_some() {}
        game
    }
}

impl Replay {
    /// A review of the line being followed, with whatever the record keeps of an earlier one.
    pub fn plan_review(&self) -> Option<Reviewing> {
        let scope = Scope::of(&self.record, self.line_end(), opening_stones(&self.record)).ok()?;
        if scope.game().moves().is_empty() {
            return None;
        }
        let kept = KeptReview::read(&self.record, &scope).ok();
        let played = self.played_match.as_ref();
        let is_from_here = self.is_only_for_review || self.slot.is_some();
        let are_own = is_from_here && played.is_some_and(|it| !it.terms.is_watched());
        let mut teacher = Teacher::new(scope, pupil_of(&self.record, played), are_own);
        let (review, lessons) = kept.map(KeptReview::into_parts).unzip();
        teacher.found = lessons.map(Into::into).unwrap_or_default();
        Some(Reviewing {
            teacher: Arc::new(teacher),
            review,
            stage: Stage::Planned,
            leads: true,
        })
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
        let teacher = Arc::clone(&reviewing.teacher);
        cx.open(Debrief::new(Arc::clone(&teacher)));
        cx.cancel();
        if let Some(kept) = reviewing.review.take() {
            return self.end_review(kept, cx);
        }
        cx.think(Lane::Background, move |engine, stop, tell| {
            // First, so that they have the machine to themselves.
            teacher.lessons();
            let (game, progress) = (teacher.scope.game(), &mut |review: &Review| {
                tell(Reply::Progress(review.clone()))
            });
            Reply::Done(wuziqi_coach::review(
                engine,
                game,
                Allowance::usual(game),
                stop,
                progress,
            ))
        });
    }

    /// Leaves the review if its lessons have just been left. It still runs to its end and is kept.
    pub fn follow_lessons(&mut self, cx: &mut Context<Self>) {
        let was_left = |it: &mut Reviewing| it.teacher.was_left.swap(false, Ordering::Relaxed);
        if let Some(reviewing) = self.reviewing.take_if(was_left) {
            self.shelved = Some(reviewing);
            if self.is_only_for_review {
                cx.go(Route::Back);
            }
        }
    }

    /// Takes up the review that was left, or else begins one.
    pub fn review(&mut self, cx: &mut Context<Self>) {
        self.reviewing = self.shelved.take().filter(Reviewing::is_running);
        if self.reviewing.is_some() {
            return self.open_lessons(cx);
        }
        self.reviewing = self.plan_review();
        if self.reviewing.is_none() {
            cx.say("nothing-to-review", Tone::Bad);
        }
        self.start_review(cx);
    }

    pub fn open_lessons(&self, cx: &mut Context<Self>) {
        if let Some(reviewing) = &self.reviewing {
            cx.open(Debrief::new(Arc::clone(&reviewing.teacher)));
        }
    }

    /// The record, with its review written out for any program to show, if it has one.
    pub fn annotated(&self, language: Language) -> Record {
        let mut record = self.record.clone();
        if let Some(Reviewing {
            teacher,
            review: Some(review),
            ..
        }) = &self.plan_review()
            && let Some(lessons) = teacher.found.get()
        {
            let (game, skipped) = (teacher.scope.game(), teacher.scope.skipped());
            let text = ReviewText {
                language,
                game,
                review,
                lessons,
                skipped,
                full: false,
            };
            text.write_into(&mut record, &teacher.scope);
        }
        record
    }

    pub fn stop_review(&mut self, cx: &mut Context<Self>) {
        cx.cancel();
        if let Some(reviewing) = &mut self.reviewing {
            reviewing.stage = Stage::Ended;
        }
    }

    /// The judgement of the move just played.
    pub fn judged(&self) -> Option<&MoveReview> {
        self.reviewing.as_ref()?.of_move(self.played())
    }

    pub fn go_to_mistake(&mut self, forward: bool, cx: &mut Context<Self>) {
        let Some(reviewing) = &self.reviewing else {
            return;
        };
        let played = self.played();
        let target = match forward {
            true => reviewing.mistakes().find(|&number| number > played),
            false => reviewing
                .mistakes()
                .filter(|&number| number < played)
                .last(),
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
            Finding::SecondTry => Place::Retry {
                before,
                original: judged.clone(),
                number: self.played(),
            },
            Finding::BetterLine => Place::Line {
                title: words.label("line-better"),
                caption: words.outlook(rule, judged.side, judged.before),
                start: before,
                moves: judged.better.clone(),
            },
            Finding::Refutation => Place::Line {
                title: words.label("line-refutation"),
                caption: words.outlook_after(rule, judged),
                start: self.game.clone(),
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
            Reply::Kept(Ok(slot)) => self.slot = Some(slot),
            Reply::Kept(Err(trouble)) => cx.alert(&trouble),
        }
    }

    fn end_review(&mut self, review: Review, cx: &mut Context<Self>) {
        let Some(reviewing) = &mut self.reviewing else {
            return;
        };
        let worst = review
            .worst()
            .map(|judged| reviewing.offset() + judged.number);
        (reviewing.review, reviewing.stage) = (Some(review), Stage::Ended);
        if let Some(number) = worst.filter(|_| reviewing.leads && cx.menu.is_none()) {
            self.go_to_move(number, cx);
        }
    }

    /// Puts a finished review into the record, and into its file if that is one of our games.
    fn keep(&mut self, review: &Review, cx: &mut Context<Self>) {
        let Some(teacher) = self
            .reviewing
            .as_ref()
            .or(self.shelved.as_ref())
            .map(|it| &it.teacher)
        else {
            return;
        };
        let Some(kept) = KeptReview::new(review.clone(), teacher.lessons().clone()) else {
            return;
        };
        let is_all_ours = self
            .played_match
            .as_ref()
            .is_some_and(|it| it.holds_all_of(&self.record));
        kept.write(&mut self.record, &teacher.scope);
        let Some(played) = self.played_match.as_mut().filter(|_| is_all_ours) else {
            return;
        };
        played.review = self
            .record
            .property(self.record.root(), KeptReview::PROPERTY);
        // The date goes last again, as in any game that we save.
        if let Some(date) = &played.date {
            self.record.set_property(self.record.root(), "DT", date);
        }
        if let Some(live) = cx.live.as_mut().filter(|live| live.is_same_as(played)) {
            live.keep_review(played.review.clone());
        } else if let Some(slot) = self.slot.clone() {
            let record = self.record.clone();
            cx.read(move |storage| Reply::Kept(storage.amend(record, slot)));
        }
    }
}
