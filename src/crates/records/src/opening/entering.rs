//! Entering an opening by hand: its rule, and then each step where it was taken.

use wuziqi_rules::{Act, Choice, OpeningRule};

use super::{LAST_MOVE, OpeningStep, RULE, STEPS, SWAP2, join_words};
use crate::{NodeId, Record};

impl Record {
    /// Puts the record under `rule`. The steps of any other rule go, in every variation.
    pub fn set_opening_rule(&mut self, rule: OpeningRule) {
        if self.opening(self.root()).and_then(|log| log.rule) == Some(rule) {
            return;
        }
        self.clear_opening();
        let mut waiting = vec![(self.root(), 0)];
        while let Some((node, earlier)) = waiting.pop() {
            if self.property(node, STEPS).is_some() {
                self.remove_property(node, STEPS);
            }
            let number = earlier + usize::from(self.played(node).is_some());
            let children = self.children(node).iter().filter(|_| number < LAST_MOVE);
            waiting.extend(children.map(|&child| (child, number)));
        }
        if rule != OpeningRule::Free {
            self.set_property(self.root(), RULE, rule.name());
        }
    }

    /// Lets `change` edit the choices and offers that follow the move at `node`. The first that
    /// the rule then refuses is left out, with any after it.
    pub fn change_opening_steps(&mut self, node: NodeId, change: impl FnOnce(&mut Vec<Choice>)) {
        let (Some(replay), number) = (self.replay_opening(node), self.move_number(node)) else {
            return;
        };
        let Some(at_node) = replay.at_node else {
            return;
        };
        let is_here = |it: &&super::ReplayedAct| it.before.opening().stones() == number;
        let taken: Vec<_> = replay.acts.iter().filter(is_here).collect();
        let mut referee = taken.first().map_or(at_node, |it| it.before.clone());
        let choice = |it: &&super::ReplayedAct| match it.act {
            Act::Choose(choice) => Some(choice),
            Act::Move(_) => None,
        };
        let mut choices: Vec<_> = taken.iter().filter_map(choice).collect();
        change(&mut choices);
        let steps = choices
            .into_iter()
            .enumerate()
            .map_while(|(index, choice)| {
                let (act, step) = (
                    Act::Choose(choice),
                    OpeningStep::of(choice, referee.opening()),
                );
                referee.play(act).ok()?;
                let is_guess =
                    (taken.get(index)).is_some_and(|it| it.act == act && !it.is_recorded);
                Some(match step {
                    OpeningStep::Stay if is_guess => OpeningStep::UnknownSwap,
                    _ => step,
                })
            });
        let words = join_words(steps);
        self.move_steps_out_of_root();
        let holder = self.opening_nodes(node).pop().unwrap_or(node);
        match words.is_empty() {
            true => self.remove_property(holder, STEPS),
            false => self.set_property(holder, STEPS, &words),
        }
    }

    /// Gives Swap2 the form of the other rules, in which each variation has its own steps.
    fn move_steps_out_of_root(&mut self) {
        if self.opening_property() == SWAP2.1
            && let Some(log) = self.opening(self.end())
        {
            self.clear_opening();
            self.set_property(self.root(), RULE, SWAP2.0.name());
            self.set_steps(&log.steps);
        }
    }
}
