//! A whole position as a command.

use wuziqi_rules::{Game, Move, Point, Rule, Side};

use crate::wire::encode;

/// Asks an engine with an empty board to move in `game`.
pub(super) fn board_command(game: &Game) -> Vec<String> {
    match stone_lines(game) {
        stones if stones.is_empty() => vec!["BEGIN".to_owned()],
        stones => framed("BOARD", stones.into_iter()),
    }
}

/// Asks it to move too, and on the way to tell its `count` best lines.
pub(super) fn nbest_command(game: &Game, count: usize) -> Vec<String> {
    let mut lines = framed("YXBOARD", stone_lines(game).into_iter());
    lines.push(format!("YXNBEST {count}"));
    lines
}

fn stone_lines(game: &Game) -> Vec<String> {
    let mut turns = stones_in_order(game);
    if game.rules().rule() == Rule::Renju {
        turns = with_passes(turns, game.to_move());
    }
    let line = |(played, side)| {
        let owner = if side == game.to_move() { 1 } else { 2 };
        format!("{},{owner}", encode(played, game.rules().size()))
    };
    turns.into_iter().map(line).collect()
}

pub(super) fn framed(command: &str, lines: impl Iterator<Item = String>) -> Vec<String> {
    [command.to_owned()]
        .into_iter()
        .chain(lines)
        .chain(["DONE".to_owned()])
        .collect()
}

/// The set-up stones, taking turns as far as they can, and then those that were played.
fn stones_in_order(game: &Game) -> Vec<(Move, Side)> {
    let board = game.board();
    let played: Vec<_> = game
        .moves()
        .iter()
        .filter_map(|played| played.point())
        .collect();
    let mut set_up = Vec::new();
    for side in Side::ALL {
        let own = |point: &Point| board.get(*point) == Some(side) && !played.contains(point);
        set_up.extend(board.points().filter(own).enumerate());
    }
    set_up.sort_by_key(|&(turn, _)| turn);
    let points = set_up.into_iter().map(|(_, point)| point).chain(played);
    points
        .filter_map(|point| Some((point.into(), board.get(point)?)))
        .collect()
}

/// Under renju only the order tells an engine its colour, so the sides must take turns from Black.
fn with_passes(stones: Vec<(Move, Side)>, to_move: Side) -> Vec<(Move, Side)> {
    let (mut turns, mut next) = (Vec::new(), Side::Black);
    for (stone, side) in stones {
        turns.extend((side != next).then_some((Move::Pass, next)));
        turns.push((stone, side));
        next = side.opponent();
    }
    turns.extend((to_move != next).then_some((Move::Pass, next)));
    turns
}

#[cfg(test)]
mod tests {
    use wuziqi_rules::{Board, RuleSet};

    use super::*;

    #[test]
    fn a_renju_pass_keeps_its_place() {
        for (moves, expected) in [
            ("", "BEGIN"),
            ("pass", "BOARD -1,-1,2 DONE"),
            ("pass h8", "BOARD -1,-1,1 7,7,2 DONE"),
            ("h8 pass", "BOARD 7,7,1 -1,-1,2 DONE"),
            ("h8 pass a15", "BOARD 7,7,2 -1,-1,1 0,0,2 DONE"),
        ] {
            let mut game = Game::new(RuleSet::RENJU);
            for text in moves.split_whitespace() {
                game.play(text.parse().map_or(Move::Pass, Move::Place))
                    .unwrap();
            }
            assert_eq!(board_command(&game).join(" "), expected);
        }
    }

    #[test]
    fn only_a_renju_set_up_needs_passes() {
        for (rule, stone, to_move, expected) in [
            (Rule::Renju, None, Side::White, "BOARD -1,-1,2 DONE"),
            (
                Rule::Renju,
                Some(Side::White),
                Side::Black,
                "BOARD -1,-1,1 7,7,2 DONE",
            ),
            (Rule::Freestyle, None, Side::White, "BEGIN"),
            (
                Rule::Freestyle,
                Some(Side::White),
                Side::Black,
                "BOARD 7,7,2 DONE",
            ),
        ] {
            let mut board = Board::new(RuleSet::new(rule, 15).unwrap());
            board.set(board.centre(), stone).unwrap();
            let game = Game::from_board(board, to_move);
            assert_eq!(board_command(&game).join(" "), expected);
        }
    }
}
