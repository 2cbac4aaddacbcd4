use wuziqi_rules::{Move, Point, Rule, Side};

use super::{Omission, WriteError, Written};
use crate::{
    GameResult, NodeId, Record,
    read::{MOVE_TIME, PERSON, extent, is_name, usual_size},
    rule_name,
};

/// The main line as points with spaces between them.
///
/// # Errors
///
/// If it is empty, or is not one of two sides taking turns from an empty board.
pub fn write_moves(record: &Record) -> Result<Written, WriteError> {
    let (turns, mut omissions) = flatten(record, &[])?;
    if turns.is_empty() {
        return Err(WriteError::NoMoves);
    }
    let points = turns.iter().filter_map(|turn| turn.played.point());
    omissions.extend(
        lost_size(record, points)
            .into_iter()
            .chain(lost_rule(record)),
    );
    let words: Vec<_> = turns.iter().map(|turn| turn.played.to_string()).collect();
    let content = words.join(" ") + "\n";
    Ok(Written { content, omissions })
}

/// What a format without a size loses, where a reader sees only `points`.
pub(super) fn lost_size(record: &Record, points: impl Iterator<Item = Point>) -> Option<Omission> {
    let assumed = usual_size(points.map(extent).max().unwrap_or(0));
    (assumed != record.rules().size()).then_some(Omission::Size)
}

/// What a format without a rule loses.
pub(super) fn lost_rule(record: &Record) -> Option<Omission> {
    (!matches!(record.rules().rule(), Rule::Freestyle | Rule::TicTacToe)).then_some(Omission::Rule)
}

/// The main line as Piskvork writes it, with the rule as the name of the league.
///
/// # Errors
///
/// If it has a pass, or is not one of two sides taking turns from an empty board.
pub fn write_psq(record: &Record) -> Result<Written, WriteError> {
    let names = Side::ALL.map(|side| record.player(side));
    let (turns, omissions) = flatten(record, &[MOVE_TIME, "PB", "PW"])?;
    let size = record.rules().size();
    // A program's seat holds its time level.
    let [first, second] = (names.each_ref())
        .map(|name| name.as_deref().is_some_and(is_program))
        .map(|is_program| if is_program { 11 } else { 0 });
    let mut lines = vec![format!("Piskvorky {size}x{size}, {first}:{second}, 0")];
    for Turn { played, node } in turns {
        let point = played.point().ok_or(WriteError::Pass)?;
        let time = record
            .property(node, MOVE_TIME)
            .and_then(|ms| ms.parse().ok());
        let (x, y) = (
            u16::from(point.column()) + 1,
            size.saturating_sub(point.row()),
        );
        lines.push(format!("{x},{y},{}", time.unwrap_or(0_u32)));
    }
    if names.iter().any(Option::is_some) {
        lines.extend(names.into_iter().zip(1..).map(|(name, seat)| match name {
            Some(name) if is_program(&name) => name,
            Some(name) => format!("{PERSON}{name}"),
            None => format!("{PERSON}{seat}"),
        }));
    }
    lines.push("-1".to_owned());
    if lost_rule(record).is_some() {
        let stated = record.result().and_then(|result| match result {
            GameResult::Win(winner, _) => Some(winner),
            GameResult::Draw => None,
        });
        let winner = stated.or_else(|| record.game_at(record.end()).ok()?.winner());
        let seat = winner.map_or(0, |side| 1 + u8::from(side == Side::White));
        lines.push(format!(
            "{seat},{}",
            rule_name::canonical(record.rules().rule())
        ));
    }
    let content = lines.join("\r\n") + "\r\n";
    Ok(Written { content, omissions })
}

/// Whether a name is that of an engine's file, as Piskvork writes it. It would try to run any
/// other too, so the others are written as people.
fn is_program(name: &str) -> bool {
    let lower = name.to_lowercase();
    [".exe", ".zip"].iter().any(|end| lower.ends_with(end))
        && !name.contains(['/', '\\', ':'])
        && !name.starts_with(PERSON)
        && is_name(name)
}

pub(super) struct Turn {
    pub played: Move,
    node: NodeId,
}

/// The main line as alternating moves, and what is lost by a format that holds only the
/// properties `held`.
pub(super) fn flatten(
    record: &Record,
    held: &[&str],
) -> Result<(Vec<Turn>, Vec<Omission>), WriteError> {
    let line = record.main_line();
    let places_stones = |&node: &NodeId| {
        let set_up = record.tree.set_up(node);
        set_up.is_some_and(|set_up| !set_up.stones.is_empty())
    };
    let set_up_end = line.iter().rposition(places_stones);
    let mut turns = match set_up_end {
        Some(index) => stones_as_turns(record, line[index])?,
        None => Vec::new(),
    };
    for &node in &line[set_up_end.map_or(0, |index| index + 1)..] {
        match record.played(node) {
            Some((side, played)) if side == Side::ALL[turns.len() % 2] => {
                turns.push(Turn { played, node });
            }
            Some(_) => return Err(WriteError::NotAlternating),
            None => {}
        }
    }
    let to_move = record.game_at(record.end()).map(|game| game.to_move());
    if to_move != Ok(Side::ALL[turns.len() % 2]) {
        return Err(WriteError::NotAlternating);
    }
    let mut omissions = lost_beside_moves(record, held);
    omissions.extend(set_up_end.map(|_| Omission::SetUpAsMoves));
    Ok((turns, omissions))
}

/// What is lost by a format that holds the main line, and only the properties `held`.
pub(super) fn lost_beside_moves(record: &Record, held: &[&str]) -> Vec<Omission> {
    let line = record.main_line();
    let any = |test: &dyn Fn(NodeId) -> bool| line.iter().copied().any(test);
    let has_other_property = |node| {
        let mut names = record.property_names(node);
        names.any(|name| !["C", "RU"].contains(&name) && !held.contains(&name))
    };
    let omissions = [
        (
            Omission::Variations,
            any(&|node| record.children(node).len() > 1),
        ),
        (
            Omission::Comments,
            any(&|node| record.comment(node).is_some()),
        ),
        (Omission::Properties, any(&has_other_property)),
    ];
    let lost = omissions.into_iter().filter(|&(_, lost)| lost);
    lost.map(|(loss, _)| loss).collect()
}

fn stones_as_turns(record: &Record, node: NodeId) -> Result<Vec<Turn>, WriteError> {
    let game = record.game_at(node).or(Err(WriteError::NotAlternating))?;
    let mut stones = Side::ALL.map(|wanted| {
        let own = game
            .board()
            .stones()
            .filter(move |&(_, side)| side == wanted);
        own.map(|(point, _)| Move::Place(point))
    });
    (0..game.board().stones().count())
        .map(|index| stones[index % 2].next().map(|played| Turn { played, node }))
        .collect::<Option<_>>()
        .ok_or(WriteError::NotAlternating)
}
