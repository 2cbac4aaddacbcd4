//! Replaying a record, with its comments and variations.

mod review;

use wuziqi_records::{
    NodeId, Note, Opened, Record, WriteError, Written, write_moves, write_psq, write_sgf,
};
use wuziqi_rules::{Game, Move, Point, Side};

pub(crate) use self::review::Reviewing;
use super::{
    Action, Analysis, Context, Controller, Effect, Export, Heading, Level, Mode, Play, Player,
    Reader, Reading, Reply, Route, Screen, Session, SetUp, Slot, available,
};
use crate::locale::records;
use crate::tr;
use crate::ui::look::Tone;

/// Variations are lettered, so no more than this many of one move are offered at once.
const MOST_VARIATIONS: usize = 26;
/// In characters. The rest of a comment is kept, but not shown.
const LONGEST_COMMENT: usize = 50_000;

pub(crate) struct Replay {
    pub record: Record,
    /// What was assumed in reading the record.
    pub notes: Vec<Note>,
    /// The game as we saved it, if the record is one of ours.
    pub session: Option<Session>,
    /// The position on show.
    pub game: Game,
    pub numbers: Option<bool>,
    pub reviewing: Option<Reviewing>,
    /// The line being followed, from the root to its end.
    line: Vec<NodeId>,
    at: usize,
    /// Its file among the saved games.
    slot: Option<Slot>,
}

impl Replay {
    fn new(record: Record, notes: Vec<Note>, slot: Option<Slot>) -> Self {
        let line = record.main_line();
        let game = record
            .game_at(record.end())
            .unwrap_or_else(|_| Game::new(record.rules()));
        let session = Session::from_record(&record).ok();
        Self {
            at: line.len() - 1,
            record,
            notes,
            session,
            game,
            numbers: None,
            reviewing: None,
            line,
            slot,
        }
    }

    pub fn opened(opened: Opened, slot: Option<Slot>) -> Self {
        Self::new(opened.record, opened.notes, slot)
    }

    pub(super) fn reviewing(session: &Session) -> Self {
        let mut replay = Self::new(session.to_record(), Vec::new(), None);
        replay.reviewing = replay.plan_review();
        replay
    }

    pub fn node(&self) -> NodeId {
        self.line[self.at]
    }

    pub fn is_at_end(&self) -> bool {
        self.at + 1 == self.line.len()
    }

