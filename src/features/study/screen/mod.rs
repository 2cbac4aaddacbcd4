//! The one screen for looking at a game: a tree of moves with one cursor in it.

mod action;
mod analysis;
mod details;
mod edit;
mod explorer;
mod keys;
mod known;
mod material;
mod menus;
mod mode;
mod next_moves;
mod open;
mod opening;
mod opening_entry;
mod opening_verdicts;
mod place;
mod played;
mod proof;
mod reference;
mod saving;
mod share;
mod tree;
mod trial;
mod trunk;
mod verdicts;
mod verdicts_view;
mod view;
mod walk;

use std::time::Duration;

use ratatui::layout::Rect;
use wuziqi_records::{Editor, NodeId, Note, PositionIndex, Record};
use wuziqi_rules::{Game, Move};

use self::action::{Action, Edit, OpeningAction, SurveyAction};
use self::analysis::Analysis;
use self::explorer::Explorer;
use self::known::KnownMoves;
use self::material::{Chores, Merged};
use self::mode::{Mode, Tool, Writing};
use self::next_moves::NextMove;
use self::opening_verdicts::OpeningVerdicts;
use self::played::PlayedGame;
use self::proof::Proving;
use self::reference::Beside;
use self::saving::Saving;
use self::trunk::Trunk;
use self::verdicts::LineReview;
use crate::features::{
    AtBoard, ChangesMatch, ChangesSettings, Context, ExportHistory, OpenReference, Route, Screen,
    ScreenRequest, Shared, Source, charset_menu, zoom,
};
use crate::ui::board::Scene;
use crate::ui::look::{Look, Tone};
use crate::ui::page::Page;
use crate::ui::{Binding, BoardInput, Canvas, Command, Common, Item, Key, Menu, Nav, TextField};

/// In characters. The rest of a comment is kept, but not shown.
const LONGEST_COMMENT: usize = 50_000;

/// Variations are lettered, so no more than this many of one move are offered at once.
const MOST_VARIATIONS: usize = 26;

pub(super) enum Reply {
    Review(verdicts::Reply),
    OpeningVerdicts(Vec<wuziqi_coach::StepReview>),
    Analysis(analysis::Reply),
    Proof(proof::Reply),
    Reference(reference::Reply),
    /// The error is in words.
    Merged(Result<Box<Merged>, String>),
    /// `None` if it was stopped.
    Index(Option<PositionIndex>),
}

pub(super) struct Study {
    editor: Editor,
    /// What was assumed in reading the record, and the node at which that is shown.
    notes: Vec<Note>,
    opened_at: NodeId,
    trunk: Trunk,
    played: Option<PlayedGame>,
    saving: Saving,
    /// The file that it was read from, if that is none of ours and holds no collection.
    source: Option<Source>,
    /// The collection that it was opened from.
    explorer: Option<Explorer>,
    known: KnownMoves,
    beside: Beside,
    chores: Chores,
    exports: ExportHistory,
    mode: Mode,
    input: BoardInput,
    /// Whether the last key was a letter that took the arrows from the tree for the cursor.
    has_just_begun_placing: bool,
    /// The text being typed, which has the keys whatever the mode.
    typing: Option<(Writing, TextField)>,
    analysis: Analysis,
    proving: Option<Proving>,
    numbers: Option<bool>,
    reviewing: Option<LineReview>,
    opening_verdicts: OpeningVerdicts,
    /// A review that was left while it ran.
    shelved: Option<LineReview>,
    /// The last finished review. It stays out of the editor, where it would be an edit.
    kept_review: Option<String>,
    /// Whether it was opened from the end of the match under way, for its review.
    is_only_for_review: bool,
}

impl Study {
    /// Which child to follow at each node from the root, to come to the cursor.
    fn path_to_cursor(&self) -> Vec<usize> {
        let (record, path) = (self.record(), &self.editor.line()[..=self.editor.depth()]);
        let place = |pair: &[NodeId]| {
            record
                .children(pair[0])
                .iter()
                .position(|&it| it == pair[1])
        };
        path.windows(2).filter_map(place).collect()
    }

    /// The file that can be read again in another character set.
    fn file(&self) -> Option<&Source> {
        (self.source.as_ref()).or_else(|| self.explorer.as_ref()?.source())
    }

    /// The moves that are known from this position.
    fn next_moves(&self) -> &[NextMove] {
        match &self.explorer {
            Some(explorer) => explorer.moves(),
            None if self.lists_reference() => self.beside.rows(),
            None => self.known.rows(),
        }
    }

    fn record(&self) -> &Record {
        self.editor.record()
    }

    pub fn game(&self) -> &Game {
        self.editor.game()
    }

    /// Unless the player has chosen, stones are numbered where they are large enough.
    fn shows_numbers(&self, look: Look, area: Rect) -> bool {
        let is_roomy = || Page::new(look, area, Scene::of(self.game())).is_roomy();
        self.numbers.unwrap_or_else(is_roomy)
    }
}

impl ChangesMatch for Study {}

impl ChangesSettings for Study {}

