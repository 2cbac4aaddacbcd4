//! Moving about in the tree.

use wuziqi_records::{BadMove, KnownMove, NodeId, Route};
use wuziqi_rules::{Move, Point, Side};

use super::action::Walk;
use super::{MOST_VARIATIONS, Study};
use crate::features::Context;
use crate::locale::{records, variation_letter};
use crate::tr;
use crate::ui::look::{Look, Tone};
use crate::ui::{Heading, Nav, Spot, slide};

fn cause(bad: BadMove, look: Look) -> String {
    records::illegal_move(look.language, bad.number, bad.reason)
}

impl Study {
    /// At the end of a library's line, goes on with the first move that is known from elsewhere.
    /// Returns whether there was one.
    pub fn step_past_end(&mut self, cx: &mut Context<Self>) -> bool {
        let is_due = self.known.is_library && self.is_at_end() && self.shown_review().is_none();
        let first = self.known.elsewhere().next().filter(|_| is_due);
        let Some(&KnownMove {
            route, node, next, ..
        }) = first
        else {
            return false;
        };
        // Going to a mirror image would turn the board under the player's eyes.
        if route == Route::Transposed {
            self.go(node, cx);
            cx.say("known-went-on", Tone::Plain);
        } else {
            self.play(next, cx);
        }
        true
    }

    pub fn is_at_end(&self) -> bool {
        self.editor.depth() + 1 == self.editor.line().len()
    }

    /// The moves of the line being followed.
    pub fn moves(&self) -> impl Iterator<Item = (Side, Move)> {
        let line = self.editor.line().iter();
        line.filter_map(|&node| self.record().played(node))
    }

    /// The moves that can follow, if there is more than one, each with its place among them.
    pub fn variations(&self) -> Vec<(usize, Option<Move>)> {
        let children = self.record().children(self.editor.node());
        let next = |&child| self.record().played(child).map(|played| played.1);
        let count = if children.len() > 1 {
            MOST_VARIATIONS
        } else {
            0
        };
        children.iter().map(next).enumerate().take(count).collect()
    }

    pub fn is_fork(&self, depth: usize) -> bool {
        let node = self.editor.line()[depth];
        self.record().children(node).len() > usize::from(!self.trunk.ends_at(node))
    }

    pub fn has_forks(&self) -> bool {
        (0..self.editor.line().len()).any(|depth| self.is_fork(depth))
    }

    /// Shows `node`, unless a move on the way there is illegal.
    pub fn go(&mut self, node: NodeId, cx: &mut Context<Self>) {
        if let Err(bad) = self.editor.go(node) {
            cx.refuse(cause(bad, cx.look));
        }
        self.rejoin_review();
    }

    /// Goes to `node`. A step back onto the trunk leaves the variation behind.
    fn step_to(&mut self, node: NodeId, cx: &mut Context<Self>) {
        let depth = self.editor.depth();
        self.go(node, cx);
        if self.editor.depth() < depth {
            self.follow_trunk();
        }
    }

    /// A jump stops before an illegal move on the way.
    fn go_to_depth(&mut self, depth: usize, cx: &mut Context<Self>) {
        let (line, is_back) = (self.editor.line(), depth < self.editor.depth());
        let node = line[depth.min(line.len() - 1)];
        if let Err(bad) = self.editor.go(node) {
            self.go(self.record().parent(bad.node).unwrap_or(node), cx);
        }
        self.go(node, cx);
        if is_back {
            self.follow_trunk();
        }
    }

    pub fn go_to_move(&mut self, number: usize, cx: &mut Context<Self>) {
        let line = self.editor.line();
        let depths = (0..line.len()).filter(|&depth| self.record().played(line[depth]).is_some());
        let depth = std::iter::once(0).chain(depths).nth(number);
        self.go_to_depth(depth.unwrap_or(usize::MAX), cx);
    }

    pub fn walk(&mut self, nav: Nav, cx: &mut Context<Self>) {
        let (depth, line) = (self.editor.depth(), self.editor.line());
        // A jump stops at the end of the game, before anything that was tried after it.
        let end = (depth + 1..line.len()).find(|&it| self.trunk.ends_at(line[it]));
        let last = end.unwrap_or(line.len() - 1);
        if matches!(nav, Nav::Click(_)) {
            self.input.stop_typing();
        }
        match nav {
            Nav::Step(way @ (Heading::Up | Heading::Down)) if self.shown_review().is_some() => {
                self.go_to_mistake(way == Heading::Down, cx);
            }
            Nav::Step(way @ (Heading::Up | Heading::Down)) => self.cross(way == Heading::Down, cx),
            Nav::Step(Heading::Right) if self.step_past_end(cx) => {}
            Nav::Step(_) | Nav::Jump(_) | Nav::Wheel(_) | Nav::First | Nav::Last => {
                self.go_to_depth(slide(depth, last, nav), cx);
            }
            Nav::Click(Spot::Move(number)) => {
                self.follow_trunk();
                self.go_to_move(number, cx);
            }
            Nav::Click(Spot::Node(node)) if self.record().contains(node) => self.step_to(node, cx),
            Nav::Click(Spot::Point(point)) => self.click(point, cx),
            Nav::Click(_) | Nav::Hover(_) | Nav::Confirm => {}
        }
    }

