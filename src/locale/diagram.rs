//! A position in plain text, for `show` and for the clipboard. Every word of it is read back.

use wuziqi_records::{Record, write_diagram};
use wuziqi_rules::{Game, NamedOpening, Side};

use super::{Language, Words, printable, records};
use crate::tr;

/// The size, the rule and the length.
pub(crate) fn heading(language: Language, record: &Record) -> String {
    let (size, moves) = (record.rules().size(), record.moves().len());
    let rule = records::rule_name(language, record.rules().rule());
    tr!(
        language,
        "cli-heading",
        size = size,
        rule = rule,
        moves = moves
    )
}

/// The heading, the players, the opening, the board of `game` and how it stands.
pub(crate) fn text(language: Language, ascii: bool, record: &Record, game: &Game) -> String {
    let rule = game.rules().rule();
    let mut lines = vec![heading(language, record)];
    lines.extend(Side::ALL.into_iter().filter_map(|side| {
        let name = printable(&record.player(side)?);
        let side = Words::black_and_white(language).side_name(rule, side);
        Some(tr!(language, "cli-player", side = side, name = name))
    }));
    lines.extend(opening(Words::black_and_white(language), record, game));
    let forbidden = game.board().forbidden_points();
    lines.push(String::new());
    lines.push(write_diagram(game, ascii));
    if !forbidden.is_empty() {
        let points: Vec<_> = forbidden.iter().map(ToString::to_string).collect();
        lines.push(tr!(language, "cli-forbidden", points = points.join(" ")));
    }
    let stated = record.result().filter(|_| game.outcome().is_none());
    lines.push(match stated {
        Some(result) => {
            let result = Words::black_and_white(language).stated_result(rule, result);
            tr!(language, "cli-recorded-result", result = result)
        }
        None => Words::black_and_white(language).state(game),
    });
    lines.join("\n") + "\n"
}

/// A line for its name, and one for its rule and what was decided under that.
fn opening(words: Words, record: &Record, game: &Game) -> impl Iterator<Item = String> {
    let name = NamedOpening::of(game)
        .map(|it| tr!(words.language, "shown-opening", name = words.named(it)));
    let rule = record.opening(record.end()).map(|log| {
        let moves: Vec<_> = record.moves().iter().map(|it| it.point()).collect();
        words.whole_log(&log, &moves)
    });
    name.into_iter().chain(rule)
}

#[cfg(test)]
mod tests {
    use wuziqi_records::{Note, ReadOptions, read};

    use super::*;

    #[test]
    fn what_is_shown_reads_back_in_every_language() {
        for sgf in [
            "(;RU[Renju]PB[Smith, J. (5d)]PW[王]RE[W+R];B[fh];W[aa];B[gh];W[ca];B[hf];W[ea];B[hg])",
            "(;RU[Renju];B[fh];W[aa];B[gh];W[ca];B[hf];W[ea];B[hg];W[ga];B[hh])",
            "(;SZ[22]RU[Standard]AB[aa:ad]AW[vv]PL[B];B[ae])",
            "(;SZ[9]RU[Freestyle]RE[B+T];B[aa];W[];B[bb];W[])",
            "(;SZ[3]PB[ann];B[aa];W[bb])",
            "(;SZ[3])",
            "(;RU[Renju]WZOPENING[rif];B[hh];W[hg];B[ig]WZSTEPS[swap];W[gi]WZSTEPS[j10 g9];B[jf])",
            "(;RU[Standard]WZOPENING[pro];B[hh])",
            "(;SZ[20]RU[Freestyle]RE[0])",
        ] {
            let read = |text: &str| {
                let opened = read(text.as_bytes(), &ReadOptions::default());
                let opened = opened.unwrap_or_else(|error| panic!("{text}{error}"));
                let game = opened.record.game_at(opened.record.end()).unwrap();
                (opened, game)
            };
            let (opened, game) = read(sgf);
            for (language, ascii) in Language::ALL
                .into_iter()
                .flat_map(|it| [(it, true), (it, false)])
            {
                let text = text(language, ascii, &opened.record, &game);
                let (again, same) = read(&text);
                let is_turn = |note: &Note| matches!(note, Note::AssumedTurn(_));
                assert!(again.notes.iter().all(is_turn), "{text}{:?}", again.notes);
                assert_eq!(
                    (same.board(), same.outcome()),
                    (game.board(), game.outcome()),
                    "{text}"
                );
                let players = |record: &Record| Side::ALL.map(|side| record.player(side));
                assert_eq!(players(&again.record), players(&opened.record), "{text}");
                match opened.record.result() {
                    None => assert_eq!(same.to_move(), game.to_move(), "{text}"),
                    result => assert_eq!(again.record.result(), result, "{text}"),
                }
            }
        }
    }
}
