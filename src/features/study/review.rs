//! The review of the line being replayed.

use wuziqi_coach::{Allowance, MoveReview, Review, Scope};
use wuziqi_rules::Game;

use super::keys::Finding;
use super::replay::Replay;
use crate::features::{Context, Lane, Place};
use crate::storage::opening_stones;
use crate::ui::look::Tone;

pub(super) enum Reply {
    Progress(Review),
    Done(Review),
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Planned,
    Running,
    Ended,
}

pub(super) struct Reviewing {
    scope: Scope,
    pub review: Option<Review>,
    stage: Stage,
    /// Whether the player has not stepped since it began, so that it may go to the losing move.
    pub leads: bool,
}

impl Reviewing {
    /// How many of the line's moves come before those under review.
    pub fn offset(&self) -> usize {
        self.scope.skipped()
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
        let mut game = self.scope.game().clone();
        while game.moves().len() >= judged.number && game.undo().is_some() {}
        game
    }
}

impl Replay {
    pub fn plan_review(&self) -> Option<Reviewing> {
        let scope = Scope::of(&self.record, self.line_end(), opening_stones(&self.record)).ok()?;
        (!scope.game().moves().is_empty()).then_some(Reviewing {
            scope,
            review: None,
            stage: Stage::Planned,
            leads: true,
        })
    }

    /// Sets a planned review going. It goes on whatever screen is on top.
    pub fn start_review(&mut self, cx: &mut Context<Self>) {
        let Some(reviewing) = self
            .reviewing
            .as_mut()
            .filter(|it| it.stage == Stage::Planned)
        else {
            return;
        };
        reviewing.stage = Stage::Running;
        let game = reviewing.scope.game().clone();
        cx.cancel();
        cx.think(Lane::Background, move |engine, stop, tell| {
            let progress = &mut |review: &Review| tell(Reply::Progress(review.clone()));
            Reply::Done(wuziqi_coach::review(
                engine,
                &game,
                Allowance::usual(&game),
                stop,
                progress,
            ))
        });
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
                moves: judged.refutation.clone(),
            },
        });
    }

    pub fn review_replied(&mut self, reply: Reply, cx: &mut Context<Self>) {
        let Some(reviewing) = &mut self.reviewing else {
            return;
        };
        match reply {
            Reply::Progress(review) => reviewing.review = Some(review),
            Reply::Done(review) => {
                let worst = review
                    .worst()
                    .map(|judged| reviewing.offset() + judged.number);
                (reviewing.review, reviewing.stage) = (Some(review), Stage::Ended);
                if let Some(number) = worst.filter(|_| reviewing.leads && cx.menu.is_none()) {
                    self.go_to_move(number, cx);
                }
            }
        }
    }
}
