//! A file of openings for a match.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use wuziqi_records::{ReadOptions, read};
use wuziqi_rules::{Game, Move, Point, RuleSet};

pub(crate) fn load(path: &Path, rules: RuleSet) -> Result<Vec<Game>> {
    let openings = || {
        let openings = parse(&fs::read_to_string(path)?, rules)?;
        ensure!(!openings.is_empty(), "the file holds no opening");
        Ok(openings)
    };
    openings().with_context(|| path.display().to_string())
}

pub(super) fn parse(text: &str, rules: RuleSet) -> Result<Vec<Game>> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    (text.split(['\n', '\r']).zip(1..))
        .filter(|(line, _)| !line.trim().is_empty() && !line.starts_with('#'))
        .map(|(line, number)| opening(line, rules).with_context(|| format!("line {number}")))
        .collect()
}

pub(super) fn line(opening: &Game) -> String {
    let points = opening.moves().iter().filter_map(|played| played.point());
    (points.map(|point| flipped(point, opening.rules()).to_string())).collect()
}

/// Openings files count rows from the top, as c-gomoku-cli does.
fn flipped(point: Point, rules: RuleSet) -> Point {
    Point::new(
        point.column(),
        (rules.size() - 1).saturating_sub(point.row()),
    )
}

fn opening(line: &str, rules: RuleSet) -> Result<Game> {
    let options = ReadOptions::default().with_size(rules.size());
    let opened = read(line.as_bytes(), &options).map_err(|error| error.cause)?;
    let mut game = Game::new(rules);
    for played in opened.record.moves() {
        let point = played.point().map(|point| flipped(point, rules));
        game.play(point.map_or(Move::Pass, Move::from))?;
    }
    ensure!(game.outcome().is_none(), "the opening ends the game");
    Ok(game)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_count_from_the_top_and_faults_name_their_line() {
        let openings = parse("# two\r\nb1c2\r\n\r\nh8", RuleSet::RENJU).unwrap();
        assert_eq!(openings.len(), 2);
        assert_eq!(openings[0].moves()[0].to_string(), "b15");
        assert_eq!(line(&openings[0]), "b1c2");
        assert_eq!(parse("b1c2\rh8\r", RuleSet::RENJU).unwrap().len(), 2);
        let error = parse("h8\nh8p1", RuleSet::RENJU).unwrap_err();
        assert_eq!(
            format!("{error:#}"),
            "line 2: \"p1\" is off the 15x15 board"
        );
    }
}
