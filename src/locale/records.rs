//! The words for what reading and writing a record can report.

use std::path::Path;

use wuziqi_records::{
    Cause, Note, Omission, OtherFormat, PathError, ReadError, WriteError, limits,
};
use wuziqi_rules::{IllegalMove, Rule};

use super::{Language, Words, io_cause, path, printable};
use crate::tr;

/// The place and the cause, on one line.
pub fn read_error(language: Language, error: &ReadError) -> String {
    let mut cause = printable(&cause(language, &error.cause));
    if let Some(guess) = error.guess {
        cause = tr!(
            language,
            "record-under-guess",
            cause = cause,
            name = guess.name()
        );
    }
    match error.place {
        Some(at) => tr!(
            language,
            "record-at",
            line = at.line,
            column = at.column,
            cause = cause
        ),
        None => cause,
    }
}

/// Why a folder, or a file in it, gave no game.
pub fn path_error(language: Language, why: &PathError) -> String {
    match why {
        PathError::Io(error) => io_cause(language, error),
        PathError::Record(error) => read_error(language, error),
        PathError::Special => tr!(language, "folder-special"),
        PathError::BrokenLink => tr!(language, "folder-broken-link"),
        PathError::Loop => tr!(language, "folder-loop"),
        PathError::FolderTooLarge => tr!(
            language,
            "folder-too-large",
            names = limits::FOLDER_NAMES,
            games = limits::FOLDER_GAMES,
            megabytes = limits::FOLDER_BYTES >> 20
        ),
    }
}

/// A line of the list of what was left out.
pub fn unread(language: Language, file: &Path, why: &PathError) -> String {
    let (file, cause) = (path(file), path_error(language, why));
    tr!(language, "folder-unread", file = file, cause = cause)
}

