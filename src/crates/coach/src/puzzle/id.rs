//! The number under which a player's results at a puzzle are saved. It must never change.

use wuziqi_rules::{Game, Point};

/// Positions share it if they are the same under rotation, reflection or shift, with either colour
/// to move.
pub(crate) fn id_of(game: &Game) -> u32 {
    let placed: Vec<_> = game.board().stones().collect();
    let view = |symmetry: u8| {
        let turn = |&(point, side): &(Point, _)| {
            let (x, y) = (i16::from(point.column()), i16::from(point.row()));
            let (x, y) = if symmetry & 1 == 0 { (x, y) } else { (y, x) };
            let sign = |bit| if symmetry & bit == 0 { 1 } else { -1 };
            [x * sign(2), y * sign(4), i16::from(side == game.to_move())]
        };
        let mut stones: Vec<_> = placed.iter().map(turn).collect();
        stones.sort_unstable();
        let [left, low, _] = stones.first().copied().unwrap_or_default();
        stones
            .iter()
            .flat_map(|&[x, y, own]| [x - left, y - low, own])
            .collect::<Vec<_>>()
    };
    // FNV-1a, which unlike the standard hasher never changes.
    let mix = |hash: u32, &part: &i16| (hash ^ part as u32).wrapping_mul(0x0100_0193);
    (0..8)
        .map(view)
        .min()
        .unwrap_or_default()
        .iter()
        .fold(0x811c_9dc5, mix)
}

#[cfg(test)]
mod tests {
    use wuziqi_rules::{Rule, Side::*};

    use super::*;
    use crate::diagram::position;

    #[test]
    fn the_id_ignores_rotation_reflection_shift_and_colour() {
        let id = |side, black, white| id_of(&position(Rule::Freestyle, black, white, side));
        let original = id(Black, "a1 b1 c2", "a2");
        assert_eq!(id(Black, "h8 h9 g10", "g8"), original);
        assert_eq!(id(White, "e4", "e5 d5 c4"), original);
        assert_ne!(id(White, "a1 b1 c2", "a2"), original);
        assert_ne!(id(Black, "a1 b1 c2", "b2"), original);
    }
}
