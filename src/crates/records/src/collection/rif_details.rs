//! From a game of renju.net's database to its record.

use wuziqi_rules::{RuleSet, Side};

use crate::{
    Collection, Note, Record,
    collection::store::{Entry, Text},
    error::excerpt,
    rule_name::{self, Named},
};

/// What neither a list nor a search needs of the games.
#[derive(Debug)]
pub(crate) struct Details {
    pub games: Vec<Detail>,
    pub asked_rules: Option<RuleSet>,
    pub asked_size: Option<u8>,
}

#[derive(Debug, Default)]
pub(crate) struct Detail {
    pub id: Option<u32>,
    /// The rule and size, if the file gives them.
    pub rules: Option<RuleSet>,
    pub swaps: Text,
    pub offers: Text,
    pub info: Text,
}

impl Details {
    pub fn record(&self, games: &Collection, index: usize, entry: &Entry) -> (Record, Vec<Note>) {
        let (detail, texts) = (&self.games[index], &games.texts);
        let mut record = Record::new(entry.rules);
        let root = record.root();
        let rule_name = texts.get(entry.rule_name);
        // A name that would be read back as another rule, or as none, must not stand in `RU`.
        let is_rule = rule_name::recognise(rule_name) == Named::Rule(entry.rules.rule());
        let source = detail.id.map(|id| format!("renju.net game {id}"));
        for (name, text) in [
            ("RU", if is_rule { rule_name } else { "" }),
            ("EV", texts.get(entry.event)),
            ("RO", texts.get(entry.round)),
            ("DT", texts.get(entry.date)),
            ("PC", texts.get(entry.place)),
            ("SO", source.as_deref().unwrap_or_default()),
            ("C", texts.get(detail.info)),
        ] {
            if !text.is_empty() {
                record.set_property(root, name, &text.replace('\r', ""));
            }
        }
        for (side, name) in Side::ALL.into_iter().zip(entry.players) {
            if !name.is_empty() {
                record.set_player(side, texts.get(name));
            }
        }
        record.set_result(entry.result);
        let add = |node, (side, played)| record.add_move(node, side, played);
        let end = games.moves_of(entry).fold(root, add);

        let mut notes = Vec::from_iter(self.rule_note(detail, rule_name, entry.rules));
        let [swaps, offers] = [detail.swaps, detail.offers].map(|it| texts.start_of(it));
        if !record.set_reported_opening(rule_name, swaps, offers) {
            notes.push(Note::OddOpening(excerpt(&format!("{swaps} {offers}"))));
        }
        let size = entry.rules.size();
        notes.extend((self.asked_size.filter(|&it| it != size)).map(|_| Note::SizeKept(size)));
        if let Ok(trail) = record.follow(end) {
            notes.extend(trail.played_on.map(Note::PlayedOn));
            notes.splice(..0, record.disagreement(&trail));
        }
        (record, notes)
    }

    fn rule_note(&self, detail: &Detail, name: &str, taken: RuleSet) -> Option<Note> {
        let (name, assumed) = (excerpt(name), taken.rule());
        match (detail.rules, self.asked_rules) {
            (Some(stated), _) => (stated != taken).then_some(Note::RuleReplaced(name)),
            (None, Some(_)) => None,
            (None, None) if name.is_empty() => Some(Note::AssumedRule(assumed)),
            (None, None) => Some(Note::UnknownRule { name, assumed }),
        }
    }
}
