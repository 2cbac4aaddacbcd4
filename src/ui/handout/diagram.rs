//! A diagram as in a book: flat stones and black lines, which the style sheet colours.

use wuziqi_coach::Grade;
use wuziqi_records::{Mark as Symbol, NodeId, Record};
use wuziqi_rules::{Game, Move, Point, Side};

use super::Html;
use crate::locale::Words;
use crate::ui::board::{Mark, Scene};
use crate::ui::framing::View;
use crate::ui::move_list::sign;
use crate::ui::picture::plan::{self, Badge, Plan, escaped};
use crate::ui::picture::{Numbering, cropped, scene};

/// In characters. A longer label is written out under its diagram.
const LONGEST_LABEL: usize = 3;
/// A board up to this size is shown whole, unless a crop is asked for.
const USUAL_LINES: u8 = 15;
/// What a crop and a small diagram show at least.
const FEWEST_LINES: u8 = 9;

/// The view of a large diagram, which has room for all of `scenes`.
pub(super) fn common_view(scenes: &[Scene], is_cropped: bool) -> View {
    cropped(
        scenes,
        if is_cropped {
            FEWEST_LINES
        } else {
            USUAL_LINES
        },
    )
}

pub(super) struct Played {
    pub number: usize,
    pub side: Side,
    pub made: Move,
    pub grade: Option<Grade>,
}

pub(super) struct Diagram {
    pub scene: Scene,
    /// Those that it numbers.
    pub moves: Vec<Played>,
}

impl Diagram {
    /// `game`, the position after `nodes`, which are a part of one line.
    pub fn of_nodes(record: &Record, nodes: &[NodeId], game: &Game) -> Self {
        let before = record.parent(nodes[0]);
        let numbering = Numbering {
            skipped: before.map_or(0, |it| record.move_number(it)),
            restarts: false,
        };
        let played = nodes.iter().filter_map(|&it| record.played(it));
        let numbered = |((side, made), number)| Played {
            number,
            side,
            made,
            grade: None,
        };
        Self {
            scene: scene(record, nodes[nodes.len() - 1], game, numbering),
            moves: played.zip(numbering.skipped + 1..).map(numbered).collect(),
        }
    }

    /// As much of `line` as can be played after `start`, numbered from `first`.
    pub fn of_line(start: &Game, line: &[Move], first: usize) -> Self {
        let (mut game, mut moves) = (start.clone(), Vec::new());
        for (&made, number) in line.iter().zip(first..) {
            let side = game.to_move();
            if game.replay(made).is_err() {
                break;
            }
            moves.push(Played {
                number,
                side,
                made,
                grade: None,
            });
        }
        let mut scene = Scene::of(&game);
        let mark = |it: &Played| Some((it.made.point()?, Mark::Number(it.number)));
        scene.marks.extend(moves.iter().filter_map(mark));
        Self { scene, moves }
    }

    /// Whether a move's number is on the board. A pass has none, and a label may take its place.
    pub fn shows(&self, played: &Played) -> bool {
        let mark = played.made.point().and_then(|it| self.scene.marks.get(&it));
        mark == Some(&Mark::Number(played.number))
    }

    /// Writes those of its moves that are `wanted`, as a paragraph.
    pub fn list(&self, html: &mut Html, words: Words, wanted: impl Fn(&Played) -> bool) {
        let item = |played: &Played| {
            let (class, number) = (class(played.side), played.number);
            let name = escaped(&words.move_name(played.made));
            let sign = played.grade.map_or("", sign);
            format!(r#"<span><b class="{class}">{number}</b>{name}{sign}</span> "#)
        };
        let items: String = self
            .moves
            .iter()
            .filter(|it| wanted(it))
            .map(item)
            .collect();
        if !items.is_empty() {
            html.markup(&format!("<p class=\"moves\">{items}</p>\n"));
        }
    }

    /// The labels that are too long for their points.
    pub fn long_labels(&self) -> impl Iterator<Item = (Point, &str)> {
        self.scene
            .marks
            .iter()
            .filter_map(|(&point, mark)| match mark {
                Mark::Label(label, _) if self.badge(point, label).is_cut => {
                    Some((point, &label[..]))
                }
                _ => None,
            })
    }

    /// As a small diagram, which shows only where its stones are.
    pub fn crop(&mut self) {
        self.scene.view = common_view(std::slice::from_ref(&self.scene), true);
    }

    pub fn draw(&self, html: &mut Html) {
        let (plan, scene) = (Plan(&self.scene), &self.scene);
        let (edge, lines, border) = (plan.edge(), plan.lines(), plan.border());
        html.markup(&format!(
            r#"<svg class="board" viewBox="0 0 {edge} {edge}"><path d="{lines}"/><path class="edge" d="{border}"/><g class="axes">{}</g>"#,
            plan.coordinates(26 + edge / 80)
        ));
        for (x, y) in plan.stars() {
            html.markup(&format!(r#"<circle cx="{x}" cy="{y}" r="10"/>"#));
        }
        html.markup(&self.winning_line().unwrap_or_default());
        for (point, side) in scene.board.stones() {
            let ((x, y), class) = (plan.centre(point), class(side));
            html.markup(&match plan.has_squares() {
                true => format!(r#"<path class="mark" d="{}"/>"#, plan::piece((x, y), side)),
                false => format!(r#"<circle class="{class}" cx="{x}" cy="{y}" r="47"/>"#),
            });
        }
        for (&point, mark) in &scene.marks {
            html.markup(&self.mark(point, mark));
        }
        html.markup("</svg>\n");
    }

    /// A band under its stones, which hides no number.
    fn winning_line(&self) -> Option<String> {
        let (plan, lit) = (Plan(&self.scene), &self.scene.lit);
        let ends = [lit.iter().min()?, lit.iter().max()?];
        let [(x, y), (to_x, to_y)] = ends.map(|&it| plan.centre(it));
        Some(format!(
            r#"<path class="five" d="M{x} {y}L{to_x} {to_y}"/>"#
        ))
    }

    fn badge(&self, point: Point, label: &str) -> Badge {
        Badge::new(Plan(&self.scene).centre(point), label, LONGEST_LABEL, 64)
    }

    fn mark(&self, point: Point, mark: &Mark) -> String {
        let plan = Plan(&self.scene);
        let (place, stone) = (plan.centre(point), self.scene.board.get(point));
        let is_on_black = stone == Some(Side::Black) && !plan.has_squares();
        let pale = if is_on_black { " pale" } else { "" };
        let ink = format!(r#" class="word{pale}""#);
        let outline = |symbol, class: &str| {
            let path = plan::outline(place, symbol);
            format!(r#"<path class="mark{class}" d="{path}"/>"#)
        };
        match *mark {
            Mark::Number(number) if plan.has_squares() => {
                plan::text((place.0 + 38, place.1 - 38), 16, &ink, &number.to_string())
            }
            Mark::Number(number) => plan::text(
                place,
                plan::number_size(number, 56),
                &ink,
                &number.to_string(),
            ),
            Mark::Forbidden => outline(Symbol::Cross, " foul"),
            Mark::Symbol(symbol) => outline(symbol, pale),
            Mark::Label(ref label, _) => {
                let badge = self.badge(point, label);
                let words = plan::text(place, badge.size, &ink, &badge.words);
                match stone.filter(|_| !plan.has_squares()) {
                    Some(_) => words,
                    None => format!(r#"{} class="patch"/>{words}"#, badge.patch),
                }
            }
            _ => String::new(),
        }
    }
}

/// That of the style sheet for a side's stones.
pub(super) fn class(side: Side) -> &'static str {
    ["black", "white"][side as usize]
}
