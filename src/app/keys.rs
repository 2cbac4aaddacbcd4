//! The one table of keys, which drives the key map, the footer and the help screen.

use Heading::{Down, Left, Right, Up};
use Key::{Arrow, Char, Ctrl, ShiftArrow};

use super::Action::{self, Jump, Step};
pub(crate) use crate::ui::{Heading, Key};

/// What the keys mean at the moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Start,
    List,
    SetUp,
    Settings,
    Help,
    Typing,
    Play,
    Thinking,
    /// A game waits for a choice from a list.
    Choosing,
    Watch,
    Replay,
    Review,
    Line,
    Analysis,
    Practice,
}

/// Keys that belong together, and the words for them.
#[derive(Clone, Copy)]
pub(crate) struct Binding {
    /// The message that names the keys.
    pub name: &'static str,
    /// The message that says what they do.
    pub does: &'static str,
    pub keys: &'static [(Key, Action)],
    pub in_footer: bool,
}

const fn bind(name: &'static str, does: &'static str, keys: &'static [(Key, Action)]) -> Binding {
    Binding {
        name,
        does,
        keys,
        in_footer: true,
    }
}

impl Binding {
    const fn does(self, does: &'static str) -> Self {
        Self { does, ..self }
    }

    const fn quiet(self) -> Self {
        Self {
            in_footer: false,
            ..self
        }
    }

    /// The key that a click on the binding's words stands for, if all its keys do one thing.
    pub fn key(&self) -> Option<Key> {
        let &(key, first) = self.keys.first()?;
        self.keys
            .iter()
            .all(|&(_, action)| action == first)
            .then_some(key)
    }
}

#[rustfmt::skip]
mod table {
    use super::*;

    const ARROWS: Binding = bind("keys-arrows", "does-move", &[
        (Arrow(Up), Step(Up)), (Arrow(Down), Step(Down)),
        (Arrow(Left), Step(Left)), (Arrow(Right), Step(Right)),
    ]);
    const LETTERS: Binding = bind("keys-hjkl", "does-move", &[
        (Char('k'), Step(Up)), (Char('j'), Step(Down)),
        (Char('h'), Step(Left)), (Char('l'), Step(Right)),
    ]).quiet();
    const JUMPS: Binding = bind("keys-shift", "does-jump", &[
        (ShiftArrow(Up), Jump(Up)), (ShiftArrow(Down), Jump(Down)),
        (ShiftArrow(Left), Jump(Left)), (ShiftArrow(Right), Jump(Right)),
        (Char('K'), Jump(Up)), (Char('J'), Jump(Down)),
        (Char('H'), Jump(Left)), (Char('L'), Jump(Right)),
    ]).quiet();
    const UP_DOWN: Binding = bind("keys-up-down", "does-choose", &[(Arrow(Up), Step(Up)), (Arrow(Down), Step(Down))]);
    const LEFT_RIGHT: Binding = bind("keys-left-right", "does-change", &[(Arrow(Left), Step(Left)), (Arrow(Right), Step(Right))]);
    const PAGES: Binding = bind("keys-pages", "does-page", &[(Key::PageUp, Jump(Up)), (Key::PageDown, Jump(Down))]).quiet();
    const ENDS: Binding = bind("keys-ends", "does-ends", &[(Key::Home, Action::First), (Key::End, Action::Last)]).quiet();
    const SPACE: Binding = bind("keys-space", "does-select", &[(Char(' '), Action::Confirm), (Key::Enter, Action::Confirm)]);
    const ESC: Binding = bind("keys-esc", "does-back", &[(Key::Esc, Action::Back)]);
    const HELP: Binding = bind("keys-help", "does-help", &[(Char('?'), Action::Help)]);
    const MORE: Binding = bind("keys-tab", "does-more", &[(Key::Tab, Action::Menu)]);
    const TYPE: Binding = bind("keys-point", "does-type", &[]).quiet();
    const UNDO: Binding = bind("keys-undo", "does-undo", &[(Char('u'), Action::Undo), (Key::Backspace, Action::Undo)]);
    const REDO: Binding = bind("keys-redo", "does-redo", &[(Char('y'), Action::Redo), (Char('U'), Action::Redo), (Ctrl('r'), Action::Redo)]).quiet();
    const HINT: Binding = bind("keys-hint", "does-hint", &[(Char('!'), Action::Hint)]);
    const THREATS: Binding = bind("keys-threats", "does-threats", &[(Char('w'), Action::Threats)]).quiet();
    const RESIGN: Binding = bind("keys-resign", "does-resign", &[(Char('X'), Action::AskResign)]).quiet();
    const COPY: Binding = bind("keys-copy", "does-copy", &[(Ctrl('y'), Action::Copy)]).quiet();
    const REVIEW: Binding = bind("keys-review", "does-review", &[(Char('r'), Action::Review)]);
    const FORK: Binding = bind("keys-variation", "does-variation", &[(Char('v'), Action::NextVariation)]).quiet();
    const NUMBERS: Binding = bind("keys-numbers", "does-numbers", &[(Char('n'), Action::Numbers)]).quiet();
    const ANALYSE: Binding = bind("keys-analyse", "does-analyse", &[(Char('a'), Action::Analyse)]).quiet();
    const DELETE: Binding = bind("keys-delete", "does-delete", &[(Key::Delete, Action::AskDelete)]).quiet();
    const QUIT: Binding = bind("keys-quit", "does-quit", &[(Char('q'), Action::Quit)]).quiet();
    const MENU: Binding = ESC.does("does-menu");
    const STEP: Binding = LEFT_RIGHT.does("does-step");

