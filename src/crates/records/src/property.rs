//! SGF properties that are neither moves nor set-up: comments, names, and whatever else a file
//! or a caller stores.

use std::{borrow::Cow, iter::from_fn};

use wuziqi_rules::Side;

use crate::{NodeId, Record, tree::Tree};

/// Held by the tree itself, and written from it.
const STRUCTURAL: [&str; 10] = ["B", "W", "AB", "AW", "AE", "PL", "SZ", "FF", "GM", "CA"];

/// Marks of which a node may have one: on its move, and on its position.
pub(crate) const RIVALS: [[&str; 4]; 2] = [["BM", "DO", "IT", "TE"], ["DM", "GB", "GW", "UC"]];
/// Stands in the node at which a library opens.
pub(crate) const START: &str = "WZS";

pub(crate) fn escape(text: &str) -> Cow<'_, str> {
    if !text.bytes().any(|byte| matches!(byte, b'\\' | b']')) {
        return text.into();
    }
    text.replace('\\', "\\\\").replace(']', "\\]").into()
}

/// Adds a value that is already escaped to a node's properties as the tree keeps them.
pub(crate) fn push_value(properties: &mut String, name: &str, raw: &str) {
    properties.extend([name, "[", raw, "]"]);
}

/// The offset of the bracket that closes a value.
pub(crate) fn value_end(text: &str) -> Option<usize> {
    let mut escaped = false;
    text.bytes().position(|byte| {
        let ends = byte == b']' && !escaped;
        escaped = byte == b'\\' && !escaped;
        ends
    })
}

impl Tree {
    /// Adds a value that is already escaped.
    pub(crate) fn add_value(&mut self, node: NodeId, name: &str, raw: &str) {
        self.add_properties(node, &[name, "[", raw, "]"].concat());
    }

    pub(crate) fn add_text(&mut self, node: NodeId, name: &str, text: &str) {
        self.add_value(node, name, &escape(text));
    }

    pub(crate) fn properties_without(
        &self,
        node: NodeId,
        goes: impl Fn(&str, &str) -> bool,
    ) -> String {
        let mut kept = String::new();
        for (name, value) in self
            .values(node)
            .filter(|&(name, value)| !goes(name, value))
        {
            push_value(&mut kept, name, value);
        }
        kept
    }

    /// Each value with its property's name. It is still escaped, because only a property's own
    /// type knows what `\:` means.
    pub(crate) fn values(&self, node: NodeId) -> impl Iterator<Item = (&str, &str)> {
        let mut rest = self.properties(node);
        from_fn(move || {
            let (name, after) = rest.split_once('[')?;
            let end = value_end(after)?;
            rest = &after[end + 1..];
            Some((name, &after[..end]))
        })
    }
}

pub(crate) fn letter(side: Side) -> char {
    match side {
        Side::Black => 'B',
        Side::White => 'W',
    }
}

/// The characters of a value, control codes included.
pub(crate) fn unescape_all(raw: &str) -> impl Iterator<Item = char> {
    let mut characters = raw.chars();
    let literals = from_fn(move || match characters.next()? {
        // A backslash before a line break joins the lines.
        '\\' => Some(characters.next().filter(|&next| next != '\n')),
        other => Some(Some(other)),
    });
    literals.flatten()
}

/// The characters of a value that a reader sees.
pub(crate) fn shown(raw: &str) -> impl Iterator<Item = char> {
    let characters = unescape_all(raw).map(|it| if it == '\t' { ' ' } else { it });
    characters.filter(|&it| it == '\n' || !it.is_control())
}

pub(crate) fn unescape(raw: &str) -> String {
    shown(raw).collect()
}

impl Record {
    /// The text of a property, several values on a line each. Line feeds are its only control
    /// codes.
    pub fn property(&self, node: NodeId, name: &str) -> Option<String> {
        let values: Vec<_> = (self.tree.values(node).filter(|&(it, _)| it == name))
            .map(|(_, value)| unescape(value))
            .collect();
        (!values.is_empty()).then(|| values.join("\n"))
    }

    /// The names of a node's properties, other than its move and its set-up stones.
    pub fn property_names(&self, node: NodeId) -> impl Iterator<Item = &str> {
        let mut last = "";
        let names = self.tree.values(node).map(|(name, _)| name);
        names.filter(move |&name| std::mem::replace(&mut last, name) != name)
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
        let raw = escape(text);
        let old = self.tree.values(node).filter(|&(it, _)| it == name);
        // Of rival marks the last stands, so setting one again is a change.
        if !old.eq([(name, &*raw)]) || RIVALS.as_flattened().contains(&name) {
            let mut properties = self.tree.properties_without(node, |it, _| it == name);
            push_value(&mut properties, name, &raw);
            self.tree.set_properties(node, &properties);
        }
    }

    /// Removes a property, if the node has it.
    pub fn remove_property(&mut self, node: NodeId, name: &str) {
        let kept = self.tree.properties_without(node, |it, _| it == name);
        self.tree.set_properties(node, &kept);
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