    pub fn is_on_main_line(&self) -> bool {
        self.line.last() == Some(&self.record.end())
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
    fn go(&mut self, index: usize, cx: &mut Context) {
        let index = index.min(self.line.len() - 1);
        match self.record.game_at(self.line[index]) {
            Ok(game) => (self.game, self.at) = (game, index),
            Err(bad) => cx.refuse(records::illegal_move(
                cx.look.language,
                bad.number,
                bad.reason,
            )),
        }
        if let Some(reviewing) = &mut self.reviewing {
            reviewing.leads = false;
        }
    }

    fn go_to_move(&mut self, number: usize, cx: &mut Context) {
        let indices =
            (0..self.line.len()).filter(|&index| self.record.played(self.line[index]).is_some());
        let index = std::iter::once(0).chain(indices).nth(number);
        self.go(index.unwrap_or(usize::MAX), cx);
    }

    /// Makes the line run through `node`, and shows it.
    fn follow(&mut self, node: NodeId, cx: &mut Context) {
        if !self.line.contains(&node) {
            if let Err(bad) = self.record.game_at(node) {
                return cx.refuse(records::illegal_move(
                    cx.look.language,
                    bad.number,
                    bad.reason,
                ));
            }
            self.line = self.record.path_to(self.record.end_from(node));
            self.reviewing = None;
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
    fn next_variation(&mut self, cx: &mut Context) {
        let forks = |&index: &usize| self.record.children(self.line[index]).len() > 1;
        let behind = (0..self.at).rev().find(forks);
        let Some(index) = behind.or_else(|| (self.at..self.line.len()).find(forks)) else {
            return cx.say(tr!(cx.look.language, "no-variations"), Tone::Plain);
        };
        let siblings = self.record.children(self.line[index]);
        self.follow(
            super::turned(siblings, &self.line[index + 1], Heading::Right),
            cx,
        );
    }

    /// A click follows the variation or goes to the stone that is there, or else tries the move.
    fn click(&mut self, point: Point, cx: &mut Context) {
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
            return self.follow(node, cx);
        }
        let mut analysis = Analysis::new(self.game.clone());
        analysis.cursor.point = point;
        match analysis.game.play(point).map(drop) {
            Ok(()) => cx.go(Route::Open(Screen::Analysis(analysis))),
            Err(illegal) => cx.refuse(cx.look.words().illegal(illegal)),
        }
    }

    fn open_menu(&self, cx: &mut Context) {
        let resumable = self
            .session
            .as_ref()
            .is_some_and(|session| session.ending().is_none());
        let mut items = self.review_items();
        items.extend(available([
            (resumable, (Action::Resume, "item-resume")),
            (
                self.game.outcome().is_none(),
                (Action::PlayOn, "item-play-on"),
            ),
            (true, (Action::Analyse, "item-analyse")),
            (
                self.record.comment(self.node()).is_some(),
                (Action::ReadComment, "item-comment"),
            ),
            (self.at > 0, (Action::First, "item-first")),
            (!self.is_at_end(), (Action::Last, "item-last")),
            (true, (Action::Numbers, "item-numbers")),
            (true, (Action::Copy, "item-copy")),
            (true, (Action::AskExport, "item-export")),
            (self.slot.is_some(), (Action::AskDelete, "item-delete")),
        ]));
        cx.offer(items);
        let look = cx.look;
        let variations = self.variations().into_iter();
        let variations = variations.map(|(index, next)| {
            (
                Action::Variation(index),
                look.words().variation(index, next),
            )
        });
        if let Some(menu) = &mut cx.menu {
            menu.items.splice(..0, variations);
        }
    }

    fn resume(&self, cx: &mut Context) {
        let Some(mut session) = self.session.clone() else {
            return;
        };
        let slot = self
            .slot
            .clone()
            .filter(|_| session.holds_all_of(&self.record));
        // A file from elsewhere must not choose a program for us to run.
        for player in session
            .terms
            .players
            .iter_mut()
            .filter(|_| self.slot.is_none())
        {
            if matches!(player, Player::Engine(_)) {
                *player = Player::Computer(Level::strongest(self.record.rules().rule()));
            }
        }
        cx.go(Route::Begin(Box::new(Play::resumed(session, slot))));
    }

    fn export(&self, format: Export, cx: &mut Context) {
        let language = cx.look.language;
        let (extension, written): (_, Result<_, WriteError>) = match format {
            Export::Sgf => (
                "sgf",
                Ok(Written {
                    text: write_sgf(&self.record),
                    losses: Vec::new(),
                }),
            ),
            Export::Psq => ("psq", write_psq(&self.record)),
            Export::Moves => ("txt", write_moves(&self.record)),
        };
        match written {
            Ok(Written { text, losses }) => {
                let losses: Vec<_> = losses
                    .into_iter()
                    .map(|loss| records::loss(language, loss))
                    .collect();
                if !losses.is_empty() {
                    cx.say(losses.join("\n"), Tone::Plain);
                }
                cx.effects.push(Effect::Export { extension, text });
            }
            Err(error) => cx.refuse(records::write_error(language, error)),
        }
    }
}

impl Controller for Replay {
    fn mode(&self) -> Mode {
        if self.reviewing.is_some() {
            Mode::Review
        } else {
            Mode::Replay
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        self.continue_review(cx);
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        const JUMP: usize = 10;
        match action {
            Action::Step(Heading::Left) | Action::Wheel(Heading::Up) => {
                self.go(self.at.saturating_sub(1), cx)
            }
            Action::Step(Heading::Right) | Action::Wheel(_) => self.go(self.at + 1, cx),
            Action::Step(way) if self.reviewing.is_some() => {
                self.go_to_mistake(way == Heading::Down, cx)
            }
            Action::Step(Heading::Up) | Action::Jump(Heading::Up) => {
                self.go(self.at.saturating_sub(JUMP), cx)
            }
            Action::Step(_) | Action::Jump(_) => self.go(self.at + JUMP, cx),
            Action::First => self.go(0, cx),
            Action::Last => self.go(usize::MAX, cx),
            Action::GoTo(number) => self.go_to_move(number, cx),
            Action::PlaceAt(point) => self.click(point, cx),
            Action::Variation(index) => {
                if let Some(&child) = self.record.children(self.node()).get(index) {
                    self.follow(child, cx);
                }
            }
            Action::NextVariation => self.next_variation(cx),
            Action::Confirm | Action::Menu => self.open_menu(cx),
            Action::Numbers => self.numbers = Some(!self.numbers.unwrap_or(cx.roomy.get())),
            Action::ReadComment => {
                let comment = self.record.comment(self.node()).unwrap_or_default();
                let comment = comment.chars().take(LONGEST_COMMENT).collect();
                cx.go(Route::Open(Screen::Reader(Reader::new(Reading::Comment(
                    comment,
                )))));
            }
            Action::Resume => self.resume(cx),
            Action::PlayOn => cx.go(Route::Open(Screen::SetUp(SetUp::playing_on(
                self.game.clone(),
                &cx.settings,
            )))),
            Action::Analyse => cx.go(Route::Open(Screen::Analysis(Analysis::new(
                self.game.clone(),
            )))),
            Action::Copy => cx.copy(&self.game),
            Action::AskExport => cx.offer([
                (Action::Export(Export::Sgf), "item-export-sgf"),
                (Action::Export(Export::Psq), "item-export-psq"),
                (Action::Export(Export::Moves), "item-export-moves"),
            ]),
            Action::Export(format) => self.export(format, cx),
            Action::AskDelete if self.slot.is_some() => {
                cx.confirm(
                    tr!(cx.look.language, "ask-delete"),
                    Action::Delete,
                    "item-delete-now",
                );
            }
            Action::Delete => {
                cx.effects
                    .extend(self.slot.take().map(|slot| Effect::Delete(slot.name)));
                cx.go(Route::Back);
            }
            other => self.act_in_review(other, cx),
        }
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context) {
        self.review_replied(reply, cx);
    }
}
