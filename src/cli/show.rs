//! `wuziqi show`: the board and the result.

use clap::Args;
use serde_json::{Value, json};
use wuziqi_records::Reading;
use wuziqi_rules::{Game, NamedOpening, Side};

use super::input::InputArgs;
use super::{Failure, GlobalArgs, output, words};
use crate::locale::diagram;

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
            &diagram::text(language, global.ascii, &opened.record, &game),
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
        "nodes": opened.record.move_count(),
        "opening": NamedOpening::of(game).map(|it| it.to_string()),
        "black": stones(Side::Black),
        "white": stones(Side::White),
        "to_move": words::side_key(game.to_move()),
        "winner": game.winner().map(words::side_key),
        "forbidden": words::each(&game.board().forbidden_points()),
    })
}
