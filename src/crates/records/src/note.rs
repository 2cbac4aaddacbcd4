use wuziqi_rules::{Point, Rule, Side};

use crate::ReadError;

/// Something that was assumed or left out while reading, which the user should be told.
/// Text quoted from the file is short and free of control codes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// The file names no board size.
    AssumedSize(u8),
    /// The file names no rule.
    AssumedRule(Rule),
    /// The file names no rule, but the name of its league suggests this one.
    RuleFromLeague(Rule),
    /// The file names a rule that is not known.
    UnknownRule {
        /// What the file says.
        name: String,
        /// What was taken instead.
        assumed: Rule,
    },
    /// The rule that was asked for replaced this one from the file.
    RuleReplaced(String),
    /// The file's own size was kept instead of the one asked for.
    SizeKept(u8),
    /// The text is not Unicode, so this character set was taken.
    AssumedEncoding(&'static str),
    /// A library ends before variations that it announces, or inside a text.
    LibraryCutShort,
    /// This many bytes follow a library's last move, and were passed over.
    BytesAfterLibrary(usize),
    /// A title or a closing remark was passed over.
    SkippedText(String),
    /// The last move was on a stone, which is how an engine's forfeit is recorded.
    DroppedOccupied {
        /// Its move number.
        number: usize,
        /// Its point.
        point: Point,
    },
    /// The rules end the game at this move number, but the record goes on.
    PlayedOn(usize),
    /// The main line ends in a win, and the file states another result.
    ResultDisagrees {
        /// The winner by the file, or none for a draw.
        stated: Option<Side>,
        /// The winner on the board.
        winner: Side,
    },
    /// The file holds this many games, and the first was taken.
    FirstOfSeveral(usize),
    /// Nothing says whose turn it is after the stones.
    AssumedTurn(Side),
    /// A diagram has small `x` and `o`, and this one was taken for Black.
    AssumedBlack(char),
    /// This many lines of moves, each as long as a game, were taken for one.
    LinesJoined(usize),
    /// `--` stands between all the moves, and was not taken for passes.
    DashesAsGaps,
    /// A long dash was taken for a pass, which has this move number.
    DashAsPass(usize),
    /// A link ends in an ellipsis.
    LinkMayBeCut,
    /// A diagram has row 1 at the top. Its points keep their names, so it is turned over.
    RowsFromTop,
    /// The database breaks off after this many games.
    CutShort(usize),
    /// Some bytes mean nothing in this character set, and U+FFFD stands for them.
    DamagedText(&'static str),
    /// These swaps and offers, as a database has them, make sense only in part.
    OddOpening(String),
    /// Some games of the file cannot be read.
    FaultyGames {
        /// How many.
        count: usize,
        /// The number of the first, from 1.
        first: usize,
        /// What is wrong with that one.
        error: ReadError,
    },
}

impl Note {
    /// Whether it tells of damage to a database as a whole, which none of its games shows.
    pub fn is_of_database(&self) -> bool {
        matches!(self, Self::CutShort(_) | Self::DamagedText(_))
    }

    /// Whether writing the record again gives a file that says all that this one did.
    pub fn is_harmless(&self) -> bool {
        match self {
            Self::AssumedSize(_)
            | Self::AssumedRule(_)
            | Self::RuleFromLeague(_)
            | Self::UnknownRule { .. }
            | Self::SizeKept(_)
            | Self::PlayedOn(_)
            | Self::ResultDisagrees { .. }
            | Self::AssumedTurn(_) => true,
            Self::RuleReplaced(_)
            | Self::AssumedEncoding(_)
            | Self::LibraryCutShort
            | Self::BytesAfterLibrary(_)
            | Self::SkippedText(_)
            | Self::DroppedOccupied { .. }
            | Self::FirstOfSeveral(_)
            | Self::AssumedBlack(_)
            | Self::LinesJoined(_)
            | Self::DashesAsGaps
            | Self::DashAsPass(_)
            | Self::LinkMayBeCut
            | Self::RowsFromTop
            | Self::CutShort(_)
            | Self::DamagedText(_)
            | Self::OddOpening(_)
            | Self::FaultyGames { .. } => false,
        }
    }
}
