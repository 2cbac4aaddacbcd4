//! SGF properties that are neither moves nor set-up: comments, names, and whatever else a file
//! or a caller stores.

use wuziqi_rules::{Point, Side};

use crate::read::sgf::as_point;
use crate::{NodeId, Record};

/// Held by the tree itself, and written from it.
const STRUCTURAL: [&str; 10] = ["B", "W", "AB", "AW", "AE", "PL", "SZ", "FF", "GM", "CA"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Property {
    pub name: String,
    /// Still escaped, because only a property's own type knows what `\:` means.
    pub values: Vec<String>,
}

impl Property {
    pub fn text(name: &str, text: &str) -> Self {
        Self {
            name: name.to_owned(),
            values: vec![text.replace('\\', "\\\\").replace(']', "\\]")],
        }
    }
}

pub(crate) fn letter(side: Side) -> char {
    match side {
        Side::Black => 'B',
        Side::White => 'W',
    }
}

fn unescape(raw: &str) -> String {
    let mut text = String::with_capacity(raw.len());
    let mut characters = raw.chars();
    while let Some(character) = characters.next() {
        let literal = match character {
            // A backslash before a line break joins the lines.
            '\\' => characters.next().filter(|&next| next != '\n'),
            other => Some(other),
        };
        match literal {
            Some('\t') => text.push(' '),
            Some(c) if c == '\n' || !c.is_control() => text.push(c),
            _ => {}
        }
    }
    text
}

impl Record {
    /// The text of a property, several values on a line each. Line feeds are its only control
    /// codes.
    pub fn property(&self, node: NodeId, name: &str) -> Option<String> {
        let properties = &self.node(node).properties;
        let values: Vec<_> = (properties.iter().filter(|property| property.name == name))
            .flat_map(|property| property.values.iter().map(|value| unescape(value)))
            .collect();
        (!values.is_empty()).then(|| values.join("\n"))
    }

    /// The text that a node writes on points of the board (`LB`).
    pub fn labels(&self, node: NodeId) -> Vec<(Point, String)> {
        let size = self.rules().size();
        let label = |value: &String| {
            let (place, text) = value.split_once(':').filter(|it| !it.1.is_empty())?;
            let place = as_point(place).filter(|it| it.column().max(it.row()) < size)?;
            // SGF counts rows from the top.
            let point = Point::new(place.column(), size - 1 - place.row());
            Some((point, unescape(text)))
        };
        let properties = self.node(node).properties.iter();
        let values = properties
            .filter(|it| it.name == "LB")
            .flat_map(|it| &it.values);
        values.filter_map(label).collect()
    }

    /// The names of a node's properties, other than its move and its set-up stones.
    pub fn property_names(&self, node: NodeId) -> impl Iterator<Item = &str> {
        let properties = self.node(node).properties.iter();
        properties.map(|property| property.name.as_str())
    }

    /// Sets a property to one value.
    ///
    /// # Panics
    ///
    /// If `name` is not made of capitals and digits, or is one that the tree holds by itself,
    /// such as `B`, `AB` or `SZ`.
    pub fn set_property(&mut self, node: NodeId, name: &str, text: &str) {
        let allowed = |byte: u8| byte.is_ascii_uppercase() || byte.is_ascii_digit();
        assert!(
            !name.is_empty() && name.bytes().all(allowed) && !STRUCTURAL.contains(&name),
            "{name:?} cannot be set as a property"
        );
        self.remove_property(node, name);
        let property = Property::text(name, text);
        self.node_mut(node).properties.push(property);
    }

    /// Removes a property, if the node has it.
    pub fn remove_property(&mut self, node: NodeId, name: &str) {
        let properties = &mut self.node_mut(node).properties;
        properties.retain(|property| property.name != name);
    }

    /// The comment on a node, unless it is blank.
    pub fn comment(&self, node: NodeId) -> Option<String> {
        let comment = self.property(node, "C")?;
        Some(comment.trim().to_owned()).filter(|text| !text.is_empty())
    }

    /// Adds a line to the comment on a node.
    pub fn add_comment(&mut self, node: NodeId, text: &str) {
        let whole = match self.comment(node) {
            Some(old) => format!("{old}\n{text}"),
            None => text.to_owned(),
        };
        self.set_property(node, "C", &whole);
    }

    /// A player's name, on one line, unless it is blank.
    pub fn player(&self, side: Side) -> Option<String> {
        let name = self.property(self.root(), &format!("P{}", letter(side)))?;
        Some(name.trim().replace('\n', " ")).filter(|name| !name.is_empty())
    }

    /// Names a player.
    pub fn set_player(&mut self, side: Side, name: &str) {
        self.set_property(self.root(), &format!("P{}", letter(side)), name);
    }
}
