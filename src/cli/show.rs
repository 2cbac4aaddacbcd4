//! `wuziqi show`: the board and the result.

use clap::Args;
use serde_json::{Value, json};
use wuziqi_records::{Reading, Record};
use wuziqi_rules::{Game, Point, Rule, Side};

use super::input::InputArgs;
use super::{Failure, GlobalArgs, output, words};
use crate::locale::{Language, Words, printable, records};
use crate::tr;

#[derive(Debug, Args)]
pub(super) struct ShowArgs {
    #[command(flatten)]
    input: InputArgs,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(global: &GlobalArgs, args: &ShowArgs) -> Result<(), Failure> {
    let language = global.language();
    let opened = args.input.read_aloud(language)?;
    let game = args
        .input
        .position(language, &opened.record, opened.record.end())?;
    if args.json {
        output::print_json(language, &as_json(&opened, &game))
    } else {
        output::print(
            language,
            &as_text(language, global.ascii, &opened.record, &game),
        )
    }
}

fn as_json(opened: &Reading, game: &Game) -> Value {
    let stones = |wanted| {
        let own = game.board().stones().filter(|&(_, side)| side == wanted);
        own.map(|(point, _)| point.to_string()).collect::<Vec<_>>()
    };
    json!({
        "format": opened.format.name(),
        "games": opened.games,
        "size": game.rules().size(),
        "rule": game.rules().rule().name(),
        "moves": words::each(&opened.record.moves()),
        "black": stones(Side::Black),
        "white": stones(Side::White),
        "to_move": words::side_key(game.to_move()),
        "winner": game.winner().map(words::side_key),
        "forbidden": words::each(&game.board().forbidden_points()),
    })
}

/// The size, the rule and the length.
pub(super) fn heading(language: Language, record: &Record) -> String {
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

fn as_text(language: Language, ascii: bool, record: &Record, game: &Game) -> String {
    let (rule, moves) = (game.rules().rule(), record.moves());
    let mut lines = vec![heading(language, record)];
    lines.extend(Side::ALL.into_iter().filter_map(|side| {
        let name = printable(&record.player(side)?);
        let side = Words::black_and_white(language).side_name(rule, side);
        Some(tr!(language, "cli-player", side = side, name = name))
    }));
    let forbidden = game.board().forbidden_points();
    let last = moves.last().and_then(|last| last.point());
    lines.push(String::new());
    lines.extend(diagram(game, last, &forbidden, ascii));
    lines.push(String::new());
    if !forbidden.is_empty() {
        lines.push(tr!(
            language,
            "cli-forbidden",
            points = words::spaced(&forbidden)
        ));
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

/// The board, with the last move in parentheses.
fn diagram(game: &Game, last: Option<Point>, forbidden: &[Point], ascii: bool) -> Vec<String> {
    let size = game.rules().size();
    let letters = ascii || game.rules().rule() == Rule::TicTacToe;
    let [black, white] = if letters { ['X', 'O'] } else { ['●', '○'] };
    let row_text = |row: u8| {
        let mut text = format!("{:>2}", row + 1);
        let mut gap = ' ';
        for point in (0..size).map(|column| Point::new(column, row)) {
            let is_last = Some(point) == last;
            text.push(if is_last { '(' } else { gap });
            text.push(match game.board().get(point) {
                Some(Side::Black) => black,
                Some(Side::White) => white,
                None if forbidden.contains(&point) => '#',
                None if ascii => '.',
                None => '·',
            });
            gap = if is_last { ')' } else { ' ' };
        }
        format!("{text}{gap}").trim_end().to_owned()
    };
    let columns: String = ('a'..).take(size.into()).flat_map(|c| [' ', c]).collect();
    (0..size)
        .rev()
        .map(row_text)
        .chain([format!("  {columns}")])
        .collect()
}
