//! A position as the teacher sees it: the points that matter, linked along their lines.

use wuziqi_engine::lab::{self, LARGEST_SIZE, OPEN_TWO, SHAPES};
use wuziqi_rules::{Point, Rule, Side};

use crate::training::samples::Sample;

/// How far a link reaches.
const REACH: usize = 4;
/// By a link's length, and the mover's stones and the opponent's that it passes over.
pub const LINK_KINDS: usize = REACH * REACH * REACH;
/// By what the mover and the opponent would make in that line, and whether the mover has fouls.
pub const RAY_KINDS: usize = 2 * SHAPES * SHAPES;
/// The board with a margin, so that no link leaves it.
const STRIDE: usize = LARGEST_SIZE + 2 * REACH;

#[derive(Clone, Copy)]
enum Content {
    Nothing,
    /// The mover's, or the opponent's.
    Stone(usize),
    Node(u16),
}

/// One line through a node.
struct Ray {
    kind: usize,
    links_end: usize,
}

pub struct Graph {
    /// For each window, what Black and White would make there.
    shapes: Vec<[usize; 2]>,
    /// The sample's points where either side would make an open two or better.
    pub nodes: Vec<usize>,
    /// Four for each node.
    rays: Vec<Ray>,
    /// The node at the other end, and the kind.
    links: Vec<(u16, u16)>,
}

impl Graph {
    pub fn new() -> Self {
        let summaries = lab::feature_facts().into_iter().map(|it| it.parts[2]);
        Self {
            shapes: summaries.map(|it| [it / SHAPES, it % SHAPES]).collect(),
            nodes: Vec::new(),
            rays: Vec::new(),
            links: Vec::new(),
        }
    }

    pub fn describe(&mut self, sample: &Sample) {
        let (mut grid, mover) = ([Content::Nothing; STRIDE * STRIDE], sample.to_move as usize);
        for (number, &stone) in sample.stones.iter().enumerate() {
            grid[place_of(stone)] = Content::Stone((number + mover) % 2);
        }
        self.nodes.clear();
        for (index, point) in sample.points.iter().enumerate() {
            let shapes = point.windows().map(|window| self.shapes[window]);
            if shapes.as_flattened().iter().any(|&it| it >= OPEN_TWO) {
                grid[place_of(point.point)] = Content::Node(self.nodes.len() as u16);
                self.nodes.push(index);
            }
        }
        self.rays.clear();
        self.links.clear();
        let has_fouls =
            usize::from(sample.rules.rule() == Rule::Renju && sample.to_move == Side::Black);
        let stride = STRIDE as isize;
        for point in self.nodes.iter().map(|&index| &sample.points[index]) {
            let steps = [1, stride, stride + 1, 1 - stride];
            for (step, window) in steps.into_iter().zip(point.windows()) {
                for step in [-step, step] {
                    add_links(&grid, place_of(point.point), step, &mut self.links);
                }
                let shapes = self.shapes[window];
                self.rays.push(Ray {
                    kind: (has_fouls * SHAPES + shapes[mover]) * SHAPES + shapes[1 - mover],
                    links_end: self.links.len(),
                });
            }
        }
    }

    /// The kind of a node's ray in a direction, and its links as nodes and kinds.
    #[inline(always)]
    pub fn ray(&self, node: usize, direction: usize) -> (usize, impl Iterator<Item = [usize; 2]>) {
        let number = 4 * node + direction;
        let start = number
            .checked_sub(1)
            .map_or(0, |it| self.rays[it].links_end);
        let links = self.links[start..self.rays[number].links_end].iter();
        let links = links.map(|&(other, kind)| [other.into(), kind.into()]);
        (self.rays[number].kind, links)
    }
}

fn place_of(point: Point) -> usize {
    (usize::from(point.row()) + REACH) * STRIDE + usize::from(point.column()) + REACH
}

fn add_links(grid: &[Content], mut place: usize, step: isize, links: &mut Vec<(u16, u16)>) {
    let mut passed = [0; 2];
    for length in 0..REACH {
        place = place.wrapping_add_signed(step);
        match grid[place] {
            Content::Nothing => {}
            Content::Stone(owner) => passed[owner] += 1,
            Content::Node(node) => {
                let kind = (length * REACH + passed[0]) * REACH + passed[1];
                links.push((node, kind as u16));
            }
        }
        // No five holds stones of both sides.
        if !passed.contains(&0) {
            break;
        }
    }
}
