//! The review of the line being replayed.

use std::cmp::Reverse;

use wuziqi_coach::{Grade, MoveReview, Review};
use wuziqi_rules::Game;

use super::Replay;
use crate::app::{
    Action, Context, Item, Job, Line, Practice, Reply, Route, Screen, Session, Task, after,
    available,
};
use crate::tr;
use crate::ui::look::Tone;

pub(crate) struct Reviewing {
    /// The moves under review: those since the line's last set-up stones.
    pub game: Game,
    /// How many of the line's moves come before them.
    pub offset: usize,
    pub review: Option<Review>,
    pub running: bool,
    /// Whether the player has not stepped since it began, so that it may go to the losing move.
    pub(super) leads: bool,
}

impl Reviewing {
    /// The judgement of the move with this number in the line.
    pub fn of_move(&self, number: usize) -> Option<&MoveReview> {
        self.review.as_ref()?.get(number.checked_sub(self.offset)?)
    }

    pub fn losing_move(&self) -> Option<usize> {
        Some(self.offset + self.review.as_ref()?.losing_move?)
    }

    /// The numbers in the line of the moves worth a second look.
    pub fn mistakes(&self) -> impl Iterator<Item = usize> {
        let moves = self.review.iter().flat_map(|review| &review.moves);
        let numbered = moves.map(|judged| (self.offset + judged.number, judged));
        numbered
            .filter(|&(number, it)| {
                it.grade > Grade::Good
                    || it.missed_win().is_some()
                    || self.losing_move() == Some(number)
            })
            .map(|(number, _)| number)
    }

    fn before(&self, judged: &MoveReview) -> Game {
        let mut game = self.game.clone();
        while game.moves().len() >= judged.number && game.undo().is_some() {}
        game
    }
}

impl Replay {
    pub(super) fn plan_review(&self) -> Option<Reviewing> {
        let game = self
            .record
            .game_at(*self.line.last()?)
            .ok()
            .filter(|game| !game.moves().is_empty())?;
        let game = self.without_opening(game);
        let offset = self.moves().count().saturating_sub(game.moves().len());
        Some(Reviewing {
            game,
            offset,
            review: None,
            running: true,
            leads: true,
        })
    }

    /// The stones of a Swap2 opening are meant to be even, not good, so they are not judged
    /// once there are other moves.
    fn without_opening(&self, game: Game) -> Game {
        let opening = self.session.as_ref().map_or(0, Session::opening_length);
        if opening == 0 || opening >= game.moves().len() {
            return game;
        }
        let (stones, rest) = game.moves().split_at(opening);
        let start = after(&Game::new(game.rules()), stones);
        after(
            &Game::from_board(start.board().clone(), start.to_move()),
            rest,
        )
    }

    pub(super) fn continue_review(&self, cx: &mut Context) {
        if let Some(reviewing) = self
            .reviewing
            .as_ref()
            .filter(|reviewing| reviewing.running)
        {
            cx.start(Job::Review(reviewing.game.clone()));
        }
    }

    /// The judgement of the move just played.
    pub fn judged(&self) -> Option<&MoveReview> {
        self.reviewing.as_ref()?.of_move(self.played())
    }

    pub(super) fn review_items(&self) -> Vec<Item> {
        let running = self
            .reviewing
            .as_ref()
            .is_some_and(|reviewing| reviewing.running);
        let review = self
            .reviewing
            .as_ref()
            .and_then(|reviewing| reviewing.review.as_ref());
        let improvable = self
            .judged()
            .filter(|judged| judged.best() != judged.played);
        available([
            (improvable.is_some(), (Action::TryAgain, "item-try-again")),
            (
                improvable.is_some(),
                (Action::BetterLine, "item-better-line"),
            ),
            (
                improvable.is_some_and(|it| !it.refutation.is_empty()),
                (Action::Refutation, "item-refutation"),
            ),
            (running, (Action::StopReview, "item-stop-review")),
            (
                !running && review.is_none_or(|review| review.progress < 1.0),
                (Action::Review, "item-review"),
            ),
        ])
    }

    pub(super) fn go_to_mistake(&mut self, forward: bool, cx: &mut Context) {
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
            None => cx.say(tr!(cx.look.language, "no-more-mistakes"), Tone::Plain),
        }
    }

    pub(super) fn act_in_review(&mut self, action: Action, cx: &mut Context) {
        if action == Action::Review {
            self.reviewing = self.plan_review();
            if self.reviewing.is_none() {
                cx.refuse(tr!(cx.look.language, "nothing-to-review"));
            }
            return self.continue_review(cx);
        }
        let number = self.played();
        let Some(reviewing) = &mut self.reviewing else {
            return;
        };
        if action == Action::StopReview {
            reviewing.running = false;
            return cx.cancel();
        }
        let Some(judged) = reviewing.of_move(number) else {
            return;
        };
        let (look, before) = (cx.look, reviewing.before(judged));
        let rule = before.rules().rule();
        let screen = match action {
            Action::TryAgain => Screen::Practice(Box::new(Practice::new(
                Task::Retry(judged.clone(), number),
                before,
            ))),
            Action::BetterLine => {
                let caption = look.words().outlook(rule, judged.side, judged.before);
                Screen::Line(Line::new(
                    tr!(look.language, "line-better"),
                    caption,
                    before,
                    judged.better.clone(),
                ))
            }
            Action::Refutation => {
                let caption = look.words().outlook_after(rule, judged);
                let title = tr!(look.language, "line-refutation");
                Screen::Line(Line::new(
                    title,
                    caption,
                    self.game.clone(),
                    judged.refutation.clone(),
                ))
            }
            _ => return,
        };
        cx.go(Route::Open(screen));
    }

    pub(super) fn review_replied(&mut self, reply: Reply, cx: &mut Context) {
        let Some(reviewing) = &mut self.reviewing else {
            return;
        };
        match reply {
            // After a visit to another screen the review starts afresh, and must first catch up.
            Reply::Reviewed(review)
                if reviewing
                    .review
                    .as_ref()
                    .is_none_or(|old| old.progress <= review.progress) =>
            {
                reviewing.review = Some(review);
            }
            Reply::Done => {
                reviewing.running = false;
                let gravest_first =
                    |&number: &usize| Reverse(reviewing.of_move(number).map(|judged| judged.grade));
                let worst = reviewing
                    .losing_move()
                    .or_else(|| reviewing.mistakes().min_by_key(gravest_first));
                if let Some(number) = worst.filter(|_| reviewing.leads && cx.menu.is_none()) {
                    self.go_to_move(number, cx);
                }
            }
            _ => {}
        }
    }
}
