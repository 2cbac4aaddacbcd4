//! Replaying a record, with its comments and variations.

use ratatui::layout::Rect;
use wuziqi_records::{
    BadMove, Exported, NodeId, Record, Remark, export_moves, export_psq, write_sgf,
};
use wuziqi_rules::{Game, Move, Point, Side};

use super::analysis::Analysis;
use super::keys::{self, Action, Format};
use super::review::{Reply, Reviewing};
use super::view;
use crate::features::{Context, Place, Route, Screen, Shared};
use crate::locale::{records, variation_letter};
use crate::model::{Level, LiveMatch, Match, Player};
use crate::storage::{Errand, Slot};
use crate::tr;
use crate::ui::board::Scene;
use crate::ui::look::{Look, Tone};
use crate::ui::page::Page;
use crate::ui::{Binding, Canvas, Command, Common, Heading, Item, Nav, Spot, slide};

/// Variations are lettered, so no more than this many of one move are offered at once.
const MOST_VARIATIONS: usize = 26;
/// In characters. The rest of a comment is kept, but not shown.
const LONGEST_COMMENT: usize = 50_000;

pub(super) struct Replay {
    pub record: Record,
    /// What was assumed in reading the record.
    pub notes: Vec<Remark>,
    /// The game as we saved it, if the record is one of ours.
    pub played_match: Option<Match>,
    /// The position on show.
    pub game: Game,
    numbers: Option<bool>,
    pub reviewing: Option<Reviewing>,
    /// A review that was left while it ran.
    pub shelved: Option<Reviewing>,
    /// Whether it was opened from the end of the match under way, for its review.
    pub is_only_for_review: bool,
    /// The line being followed, from the root to its end.
    line: Vec<NodeId>,
    at: usize,
    /// Its file among the saved games.
    pub slot: Option<Slot>,
}

impl Replay {
    pub fn new(record: Record, notes: Vec<Remark>, slot: Option<Slot>) -> Self {
        let line = record.main_line();
        let game = record
            .game_at(record.end())
            .unwrap_or_else(|_| Game::new(record.rules()));
        let played_match = Match::from_record(&record).ok();
        Self {
            at: line.len() - 1,
            record,
            notes,
            played_match,
            game,
            numbers: None,
            reviewing: None,
            shelved: None,
            is_only_for_review: false,
            line,
            slot,
        }
    }

    pub fn node(&self) -> NodeId {
        self.line[self.at]
    }

    pub fn line_end(&self) -> NodeId {
        self.line[self.line.len() - 1]
    }

    pub fn is_at_start(&self) -> bool {
        self.at == 0
    }

    pub fn is_at_end(&self) -> bool {
        self.at + 1 == self.line.len()
    }

    pub fn is_on_main_line(&self) -> bool {
        self.line_end() == self.record.end()
    }

    /// The moves of the line being followed.
    pub fn moves(&self) -> impl Iterator<Item = (Side, Move)> {
        self.line
            .iter()
            .filter_map(|&node| self.record.played(node))
    }

    /// How many of them are on the board.
    pub fn played(&self) -> usize {
        self.record.move_number(self.node())
    }

    /// The moves that can follow, if there is more than one, each with its place among them.
    pub fn variations(&self) -> Vec<(usize, Option<Move>)> {
        let children = self.record.children(self.node());
        let moves = children
            .iter()
            .map(|&child| self.record.played(child).map(|played| played.1));
        moves
            .enumerate()
            .take(if children.len() > 1 {
                MOST_VARIATIONS
            } else {
                0
            })
            .collect()
    }

    /// Shows the node at `index` in the line, unless a move on the way there is illegal.
    fn go(&mut self, index: usize, cx: &mut Context<Self>) {
        let index = index.min(self.line.len() - 1);
        match self.record.game_at(self.line[index]) {
            Ok(game) => (self.game, self.at) = (game, index),
            Err(bad) => cx.shared.messages.refuse(cause(bad, cx.shared.look)),
        }
        if let Some(reviewing) = &mut self.reviewing {
            reviewing.leads = false;
        }
    }

    pub fn go_to_move(&mut self, number: usize, cx: &mut Context<Self>) {
        let indices =
            (0..self.line.len()).filter(|&index| self.record.played(self.line[index]).is_some());
        let index = std::iter::once(0).chain(indices).nth(number);
        self.go(index.unwrap_or(usize::MAX), cx);
    }

