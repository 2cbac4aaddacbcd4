//! Parts of an exercise's page that several judges draw alike.

use ratatui::text::Span;
use wuziqi_coach::cut_line;
use wuziqi_rules::{Move, Rule};

use super::attempt::{Attempt, Phase};
use crate::model::after;
use crate::tr;
use crate::ui::board::Scene;
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::{Advice, Column};

impl<V> Attempt<V> {
    /// The board, with `line` played on it as numbered stones.
    pub fn scene_with(&self, line: &[Move]) -> Scene {
        let mut scene = Scene {
            last: Scene::of(&self.game).last,
            ..Scene::of(&after(&self.game, line))
        };
        scene.number(line);
        scene
    }

    /// The player's stone, and the message `key` about their side.
    pub fn side_heading(&self, column: &Column, key: &str) -> Vec<Span<'static>> {
        let (look, rule) = (column.look, self.game.rules().rule());
        let side = look.words().side_name(rule, self.side);
        let text = tr!(look.language, key, side = side);
        vec![
            column.stone(rule, self.side),
            column.span(format!(" {text}"), Tone::Strong),
        ]
    }

    /// Who is to play, and under which rule unless that is the usual one. Puzzles follow one
    /// another under different rules.
    pub fn to_play_heading(&self, column: &Column) -> Vec<Span<'static>> {
        let (mut heading, rule) = (
            self.side_heading(column, "puzzle-to-play"),
            self.game.rules().rule(),
        );
        if rule != Rule::Freestyle {
            let name = column.look.label(&format!("rule-{rule}"));
            heading.push(column.span(format!(" · {name}"), Tone::Strong));
        }
        heading
    }

    /// Shows the hint, in the coach's words if nothing else has to be said. Tells whether it said
    /// anything.
    pub fn show_hint(&self, page: &mut Page, may_speak: bool) -> bool {
        let Some(hint) = self.hint.as_ref().filter(|_| self.can_move()) else {
            return false;
        };
        let speaks = may_speak && (matches!(hint, Advice::Searching) || self.verdict.is_none());
        page.advise(hint, &self.game, speaks);
        speaks
    }

    /// Stars the right move, once a hint has given it away.
    pub fn mark_hinted_move(&self, page: &mut Page) {
        let star = page.top.look.star();
        page.mark(
            self.hinted_move().and_then(|it| it.point()),
            star,
            Tone::Good,
        );
    }

    /// Says so if only the start of the line fits on the board.
    pub fn write_moves_left_off(&self, column: &mut Column) {
        let (shown, total) = (cut_line(self.line()).0.len(), self.line().len());
        if shown < total {
            let text = tr!(
                column.look.language,
                "solution-is-cut",
                shown = shown,
                total = total
            );
            column.text(&text, Tone::Dim);
        }
    }

    /// What there is to say without a verdict: that one is awaited, or how the game ended.
    pub fn write_status(&self, column: &mut Column) {
        let look = column.look;
        match self.phase {
            Phase::Waiting => column.text(&look.label("practice-waiting"), Tone::Dim),
            Phase::GameOver => column.banner(&look.words().state(&self.game), Tone::Accent),
            Phase::Placing | Phase::Solved | Phase::Wrong(_) | Phase::GivenUp(_) => {}
        }
    }
}
