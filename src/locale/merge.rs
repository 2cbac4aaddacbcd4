//! Why something was not merged.

use wuziqi_records::{MergeError, limits};
use wuziqi_rules::RuleSet;

use super::{Language, records};
use crate::tr;

/// A rule and a size, such as "renju on 15x15".
pub(crate) fn rules(language: Language, rules: RuleSet) -> String {
    let rule = records::rule_name(language, rules.rule());
    tr!(language, "merge-rules", rule = rule, size = rules.size())
}

pub(crate) fn cause(language: Language, error: &MergeError) -> String {
    match error {
        &MergeError::OtherRules { found, wanted } => {
            let [found, wanted] = [found, wanted].map(|it| rules(language, it));
            tr!(
                language,
                "merge-other-rules",
                found = found,
                wanted = wanted
            )
        }
        MergeError::Fault(error) => records::read_error(language, error),
        MergeError::TooLarge => tr!(language, "merge-too-large", most = limits::ITEMS),
        MergeError::Empty => tr!(language, "merge-empty"),
        MergeError::Stopped => tr!(language, "merge-stopped"),
    }
}
