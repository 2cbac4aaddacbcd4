//! The library or collection that stays open while other games are studied.

use std::sync::Arc;

use wuziqi_records::{Contents, Note, ReadOptions, Reference, read_contents};
use wuziqi_rules::RuleSet;

use super::{Selection, Shared, Source};
use crate::model::{KnownFile, ReferenceFile};
use crate::tr;
use crate::ui::look::Tone;

#[derive(Clone)]
pub(crate) struct OpenReference {
    pub source: Source,
    pub rules: RuleSet,
    pub known: Arc<Reference>,
}

impl OpenReference {
    /// `None` if it has no game that can be read.
    pub fn new(source: Source, known: impl Into<Reference>) -> Option<Self> {
        let known = Arc::new(known.into());
        Some(Self {
            rules: known.rules()?,
            source,
            known,
        })
    }

    /// A game that names no rule is likelier to have the reference's, if it fits that board.
    pub fn read_alike(text: &str, contents: Contents, rules: Option<RuleSet>) -> Contents {
        let (Contents::Game(first), Some(rules)) = (&contents, rules) else {
            return contents;
        };
        let is_assumed = |note: &Note| matches!(note, Note::AssumedRule(_));
        if !first.notes.iter().any(is_assumed) {
            return contents;
        }
        let options = ReadOptions::default().with_rule(rules.rule());
        match read_contents(text.as_bytes(), &options.with_size(rules.size())) {
            Ok(Contents::Game(mut again)) if again.record.rules() == rules => {
                again.notes.insert(0, Note::AssumedRule(rules.rule()));
                Contents::Game(again)
            }
            _ => contents,
        }
    }
}

impl Selection {
    /// The whole collection, whatever the filter, if it has a file.
    pub fn as_reference(&self) -> Option<OpenReference> {
        OpenReference::new(self.source.clone()?, Arc::clone(&self.games))
    }
}

impl Shared {
    /// The rule and the size of the reference, which may be still to be read.
    pub fn reference_rules(&self) -> Option<RuleSet> {
        let remembered = self.settings.reference.as_ref().filter(|it| !it.missing);
        (self.reference.as_ref().map(|it| it.rules)).or_else(|| remembered?.rules())
    }

    /// Opens or closes the reference, for later runs too.
    pub fn set_reference(&mut self, reference: Option<OpenReference>) {
        let remembered = reference.as_ref().and_then(|it| {
            let file = KnownFile::new(&it.source.path, &it.source.options)?;
            Some(ReferenceFile::new(file, it.rules))
        });
        self.change_settings(|settings| settings.reference = remembered);
        self.reference = reference;
    }

    /// As [`Self::set_reference`], and says so.
    pub fn choose_reference(&mut self, reference: OpenReference) {
        let text = tr!(
            self.look.language,
            "reference-set",
            file = reference.source.name()
        );
        self.messages.say(text, Tone::Good);
        self.set_reference(Some(reference));
    }
}