    /// Makes the line run through `node`, and shows it.
    fn take_line(&mut self, node: NodeId, cx: &mut Context<Self>) {
        if !self.line.contains(&node) {
            if let Err(bad) = self.record.game_at(node) {
                return cx.shared.messages.refuse(cause(bad, cx.shared.look));
            }
            self.line = self.record.path_to(self.record.end_from(node));
            (self.reviewing, self.shelved) = (None, None);
            cx.cancel();
        }
        self.go(
            self.line
                .iter()
                .position(|&it| it == node)
                .unwrap_or_default(),
            cx,
        );
    }

    /// Swaps the last move that had an alternative for the next one, or takes the first fork ahead.
    fn next_variation(&mut self, cx: &mut Context<Self>) {
        let forks = |&index: &usize| self.record.children(self.line[index]).len() > 1;
        let behind = (0..self.at).rev().find(forks);
        let Some(index) = behind.or_else(|| (self.at..self.line.len()).find(forks)) else {
            return cx.say("no-variations", Tone::Plain);
        };
        let siblings = self.record.children(self.line[index]);
        let current = siblings.iter().position(|&it| it == self.line[index + 1]);
        let others = siblings
            .iter()
            .copied()
            .enumerate()
            .cycle()
            .skip(current.unwrap_or_default() + 1);
        let mut next = None;
        for (place, node) in others.take((siblings.len() - 1).min(MOST_VARIATIONS)) {
            let Err(bad) = self.record.game_at(node) else {
                next = Some(node);
                break;
            };
            let (letter, cause) = (variation_letter(place).to_string(), cause(bad, cx.look));
            let text = tr!(
                cx.look.language,
                "variation-skipped",
                letter = letter,
                cause = cause
            );
            cx.messages.say(text, Tone::Accent);
        }
        if let Some(node) = next {
            self.take_line(node, cx);
        }
    }

    /// A click follows the variation or goes to the stone that is there, or else tries the move.
    fn click(&mut self, point: Point, cx: &mut Context<Self>) {
        let plays = |node: &NodeId| {
            self.record
                .played(*node)
                .is_some_and(|played| played.1 == point.into())
        };
        let candidates = self
            .record
            .children(self.node())
            .iter()
            .chain(self.line[..=self.at].iter().rev());
        if let Some(node) = candidates.copied().find(plays) {
            return self.take_line(node, cx);
        }
        if self.refuses_help(cx) {
            return;
        }
        let mut tried = self.game.clone();
        match tried.play(point).map(drop) {
            Ok(()) => cx.open(Analysis::new(tried, self.game.moves().len())),
            Err(illegal) => cx
                .shared
                .messages
                .refuse(cx.shared.look.words().illegal(illegal)),
        }
    }

    /// Unless the player has chosen, stones are numbered where they are large enough.
    pub fn shows_numbers(&self, look: Look, area: Rect) -> bool {
        let is_roomy = || Page::new(look, area, Scene::of(&self.game)).is_roomy();
        self.numbers.unwrap_or_else(is_roomy)
    }

    /// Says so if the coach must keep quiet: during an online game, and about one that is not over.
    fn refuses_help(&self, shared: &mut Shared) -> bool {
        let mut games = shared.live.as_deref().into_iter().chain(&self.played_match);
        let is_barred = games.any(Match::bars_help);
        if is_barred {
            shared.say("online-no-help", Tone::Bad);
        }
        is_barred
    }

    fn resume(&self, cx: &mut Context<Self>) {
        let Some(mut played) = self.played_match.clone() else {
            return;
        };
        if self.slot.is_some()
            && cx
                .live
                .as_ref()
                .is_some_and(|live| live.is_same_as(&played))
        {
            return cx.go(Route::Continue { with_menu: false });
        }
        let slot = self
            .slot
            .clone()
            .filter(|_| played.holds_all_of(&self.record));
        let (words, level) = (cx.look.words(), Level::strongest(played.rule()));
        // A file from elsewhere must not choose a program for us to run.
        for player in &mut played.terms.players {
            if self.slot.is_none() && matches!(player, Player::Engine(_)) {
                let name = words.program(&std::mem::replace(player, Player::Computer(level)));
                let text = tr!(
                    words.language,
                    "engine-replaced",
                    level = words.level(level),
                    name = name
                );
                cx.messages.say(text, Tone::Accent);
            }
        }
        cx.go(Route::Begin(Box::new(LiveMatch::resume(played)), slot));
    }

