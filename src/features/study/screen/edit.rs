//! Changing the tree: moves, branches, comments, labels, marks and set-up stones.

use strum::VariantArray;
use wuziqi_records::{Editor, Mark};
use wuziqi_rules::{Move, Point, Side, Symmetry};

use super::Study;
use super::action::Edit;
use super::action::Walk;
use super::mode::{Details, Mode, Tool, Writing};
use super::trial::Try;
use crate::features::Context;
use crate::ui::look::Tone;
use crate::ui::{BoardInput, Nav, Spot, TextField};

/// In bytes. A longer comment from a file is kept, but cannot be edited.
const LONGEST_COMMENT: usize = 64 << 10;
const LONGEST_LABEL: usize = 60;

/// The value after `current`, with nothing before the first and after the last.
fn next_of<T: Copy + PartialEq>(values: &[T], current: Option<T>) -> Option<T> {
    let place = values.iter().position(|&it| Some(it) == current);
    values.get(place.map_or(0, |place| place + 1)).copied()
}

impl Study {
    pub fn play(&mut self, next: Move, cx: &mut Context<Self>) {
        if self.refuses_help(cx) {
            return;
        }
        // To follow a collection's move is only to browse.
        let is_own = self.next_moves().iter().all(|it| it.next != next);
        let step = if is_own { Try::Move } else { Try::Other };
        match self.try_out(step, |editor| editor.play(next)) {
            Ok(()) => self.rejoin_review(),
            Err(illegal) => cx.refuse(cx.look.words().illegal(illegal)),
        }
    }

    pub fn edit(&mut self, edit: Edit, cx: &mut Context<Self>) {
        let cursor = self.input.cursor;
        match edit {
            Edit::Use(Tool::SetUp) if self.refuses_help(cx) => {}
            Edit::Use(tool) => self.enter_mode(Mode::Marking(tool)),
            Edit::Details => self.mode = Mode::Details(Details::default()),
            Edit::Undo if self.try_out(Try::Undo, Editor::undo) => {
                cx.say("study-undone", Tone::Plain)
            }
            // With no edit to take back, it takes back the move.
            Edit::Undo if self.editor.depth() > 0 => self.walk_to(Walk::Back, cx),
            Edit::Undo => cx.say("study-no-undo", Tone::Plain),
            Edit::Redo if self.try_out(Try::Redo, Editor::redo) => {
                cx.say("study-redone", Tone::Plain)
            }
            Edit::Redo => cx.say("study-no-redo", Tone::Plain),
            Edit::Comment => {
                let comment = self
                    .record()
                    .comment(self.editor.node())
                    .unwrap_or_default();
                if comment.len() > LONGEST_COMMENT {
                    return cx.say("study-comment-too-long", Tone::Bad);
                }
                let field = TextField::of_lines(&comment, LONGEST_COMMENT);
                self.typing = Some((Writing::Comment, field));
            }
            Edit::Promote if self.is_in_variation() => {
                self.promote(cx);
                cx.say("study-promoted", Tone::Good);
            }
            Edit::Promote => cx.say("study-is-main-line", Tone::Plain),
            Edit::DeleteBranch if self.editor.depth() > 0 => {
                self.try_out(Try::Other, Editor::delete);
                cx.say("study-branch-deleted", Tone::Plain);
            }
            Edit::DeleteBranch => cx.say("study-no-branch", Tone::Plain),
            Edit::Stone(stone) => self.editor.set_stone(cursor, stone),
            Edit::Typed(next) => match (&self.mode, next.point()) {
                (&Mode::Marking(tool), Some(point)) => self.use_tool(tool, point),
                _ => cx.say("study-point-wanted", Tone::Plain),
            },
            Edit::Wipe => match self.mode {
                Mode::Marking(Tool::Labels) => self.editor.set_label(cursor, ""),
                _ => self.editor.set_mark(cursor, None),
            },
            Edit::SwapTurn => self.editor.set_to_move(self.game().to_move().opponent()),
            Edit::Turn => self.transform(Point::new(0, 2)),
            Edit::MirrorColumns => self.transform(Point::new(2, 0)),
            Edit::MirrorRows => self.transform(Point::new(1, 3)),
        }
    }

    /// By the one symmetry that takes b1 to `image` on a board of four lines.
    fn transform(&mut self, image: Point) {
        let is_it = |it: &Symmetry| it.apply(Point::new(1, 0), 4) == Some(image);
        let Some(symmetry) = Symmetry::ALL.into_iter().find(is_it) else {
            return;
        };
        self.try_out(Try::Other, |editor| editor.transform(symmetry));
        let cursor = symmetry.apply(self.input.cursor, self.game().board().size());
        self.input.cursor = cursor.unwrap_or(self.input.cursor);
    }

    pub fn navigate_marking(&mut self, tool: Tool, nav: Nav, cx: &mut Context<Self>) {
        match nav {
            Nav::Click(Spot::Point(point)) => self.input.cursor = point,
            Nav::Confirm => {}
            _ if BoardInput::takes(nav) => {
                self.input.navigate(nav, self.editor.game().board());
                return;
            }
            _ => return self.walk(nav, cx),
        }
        self.input.stop_typing();
        self.use_tool(tool, self.input.cursor);
    }

    fn use_tool(&mut self, tool: Tool, point: Point) {
        let node = self.editor.node();
        match tool {
            Tool::SetUp => {
                let stone = next_of(&Side::ALL, self.game().board().get(point));
                self.editor.set_stone(point, stone);
            }
            Tool::Marks => {
                let mark = self
                    .record()
                    .marks(node)
                    .into_iter()
                    .find(|it| it.0 == point);
                self.editor
                    .set_mark(point, next_of(Mark::VARIANTS, mark.map(|it| it.1)));
            }
            Tool::Labels => {
                let text = self.label_on(point).unwrap_or_default();
                let field = TextField::new(&text, LONGEST_LABEL);
                self.typing = Some((Writing::Label(point), field));
            }
        }
    }

    fn label_on(&self, point: Point) -> Option<String> {
        let mut labels = self.record().labels(self.editor.node()).into_iter();
        labels.find(|it| it.0 == point).map(|it| it.1)
    }

    /// The first capital that labels no point yet.
    fn next_letter(&self) -> String {
        let labels = self.record().labels(self.editor.node());
        let mut letters = ('A'..='Z').map(String::from);
        let is_free = |letter: &String| labels.iter().all(|it| it.1 != *letter);
        letters.find(is_free).unwrap_or_default()
    }

    pub fn finish_typing(&mut self, cx: &mut Context<Self>) {
        let Some((writing, field)) = self.typing.take() else {
            return;
        };
        let text = field.text().trim();
        match writing {
            Writing::Label(point) if text.is_empty() && self.label_on(point).is_none() => {
                self.editor.set_label(point, &self.next_letter());
            }
            // A field leaves out control codes, which is no reason to change a file's text.
            _ if field.edits() == 0 => {}
            Writing::Comment => self.editor.set_comment(text),
            Writing::Label(point) => self.editor.set_label(point, text),
            Writing::Detail(field) => self.set_detail(field, text, cx),
        }
    }
}