    pub fn walk_to(&mut self, way: Walk, cx: &mut Context<Self>) {
        let (depth, length) = (self.editor.depth(), self.editor.line().len());
        let target = match way {
            Walk::Back => depth.saturating_sub(1),
            Walk::On if self.step_past_end(cx) => return,
            Walk::On => depth + 1,
            Walk::PreviousFork => (0..depth).rfind(|&it| self.is_fork(it)).unwrap_or(0),
            Walk::NextFork => (depth + 1..length)
                .find(|&it| self.is_fork(it))
                .unwrap_or(length),
            Walk::NextVariation => return self.swap_variation(true, cx),
            Walk::PreviousVariation => return self.swap_variation(false, cx),
            Walk::Variation(place) => {
                let child = self
                    .record()
                    .children(self.editor.node())
                    .get(place)
                    .copied();
                return child.into_iter().for_each(|child| self.go(child, cx));
            }
            Walk::Trunk => return self.return_to_trunk(cx),
        };
        self.go_to_depth(target, cx);
    }

    /// Goes to the nearest line that the tree draws below this one or above it, and as near to the
    /// same move as that line goes.
    fn cross(&mut self, is_down: bool, cx: &mut Context<Self>) {
        let (depth, line, record) = (self.editor.depth(), self.editor.line(), self.record());
        let neighbour = |fork: usize| {
            let (siblings, is_end) = (record.children(line[fork]), self.trunk.ends_at(line[fork]));
            let place = siblings.iter().position(|&it| it == line[fork + 1])?;
            let node = match (is_down, place) {
                // What was tried after the end of the game hangs below that.
                (true, _) if is_end && depth <= fork => line[fork + 1],
                (false, 0) if is_end && depth > fork => line[fork],
                (true, _) => *siblings.get(place + 1)?,
                (false, _) => siblings[place.checked_sub(1)?],
            };
            Some((fork, node))
        };
        let is_in_variation = self.is_in_variation();
        let distance = |&(fork, _): &(usize, NodeId)| {
            (
                is_in_variation && fork >= depth,
                (2 * fork + 1).abs_diff(2 * depth),
            )
        };
        let nearest = (0..line.len() - 1).filter_map(neighbour);
        let Some((fork, node)) = nearest.min_by_key(distance) else {
            if !self.has_forks() {
                cx.say("no-variations", Tone::Plain);
            }
            return;
        };
        self.go(node, cx);
        if self.editor.node() == node && self.editor.depth() > fork {
            let end = self
                .editor
                .line()
                .iter()
                .position(|&it| self.trunk.ends_at(it));
            let last = end.filter(|&it| it > fork).unwrap_or(usize::MAX);
            self.go_to_depth(depth.clamp(fork + 1, last), cx);
        }
    }

    /// Swaps the last move that had an alternative for its neighbour, or takes the first fork ahead.
    fn swap_variation(&mut self, forward: bool, cx: &mut Context<Self>) {
        let (depth, line) = (self.editor.depth(), self.editor.line());
        let has_choice = |&it: &usize| self.record().children(line[it]).len() > 1;
        let behind = (0..depth).rfind(has_choice);
        let Some(fork) = behind.or_else(|| (depth..line.len()).find(has_choice)) else {
            return cx.say("no-variations", Tone::Plain);
        };
        let siblings = self.record().children(line[fork]).to_vec();
        let current = siblings.iter().position(|&it| it == line[fork + 1]);
        let (count, current) = (siblings.len(), current.unwrap_or_default());
        for distance in 1..count.min(MOST_VARIATIONS + 1) {
            let place = (current + if forward { distance } else { count - distance }) % count;
            let Err(bad) = self.editor.go(siblings[place]) else {
                return self.rejoin_review();
            };
            let (letter, cause) = (variation_letter(place).to_string(), cause(bad, cx.look));
            let text = tr!(
                cx.look.language,
                "variation-skipped",
                letter = letter,
                cause = cause
            );
            cx.say_text(text, Tone::Accent);
        }
    }

    /// A click on a stone goes back to its move, and one on a free point plays there.
    fn click(&mut self, point: Point, cx: &mut Context<Self>) {
        let plays = |node: &NodeId| {
            let played = self.record().played(*node);
            played.is_some_and(|played| played.1 == point.into())
        };
        let children = self.record().children(self.editor.node()).iter();
        let path = self.editor.line()[..=self.editor.depth()].iter().rev();
        match children.chain(path).copied().find(plays) {
            Some(node) => self.step_to(node, cx),
            None => self.play(point.into(), cx),
        }
    }
}