    pub const ALWAYS: &[Binding] = &[
        bind("keys-interrupt", "does-quit", &[(Ctrl('c'), Action::Quit)]).quiet(),
        bind("keys-suspend", "does-suspend", &[(Ctrl('z'), Action::Suspend)]).quiet(),
        bind("keys-redraw", "does-redraw", &[(Ctrl('l'), Action::Redraw)]).quiet(),
    ];

    pub const fn of(mode: Mode) -> &'static [Binding] {
        match mode {
            Mode::Start => const { &[ARROWS.does("does-choose"), LETTERS, ENDS, SPACE, HELP, QUIT, ESC.does("does-quit")] },
            Mode::List => const { &[ARROWS.does("does-choose"), LETTERS, PAGES, ENDS, SPACE, MORE.quiet(), DELETE, ESC] },
            Mode::SetUp => const { &[UP_DOWN, LEFT_RIGHT, LETTERS, SPACE.does("does-start"), HELP, ESC] },
            Mode::Settings => const { &[UP_DOWN, LEFT_RIGHT, LETTERS, SPACE.does("does-change"), ESC] },
            Mode::Help => const { &[ARROWS.does("does-scroll"), LETTERS, PAGES, SPACE.quiet(), HELP.quiet(), ESC] },
            Mode::Typing => const { &[bind("keys-enter", "does-accept", &[(Key::Enter, Action::Confirm)]), ESC.does("does-cancel")] },
            Mode::Play => const { &[
                ARROWS, LETTERS, JUMPS, SPACE.does("does-place"), TYPE, UNDO, REDO, HINT.quiet(), THREATS,
                RESIGN, COPY, MORE, HELP, MENU,
            ] },
            Mode::Thinking => const { &[
                ARROWS, LETTERS, JUMPS, SPACE.does("does-move-now"), UNDO, REDO, THREATS, RESIGN, COPY,
                MORE, HELP, MENU,
            ] },
            Mode::Choosing => const { &[
                ARROWS.does("does-choose"), LETTERS, SPACE, UNDO, REDO, HINT.quiet(), RESIGN, COPY,
                MORE, HELP, MENU,
            ] },
            Mode::Watch => const { &[
                SPACE.does("does-pause"), STEP, UP_DOWN.does("does-pace"), LETTERS, UNDO.quiet(), REDO, THREATS,
                COPY, MORE, HELP, MENU,
            ] },
            Mode::Replay => const { &[
                STEP, UP_DOWN.does("does-ten"), LETTERS, PAGES, ENDS, SPACE.does("does-actions"), MORE.quiet(), REVIEW,
                ANALYSE, FORK, NUMBERS, COPY, DELETE, HELP, ESC,
            ] },
            Mode::Review => const { &[
                STEP, UP_DOWN.does("does-mistakes"), LETTERS, PAGES, ENDS, SPACE.does("does-actions"), MORE.quiet(),
                ANALYSE, FORK, NUMBERS, COPY, DELETE, HELP, ESC,
            ] },
            Mode::Line => const { &[ARROWS.does("does-step"), LETTERS, ENDS, SPACE.does("does-next"), ESC] },
            Mode::Analysis => const { &[
                ARROWS, LETTERS, JUMPS, SPACE.does("does-try"), TYPE, UNDO, COPY, MORE, HELP, ESC,
            ] },
            Mode::Practice => const { &[
                ARROWS, LETTERS, JUMPS, SPACE.does("does-place"), TYPE, UNDO.quiet(), HINT, MORE, HELP, ESC,
            ] },
        }
    }
}

impl Mode {
    pub fn bindings(self) -> impl Iterator<Item = &'static Binding> {
        table::of(self).iter().chain(table::ALWAYS)
    }

    pub fn action(self, pressed: Key) -> Option<Action> {
        let mut keys = self.bindings().flat_map(|binding| binding.keys);
        keys.find_map(|&(key, action)| (key == pressed).then_some(action))
    }
}
