//! The items of release 0.1 that cannot grow, each a wrapper of the one that its note names.
#![allow(deprecated, missing_docs)]

use std::fmt;

use wuziqi_rules::{IllegalMove, Point, Rule};

use crate::{
    ExportError, Exported, FileFormat, Flaw, Omission, OpenError, Place, ReadOptions, Reading,
    Record, Remark,
};

/// An enum with some of the variants of another, and `narrow`, which gives back any other variant.
macro_rules! frozen {
    ($(#[$meta:meta])* $old:ident of $new:ident $(, $widen:ident)? { $($variants:tt)* }) => {
        frozen!(@enum $(#[$meta])* $old $new { $($variants)* });
        frozen!(@display [$($widen)?] $old $new { $($variants)* });
    };
    (@enum $(#[$meta:meta])* $old:ident $new:ident {
        $($variant:ident $(($value:ident: $type:ty))? $({ $($field:ident: $held:ty),* })?,)*
    }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum $old { $($variant $(($type))? $({ $($field: $held),* })?,)* }

        impl $old {
            #[allow(unreachable_patterns)]
            fn narrow(new: $new) -> Result<Self, $new> {
                match new {
                    $($new::$variant $(($value))? $({ $($field),* })? =>
                        Ok(Self::$variant $(($value))? $({ $($field),* })?),)*
                    other => Err(other),
                }
            }
        }
    };
    (@display [] $($rest:tt)*) => {};
    (@display [error] $old:ident $new:ident {
        $($variant:ident $(($value:ident: $type:ty))? $({ $($field:ident: $held:ty),* })?,)*
    }) => {
        impl From<$old> for $new {
            fn from(old: $old) -> Self {
                match old {
                    $($old::$variant $(($value))? $({ $($field),* })? =>
                        Self::$variant $(($value))? $({ $($field),* })?,)*
                }
            }
        }

        impl fmt::Display for $old {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                $new::from(self.clone()).fmt(f)
            }
        }

        impl std::error::Error for $old {}
    };
}

frozen! {
    #[deprecated = "use `FileFormat`"]
    #[derive(Copy)]
    Format of FileFormat { Sgf, Psq, Sav, MoveList, }
}

frozen! {
    #[deprecated = "use `Flaw`"]
    Cause of Flaw, error {
        Empty, NotARecord, TooLarge, TooManyItems, TooDeep, TooManyGames,
        NoSuchGame { wanted: usize, games: usize },
        Unclosed(bracket: char),
        Unexpected(text: String),
        NotAMove(text: String),
        NotASize(text: String),
        Rectangular { width: u32, height: u32 },
        UnsupportedSize { rule: Rule, size: u32 },
        UnsupportedRule(name: String),
        OtherGame(number: String),
        OffBoard { text: String, size: u8 },
        Illegal { number: usize, reason: IllegalMove },
        MoveCount { announced: usize, found: usize },
    }
}

frozen! {
    #[deprecated = "use `Remark`"]
    Note of Remark {
        AssumedSize(size: u8),
        AssumedRule(rule: Rule),
        RuleFromLeague(rule: Rule),
        UnknownRule { name: String, assumed: Rule },
        RuleReplaced(name: String),
        SizeKept(size: u8),
        AssumedEncoding(name: &'static str),
        SkippedText(text: String),
        DroppedOccupied { number: usize, point: Point },
        PlayedOn(number: usize),
        FirstOfSeveral(games: usize),
    }
}

frozen! {
    #[deprecated = "use `Omission`"]
    #[derive(Copy)]
    Loss of Omission { Variations, Comments, Properties, Size, Rule, SetUpAsMoves, }
}

frozen! {
    #[deprecated = "use `ExportError`"]
    #[derive(Copy)]
    WriteError of ExportError, error { NotAlternating, Pass, NoMoves, }
}

#[deprecated = "use `ReadOptions`"]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub game: Option<usize>,
    pub size: Option<u8>,
    pub rule: Option<Rule>,
}

#[deprecated = "use `Reading`"]
#[derive(Clone, Debug)]
pub struct Opened {
    pub record: Record,
    pub notes: Vec<Note>,
    pub format: Format,
    pub games: usize,
}

#[deprecated = "use `OpenError`"]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub place: Option<Place>,
    pub cause: Cause,
}

#[deprecated = "use `Exported`"]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    pub text: String,
    pub losses: Vec<Loss>,
}

#[deprecated = "use `open`"]
pub fn read(bytes: &[u8], options: &Options) -> Result<Opened, ReadError> {
    (crate::open(bytes, &options.widen()).map(opened)).map_err(read_error)
}

#[deprecated = "use `open_all`"]
pub fn read_all(bytes: &[u8], options: &Options) -> Result<Vec<Opened>, ReadError> {
    let games = crate::open_all(bytes, &options.widen()).map_err(read_error)?;
    Ok(games.into_iter().map(opened).collect())
}

#[deprecated = "use `export_moves`"]
pub fn write_moves(record: &Record) -> Result<Written, WriteError> {
    written(crate::export_moves(record))
}

#[deprecated = "use `export_psq`"]
pub fn write_psq(record: &Record) -> Result<Written, WriteError> {
    written(crate::export_psq(record))
}

impl Options {
    fn widen(&self) -> ReadOptions {
        let options = ReadOptions::default().with_game(self.game);
        options.with_size(self.size).with_rule(self.rule)
    }
}

/// Any newer format counts as a move list.
fn opened(new: Reading) -> Opened {
    Opened {
        record: new.record,
        notes: new.notes.into_iter().flat_map(Note::narrow).collect(),
        format: Format::narrow(new.format).unwrap_or(Format::MoveList),
        games: new.games,
    }
}

fn read_error(new: OpenError) -> ReadError {
    ReadError {
        place: new.place,
        cause: Cause::narrow(new.cause).unwrap_or(Cause::NotARecord),
    }
}

fn written(new: Result<Exported, ExportError>) -> Result<Written, WriteError> {
    let new =
        new.map_err(|error| WriteError::narrow(error).unwrap_or(WriteError::NotAlternating))?;
    Ok(Written {
        text: new.content,
        losses: new.omissions.into_iter().flat_map(Loss::narrow).collect(),
    })
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { place: None, cause }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut error = OpenError::from(Flaw::from(self.cause.clone()));
        error.place = self.place;
        error.fmt(f)
    }
}

impl std::error::Error for ReadError {}