    fn export(&self, format: Format, cx: &mut Context<Self>) {
        let (extension, written) = match format {
            Format::Sgf => {
                let text = write_sgf(&self.annotated(cx.look.language));
                ("sgf", Ok(Exported::whole(text)))
            }
            Format::Psq => ("psq", export_psq(&self.record)),
            Format::Moves => ("txt", export_moves(&self.record)),
        };
        match written {
            Ok(written) => cx.store(Errand::Export(extension, written)),
            Err(error) => cx
                .shared
                .messages
                .refuse(records::write_error(cx.shared.look.language, error)),
        }
    }
}

fn cause(bad: BadMove, look: Look) -> String {
    records::illegal_move(look.language, bad.number, bad.reason)
}

impl Screen for Replay {
    type Action = Action;
    type Reply = Reply;

    fn keys(&self, _: &Shared) -> &'static [Binding<Action>] {
        if self.reviewing.is_some() {
            keys::REVIEW
        } else {
            keys::REPLAY
        }
    }

    fn explained_keys(&self, shared: &Shared) -> Option<&'static [Binding<Action>]> {
        Some(self.keys(shared))
    }

    fn enter(&mut self, cx: &mut Context<Self>) {
        self.follow_lessons(cx);
        self.start_review(cx);
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Action>> {
        let last = self.line.len() - 1;
        match nav {
            Nav::Confirm => return Some(Common::Menu.into()),
            Nav::Step(way @ (Heading::Up | Heading::Down)) if self.reviewing.is_some() => {
                self.go_to_mistake(way == Heading::Down, cx);
            }
            Nav::Step(way @ (Heading::Up | Heading::Down)) => {
                self.go(slide(self.at, last, Nav::Jump(way)), cx)
            }
            Nav::Step(_) | Nav::Jump(_) | Nav::Wheel(_) | Nav::First | Nav::Last => {
                self.go(slide(self.at, last, nav), cx);
            }
            Nav::Click(Spot::Move(number)) => self.go_to_move(number, cx),
            Nav::Click(Spot::Point(point)) => self.click(point, cx),
            Nav::Click(_) | Nav::Hover(_) => {}
        }
        None
    }

    fn menu(&self, shared: &Shared) -> Vec<Item<Action>> {
        self.menu_items(shared.look)
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Analyse | Action::Review | Action::PlayOn if self.refuses_help(cx) => {}
            Action::Variation(index) => {
                if let Some(&child) = self.record.children(self.node()).get(index) {
                    self.take_line(child, cx);
                }
            }
            Action::NextVariation => self.next_variation(cx),
            Action::Numbers => self.numbers = Some(!self.shows_numbers(cx.look, cx.area())),
            Action::ReadComment => {
                let comment = self.record.comment(self.node()).unwrap_or_default();
                cx.visit(Place::Text(comment.chars().take(LONGEST_COMMENT).collect()));
            }
            Action::Resume => self.resume(cx),
            Action::PlayOn => cx.visit(Place::PlayOn(self.game.clone())),
            Action::Analyse => cx.open(Analysis::new(self.game.clone(), self.game.moves().len())),
            Action::Copy => cx.copy(&self.game),
            Action::AskExport => cx.offer(keys::formats(cx.look)),
            Action::Export(format) => self.export(format, cx),
            Action::AskDelete => {
                if self.slot.is_some() {
                    cx.confirm("ask-delete", Action::Delete, "item-delete-now");
                }
            }
            Action::Delete => {
                if let Some(slot) = self.slot.take() {
                    cx.store(Errand::Delete(slot.name));
                    cx.go(Route::Back);
                }
            }
            Action::Review => self.review(cx),
            Action::Lessons => self.open_lessons(cx),
            Action::StopReview => self.stop_review(cx),
            Action::Open(finding) => self.open_finding(finding, cx),
        }
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context<Self>) {
        self.review_replied(reply, cx);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        view::draw(canvas, area, shared, self);
    }
}
