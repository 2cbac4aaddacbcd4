//! Tables of keys. One table gives a screen its key map, its footer and its help.

use super::Heading::{self, Down, Left, Right, Up};
use super::Key::{self, Arrow, Char, Ctrl, ShiftArrow};
use super::{Spot, TextField};

/// A way of getting about, which each screen takes in its own sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Nav {
    Step(Heading),
    Jump(Heading),
    First,
    Last,
    Confirm,
    Wheel(Heading),
    Hover(Spot),
    Click(Spot),
}

/// What can be asked for on any screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Common {
    Nav(Nav),
    Menu,
    /// Closes a menu, and does nothing else.
    Cancel,
    Back,
    Help,
    Quit,
    #[cfg_attr(windows, expect(dead_code, reason = "it has no job control"))]
    Suspend,
    Redraw,
}

/// What a key or a menu item asks for, on a screen whose own actions are `A`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command<A> {
    Common(Common),
    Own(A),
}

impl<A> From<Common> for Command<A> {
    fn from(common: Common) -> Self {
        Self::Common(common)
    }
}

impl<A> From<Nav> for Command<A> {
    fn from(nav: Nav) -> Self {
        Common::Nav(nav).into()
    }
}

#[derive(Clone, Copy)]
enum Keys<A: 'static> {
    /// Each with its own meaning.
    Ways(&'static [(Key, Nav)]),
    Common(&'static [Key], Common),
    /// By reference, since a constant table may hold no value of a type that is not yet known.
    Own(&'static [Key], &'static A),
}

/// Keys that belong together, and the words for them.
#[derive(Clone, Copy)]
pub(crate) struct Binding<A: 'static> {
    legend: Legend,
    keys: Keys<A>,
}

/// How a binding is shown.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Legend {
    /// The message that names the keys.
    pub name: &'static str,
    /// The message that says what they do.
    pub does: &'static str,
    pub in_footer: bool,
    /// The key that a click on the words stands for, if all the keys do one thing.
    pub key: Option<Key>,
}

impl<A: Copy> Binding<A> {
    const fn new(name: &'static str, does: &'static str, keys: Keys<A>) -> Self {
        let key = match keys {
            Keys::Common(keys, _) | Keys::Own(keys, _) => keys.first().copied(),
            Keys::Ways(_) => None,
        };
        let legend = Legend {
            name,
            does,
            in_footer: true,
            key,
        };
        Self { legend, keys }
    }

    /// Keys for an action of the screen's own.
    pub const fn own(
        name: &'static str,
        does: &'static str,
        keys: &'static [Key],
        action: &'static A,
    ) -> Self {
        Self::new(name, does, Keys::Own(keys, action))
    }

    const fn common(
        name: &'static str,
        does: &'static str,
        keys: &'static [Key],
        common: Common,
    ) -> Self {
        Self::new(name, does, Keys::Common(keys, common))
    }

    const fn ways(name: &'static str, does: &'static str, ways: &'static [(Key, Nav)]) -> Self {
        Self::new(name, does, Keys::Ways(ways))
    }

    /// With other words for what it does.
    pub const fn does(mut self, does: &'static str) -> Self {
        self.legend.does = does;
        self
    }

    /// In the help, but not in the footer.
    pub const fn quiet(mut self) -> Self {
        self.legend.in_footer = false;
        self
    }

    fn command(&self, pressed: Key) -> Option<Command<A>> {
        match self.keys {
            Keys::Ways(ways) => ways
                .iter()
                .find(|way| way.0 == pressed)
                .map(|way| way.1.into()),
            Keys::Common(keys, common) => keys.contains(&pressed).then_some(common.into()),
            Keys::Own(keys, &action) => keys.contains(&pressed).then_some(Command::Own(action)),
        }
    }
}

