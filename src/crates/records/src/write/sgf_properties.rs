//! Real files repeat a property in a node, or give it too many values. SGF allows neither.

use std::collections::{HashMap, HashSet};

use crate::property::{RIVALS, push_value};

/// How many values a property takes.
pub(crate) enum Values {
    /// One text, which several become with this between them.
    Text(&'static str),
    /// One number, mark or the like. Of several, the first stands.
    One,
    /// A list of points, each once.
    Set,
    /// The property is not SGF's, so its values stay as they are.
    Unknown,
}

pub(crate) fn values_of(name: &str) -> Values {
    match name {
        "C" | "GC" => Values::Text("\n"),
        "DT" => Values::Text(","),
        "AN" | "BR" | "BT" | "CP" | "EV" | "GN" | "N" | "ON" | "OT" | "PB" | "PC" | "PW" | "RO"
        | "RU" | "SO" | "US" | "WR" | "WT" => Values::Text(", "),
        "AP" | "BL" | "BM" | "DM" | "DO" | "FG" | "GB" | "GW" | "HA" | "HO" | "IT" | "KM"
        | "KO" | "MN" | "OB" | "OW" | "PM" | "RE" | "ST" | "TE" | "TM" | "UC" | "V" | "WL" => {
            Values::One
        }
        "AR" | "CR" | "DD" | "LB" | "LN" | "MA" | "SL" | "SQ" | "TB" | "TR" | "TW" | "VW" => {
            Values::Set
        }
        _ => Values::Unknown,
    }
}

pub(super) fn push_properties(text: &mut String, properties: &[(&str, &str)]) {
    match *properties {
        [] => return,
        [(name, value)] => return push_value(text, name, value),
        _ => {}
    }
    // Of rival marks, the last is the latest judgement.
    let last_of = |rivals: &[&str]| {
        let mut names = properties.iter().map(|&(name, _)| name);
        names.rfind(|name| rivals.contains(name))
    };
    let standing = RIVALS.map(|rivals| last_of(&rivals));
    for (name, mut values) in by_name(properties) {
        if RIVALS.as_flattened().contains(&name) && !standing.contains(&Some(name)) {
            continue;
        }
        let kind = values_of(name);
        if values.len() > 1 && !matches!(kind, Values::Unknown) {
            let mut seen = HashSet::new();
            values.retain(|&value| !value.is_empty() && seen.insert(value));
        }
        let joined = match kind {
            Values::Text(between) => values.join(between),
            Values::One => values.first().copied().unwrap_or("").to_owned(),
            Values::Set | Values::Unknown => values.join("]["),
        };
        push_value(text, name, &joined);
    }
}

/// Each name once, in the order of first appearance, with all its values.
fn by_name<'a>(properties: &[(&'a str, &'a str)]) -> Vec<(&'a str, Vec<&'a str>)> {
    let mut places = HashMap::new();
    let mut groups = Vec::new();
    for run in properties.chunk_by(|a, b| a.0 == b.0) {
        let name = run[0].0;
        let place = *places.entry(name).or_insert_with(|| {
            groups.push((name, Vec::new()));
            groups.len() - 1
        });
        groups[place].1.extend(run.iter().map(|&(_, value)| value));
    }
    groups
}
