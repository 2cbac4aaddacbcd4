//! Puzzles in words.

use wuziqi_coach::{Band, Goal, Puzzle, Theme};

use super::words::Words;
use crate::tr;

impl Words {
    /// A puzzle's task in a few words.
    pub fn task(self, puzzle: &Puzzle) -> String {
        match puzzle.goal {
            Goal::WinByFours(moves @ ..=2) => tr!(self.language, "task-win", moves = moves),
            Goal::WinByFours(moves) => tr!(self.language, "task-fours", moves = moves),
            Goal::WinByThreats(moves) => tr!(self.language, "task-threats", moves = moves),
            Goal::Defend(_) if puzzle.defences().len() == 1 => self.label("task-only-defence"),
            Goal::Defend(_) => self.label("task-defend"),
        }
    }

    /// The same for a row of a list, or a lesson's name.
    pub fn short_task(self, puzzle: &Puzzle) -> String {
        let language = self.language;
        match puzzle.goal {
            _ if let Some(lesson) = puzzle.lesson => self.theme(lesson),
            Goal::WinByFours(moves @ 3..) => tr!(language, "task-fours-short", moves = moves),
            Goal::WinByThreats(moves) => tr!(language, "task-threats-short", moves = moves),
            Goal::Defend(_) if puzzle.defences().len() == 1 => self.theme(Theme::OnlyDefence),
            _ => self.task(puzzle),
        }
    }

    /// What there is to say before the first move: a lesson's idea, or the danger to be met.
    pub fn briefing(self, puzzle: &Puzzle) -> Option<String> {
        let count = puzzle.defences().len();
        let key = match puzzle.lesson {
            Some(lesson) => format!("puzzle-lesson-{}", lesson.name()),
            None if count > 0 => "task-defend-text".to_owned(),
            None => return None,
        };
        let side = self.side_name(puzzle.rule(), puzzle.game.to_move().opponent());
        Some(tr!(self.language, &key, side = side, count = count))
    }

    pub fn theme(self, theme: Theme) -> String {
        self.label(&format!("puzzle-theme-{}", theme.name()))
    }

    pub fn theme_text(self, theme: Theme) -> String {
        self.label(&format!("puzzle-theme-{}-text", theme.name()))
    }

    /// All that a puzzle is about, which goes some way to solving it.
    pub fn themes(self, puzzle: &Puzzle) -> String {
        let names = puzzle.themes().iter().map(|&theme| self.theme(theme));
        names.collect::<Vec<_>>().join(" · ")
    }

    pub fn band(self, band: Band) -> String {
        self.label(match band {
            Band::Beginner => "puzzle-band-beginner",
            Band::Easy => "puzzle-band-easy",
            Band::Medium => "puzzle-band-medium",
            Band::Hard => "puzzle-band-hard",
            _ => "puzzle-band-expert",
        })
    }
}
