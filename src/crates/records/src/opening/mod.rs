//! What the players did under an opening rule. The root names the rule, and each move holds the
//! steps that followed it, so a variation has its own.

mod entering;
mod replay;
mod reported;

use std::fmt;

use wuziqi_rules::{
    Act, Board, Choice, Opening, OpeningRule, Point, Referee, RuleSet, Seat, Side, Symmetry, Task,
};

pub use self::replay::{OpeningReplay, ReplayedAct};
use crate::{NodeId, Record};

const RULE: &str = "WZOPENING";
/// Names a rule that we cannot play, in the words of whoever reported it.
const OTHER_RULE: &str = "WZOTHEROPENING";
pub(crate) const STEPS: &str = "WZSTEPS";
/// Swap2 has a form of its own, which every release reads: all its choices, in the root.
const SWAP2: (OpeningRule, &str) = (OpeningRule::Swap2, "WZSWAP");

/// No rule takes more steps after one move, or any after a later move.
const MOST_STEPS: usize = 40;
const LAST_MOVE: usize = 10;

/// A step of an opening that puts no stone on the board. It is displayed as one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpeningStep {
    /// The players exchanged colours. Whoever placed the first stone begins as Black.
    Swap,
    /// They could have, and did not.
    Stay,
    /// They could have, and it is not known whether they did.
    UnknownSwap,
    /// Two more stones were to be added.
    AddTwo,
    /// Black chose to make offers.
    MakeOffers,
    /// This many offers were to be made.
    Declare(u8),
    /// A candidate for the next move. The one that was kept is among them.
    Offer(Point),
}

impl OpeningStep {
    /// What `choice` amounts to, when it is made in `opening`.
    pub fn of(choice: Choice, opening: &Opening) -> Self {
        match choice {
            Choice::Take(side) if side == side_of_actor(opening) => Self::Stay,
            Choice::Take(_) => Self::Swap,
            Choice::AddTwo => Self::AddTwo,
            Choice::MakeOffers => Self::MakeOffers,
            Choice::Declare(number) => Self::Declare(number),
            Choice::Offer(point) => Self::Offer(point),
        }
    }

    fn choice(self, opening: &Opening) -> Option<Choice> {
        Some(match self {
            Self::Swap => Choice::Take(side_of_actor(opening).opponent()),
            Self::Stay => Choice::Take(side_of_actor(opening)),
            Self::UnknownSwap => return None,
            Self::AddTwo => Choice::AddTwo,
            Self::MakeOffers => Choice::MakeOffers,
            Self::Declare(number) => Choice::Declare(number),
            Self::Offer(point) => Choice::Offer(point),
        })
    }

    fn from_word(word: &str) -> Option<Self> {
        use OpeningStep::*;
        let mut plain = [Swap, Stay, UnknownSwap, AddTwo, MakeOffers].into_iter();
        (plain.find(|step| step.to_string() == word))
            .or_else(|| word.parse().ok().map(Declare))
            .or_else(|| word.parse().ok().map(Offer))
    }
}

impl fmt::Display for OpeningStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Swap => f.write_str("swap"),
            Self::Stay => f.write_str("stay"),
            Self::UnknownSwap => f.write_str("unknown"),
            Self::AddTwo => f.write_str("two"),
            Self::MakeOffers => f.write_str("offers"),
            Self::Declare(number) => number.fmt(f),
            Self::Offer(point) => point.fmt(f),
        }
    }
}

fn side_of_actor(opening: &Opening) -> Side {
    let black = opening.seat_of(Side::Black).unwrap_or(Seat::First);
    Side::ALL[usize::from(opening.to_act() != Some(black))]
}

/// The opening of one line of a record, as far as the record tells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpeningLog {
    name: String,
    rule: Option<OpeningRule>,
    steps: Vec<(usize, OpeningStep)>,
    /// Whether every word could be read.
    is_whole: bool,
}

impl OpeningLog {
    /// The rule, if it is one that we can play.
    pub fn rule(&self) -> Option<OpeningRule> {
        self.rule
    }

    /// The rule as the record names it, on one line.
    pub fn rule_name(&self) -> &str {
        &self.name
    }

