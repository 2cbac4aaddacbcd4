//! The opening of any line, played again as far as it keeps to its rule.

use wuziqi_rules::{Act, Choice, Referee, Task};

use super::{LAST_MOVE, OpeningLog, OpeningStep, SWAP2};
use crate::{NodeId, Record};

/// One act of an opening.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayedAct {
    /// The match before it.
    pub before: Referee,
    /// What was done.
    pub act: Act,
    /// Whether the record says so. Where it is silent, nobody is taken to have swapped.
    pub is_recorded: bool,
}

/// The opening of a line, up to one of its nodes and with the steps that the node holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpeningReplay {
    /// What was done under the rule, in order.
    pub acts: Vec<ReplayedAct>,
    /// The match at the node. `None` if the line has left the rule, or gone on past its end.
    pub at_node: Option<Referee>,
}

impl OpeningReplay {
    /// The recorded choices and offers that followed move `number`.
    pub fn choices_after(&self, number: usize) -> impl Iterator<Item = (&Referee, Choice)> {
        let here =
            move |it: &&ReplayedAct| it.is_recorded && it.before.opening().stones() == number;
        self.acts.iter().filter(here).filter_map(|it| match it.act {
            Act::Choose(choice) => Some((&it.before, choice)),
            Act::Move(_) => None,
        })
    }

    /// The match before each step that the position at the node has: those that were taken, the
    /// one that is due, and any offers that may be chosen. A set of offers is one step.
    pub fn steps_at_node(&self) -> Vec<Referee> {
        let Some(at_node) = &self.at_node else {
            return Vec::new();
        };
        let all = self.acts.iter().map(|it| &it.before).chain([at_node]);
        let here = all.filter(|it| it.game() == at_node.game() && !it.is_in_play());
        let mut steps: Vec<_> = here.cloned().collect();
        steps.dedup_by_key(|it| it.opening().stage());
        if !steps.iter().any(Referee::is_offering) {
            let offering = |it: &Referee| it.after(Act::Choose(Choice::MakeOffers)).ok();
            steps.extend(steps.iter().find_map(offering));
        }
        steps
    }

    /// Whether `step`, one of [those at the node](Self::steps_at_node), is the one that is due.
    pub fn is_due(&self, step: &Referee) -> bool {
        (self.at_node.as_ref()).is_some_and(|it| it.opening().stage() == step.opening().stage())
    }

    /// Tells whether the rule allows `act`.
    fn take(&mut self, act: Act, is_recorded: bool) -> bool {
        let Some(referee) = self.at_node.as_mut().filter(|it| !it.is_in_play()) else {
            return false;
        };
        let before = referee.clone();
        let is_allowed = referee.play(act).is_ok();
        self.acts.extend(is_allowed.then_some(ReplayedAct {
            before,
            act,
            is_recorded,
        }));
        is_allowed
    }

    /// Makes the choice that is due, of which the record tells nothing. A database leaves out a
    /// number of offers, since it lists them.
    fn assume(&mut self, log: &OpeningLog) -> bool {
        let Some(opening) = self.at_node.as_ref().map(Referee::opening) else {
            return false;
        };
        let Some(Task::Choose(choices)) = opening.task() else {
            return false;
        };
        let is_offer = |it: &&(usize, OpeningStep)| matches!(it.1, OpeningStep::Offer(_));
        let offers = log.steps().iter().filter(is_offer).count();
        let (choice, is_recorded) = match choices[0] {
            Choice::Declare(_) => (Some(Choice::Declare(offers.max(1) as u8)), offers > 0),
            _ if offers > 0 && choices.contains(&Choice::MakeOffers) => {
                (Some(Choice::MakeOffers), true)
            }
            _ => (OpeningStep::Stay.choice(opening), false),
        };
        choice.is_some_and(|choice| self.take(Act::Choose(choice), is_recorded))
    }

    /// Takes `step`, after any choice that the record leaves out before it. A step that has no
    /// place in the rule is passed over.
    fn take_step(&mut self, step: OpeningStep, log: &OpeningLog) {
        let mut tried = self.clone();
        while let Some(opening) = tried.at_node.as_ref().map(Referee::opening) {
            let choice = step.choice(opening);
            let is_recorded = choice.is_some();
            let choice = choice.or(OpeningStep::Stay.choice(opening));
            if choice.is_some_and(|it| tried.take(Act::Choose(it), is_recorded)) {
                *self = tried;
                return;
            }
            if !tried.assume(log) {
                return;
            }
        }
    }
}

impl Record {
    /// The opening up to `node`, if the record names a rule that can be played on its board.
    ///
    /// ```
    /// use wuziqi_records::Record;
    /// use wuziqi_rules::{OpeningRule, Point, RuleSet, Seat, Side};
    ///
    /// let mut record = Record::new(RuleSet::RENJU);
    /// record.set_opening_rule(OpeningRule::Taraguchi10);
    /// let node = record.add_move(record.root(), Side::Black, Point::new(7, 7));
    /// let referee = record.replay_opening(node).unwrap().at_node.unwrap();
    /// assert_eq!(referee.to_act(), Some(Seat::Second));
    /// ```
    pub fn replay_opening(&self, node: NodeId) -> Option<OpeningReplay> {
        let mut log = self.opening(self.end_from(node))?;
        let rule = log.rule.filter(|it| it.suits(self.rules()))?;
        let (nodes, main) = (self.opening_nodes(node), self.opening_nodes(self.end()));
        if self.opening_property() == SWAP2.1 {
            // The root holds the steps of the main line alone.
            (log.steps).retain(|&(after, _)| nodes.get(after) == main.get(after));
        }
        let mut replay = OpeningReplay {
            acts: Vec::new(),
            at_node: Some(Referee::untimed(rule, self.rules())),
        };
        for (number, &node) in nodes.iter().enumerate().skip(1).take(LAST_MOVE) {
            while replay.assume(&log) {}
            let before = replay.at_node.as_ref().map(Referee::game);
            let is_in_step = before == self.game_at(self.parent(node)?).ok().as_ref();
            if !is_in_step || !replay.take(Act::Move(self.played(node)?.1), true) {
                replay.at_node = None;
                return Some(replay);
            }
            (log.after(number)).for_each(|step| replay.take_step(step, &log));
        }
        // Set-up stones have no place in an opening.
        let game = self.game_at(node).ok();
        replay
            .at_node
            .take_if(|it| Some(it.game()) != game.as_ref());
        Some(replay)
    }
}
