//! The words for what reading and writing a record can report.

use wuziqi_records::{Cause, Loss, Note, ReadError, WriteError, limits};
use wuziqi_rules::{IllegalMove, Rule};

use super::{Language, printable};
use crate::tr;

/// The place and the cause, on one line.
pub fn read_error(language: Language, error: &ReadError) -> String {
    let cause = printable(&cause(language, &error.cause));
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

fn cause(language: Language, cause: &Cause) -> String {
    match cause.clone() {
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
        Note::PlayedOn(number) => tr!(language, "record-played-on", number = number),
        Note::FirstOfSeveral(games) => tr!(language, "record-first-of-several", games = games),
    })
}

/// What a format could not hold.
pub fn loss(language: Language, loss: Loss) -> String {
    match loss {
        Loss::Variations => tr!(language, "record-loses-variations"),
        Loss::Comments => tr!(language, "record-loses-comments"),
        Loss::Properties => tr!(language, "record-loses-properties"),
        Loss::Size => tr!(language, "record-loses-size"),
        Loss::Rule => tr!(language, "record-loses-rule"),
        Loss::SetUpAsMoves => tr!(language, "record-loses-set-up"),
    }
}

/// Why a format cannot hold a game at all.
pub fn write_error(language: Language, error: WriteError) -> String {
    match error {
        WriteError::NotAlternating => tr!(language, "record-cannot-alternate"),
        WriteError::Pass => tr!(language, "record-cannot-pass"),
        WriteError::NoMoves => tr!(language, "record-cannot-be-empty"),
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