    /// The steps in order, each with the number of the move that it followed: 0 if that is not
    /// known.
    pub fn steps(&self) -> &[(usize, OpeningStep)] {
        &self.steps
    }

    /// The steps that followed move `number`.
    pub fn after(&self, number: usize) -> impl Iterator<Item = OpeningStep> + '_ {
        let steps = self.steps.iter();
        steps.filter_map(move |&(after, step)| (after == number).then_some(step))
    }

    /// How many moves are placed under the rule, and so say little of a player's skill. The line
    /// may be shorter.
    pub fn stones(&self) -> usize {
        let Some(rule) = self.rule else {
            let last = self.steps.last();
            return last.map_or(0, |&(after, step)| {
                after + usize::from(matches!(step, OpeningStep::Offer(_)))
            });
        };
        walk_rule(rule, |opening, choices| {
            let mut taken = (self.after(opening.stones())).filter_map(|it| it.choice(opening));
            (taken.find(|it| choices.contains(it))).or(choices.first().copied())
        })
    }
}

/// Goes through `rule` on a spare board while `choose` answers its questions, and returns how
/// many stones that comes to. The order of stages does not depend on where the stones go.
fn walk_rule(
    rule: OpeningRule,
    mut choose: impl FnMut(&Opening, &[Choice]) -> Option<Choice>,
) -> usize {
    let (mut opening, board) = (Opening::new(rule), Board::new(RuleSet::RENJU));
    loop {
        let act = match opening.task() {
            Some(Task::Choose(choices)) => choose(&opening, &choices).map(Act::Choose),
            Some(Task::Offer { .. }) => return opening.stones() + 1,
            _ => opening.acts(&board).pop(),
        };
        if act.is_none_or(|act| opening.apply(act, &board).is_err()) {
            return opening.stones();
        }
    }
}

/// Tells `referee` of `act`, so that it knows who has which colour. A record may hold acts that
/// the rule does not allow, and those are passed over.
fn follow(referee: &mut Referee, act: Act) {
    if !referee.is_in_play() {
        referee.play(act).ok();
    }
}

/// The text of a [`STEPS`] property, on a board of `size` that `symmetry` has turned.
pub(crate) fn turned_steps(text: &str, symmetry: Symmetry, size: u8) -> String {
    let turned = |word: &str| symmetry.apply(word.parse().ok()?, size);
    let words = text.split_whitespace();
    join_words(words.map(|word| turned(word).map_or(word.to_owned(), |it| it.to_string())))
}

fn join_words(words: impl Iterator<Item = impl ToString>) -> String {
    let words: Vec<_> = words.map(|word| word.to_string()).collect();
    words.join(" ")
}

impl Record {
    /// The opening of the line to `end`, if the record names a rule.
    ///
    /// ```
    /// use wuziqi_records::{OpeningStep, Record};
    /// use wuziqi_rules::{Act, Choice, OpeningRule, Point, RuleSet, Side};
    ///
    /// let (mut record, stone) = (Record::new(RuleSet::GOMOKU), Point::new(9, 1));
    /// let end = record.add_move(record.root(), Side::Black, stone);
    /// let acts = [stone.into(), Act::Choose(Choice::Take(Side::Black))];
    /// record.set_opening(OpeningRule::FirstMoveSwap, acts);
    /// assert_eq!(record.opening(end).unwrap().steps(), [(1, OpeningStep::Swap)]);
    /// ```
    pub fn opening(&self, end: NodeId) -> Option<OpeningLog> {
        let get = |name| self.property(self.root(), name);
        let nodes = self.opening_nodes(end);
        if let Some(words) = get(SWAP2.1) {
            return Some(swap2_log(&words, nodes.len() - 1));
        }
        let name = get(RULE).or_else(|| get(OTHER_RULE))?;
        let mut log = OpeningLog {
            rule: get(RULE).and_then(|name| OpeningRule::from_name(&name)),
            name: join_words(name.split_whitespace()),
            steps: Vec::new(),
            is_whole: true,
        };
        let board = Board::new(self.rules());
        for (number, node) in nodes.into_iter().enumerate() {
            let words = self.property(node, STEPS).unwrap_or_default();
            for word in words.split_whitespace().take(MOST_STEPS) {
                match OpeningStep::from_word(word) {
                    Some(OpeningStep::Offer(point)) if !board.contains(point) => {
                        log.is_whole = false;
                    }
                    Some(step) => log.steps.push((number, step)),
                    None => log.is_whole = false,
                }
            }
        }
        Some(log)
    }