fn cause(language: Language, cause: &Cause) -> String {
    match cause.clone() {
        Cause::LibraryAsBook => tr!(language, "books-is-library"),
        Cause::Empty => tr!(language, "record-empty"),
        Cause::NotARecord => tr!(language, "record-unknown-format"),
        Cause::TooLarge => tr!(language, "record-too-large", limit = limits::BYTES >> 20),
        Cause::TooManyItems => tr!(language, "record-too-many-items", limit = limits::ITEMS),
        Cause::TooDeep => tr!(language, "record-too-deep", limit = limits::NESTING),
        Cause::TooManyGames => tr!(language, "record-too-many-games", limit = limits::GAMES),
        Cause::NoSuchGame { wanted, games } => {
            tr!(
                language,
                "record-no-such-game",
                wanted = wanted,
                games = games
            )
        }
        Cause::Unclosed(bracket) => tr!(language, "record-unclosed", bracket = bracket.to_string()),
        Cause::Unexpected(text) => tr!(language, "record-unexpected", text = text),
        Cause::NotAMove(text) => tr!(language, "record-not-a-move", text = text),
        Cause::NotASize(text) => tr!(language, "record-not-a-size", text = text),
        Cause::Rectangular { width, height } => {
            tr!(
                language,
                "record-rectangular",
                width = width,
                height = height
            )
        }
        Cause::UnsupportedSize { rule, size } => {
            let (least, most) = rule.sizes().into_inner();
            let rule = rule_name(language, rule);
            tr!(
                language,
                "record-unsupported-size",
                rule = rule,
                size = size,
                least = least,
                most = most
            )
        }
        Cause::UnsupportedRule(name) => tr!(language, "record-unsupported-rule", name = name),
        Cause::OtherGame(number) => tr!(language, "record-other-game", number = number),
        Cause::OffBoard { text, size } => {
            tr!(language, "record-off-board", text = text, size = size)
        }
        Cause::Illegal { number, reason } => illegal_move(language, number, reason),
        Cause::MoveCount { announced, found } => {
            tr!(
                language,
                "record-move-count",
                announced = announced,
                found = found
            )
        }
        Cause::OutOfTurn(number) => tr!(language, "record-out-of-turn", number = number),
        Cause::StoneTwice(at) => tr!(language, "record-stone-twice", point = at.to_string()),
        Cause::LinkWithoutMoves(site) => tr!(language, "record-link-without-moves", site = site),
        Cause::NotAStone(text) => tr!(language, "record-not-a-stone", text = text),
        Cause::RaggedRow { found, points } => tr!(
            language,
            "record-ragged-row",
            found = found,
            points = points
        ),
        Cause::PartOfBoard { width, height } => tr!(
            language,
            "record-part-of-board",
            width = width,
            height = height
        ),
        Cause::RowOutOfOrder => tr!(language, "record-row-out-of-order"),
        Cause::UnclearCaption => tr!(language, "record-unclear-caption"),
        Cause::MovesUnlikeDiagram => tr!(language, "record-moves-unlike-diagram"),
        Cause::StrayPoint(text) => tr!(language, "record-stray-point", text = text),
        Cause::StraySign(text) => tr!(language, "record-stray-sign", text = text),
        Cause::NumberOutOfOrder(number) => {
            tr!(language, "record-number-out-of-order", number = number)
        }
        Cause::UnclearLines => tr!(language, "record-unclear-lines"),
        Cause::StonesOrMoves => tr!(language, "record-stones-or-moves"),
        Cause::NoProblems => tr!(language, "record-no-problems"),
        Cause::BookTooLarge => tr!(
            language,
            "record-book-too-large",
            problems = limits::PROBLEMS,
            megabytes = limits::BOOK_BYTES >> 20
        ),
        Cause::UnsupportedFormat(OtherFormat::Json) => tr!(language, "record-json"),
        Cause::UnsupportedFormat(OtherFormat::RapfiDatabase) => tr!(language, "record-lz4"),
        Cause::LibraryHeader => tr!(language, "renlib-header"),
        Cause::LibraryVersion { major, minor } => {
            tr!(
                language,
                "renlib-version",
                version = format!("{major}.{minor}")
            )
        }
        Cause::LibraryPoint { offset } => tr!(language, "renlib-point", offset = offset),
        Cause::Stopped => tr!(language, "record-stopped"),
        Cause::BadGzip => tr!(language, "database-bad-gzip"),
        Cause::DatabaseTooLarge => tr!(
            language,
            "record-too-large",
            limit = limits::DATABASE_BYTES >> 20
        ),
        Cause::DatabaseTooLong => tr!(
            language,
            "database-too-long",
            limit = limits::DATABASE_GAMES
        ),
        Cause::XmlTooDeep => tr!(
            language,
            "database-too-deep",
            limit = limits::DATABASE_NESTING
        ),
        Cause::NoGames => tr!(language, "database-empty"),
    }
}

/// Why the move with this number cannot be played.
pub fn illegal_move(language: Language, number: usize, reason: IllegalMove) -> String {
    match reason {
        IllegalMove::Occupied(point) => {
            tr!(
                language,
                "record-occupied",
                number = number,
                point = point.to_string()
            )
        }
        _ => tr!(language, "record-illegal", number = number),
    }
}

