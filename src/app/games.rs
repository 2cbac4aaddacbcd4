//! My games: the list of saved games.

use std::collections::BTreeMap;

use super::{Action, Context, Controller, Effect, Entry, Level, Mode, Player, Seat, Tally};
use crate::tr;

#[derive(Debug, Default)]
pub(crate) struct Games {
    /// Newest first, once the folder has been read.
    pub entries: Option<Vec<Entry>>,
    /// The score against each level, the person's wins first.
    pub scores: BTreeMap<Level, Tally>,
    pub selected: usize,
}

impl Games {
    pub(super) fn fill(&mut self, entries: Vec<Entry>) {
        self.scores.clear();
        for summary in entries.iter().filter_map(|entry| entry.summary.as_ref()) {
            let Some(human) = summary
                .terms
                .lone_human()
                .filter(|_| summary.ending.is_some())
            else {
                continue;
            };
            if let Player::Computer(level) = summary.terms.player(human.other()) {
                let tally = self.scores.entry(*level).or_default();
                *tally = match human {
                    Seat::First => tally.with(summary.ending),
                    _ => tally.swapped().with(summary.ending).swapped(),
                };
            }
        }
        self.selected = self.selected.min(entries.len().saturating_sub(1));
        self.entries = Some(entries);
    }
}

impl Controller for Games {
    fn mode(&self) -> Mode {
        Mode::List
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.effects.push(Effect::List);
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let entries = self.entries.as_deref().unwrap_or_default();
        self.selected = action
            .select(self.selected, entries.len())
            .unwrap_or(self.selected);
        let Some(Entry { name, .. }) = entries.get(self.selected) else {
            return;
        };
        match action {
            Action::Confirm | Action::Pick(_) => cx.effects.push(Effect::Load(name.clone())),
            Action::Menu => cx.offer([
                (Action::Confirm, "item-open"),
                (Action::AskDelete, "item-delete"),
            ]),
            Action::AskDelete => cx.confirm(
                tr!(cx.look.language, "ask-delete"),
                Action::Delete,
                "item-delete-now",
            ),
            Action::Delete => cx
                .effects
                .extend([Effect::Delete(name.clone()), Effect::List]),
            _ => {}
        }
    }
}