/// The keys that mean the same wherever they work.
#[rustfmt::skip]
impl<A: Copy + 'static> Binding<A> {
    pub const ARROWS: Self = Self::ways("keys-arrows", "does-move", &[
        (Arrow(Up), Nav::Step(Up)), (Arrow(Down), Nav::Step(Down)),
        (Arrow(Left), Nav::Step(Left)), (Arrow(Right), Nav::Step(Right)),
    ]);
    pub const LETTERS: Self = Self::ways("keys-hjkl", "does-move", &[
        (Char('k'), Nav::Step(Up)), (Char('j'), Nav::Step(Down)),
        (Char('h'), Nav::Step(Left)), (Char('l'), Nav::Step(Right)),
    ]).quiet();
    pub const JUMPS: Self = Self::ways("keys-shift", "does-jump", &[
        (ShiftArrow(Up), Nav::Jump(Up)), (ShiftArrow(Down), Nav::Jump(Down)),
        (ShiftArrow(Left), Nav::Jump(Left)), (ShiftArrow(Right), Nav::Jump(Right)),
        (Char('K'), Nav::Jump(Up)), (Char('J'), Nav::Jump(Down)),
        (Char('H'), Nav::Jump(Left)), (Char('L'), Nav::Jump(Right)),
    ]).quiet();
    pub const UP_DOWN: Self = Self::ways("keys-up-down", "does-choose", &[(Arrow(Up), Nav::Step(Up)), (Arrow(Down), Nav::Step(Down))]);
    pub const LEFT_RIGHT: Self = Self::ways("keys-left-right", "does-change", &[(Arrow(Left), Nav::Step(Left)), (Arrow(Right), Nav::Step(Right))]);
    pub const PAGES: Self = Self::ways("keys-pages", "does-page", &[(Key::PageUp, Nav::Jump(Up)), (Key::PageDown, Nav::Jump(Down))]).quiet();
    pub const ENDS: Self = Self::ways("keys-ends", "does-ends", &[(Key::Home, Nav::First), (Key::End, Nav::Last)]).quiet();
    pub const SPACE: Self = Self::common("keys-space", "does-select", &[Char(' '), Key::Enter], Common::Nav(Nav::Confirm));
    pub const ESC: Self = Self::common("keys-esc", "does-back", &[Key::Esc], Common::Back);
    pub const HELP: Self = Self::common("keys-help", "does-help", &[Char('?')], Common::Help);
    pub const MORE: Self = Self::common("keys-tab", "does-more", &[Key::Tab], Common::Menu);
    pub const QUIT: Self = Self::common("keys-quit", "does-quit", &[Char('q')], Common::Quit).quiet();
    /// Only words: the board's input takes the letters and digits.
    pub const TYPE: Self = Self::ways("keys-point", "does-type", &[]).quiet();

    pub const LIST: &[Self] = &[
        Self::ARROWS.does("does-choose"), Self::LETTERS, Self::PAGES, Self::ENDS, Self::SPACE, Self::MORE.quiet(), Self::ESC,
    ];
    /// For a short list, each of whose rows leads to a screen.
    pub const ENTRIES: &[Self] = &[
        Self::ARROWS.does("does-choose"), Self::LETTERS, Self::ENDS, Self::SPACE, Self::HELP, Self::ESC,
    ];
    pub const TYPING: &[Self] = &[
        Self::common("keys-enter", "does-accept", &[Key::Enter], Common::Nav(Nav::Confirm)),
        Self::ESC.does("does-cancel"),
    ];
    const ALWAYS: &[Self] = &[
        Self::common("keys-interrupt", "does-quit", &[Ctrl('c')], Common::Quit).quiet(),
        #[cfg(unix)]
        Self::common("keys-suspend", "does-suspend", &[Ctrl('z')], Common::Suspend).quiet(),
        Self::common("keys-redraw", "does-redraw", &[Ctrl('l')], Common::Redraw).quiet(),
    ];

    pub fn unless_typing(typed: &Option<TextField>, usual: &'static [Self]) -> &'static [Self] {
        if typed.is_some() { Self::TYPING } else { usual }
    }

    /// Space, where it does one thing whatever is selected.
    pub const fn space(does: &'static str, action: &'static A) -> Self {
        Self::own("keys-space", does, &[Char(' '), Key::Enter], action)
    }
    pub const fn undo(action: &'static A) -> Self {
        Self::own("keys-undo", "does-undo", &[Char('u'), Key::Backspace], action)
    }
    pub const fn hint(action: &'static A) -> Self {
        Self::own("keys-hint", "does-hint", &[Char('!')], action)
    }
    pub const fn copy(action: &'static A) -> Self {
        Self::own("keys-copy", "does-copy", &[Ctrl('y')], action).quiet()
    }
    pub const fn delete(action: &'static A) -> Self {
        Self::own("keys-delete", "does-delete", &[Key::Delete], action).quiet()
    }
}

/// What `pressed` means under `table`.
pub(crate) fn command_for<A: Copy + 'static>(
    table: &[Binding<A>],
    pressed: Key,
) -> Option<Command<A>> {
    let mut bindings = table.iter().chain(Binding::ALWAYS);
    bindings.find_map(|binding| binding.command(pressed))
}

pub(crate) fn legends<A: Copy + 'static>(table: &[Binding<A>]) -> Vec<Legend> {
    debug_assert_eq!(taken_twice(table), None);
    let bindings = table.iter().chain(Binding::ALWAYS);
    bindings.map(|binding| binding.legend).collect()
}

/// A key of two of the screen's own actions, the second of which it could never reach.
fn taken_twice<A>(table: &[Binding<A>]) -> Option<Key> {
    let own = table.iter().flat_map(|binding| match binding.keys {
        Keys::Own(keys, _) => keys,
        Keys::Ways(_) | Keys::Common(..) => &[],
    });
    let mut keys = own.clone().copied();
    keys.find(|key| own.clone().filter(|&it| it == key).count() > 1)
}

/// A command and its label.
pub(crate) type Item<A> = (Command<A>, String);