/// What was assumed or left out, on one line.
pub fn note(language: Language, note: &Note) -> String {
    let rule = |rule| rule_name(language, rule);
    printable(&match note.clone() {
        Note::AssumedSize(size) => tr!(language, "record-assumed-size", size = size),
        Note::AssumedRule(assumed) => tr!(language, "record-assumed-rule", rule = rule(assumed)),
        Note::RuleFromLeague(assumed) => {
            tr!(language, "record-rule-from-league", rule = rule(assumed))
        }
        Note::UnknownRule { name, assumed } => {
            tr!(
                language,
                "record-unknown-rule",
                name = name,
                rule = rule(assumed)
            )
        }
        Note::RuleReplaced(name) => tr!(language, "record-rule-replaced", name = name),
        Note::SizeKept(size) => tr!(language, "record-size-kept", size = size),
        Note::AssumedEncoding(name) => tr!(language, "record-assumed-encoding", name = name),
        Note::SkippedText(text) => tr!(language, "record-skipped", text = text),
        Note::DroppedOccupied { number, point } => {
            tr!(
                language,
                "record-dropped",
                number = number,
                point = point.to_string()
            )
        }
        Note::AssumedTurn(side) => {
            let side = Words::black_and_white(language).side_name(Rule::Freestyle, side);
            tr!(language, "record-assumed-turn", side = side)
        }
        Note::AssumedBlack(symbol) => tr!(
            language,
            "record-assumed-black",
            symbol = symbol.to_string()
        ),
        Note::LinesJoined(lines) => tr!(language, "record-lines-joined", lines = lines),
        Note::DashesAsGaps => tr!(language, "record-dashes-as-gaps"),
        Note::DashAsPass(number) => tr!(language, "record-dash-as-pass", number = number),
        Note::LinkMayBeCut => tr!(language, "record-link-may-be-cut"),
        Note::RowsFromTop => tr!(language, "record-rows-from-top"),
        Note::LibraryCutShort => tr!(language, "renlib-cut-short"),
        Note::BytesAfterLibrary(bytes) => tr!(language, "renlib-bytes-after", bytes = bytes),
        Note::PlayedOn(number) => tr!(language, "record-played-on", number = number),
        Note::ResultDisagrees { stated, winner } => {
            let name = |side| Words::black_and_white(language).side_name(Rule::Freestyle, side);
            let winner = name(winner);
            match stated {
                Some(side) => tr!(
                    language,
                    "record-other-winner",
                    stated = name(side),
                    winner = winner
                ),
                None => tr!(language, "record-no-draw", winner = winner),
            }
        }
        Note::FirstOfSeveral(games) => tr!(language, "record-first-of-several", games = games),
        Note::OddOpening(text) => tr!(language, "database-odd-opening", text = text),
        Note::CutShort(games) => tr!(language, "database-cut-short", games = games),
        Note::DamagedText(name) => tr!(language, "database-damaged-text", name = name),
        Note::FaultyGames {
            count,
            first,
            error,
        } => {
            let cause = read_error(language, &error);
            tr!(
                language,
                "database-faulty",
                count = count,
                first = first,
                cause = cause
            )
        }
    })
}

/// What a format could not hold.
pub fn loss(language: Language, loss: Omission) -> String {
    match loss {
        Omission::Variations => tr!(language, "record-loses-variations"),
        Omission::Comments => tr!(language, "record-loses-comments"),
        Omission::Properties => tr!(language, "record-loses-properties"),
        Omission::TurnsAsPasses => tr!(language, "renlib-adds-passes"),
        Omission::Characters(set) => tr!(language, "renlib-lacks-characters", name = set.name()),
        Omission::Size => tr!(language, "record-loses-size"),
        Omission::Rule => tr!(language, "record-loses-rule"),
        Omission::MovesAsSetUp => tr!(language, "record-loses-order"),
        Omission::Turn => tr!(language, "record-loses-turn"),
        Omission::SetUpAsMoves => tr!(language, "record-loses-set-up"),
    }
}

/// Why a format cannot hold a game at all.
pub fn write_error(language: Language, error: WriteError) -> String {
    match error {
        WriteError::NotAlternating => tr!(language, "record-cannot-alternate"),
        WriteError::NotFifteen => tr!(language, "renlib-not-fifteen"),
        WriteError::RemovesStones => tr!(language, "renlib-removes-stones"),
        WriteError::Pass => tr!(language, "record-cannot-pass"),
        WriteError::NoLink => tr!(language, "record-cannot-link"),
        WriteError::PastLimits => tr!(
            language,
            "record-past-limits",
            megabytes = limits::BYTES >> 20,
            games = limits::GAMES,
            items = limits::ITEMS
        ),
        WriteError::NoMoves => tr!(language, "record-cannot-be-empty"),
    }
}

/// A rule's short name.
pub fn rule_name(language: Language, rule: Rule) -> String {
    tr!(language, &format!("record-rule-{rule}"))
}
