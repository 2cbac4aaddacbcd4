//! `wuziqi show`: the board and the result.

use clap::Args;
use serde_json::{Value, json};
use wuziqi_engine::Options;
use wuziqi_records::{OpeningLog, OpeningStep, Reading};
use wuziqi_rules::{Game, NamedOpening, Side};

use super::each_game::{Answer, EachGame, Report};
use super::input::InputArgs;
use super::{Failure, GlobalArgs, output, words};
use crate::locale::{diagram, printable};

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
    let report = |opened: Reading| {
        let record = &opened.record;
        let game = args.input.position(language, record, record.end())?;
        Ok(match args.json {
            true => Report::Json(as_json(&opened, &game)),
            false => Report::Text(diagram::text(language, global.ascii, record, &game)),
        })
    };
    if let Some(games) = args.input.all_games(language)? {
        let each = EachGame::new(language, &args.input, "each-game-reading", args.json);
        return each.run(&games, Options::all_cores(), |opened, _| {
            report(opened).map(Answer::from)
        });
    }
    output::print(
        language,
        &report(args.input.read_aloud(language)?)?.into_text(),
    )
}

fn as_json(opened: &Reading, game: &Game) -> Value {
    let stones = |wanted| {
        let own = game.board().stones().filter(|&(_, side)| side == wanted);
        own.map(|(point, _)| point.to_string()).collect::<Vec<_>>()
    };
    let log = opened.record.opening(opened.record.end());
    let (steps, moves) = (
        log.as_ref().map_or(&[][..], OpeningLog::steps),
        opened.record.moves(),
    );
    let offers = steps.iter().filter_map(|&(after, step)| match step {
        OpeningStep::Offer(point) => Some((after, point)),
        _ => None,
    });
    let kept = (offers.clone()).find(|&(after, point)| moves.get(after) == Some(&point.into()));
    json!({
        "format": opened.format.name(),
        "games": opened.games,
        "size": game.rules().size(),
        "rule": game.rules().rule().name(),
        "moves": words::each(&moves),
        "nodes": opened.record.move_count(),
        "opening": NamedOpening::of(game).map(|it| it.to_string()),
        "opening_rule": log.as_ref().map(|it| printable(it.rule_name())),
        "opening_steps": Vec::from_iter(steps.iter().filter_map(decision)),
        "offers": Vec::from_iter(offers.map(|(_, point)| point.to_string())),
        "kept": kept.map(|(_, point)| point.to_string()),
        "black": stones(Side::Black),
        "white": stones(Side::White),
        "to_move": words::side_key(game.to_move()),
        "winner": game.winner().map(words::side_key),
        "forbidden": words::each(&game.board().forbidden_points()),
    })
}

/// Any step but an offer.
fn decision(&(after, step): &(usize, OpeningStep)) -> Option<Value> {
    let after = (after > 0).then_some(after);
    Some(match step {
        OpeningStep::Offer(_) => return None,
        OpeningStep::Declare(count) => json!({ "after": after, "step": "number", "count": count }),
        _ => json!({ "after": after, "step": step.to_string() }),
    })
}

#[cfg(test)]
mod tests {
    use wuziqi_records::{ReadOptions, read};

    use super::*;

    fn opening_fields(text: &str) -> Value {
        let opened = read(text.as_bytes(), &ReadOptions::default()).unwrap();
        let shown = as_json(
            &opened,
            &opened.record.game_at(opened.record.end()).unwrap(),
        );
        json!(["opening_rule", "opening_steps", "offers", "kept"].map(|it| shown.get(it).unwrap()))
    }

    #[test]
    fn json_tells_the_opening_rule_its_swaps_and_its_offers() {
        let sgf = "(;RU[Renju]WZOPENING[soosyrv-8];B[hh];W[hg];B[ig]WZSTEPS[stay]\
            ;W[gi]WZSTEPS[2 swap j10 i8];B[ih])";
        let steps = json!([
            { "after": 3, "step": "stay" },
            { "after": 4, "step": "number", "count": 2 },
            { "after": 4, "step": "swap" },
        ]);
        assert_eq!(
            opening_fields(sgf),
            json!(["soosyrv-8", steps, ["j10", "i8"], "i8"])
        );
        assert_eq!(opening_fields("h8 h9"), json!([null, [], [], null]));
        assert_eq!(
            opening_fields("(;RU[Renju]WZOTHEROPENING[Sakata]WZSTEPS[swap];B[hh])"),
            json!(["Sakata", [{ "after": null, "step": "swap" }], [], null])
        );
    }
}
