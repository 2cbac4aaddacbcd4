//! The words for what reading and writing a record can report.

use wuziqi_records::{ExportError, Flaw, Omission, OpenError, OtherFormat, Remark, limits};
use wuziqi_rules::{IllegalMove, Rule};

use super::{Language, Words, printable};
use crate::tr;

/// The place and the cause, on one line.
pub fn read_error(language: Language, error: &OpenError) -> String {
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

fn cause(language: Language, cause: &Flaw) -> String {
    match cause.clone() {
        Flaw::Empty => tr!(language, "record-empty"),
        Flaw::NotARecord => tr!(language, "record-unknown-format"),
        Flaw::TooLarge => tr!(language, "record-too-large", limit = limits::BYTES >> 20),
        Flaw::TooManyItems => tr!(language, "record-too-many-items", limit = limits::ITEMS),
        Flaw::TooDeep => tr!(language, "record-too-deep", limit = limits::NESTING),
        Flaw::TooManyGames => tr!(language, "record-too-many-games", limit = limits::GAMES),
        Flaw::NoSuchGame { wanted, games } => {
            tr!(
                language,
                "record-no-such-game",
                wanted = wanted,
                games = games
            )
        }
        Flaw::Unclosed(bracket) => tr!(language, "record-unclosed", bracket = bracket.to_string()),
        Flaw::Unexpected(text) => tr!(language, "record-unexpected", text = text),
        Flaw::NotAMove(text) => tr!(language, "record-not-a-move", text = text),
        Flaw::NotASize(text) => tr!(language, "record-not-a-size", text = text),
        Flaw::Rectangular { width, height } => {
            tr!(
                language,
                "record-rectangular",
                width = width,
                height = height
            )
        }
        Flaw::UnsupportedSize { rule, size } => {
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
        Flaw::UnsupportedRule(name) => tr!(language, "record-unsupported-rule", name = name),
        Flaw::OtherGame(number) => tr!(language, "record-other-game", number = number),
        Flaw::OffBoard { text, size } => {
            tr!(language, "record-off-board", text = text, size = size)
        }
        Flaw::Illegal { number, reason } => illegal_move(language, number, reason),
        Flaw::MoveCount { announced, found } => {
            tr!(
                language,
                "record-move-count",
                announced = announced,
                found = found
            )
        }
        Flaw::OutOfTurn(number) => tr!(language, "record-out-of-turn", number = number),
        Flaw::StoneTwice(at) => tr!(language, "record-stone-twice", point = at.to_string()),
        Flaw::LinkWithoutMoves(site) => tr!(language, "record-link-without-moves", site = site),
        Flaw::NotAStone(text) => tr!(language, "record-not-a-stone", text = text),
        Flaw::RaggedRow { found, points } => tr!(
            language,
            "record-ragged-row",
            found = found,
            points = points
        ),
        Flaw::PartOfBoard { width, height } => tr!(
            language,
            "record-part-of-board",
            width = width,
            height = height
        ),
        Flaw::RowOutOfOrder => tr!(language, "record-row-out-of-order"),
        Flaw::UnclearCaption => tr!(language, "record-unclear-caption"),
        Flaw::MovesUnlikeDiagram => tr!(language, "record-moves-unlike-diagram"),
        Flaw::StrayPoint(text) => tr!(language, "record-stray-point", text = text),
        Flaw::StraySign(text) => tr!(language, "record-stray-sign", text = text),
        Flaw::NumberOutOfOrder(number) => {
            tr!(language, "record-number-out-of-order", number = number)
        }
        Flaw::UnclearLines => tr!(language, "record-unclear-lines"),
        Flaw::StonesOrMoves => tr!(language, "record-stones-or-moves"),
        Flaw::UnsupportedFormat(OtherFormat::ProblemBook) => tr!(language, "record-problem-book"),
        Flaw::UnsupportedFormat(OtherFormat::Json) => tr!(language, "record-json"),
        Flaw::UnsupportedFormat(OtherFormat::RapfiDatabase) => tr!(language, "record-lz4"),
        Flaw::LibraryHeader => tr!(language, "renlib-header"),
        Flaw::LibraryVersion { major, minor } => {
            tr!(
                language,
                "renlib-version",
                version = format!("{major}.{minor}")
            )
        }
        Flaw::LibraryPoint { offset } => tr!(language, "renlib-point", offset = offset),
        Flaw::Stopped => tr!(language, "record-stopped"),
        Flaw::BadGzip => tr!(language, "database-bad-gzip"),
        Flaw::DatabaseTooLarge => tr!(
            language,
            "record-too-large",
            limit = limits::DATABASE_BYTES >> 20
        ),
        Flaw::DatabaseTooLong => tr!(
            language,
            "database-too-long",
            limit = limits::DATABASE_GAMES
        ),
        Flaw::XmlTooDeep => tr!(
            language,
            "database-too-deep",
            limit = limits::DATABASE_NESTING
        ),
        Flaw::NoGames => tr!(language, "database-empty"),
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
pub fn note(language: Language, note: &Remark) -> String {
    let rule = |rule| rule_name(language, rule);
    printable(&match note.clone() {
        Remark::AssumedSize(size) => tr!(language, "record-assumed-size", size = size),
        Remark::AssumedRule(assumed) => tr!(language, "record-assumed-rule", rule = rule(assumed)),
        Remark::RuleFromLeague(assumed) => {
            tr!(language, "record-rule-from-league", rule = rule(assumed))
        }
        Remark::UnknownRule { name, assumed } => {
            tr!(
                language,
                "record-unknown-rule",
                name = name,
                rule = rule(assumed)
            )
        }
        Remark::RuleReplaced(name) => tr!(language, "record-rule-replaced", name = name),
        Remark::SizeKept(size) => tr!(language, "record-size-kept", size = size),
        Remark::AssumedEncoding(name) => tr!(language, "record-assumed-encoding", name = name),
        Remark::SkippedText(text) => tr!(language, "record-skipped", text = text),
        Remark::DroppedOccupied { number, point } => {
            tr!(
                language,
                "record-dropped",
                number = number,
                point = point.to_string()
            )
        }
        Remark::AssumedTurn(side) => {
            let side = Words::black_and_white(language).side_name(Rule::Freestyle, side);
            tr!(language, "record-assumed-turn", side = side)
        }
        Remark::AssumedBlack(symbol) => tr!(
            language,
            "record-assumed-black",
            symbol = symbol.to_string()
        ),
        Remark::LinesJoined(lines) => tr!(language, "record-lines-joined", lines = lines),
        Remark::DashesAsGaps => tr!(language, "record-dashes-as-gaps"),
        Remark::DashAsPass(number) => tr!(language, "record-dash-as-pass", number = number),
        Remark::LinkMayBeCut => tr!(language, "record-link-may-be-cut"),
        Remark::RowsFromTop => tr!(language, "record-rows-from-top"),
        Remark::LibraryCutShort => tr!(language, "renlib-cut-short"),
        Remark::BytesAfterLibrary(bytes) => tr!(language, "renlib-bytes-after", bytes = bytes),
        Remark::PlayedOn(number) => tr!(language, "record-played-on", number = number),
        Remark::FirstOfSeveral(games) => tr!(language, "record-first-of-several", games = games),
        Remark::OddOpening(text) => tr!(language, "database-odd-opening", text = text),
        Remark::CutShort(games) => tr!(language, "database-cut-short", games = games),
        Remark::DamagedText(name) => tr!(language, "database-damaged-text", name = name),
        Remark::FaultyGames {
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
pub fn write_error(language: Language, error: ExportError) -> String {
    match error {
        ExportError::NotAlternating => tr!(language, "record-cannot-alternate"),
        ExportError::NotFifteen => tr!(language, "renlib-not-fifteen"),
        ExportError::RemovesStones => tr!(language, "renlib-removes-stones"),
        ExportError::Pass => tr!(language, "record-cannot-pass"),
        ExportError::NoLink => tr!(language, "record-cannot-link"),
        ExportError::PastLimits => tr!(
            language,
            "record-past-limits",
            megabytes = limits::BYTES >> 20,
            games = limits::GAMES,
            items = limits::ITEMS
        ),
        ExportError::NoMoves => tr!(language, "record-cannot-be-empty"),
    }
}

/// A rule's short name.
pub fn rule_name(language: Language, rule: Rule) -> String {
    match rule {
        Rule::TicTacToe => tr!(language, "record-rule-tictactoe"),
        Rule::Freestyle => tr!(language, "record-rule-freestyle"),
        Rule::Standard => tr!(language, "record-rule-standard"),
        Rule::Renju => tr!(language, "record-rule-renju"),
    }
}
