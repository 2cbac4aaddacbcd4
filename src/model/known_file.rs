//! Files of the player's that are opened again in a later run.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use wuziqi_records::{Charset, ReadOptions};
use wuziqi_rules::{Rule, RuleSet};

/// A file or a folder, and what the player said about reading it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct KnownFile {
    pub path: PathBuf,
    game: Option<usize>,
    size: Option<u8>,
    rule: Option<String>,
    encoding: Option<String>,
}

impl KnownFile {
    /// `None` if the path is not Unicode, and so cannot be stored.
    pub fn new(path: &Path, options: &ReadOptions) -> Option<Self> {
        Some(Self {
            path: std::path::absolute(path).ok()?.to_str()?.into(),
            game: options.game,
            size: options.size,
            rule: options.rule.map(|it| it.name().to_owned()),
            encoding: options.charset.map(|it| it.name().to_owned()),
        })
    }

    pub fn options(&self) -> ReadOptions {
        ReadOptions::default()
            .with_game(self.game)
            .with_size(self.size)
            .with_rule(self.rule.as_deref().and_then(Rule::from_name))
            .with_charset(self.encoding.as_deref().and_then(Charset::from_label))
    }
}

/// The reference, as the settings have it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ReferenceFile {
    /// Its rule and size, which a paste needs before the file has been read.
    rule: String,
    size: u8,
    /// Whether the player has been told that it cannot be read.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub missing: bool,
    pub file: KnownFile,
}

impl ReferenceFile {
    pub fn new(file: KnownFile, rules: RuleSet) -> Self {
        Self {
            rule: rules.rule().name().to_owned(),
            size: rules.size(),
            missing: false,
            file,
        }
    }

    pub fn rules(&self) -> Option<RuleSet> {
        RuleSet::new(Rule::from_name(&self.rule)?, self.size).ok()
    }
}
