//! Rankings that were searched beforehand, by `cargo lab book`.
//!
//! A line is a position, and its best moves with their scores for the side that plays them:
//! `renju 15 h8 h9 h10: g9 -310, i11 -395`. It serves for all eight symmetries of the board.

use std::{collections::HashMap, sync::LazyLock};

use wuziqi_rules::{Board, Game, Point, Rule, RuleSet, Side, Symmetry};

/// Names a position, and is equal for all its mirror images.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Key(RuleSet, Vec<(Side, Point)>);

/// The key of `board`, and a symmetry that turns the board into the one that the key lists.
pub fn canonical(board: &Board) -> (Key, Symmetry) {
    let stones: Vec<_> = board.stones().collect();
    let turned = |symmetry: Symmetry| {
        let turn = |&(point, side)| Some((side, symmetry.apply(point, board.size())?));
        let mut turned: Vec<_> = stones.iter().filter_map(turn).collect();
        turned.sort_unstable();
        (turned, symmetry)
    };
    let (stones, symmetry) = (Symmetry::ALL.map(turned).into_iter())
        .min_by(|one, other| one.0.cmp(&other.0))
        .expect("there are eight symmetries");
    (Key(board.rules(), stones), symmetry)
}

/// The best moves of some positions.
#[derive(Default)]
pub struct Book(HashMap<Key, Vec<(Point, i32)>>);

impl Book {
    /// The engine's own.
    pub fn embedded() -> &'static Self {
        static BOOK: LazyLock<Book> =
            LazyLock::new(|| Book::parse(include_str!("book.txt")).expect("a test reads the book"));
        &BOOK
    }

    /// The book whose lines are `text`.
    ///
    /// # Errors
    ///
    /// The number of the first line that cannot be read.
    pub fn parse(text: &str) -> Result<Self, usize> {
        let mut book = Self::default();
        for (line, number) in text.lines().zip(1_usize..) {
            if !line.is_empty() && !line.starts_with('#') {
                let (game, ranking) = parse_line(line).ok_or(number)?;
                book.insert(&game, &ranking);
            }
        }
        Ok(book)
    }

    /// The best moves of `game`, best first.
    pub fn get(&self, game: &Game) -> Option<Vec<(Point, i32)>> {
        let (key, symmetry) = canonical(game.board());
        let is_in_turn = game.to_move() == Side::ALL[key.1.len() % 2];
        let ranking = self.0.get(&key).filter(|_| is_in_turn)?;
        Some(turned(ranking, symmetry.inverse(), game))
    }

    pub(super) fn insert(&mut self, game: &Game, ranking: &[(Point, i32)]) {
        let (key, symmetry) = canonical(game.board());
        self.0.insert(key, turned(ranking, symmetry, game));
    }
}

fn turned(ranking: &[(Point, i32)], symmetry: Symmetry, game: &Game) -> Vec<(Point, i32)> {
    let turn = |&(point, score)| Some((symmetry.apply(point, game.rules().size())?, score));
    ranking.iter().filter_map(turn).collect()
}

fn parse_line(line: &str) -> Option<(Game, Vec<(Point, i32)>)> {
    let (position, moves) = line.split_once(": ")?;
    let mut words = position.split(' ');
    let rule = Rule::from_name(words.next()?)?;
    let mut game = Game::new(RuleSet::new(rule, words.next()?.parse().ok()?).ok()?);
    for word in words {
        game.play(word.parse::<Point>().ok()?).ok()?;
    }
    let scored = |text: &str| {
        let (point, score) = text.split_once(' ')?;
        let point: Point = point.parse().ok()?;
        game.check(point).ok()?;
        Some((point, score.parse().ok()?))
    };
    let ranking = moves.split(", ").map(scored).collect::<Option<_>>()?;
    Some((game, ranking))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_serves_every_mirror_image_and_no_other_board() {
        let line = "renju 15 h8 h9 j10: i9 -20, g7 -45";
        let (book, (game, ranking)) = (Book::parse(line).unwrap(), parse_line(line).unwrap());
        for symmetry in Symmetry::ALL {
            let mut image = Game::new(game.rules());
            for stone in game.moves().iter().filter_map(|it| it.point()) {
                image.play(symmetry.apply(stone, 15).unwrap()).unwrap();
            }
            assert_eq!(book.get(&image), Some(turned(&ranking, symmetry, &game)));
        }
        let out_of_turn = Game::from_board(game.board().clone(), Side::Black);
        let (other_rule, _) = parse_line(&line.replace("renju", "standard")).unwrap();
        assert_eq!(
            (book.get(&out_of_turn), book.get(&other_rule)),
            (None, None)
        );
    }

    #[test]
    fn a_bad_line_is_named() {
        for bad in [
            "renju 15 h8",
            "renju 15 h8: h8 0",
            "renju 15 h8: h9",
            "go 15 h8: h9 0",
        ] {
            assert_eq!(Book::parse(&format!("# words\n\n{bad}")).err(), Some(3));
        }
    }
}
