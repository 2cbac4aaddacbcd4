use std::ops::RangeInclusive;

use wuziqi_rules::{Game, Move, Point, Side};

use super::{
    Omission, WriteError, Written,
    flat::{flatten, lost_beside_moves, lost_rule},
};
use crate::Record;

const GOMOCALC: &str = "https://www.gomocalc.com/#/";
const LFZ: &str = "https://lfz084.github.io/renju/renju.html#";
const LFZ_SIZES: RangeInclusive<u8> = 6..=15;

/// Whether any site has a board of this size.
pub fn has_link(size: u8) -> bool {
    LFZ_SIZES.contains(&size)
}

/// The end of the main line as the address of a board on the web, which shows the same position:
/// Gomocalc's, or lfz084's for set-up stones, passes and small boards.
///
/// # Errors
///
/// If the board is empty, or of a size that [no site has](has_link).
pub fn write_link(record: &Record) -> Result<Written, WriteError> {
    let game = record.game_at(record.end()).ok();
    let game = (game.filter(|it| has_link(it.rules().size()))).ok_or(WriteError::NoLink)?;
    if game.board().stones().next().is_none() {
        return Err(WriteError::NoMoves);
    }
    let mut link = gomocalc(record).unwrap_or_else(|| lfz(record, &game));
    link.omissions.extend(lost_rule(record));
    Ok(link)
}

/// Gomocalc's links hold nothing but moves, and open on 15×15.
fn gomocalc(record: &Record) -> Option<Written> {
    let (turns, omissions) = flatten(record, &[]).ok()?;
    let points = turns
        .iter()
        .map(|turn| Some(turn.played.point()?.to_string()));
    let content = format!("{GOMOCALC}{}", points.collect::<Option<String>>()?);
    let is_same = record.rules().size() == 15 && !omissions.contains(&Omission::SetUpAsMoves);
    is_same.then_some(Written { content, omissions })
}

/// Its moves start with Black's and have no pass, so earlier ones become set-up stones.
fn lfz(record: &Record, game: &Game) -> Written {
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
    Written { content, omissions }
}