impl Screen for Study {
    type Action = Action;
    type Reply = Reply;

    fn keys(&self, shared: &Shared) -> &'static [Binding<Action>] {
        match (&self.typing, &self.mode) {
            (Some((Writing::Comment, _)), _) => keys::COMMENT,
            (Some(_), _) => keys::TYPING,
            _ if self.analysis.has_focus() => self.analysis.keys(shared),
            _ if self.input.typed().is_some() => Binding::TYPING,
            (None, Mode::Stepping) if self.shown_review().is_some() => keys::REVIEW,
            (None, Mode::Stepping) if self.has_forks() => keys::AMONG_VARIATIONS,
            (None, Mode::Stepping) => keys::STEPPING,
            (None, Mode::Placing) => keys::PLACING,
            (None, Mode::Marking(Tool::SetUp)) => keys::SETTING_UP,
            (None, Mode::Marking(_)) => keys::MARKING,
            (None, Mode::Details(_)) => keys::DETAILS,
        }
    }

    fn explained_keys(&self, shared: &Shared) -> Option<&'static [Binding<Action>]> {
        Some(self.keys(shared))
    }

    fn board<'a>(&'a mut self, shared: &'a Shared) -> Option<AtBoard<'a, Action>> {
        let is_placing = matches!(self.mode, Mode::Placing);
        self.typed_at(shared).filter(|_| is_placing)
    }

    fn typed_at<'a>(&'a mut self, _: &'a Shared) -> Option<AtBoard<'a, Action>> {
        let play: fn(Move) -> Action = match self.mode {
            _ if self.typing.is_some() || self.analysis.has_focus() => return None,
            Mode::Details(_) => return None,
            Mode::Marking(_) => |point| Action::Edit(Edit::Typed(point)),
            Mode::Stepping | Mode::Placing => |next| Action::Opening(OpeningAction::Point(next)),
        };
        let (input, board) = (&mut self.input, self.editor.game().board());
        Some(AtBoard { input, board, play })
    }

    fn type_key(&mut self, key: Key) -> bool {
        match &mut self.typing {
            Some((_, field)) => field.key(key),
            None => {
                self.mind_cursor_letter(key);
                false
            }
        }
    }

    fn paste(&mut self, text: &str, cx: &mut Context<Self>) -> bool {
        cx.paste_into(self.typing.as_mut().map(|it| &mut it.1), text)
    }

    fn reference(&self) -> Option<OpenReference> {
        self.as_reference().filter(|_| self.known.is_library)
    }

    fn enter(&mut self, cx: &mut Context<Self>) {
        self.take_picked(cx);
        self.recall_reference(cx);
        self.follow_lessons(cx);
        self.start_review(cx);
        self.analysis.enter(cx);
    }

    fn cover(&mut self, cx: &mut Context<Self>) {
        self.analysis.cover(cx);
        self.stop_proving(cx);
    }

    fn close(&mut self, cx: &mut Context<Self>) {
        self.finish_typing(cx);
        self.finish_saving(cx);
        self.renew_reference(cx);
        self.chores.stop();
        self.mention_dropped_trial(cx);
        self.analysis.switch_off(cx);
    }

    fn follow(&mut self, cx: &mut Context<Self>) {
        self.drop_outdated_review(cx);
        self.follow_opening_verdicts(cx);
        // Space lists the choices, also while the cursor is still on the last stone.
        self.input.takes_stones = self.is_choosing();
        self.save_when_due(cx);
        self.follow_analysis(cx);
        if self.analysis.is_on() {
            self.count_help(cx);
        }
        self.follow_reference(cx);
        match &mut self.explorer {
            Some(explorer) => explorer.follow(self.editor.game()),
            None => self.known.follow(&self.editor, cx),
        }
    }

    fn wake_at(&self, shared: &Shared) -> Option<Duration> {
        let times = [self.saving.due(), self.analysis.wake_at(shared)];
        times.into_iter().flatten().min()
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Action>> {
        match self.mode {
            _ if self.typing.is_some() => {}
            _ if self.analysis.wants(nav) => return self.analysis.navigate(nav, cx),
            Mode::Details(_) => self.navigate_details(nav, cx),
            Mode::Marking(tool) => self.navigate_marking(tool, nav, cx),
            _ if nav == Nav::Confirm => return Some(Common::Menu.into()),
            _ => self.walk(nav, cx),
        }
        None
    }

    fn menu(&self, shared: &Shared) -> Vec<Item<Action>> {
        match (&self.typing, &self.mode) {
            (Some(_), _) | (_, Mode::Details(_)) => Vec::new(),
            _ if self.analysis.has_focus() => self.analysis.menu(shared),
            (_, Mode::Marking(_)) => menus::editing(self, shared.look),
            _ => menus::main(self, shared),
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        use self::action::AnalysisAction::{AskCount, AskMethod, Hide, Menu as AskAnalysis};
        match action {
            // To look at a menu is no help yet.
            Action::Analysis(asked @ (AskAnalysis | AskCount | AskMethod | Hide(_)))
                if !self.bars_help(cx) =>
            {
                self.ask_analysis(asked, cx)
            }
            Action::Place
            | Action::Analyse
            | Action::Analysis(_)
            | Action::Survey(SurveyAction::Start(..))
            | Action::Review
            | Action::AddToBook
            | Action::PlayOn
            | Action::Guess
                if self.refuses_help(cx) => {}
            Action::Walk(way) => self.walk_to(way, cx),
            Action::Edit(edit) => self.edit(edit, cx),
            Action::Play(next) => self.play(next, cx),
            Action::Opening(action) => self.enter_opening(action, cx),
            Action::Place => self.begin_placing(),
            Action::Step => self.mode = Mode::Stepping,
            Action::Accept => self.finish_typing(cx),
            Action::GiveUp => self.typing = None,
            Action::Leave | Action::Lessons if self.analysis.stop_survey(cx) => {}
            Action::Leave if self.is_in_variation() && self.trunk != Trunk::Line => {
                self.return_to_trunk(cx);
            }
            Action::Leave if self.reviewing.is_some() => self.open_lessons(cx),
            Action::Leave => self.leave(cx),
            Action::LeaveUnsaved => self.leave_unsaved(cx),
            Action::Keep => self.keep_study(cx),
            Action::KeepAndLeave => {
                self.keep_study(cx);
                cx.go(Route::Back);
            }
            Action::Numbers => self.numbers = Some(!self.shows_numbers(cx.look, cx.area())),
            Action::Zoom => zoom::switch(self.game(), cx),
            Action::ReadComment => {
                let comment = self.comment().unwrap_or_default();
                cx.visit(ScreenRequest::Text(
                    comment.chars().take(LONGEST_COMMENT).collect(),
                ));
            }
            Action::Resume => self.resume(cx),
            Action::AddToBook => cx.visit(ScreenRequest::AddToBook(
                self.game().clone(),
                self.title(cx),
            )),
            Action::PlayOn => cx.visit(ScreenRequest::PlayOn(self.game().clone())),
            Action::Guess => cx.guess_among([self.record().clone()]),
            Action::Analyse => self.switch_analysis(cx),
            Action::Analysis(action) => self.ask_analysis(action, cx),
            Action::Survey(action) => self.ask_survey(action, cx),
            Action::Chore(chore) => self.do_chore(chore, cx),
            Action::Prove => self.prove(cx),
            Action::Copy => cx.copy(self.game()),
            Action::AskNextMove => {
                let rows = self
                    .next_moves()
                    .iter()
                    .map(|it| (Action::Play(it.next), it));
                cx.offer(next_moves::items(cx.look, self.game(), rows));
            }
            Action::AskOrigin => cx.offer(self.known.elsewhere_items(cx.look, self.game())),
            Action::GoTo(node) => self.go(node, cx),
            Action::GamesHere => {
                if let Some(explorer) = &self.explorer {
                    cx.visit(explorer.games());
                }
            }
            Action::AskCharset if self.editor.can_undo() => {
                let charsets = charset_menu(cx.look, Action::ReadAs);
                *cx.menu = Some(Menu::asking(cx.look.label("ask-read-again"), charsets));
            }
            Action::AskCharset => cx.offer(charset_menu(cx.look, Action::ReadAs)),
            Action::ReadAs(charset) => {
                if self.has_trial() {
                    self.saving.keep(cx.now);
                }
                if let Some(source) = self.file() {
                    cx.visit(ScreenRequest::ReadAgain(
                        source.clone(),
                        charset,
                        self.path_to_cursor(),
                    ));
                }
            }
            Action::AskEdit => cx.offer(menus::editing(self, cx.look)),
            Action::Share(share) => share::share(self, share, cx),
            Action::AskDelete => menus::ask_delete(self, cx),
            Action::AskDeleteGame => {
                cx.confirm("ask-delete", Action::DeleteGame, "item-delete-now")
            }
            Action::AskDeleteStudy => {
                cx.confirm("ask-delete-study", Action::DeleteStudy, "item-delete-now");
            }
            Action::DeleteGame => self.delete_game(cx),
            Action::DeleteStudy => {
                self.saving.delete(cx);
                cx.say("study-deleted", Tone::Good);
                cx.go(Route::Back);
            }
            Action::Review => {
                self.mode = Mode::Stepping;
                self.review(cx);
            }
            Action::Lessons => self.open_lessons(cx),
            Action::StopReview => self.stop_review(cx),
            Action::Open(finding) => self.open_finding(finding, cx),
        }
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context<Self>) {
        match reply {
            Reply::Reference(reply) => self.reference_replied(reply, cx),
            Reply::Merged(merged) => self.take_merged(merged, cx),
            Reply::Index(index) => self.known.take_index(index),
            Reply::Proof(reply) => self.proof_replied(reply, cx),
            Reply::Review(reply) => self.review_replied(reply, cx),
            Reply::OpeningVerdicts(steps) => self.opening_verdicts.take_in(steps),
            Reply::Analysis(reply) => self.analysis.reply(reply, cx),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        view::draw(canvas, area, shared, self);
    }
}
