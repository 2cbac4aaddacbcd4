//! The tree around the cursor. The line being followed runs across, with the earlier variations
//! of each of its moves above it and the later ones below. Only what is drawn is looked at.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};
use wuziqi_records::{Editor, NodeId};
use wuziqi_rules::Move;

use crate::ui::look::Tone;
use crate::ui::{Canvas, Spot};

/// A joint, and a point's name.
const COLUMN: u16 = 4;

/// The variations on one side of the line at one of its moves.
struct Fan<'a> {
    column: usize,
    is_above: bool,
    nodes: &'a [NodeId],
    /// How many rows it gets. If they are too few, the last one counts the rest.
    rows: usize,
}

struct Drawing<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    editor: &'a Editor,
    area: Rect,
    columns: usize,
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, editor: &Editor) {
    let columns = usize::from(area.width / COLUMN);
    if area.height < 2 || columns == 0 {
        return;
    }
    let (line, depth) = (editor.line(), editor.depth());
    // The cursor stays in the middle, since variations may be longer than the line.
    let first = depth.saturating_sub(columns / 2);
    let shown = &line[first..line.len().min(first + columns)];
    let fans = fans(editor, shown, depth - first, usize::from(area.height) - 2);
    let above: usize = fans.iter().filter(|it| it.is_above).map(|it| it.rows).sum();
    let y = area.y + 1 + above as u16;
    let mut drawing = Drawing {
        canvas,
        editor,
        area,
        columns,
    };
    drawing.numbers(shown, depth - first);
    for (column, &node) in shown.iter().enumerate() {
        let rows = |is_above| {
            let is_it = |it: &&Fan| it.column == column && it.is_above == is_above;
            fans.iter().find(is_it).map(|it| it.rows)
        };
        let joint = match (rows(true), rows(false)) {
            (Some(1..), Some(1..)) => '┼',
            (Some(1..), _) => '┴',
            (_, Some(1..)) => '┬',
            (Some(0), _) | (_, Some(0)) => '+',
            (None, None) if first + column == 0 => ' ',
            (None, None) => '─',
        };
        let style = match (first + column).cmp(&depth) {
            std::cmp::Ordering::Less => drawing.style(Tone::Strong),
            std::cmp::Ordering::Equal => {
                drawing.style(Tone::Accent).add_modifier(Modifier::REVERSED)
            }
            std::cmp::Ordering::Greater => drawing.style(Tone::Plain),
        };
        drawing.node(column, y, joint, node, style);
    }
    for is_above in [true, false] {
        let mut distance = 0;
        // Later moves branch off nearer to the line, so that no two branches cross.
        for fan in fans.iter().rev().filter(|it| it.is_above == is_above) {
            drawing.fan(fan, y, distance);
            distance += fan.rows;
        }
    }
}

/// The fans of the `shown` nodes in their order, with `room` rows shared out from the cursor.
fn fans<'a>(editor: &'a Editor, shown: &[NodeId], cursor: usize, mut room: usize) -> Vec<Fan<'a>> {
    let record = editor.record();
    let mut fans = Vec::new();
    for (column, &node) in shown.iter().enumerate() {
        let siblings = record
            .parent(node)
            .map_or(&[][..], |it| record.children(it));
        let Some(place) = siblings.iter().position(|&it| it == node) else {
            continue;
        };
        for (is_above, nodes) in [(true, &siblings[..place]), (false, &siblings[place + 1..])] {
            fans.extend((!nodes.is_empty()).then_some(Fan {
                column,
                is_above,
                nodes,
                rows: 0,
            }));
        }
    }
    // What can be played next comes first, and then what could have been played instead.
    fans.sort_by_key(|it: &Fan| (4 * it.column).abs_diff(4 * cursor + 3));
    for most in [1, 2, usize::MAX] {
        for fan in &mut fans {
            let more = (fan.nodes.len().min(most) - fan.rows).min(room);
            (fan.rows, room) = (fan.rows + more, room - more);
        }
    }
    fans.sort_by_key(|it| it.column);
    fans
}

impl Drawing<'_, '_> {
    fn style(&self, tone: Tone) -> Style {
        self.canvas.look.style(tone)
    }

    fn x(&self, column: usize) -> u16 {
        self.area.x + COLUMN * column as u16
    }

    fn numbers(&mut self, shown: &[NodeId], cursor: usize) {
        let is_move = |node: &&NodeId| self.editor.record().played(**node).is_some();
        let mut number =
            self.editor.move_number() - shown[..=cursor].iter().filter(is_move).count();
        for (column, node) in shown.iter().enumerate().filter(|it| is_move(&it.1)) {
            number += 1;
            let tone = if *node == self.editor.node() {
                Tone::Accent
            } else {
                Tone::Dim
            };
            let place = Position::new(self.x(column) + 1, self.area.y);
            self.canvas
                .write(place, &(number % 1000).to_string(), self.style(tone));
        }
    }

    /// A commented move is underlined.
    fn node(&mut self, column: usize, y: u16, joint: char, node: NodeId, mut style: Style) {
        let (record, x) = (self.editor.record(), self.x(column));
        let name = match record.played(node) {
            Some((_, Move::Place(point))) => point.to_string(),
            Some(_) => "--".to_owned(),
            None => "*".to_owned(),
        };
        if record.property_names(node).any(|name| name == "C") {
            style = style.add_modifier(Modifier::UNDERLINED);
        }
        let fill = if record.children(node).is_empty() {
            " "
        } else {
            "─"
        };
        let lead = format!("{joint}{}", fill.repeat(3));
        self.canvas
            .write(Position::new(x, y), &lead, self.style(Tone::Dim));
        self.canvas.write(Position::new(x + 1, y), &name, style);
        self.canvas
            .target(Rect::new(x, y, COLUMN, 1), Spot::Node(node));
    }

    /// `passed` rows lie between the fan and the line, which is at `line_y`.
    fn fan(&mut self, fan: &Fan, line_y: u16, passed: usize) {
        let (x, dim) = (self.x(fan.column), self.style(Tone::Dim));
        let y = |distance: usize| match fan.is_above {
            true => line_y - 1 - distance as u16,
            false => line_y + 1 + distance as u16,
        };
        for distance in (0..passed).filter(|_| fan.rows > 0) {
            self.canvas.put(Position::new(x, y(distance)), '│', dim);
        }
        for row in 0..fan.rows {
            let (y, left) = (y(passed + row), fan.nodes.len() - row);
            let node = fan.nodes[if fan.is_above { left - 1 } else { row }];
            let joint = match (row + 1 == fan.rows, fan.is_above) {
                (false, _) => '├',
                (true, true) => '┌',
                (true, false) => '└',
            };
            if joint != '├' && left > 1 {
                self.canvas
                    .write(Position::new(x, y), &format!("{joint}+{left}"), dim);
                self.canvas
                    .target(Rect::new(x, y, COLUMN, 1), Spot::Node(node));
            } else {
                self.branch(fan.column, y, joint, node);
            }
        }
    }

    /// A variation's own main line, with `+` where it forks again.
    fn branch(&mut self, from: usize, y: u16, mut joint: char, mut node: NodeId) {
        for column in from..self.columns {
            self.node(column, y, joint, node, self.style(Tone::Dim));
            (joint, node) = match self.editor.record().children(node) {
                [] => return,
                [only] => ('─', *only),
                [first, ..] => ('+', *first),
            };
        }
    }
}