    /// Notes that the main line was played under `rule`, by these acts. Its moves are among them,
    /// and are in the record already.
    pub fn set_opening(&mut self, rule: OpeningRule, acts: impl IntoIterator<Item = Act>) {
        let mut referee = Referee::untimed(rule, self.rules());
        let (mut choices, mut steps) = (Vec::new(), Vec::new());
        for act in acts {
            if let Act::Choose(choice) = act {
                let opening = referee.opening();
                choices.push(choice);
                steps.push((opening.stones(), OpeningStep::of(choice, opening)));
            }
            follow(&mut referee, act);
        }
        self.clear_opening();
        if rule == SWAP2.0 {
            self.set_property(self.root(), SWAP2.1, &join_words(choices.iter()));
        } else if rule != OpeningRule::Free {
            self.set_property(self.root(), RULE, rule.name());
            self.set_steps(&steps);
        }
    }

    /// The rule of the main line and all its acts, moves included, to be played again. They are
    /// in order, but nobody has checked that the rule allows them.
    ///
    /// # Errors
    ///
    /// The name of the property that makes no sense, or leaves a step unknown.
    pub fn opening_acts(&self) -> Result<(OpeningRule, Vec<Act>), &'static str> {
        let moves = self.moves().into_iter().map(Act::Move);
        let Some(log) = self.opening(self.end()) else {
            return Ok((OpeningRule::Free, moves.collect()));
        };
        let rule = log.rule.filter(|it| it.suits(self.rules())).ok_or(RULE)?;
        let fault = self.opening_property();
        if !log.is_whole || log.after(0).next().is_some() {
            return Err(fault);
        }
        let (mut referee, mut acts) = (Referee::untimed(rule, self.rules()), Vec::new());
        for (number, made) in (1..).zip(moves) {
            follow(&mut referee, made);
            acts.push(made);
            for step in log.after(number) {
                let choice = Act::Choose(step.choice(referee.opening()).ok_or(fault)?);
                follow(&mut referee, choice);
                acts.push(choice);
            }
        }
        Ok((rule, acts))
    }

    /// The name of the property that holds this record's opening steps.
    pub fn opening_property(&self) -> &'static str {
        let is_swap2 = self.property(self.root(), SWAP2.1).is_some();
        if is_swap2 { SWAP2.1 } else { STEPS }
    }

    /// The root, and then the first moves on the way to `end`.
    fn opening_nodes(&self, end: NodeId) -> Vec<NodeId> {
        let moves = (self.path_to(end).into_iter()).filter(|&node| self.played(node).is_some());
        let nodes = [self.root()].into_iter().chain(moves.take(LAST_MOVE));
        nodes.collect()
    }

    fn clear_opening(&mut self) {
        for name in [RULE, OTHER_RULE, SWAP2.1] {
            self.remove_property(self.root(), name);
        }
        for node in self.opening_nodes(self.end()) {
            self.remove_property(node, STEPS);
        }
    }

    fn set_steps(&mut self, steps: &[(usize, OpeningStep)]) {
        for (number, node) in self.opening_nodes(self.end()).into_iter().enumerate() {
            let words = join_words(steps.iter().filter(|it| it.0 == number).map(|it| it.1));
            if !words.is_empty() {
                self.set_property(node, STEPS, &words);
            }
        }
    }
}

fn swap2_log(words: &str, moves: usize) -> OpeningLog {
    let (mut words, mut steps, mut is_whole) = (words.split_whitespace(), Vec::new(), true);
    walk_rule(SWAP2.0, |opening, choices| {
        let word = words.next().filter(|_| opening.stones() <= moves)?;
        let choice = Choice::from_word(word).filter(|it| choices.contains(it));
        is_whole = choice.is_some();
        steps.push((opening.stones(), OpeningStep::of(choice?, opening)));
        choice
    });
    OpeningLog {
        name: SWAP2.0.name().to_owned(),
        rule: Some(SWAP2.0),
        steps,
        is_whole,
    }
}
