//! The tree around the cursor. The trunk runs across the top, and every variation hangs below the
//! line that it leaves. Only what is drawn is looked at.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};
use wuziqi_records::{Editor, NodeId};
use wuziqi_rules::Move;

use super::Study;
use super::trunk::Trunk;
use crate::ui::look::Tone;
use crate::ui::{Canvas, Spot};

/// A joint, and a point's name.
const COLUMN: u16 = 4;

/// The variations on one side of the line at one of its moves.
struct Fan<'a> {
    column: usize,
    /// Whether they come before the line's own move, and so push it down.
    is_above: bool,
    /// Whether its first row is that of the game, which has ended.
    follows_end: bool,
    nodes: &'a [NodeId],
    /// How many rows it gets. If they are too few, the last one counts the rest.
    rows: usize,
}

struct Drawing<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    editor: &'a Editor,
    trunk: Trunk,
    area: Rect,
    columns: usize,
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, study: &Study) {
    let (editor, trunk, columns) = (&study.editor, study.trunk, usize::from(area.width / COLUMN));
    if area.height < 2 || columns == 0 {
        return;
    }
    let (line, depth) = (editor.line(), editor.depth());
    // The cursor stays in the middle, since variations may be longer than the line.
    let first = depth.saturating_sub(columns / 2);
    let shown = &line[first..line.len().min(first + columns)];
    let mut drawing = Drawing {
        canvas,
        editor,
        trunk,
        area,
        columns,
    };
    drawing.numbers(shown, depth - first);
    let mut y = area.y + 1;
    // The game stays on top, also once the fork has left the window.
    let has_left = study.departure().is_some_and(|it| it < first) && trunk != Trunk::Line;
    if let Some(node) = trunk.nodes(editor.record()).nth(first)
        && has_left
        && area.height > 2
    {
        drawing.branch(0, y, '─', node);
        y += 1;
    }
    let room = usize::from(area.bottom() - 1 - y);
    let fans = fans(editor, trunk, shown, depth - first, room);
    let mut heights = Vec::new();
    for (column, &node) in shown.iter().enumerate() {
        let fan =
            |is_above| (fans.iter()).find(|it| (it.column, it.is_above) == (column, is_above));
        let (above, below) = (fan(true), fan(false));
        if let Some(fan) = above {
            drawing.fan(fan, y);
            y += fan.rows as u16;
        }
        heights.push(y);
        let joint = match (above.map(|it| it.rows), below.map(|it| it.rows)) {
            (Some(1..), Some(1..)) => '├',
            (Some(1), _) if above.is_some_and(|it| it.nodes.len() > 1) => '+',
            (Some(1..), None) => '└',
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
    // Later moves branch off nearer to the line, so that no two branches cross.
    for fan in fans.iter().rev().filter(|it| !it.is_above && it.rows > 0) {
        (heights[fan.column] + 1..=y).for_each(|y| drawing.joint(fan.column, y, '│'));
        drawing.fan(fan, y + 1);
        y += fan.rows as u16;
    }
}

/// The fans of the `shown` nodes in their order, with `room` rows shared out from the cursor.
fn fans<'a>(
    editor: &'a Editor,
    trunk: Trunk,
    shown: &[NodeId],
    cursor: usize,
    mut room: usize,
) -> Vec<Fan<'a>> {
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
            let follows_end = is_above && record.parent(node).is_some_and(|it| trunk.ends_at(it));
            fans.extend((follows_end || !nodes.is_empty()).then_some(Fan {
                column,
                is_above,
                follows_end,
                nodes,
                rows: 0,
            }));
        }
    }
    // The trunk comes first, then what can be played next, then what could have been played instead.
    let departure = fans.iter().find(|it| it.is_above).map(|it: &Fan| it.column);
    let is_trunk = |it: &Fan| it.is_above && Some(it.column) == departure;
    fans.sort_by_key(|it| (!is_trunk(it), (4 * it.column).abs_diff(4 * cursor + 3)));
    for most in [1, 2, usize::MAX] {
        for fan in &mut fans {
            let more =
                ((fan.nodes.len() + usize::from(fan.follows_end)).min(most) - fan.rows).min(room);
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

    fn joint(&mut self, column: usize, y: u16, joint: char) {
        let (place, dim) = (Position::new(self.x(column), y), self.style(Tone::Dim));
        self.canvas.put(place, joint, dim);
    }

    /// From row `top` down.
    fn fan(&mut self, fan: &Fan, top: u16) {
        let (x, skipped) = (self.x(fan.column), usize::from(fan.follows_end));
        if fan.follows_end && fan.rows > 0 {
            self.joint(fan.column, top, '┐');
        }
        for (index, row) in (skipped..fan.rows).enumerate() {
            let (y, node, left) = (top + row as u16, fan.nodes[index], fan.nodes.len() - index);
            let is_last = row + 1 == fan.rows;
            let joint = match fan.is_above {
                true if row == 0 => '┬',
                false if is_last => '└',
                _ => '├',
            };
            if is_last && left > 1 && joint != '┬' {
                let (text, dim) = (format!("{joint}+{left}"), self.style(Tone::Dim));
                self.canvas.write(Position::new(x, y), &text, dim);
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
                _ if self.trunk.ends_at(node) => return,
                [only] => ('─', *only),
                [first, ..] => ('+', *first),
            };
        }
    }
}
