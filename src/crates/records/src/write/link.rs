use std::ops::RangeInclusive;

use wuziqi_rules::{Game, Move, Point, Side};

use super::{
    ExportError, Exported, Omission,
    flat::{flatten, lost_beside_moves, lost_rule, lost_size},
};
use crate::Record;

const GOMOCALC: &str = "https://www.gomocalc.com/#/";
const LFZ: &str = "https://lfz084.github.io/renju/renju.html#";
const LFZ_SIZES: RangeInclusive<u8> = 6..=15;

/// The end of the main line as the address of a board on the web, which is read back as the same
/// position: Gomocalc's, or lfz084's for set-up stones, passes and small boards.
///
/// # Errors
///
/// If the board is empty, or has a size that lfz084 lacks and stones that Gomocalc cannot hold.
pub fn export_link(record: &Record) -> Result<Exported, ExportError> {
    let game = record.game_at(record.end()).or(Err(ExportError::NoLink))?;
    if game.board().stones().next().is_none() {
        return Err(ExportError::NoMoves);
    }
    let changes_game = |it: &Omission| matches!(it, Omission::Size | Omission::SetUpAsMoves);
    let mut link = match gomocalc(record) {
        Some(link) if !link.omissions.iter().any(changes_game) => link,
        _ if LFZ_SIZES.contains(&record.rules().size()) => lfz(record, &game),
        link => link.ok_or(ExportError::NoLink)?,
    };
    link.omissions.extend(lost_rule(record));
    Ok(link)
}

fn gomocalc(record: &Record) -> Option<Exported> {
    let (turns, mut omissions) = flatten(record, &[]).ok()?;
    let points: Vec<_> = (turns.iter().map(|turn| turn.played.point())).collect::<Option<_>>()?;
    omissions.extend(lost_size(record, points.iter().copied()));
    let moves: String = points.iter().map(Point::to_string).collect();
    let content = format!("{GOMOCALC}{moves}");
    Some(Exported { content, omissions })
}

/// Its moves start with Black's and have no pass, so earlier ones become set-up stones.
fn lfz(record: &Record, game: &Game) -> Exported {
    let size = game.rules().size();
    let placed = game.moves().iter().rev().map_while(|last| last.point());
    let mut moves: Vec<_> = placed.collect();
    if moves
        .last()
        .is_some_and(|&first| game.board().get(first) == Some(Side::White))
    {
        moves.pop();
    }
    moves.reverse();
    let stones = Side::ALL.map(|wanted| {
        let stones = game.board().stones();
        let own = stones.filter(|(point, side)| *side == wanted && !moves.contains(point));
        own.map(|(point, _)| point).collect::<Vec<_>>()
    });
    let mut omissions = lost_beside_moves(record, &[]);
    let played = record.moves().into_iter().filter_map(Move::point).count();
    omissions.extend((moves.len() < played).then_some(Omission::MovesAsSetUp));
    let by_count = Side::ALL[usize::from(stones[0].len() > stones[1].len())];
    omissions.extend((moves.is_empty() && by_count != game.to_move()).then_some(Omission::Turn));
    // The top row is 15 on every size.
    let name = |at: &Point| Point::new(at.column(), at.row() + LFZ_SIZES.end() - size).to_string();
    let [moves, black, white] = [&moves, &stones[0], &stones[1]]
        .map(|points| points.iter().map(name).collect::<String>().to_uppercase());
    let content = format!("{LFZ}{moves}&{black}&{white}&{size}&0");
    Exported { content, omissions }
}
