//! What the player can ask for in any exercise, and the keys that ask for it.

use wuziqi_rules::Move;

use crate::ui::Binding;

/// What a key or an item asks for. `A` is what only one kind of exercise offers.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ExerciseAction<A> {
    Play(Move),
    Undo,
    StartOver,
    Hint,
    /// Shows the refutation or the solution move by move, under the title with this key.
    StepThrough(&'static str),
    Custom(A),
}

/// When a move can be taken back: by the undo key, or by asking for a hint after its verdict.
pub(crate) enum TakeBack {
    Always,
    AfterVerdict,
    Never,
}

/// How one kind of exercise may vary the keys.
pub(crate) struct KeyOptions {
    pub take_back: TakeBack,
    /// Whether the footer names the help key while a stone is awaited.
    pub help_while_placing: bool,
    /// Whether the footer names the help key while a choice is awaited.
    pub help_while_choosing: bool,
    /// Whether the footer names the menu key while a choice is awaited.
    pub menu_while_choosing: bool,
    /// Whether a move that is typed while a choice is awaited gets a refusal, or is ignored.
    pub refuses_typed_moves: bool,
}

impl KeyOptions {
    pub const DEFAULT: Self = Self {
        take_back: TakeBack::Always,
        help_while_placing: true,
        help_while_choosing: false,
        menu_while_choosing: false,
        refuses_typed_moves: false,
    };
}

type Table<A> = &'static [Binding<ExerciseAction<A>>];

/// The key tables of an exercise whose own actions are `A`. They are constants of a trait so that
/// they can depend on its options.
#[rustfmt::skip]
pub(super) trait KeyTables<A: Copy + 'static> {
    const OPTIONS: KeyOptions;

    /// While a stone is awaited. The help shows these too.
    const PLACING: Table<A> = match Self::OPTIONS.take_back {
        TakeBack::Always => &[
            Binding::ARROWS, Binding::LETTERS, Binding::JUMPS, Binding::SPACE.does("does-place"), Binding::TYPE,
            Binding::undo(&ExerciseAction::Undo).quiet(), Binding::hint(&ExerciseAction::Hint), Binding::MORE,
            in_footer(Binding::HELP, Self::OPTIONS.help_while_placing), Binding::ESC,
        ],
        TakeBack::AfterVerdict | TakeBack::Never => &[
            Binding::ARROWS, Binding::LETTERS, Binding::JUMPS, Binding::SPACE.does("does-place"), Binding::TYPE,
            Binding::hint(&ExerciseAction::Hint), Binding::MORE,
            in_footer(Binding::HELP, Self::OPTIONS.help_while_placing), Binding::ESC,
        ],
    };

    /// The same where there are no hints, and so no taking back either.
    const UNAIDED: Table<A> = &[
        Binding::ARROWS, Binding::LETTERS, Binding::JUMPS, Binding::SPACE.does("does-place"), Binding::TYPE,
        Binding::MORE, in_footer(Binding::HELP, Self::OPTIONS.help_while_placing), Binding::ESC,
    ];

    /// While a choice is awaited.
    const CHOOSING: Table<A> = match Self::OPTIONS.take_back {
        TakeBack::Always | TakeBack::AfterVerdict => &[
            Binding::ARROWS.does("does-choose"), Binding::LETTERS, Binding::PAGES, Binding::ENDS, Binding::SPACE,
            Binding::undo(&ExerciseAction::Undo).quiet(), Binding::hint(&ExerciseAction::Hint).quiet(),
            in_footer(Binding::MORE, Self::OPTIONS.menu_while_choosing),
            in_footer(Binding::HELP, Self::OPTIONS.help_while_choosing), Binding::ESC,
        ],
        TakeBack::Never => &[
            Binding::ARROWS.does("does-choose"), Binding::LETTERS, Binding::PAGES, Binding::ENDS, Binding::SPACE,
            Binding::hint(&ExerciseAction::Hint).quiet(),
            in_footer(Binding::MORE, Self::OPTIONS.menu_while_choosing),
            in_footer(Binding::HELP, Self::OPTIONS.help_while_choosing), Binding::ESC,
        ],
    };
}

const fn in_footer<A: Copy>(binding: Binding<A>, is_shown: bool) -> Binding<A> {
    if is_shown { binding } else { binding.quiet() }
}
