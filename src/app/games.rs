//! My games: the list of saved games.

use std::collections::BTreeMap;
use std::ffi::OsString;

use wuziqi_rules::RuleSet;

use super::{
    Action, Context, Controller, Effect, Ending, Level, Mode, Player, Seat, Session, Terms,
};
use crate::tr;

/// A file in the folder of saved games.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub name: OsString,
    /// When it was last played, in local time.
    pub date: String,
    /// Nothing, if the file is damaged or not one of ours.
    pub summary: Option<Summary>,
}

#[derive(Clone, Debug)]
pub(crate) struct Summary {
    pub rules: RuleSet,
    pub terms: Terms,
    pub ending: Option<Ending>,
    pub winning_side: Option<wuziqi_rules::Side>,
    pub moves: usize,
    pub assisted: bool,
}

impl Summary {
    pub fn of(session: &Session) -> Self {
        Self {
            rules: session.game().rules(),
            terms: session.terms.clone(),
            ending: session.ending(),
            winning_side: session
                .ending()
                .and_then(Ending::winner)
                .and_then(|seat| session.side_of(seat)),
            moves: session.game().moves().len(),
            assisted: session.assisted,
        }
    }
}

/// Games won by each [`Seat`], and games drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub wins: [u32; 2],
    pub draws: u32,
}

impl Tally {
    pub(super) fn with(mut self, ending: Option<Ending>) -> Self {
        match ending.map(Ending::winner) {
            Some(Some(winner)) => self.wins[winner as usize] += 1,
            Some(None) => self.draws += 1,
            None => {}
        }
        self
    }

    pub(super) fn swapped(self) -> Self {
        Self {
            wins: [self.wins[1], self.wins[0]],
            ..self
        }
    }
}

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
                    Seat::Second => tally.swapped().with(summary.ending).swapped(),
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
