//! Self-play games as lines of text, such as `renju 15 h8 i9 j6:j6:35:j6=70,i7=21 i7:g8:W9`.
//!
//! A move is the point played; if the position was searched, the best point and its score follow,
//! and then the percentage of the search that went to each of the main moves.

use std::{fmt, fs, io::ErrorKind, path::Path, str::FromStr};

use anyhow::{Context, Result, bail, ensure};
use wuziqi_engine::{Score, lab::Family};
use wuziqi_rules::{Point, Rule, RuleSet};

#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub played: Point,
    pub searched: Option<(Point, Score)>,
    pub efforts: Vec<(Point, u8)>,
}

impl Turn {
    pub fn unsearched(played: Point) -> Self {
        Self {
            played,
            searched: None,
            efforts: Vec::new(),
        }
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let played = self.played;
        match self.searched {
            None => write!(f, "{played}"),
            Some((best, Score::Win(plies))) => write!(f, "{played}:{best}:W{plies}"),
            Some((best, Score::Loss(plies))) => write!(f, "{played}:{best}:L{plies}"),
            Some((best, Score::Draw)) => write!(f, "{played}:{best}:D"),
            Some((best, Score::Estimate(score))) => write!(f, "{played}:{best}:{score}"),
        }?;
        let marks = [':'].into_iter().chain(std::iter::repeat(','));
        (self.efforts.iter().zip(marks))
            .try_for_each(|((point, percent), mark)| write!(f, "{mark}{point}={percent}"))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlayedGame {
    pub rules: RuleSet,
    pub turns: Vec<Turn>,
}

impl fmt::Display for PlayedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.rules.rule(), self.rules.size())?;
        self.turns.iter().try_for_each(|turn| write!(f, " {turn}"))
    }
}

impl FromStr for PlayedGame {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> Result<Self> {
        let mut words = line.split_whitespace();
        let rule = words
            .next()
            .and_then(Rule::from_name)
            .filter(|&rule| rule != Rule::TicTacToe);
        let size = words.next().and_then(|size| size.parse().ok());
        let rules = RuleSet::new(rule.context("no rule")?, size.context("no size")?)?;
        let turns =
            words.map(|word| parse_turn(word).with_context(|| format!("bad move {word:?}")));
        Ok(Self {
            rules,
            turns: turns.collect::<Result<_>>()?,
        })
    }
}

fn parse_turn(word: &str) -> Result<Turn> {
    let mut parts = word.splitn(4, ':');
    let played = parts.next().unwrap_or_default().parse()?;
    let searched = match (parts.next(), parts.next()) {
        (None, _) => None,
        (Some(best), Some(score)) => Some((best.parse()?, parse_score(score)?)),
        _ => bail!("expected POINT or POINT:BEST:SCORE"),
    };
    let efforts = parts
        .next()
        .unwrap_or_default()
        .split_terminator(',')
        .map(|effort| {
            let (point, percent) = effort.split_once('=').context("expected POINT=PERCENT")?;
            Ok((point.parse()?, percent.parse()?))
        });
    Ok(Turn {
        played,
        searched,
        efforts: efforts.collect::<Result<_>>()?,
    })
}

fn parse_score(text: &str) -> Result<Score> {
    Ok(match text.split_at_checked(1) {
        Some(("W", plies)) => Score::Win(plies.parse()?),
        Some(("L", plies)) => Score::Loss(plies.parse()?),
        Some(("D", "")) => Score::Draw,
        _ => Score::Estimate(text.parse()?),
    })
}

/// The file's whole lines: a last line cut short by a crash is left out. No file is no lines.
fn whole_lines(path: &Path) -> Result<String> {
    let mut text = match fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
        text => text.with_context(|| format!("cannot read {}", path.display()))?,
    };
    text.truncate(text.rfind('\n').map_or(0, |end| end + 1));
    Ok(text)
}

/// The file, made ready for more games, and how many it has.
pub fn open_to_append(path: &Path) -> Result<(fs::File, usize)> {
    let earlier = whole_lines(path)?;
    let file = fs::File::options().create(true).append(true).open(path);
    let file = file.with_context(|| format!("cannot write {}", path.display()))?;
    file.set_len(earlier.len() as u64)?;
    Ok((file, earlier.lines().count()))
}

pub fn read(path: &Path) -> Result<Vec<PlayedGame>> {
    let text = whole_lines(path)?;
    let parse = |(line, number): (&str, usize)| {
        line.parse()
            .with_context(|| format!("{}:{number}", path.display()))
    };
    text.lines()
        .zip(1..)
        .filter(|(line, _)| !line.trim().is_empty())
        .map(parse)
        .collect()
}

/// The file's games under the rules of `family`, of which there must be some.
pub fn read_of(family: Family, path: &Path) -> Result<Vec<PlayedGame>> {
    let mut games = read(path)?;
    games.retain(|game| Family::of(game.rules.rule()) == family);
    ensure!(
        !games.is_empty(),
        "{} has no games of {family:?}",
        path.display()
    );
    Ok(games)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_reads_back_as_written() {
        let line = "renju 15 h8 i9 j6:j6:-35:j6=70,i7=21 i7:g8:W9 a1:a1:L4 b2:b2:D";
        assert_eq!(line.parse::<PlayedGame>().unwrap().to_string(), line);
    }

    #[test]
    fn a_bad_move_is_named() {
        let error = "renju 15 h8 i9:j6".parse::<PlayedGame>().unwrap_err();
        assert_eq!(error.to_string(), "bad move \"i9:j6\"");
    }
}
