//! A collection's filter, and the rules that its games name.

use std::ops::RangeInclusive;

use wuziqi_records::{Filter, Record, RuleUse};
use wuziqi_rules::{Rule, RuleSet};

use super::{Words, printable, records};

pub(crate) fn years_label(years: &RangeInclusive<u16>) -> String {
    match (*years.start(), *years.end()) {
        (first, last) if first == last => first.to_string(),
        (0, last) => format!("-{last}"),
        (first, u16::MAX) => format!("{first}-"),
        (first, last) => format!("{first}-{last}"),
    }
}

/// Our name for the rule that a file calls `name`, as its game will show it, or else the file's.
pub(crate) fn rule_name(words: Words, rules: RuleSet, name: &str) -> String {
    if name.is_empty() || name.eq_ignore_ascii_case(rules.rule().name()) {
        return records::rule_name(words.language, rules.rule());
    }
    let mut game = Record::new(rules);
    game.set_reported_opening(name, "", "");
    match game.opening(game.root()).and_then(|log| log.rule()) {
        Some(opening) => words.opening_name(opening),
        None => printable(name),
    }
}

pub(crate) fn rule_label(words: Words, rule: &RuleUse) -> String {
    let (name, size) = (rule_name(words, rule.rules, &rule.name), rule.rules.size());
    if size == 15 {
        name
    } else {
        format!("{name} {size}×{size}")
    }
}

/// What a filter asks for, on one line. Empty if it asks for nothing.
pub(crate) fn describe(words: Words, filter: &Filter) -> String {
    let language = words.language;
    let mut player = filter.player.clone();
    if let Some(side) = filter
        .side
        .filter(|_| !(player.is_empty() && filter.opponent.is_empty()))
    {
        let side = words.side_name(Rule::Renju, side);
        player = if player.is_empty() {
            side
        } else {
            format!("{player} ({side})")
        };
    }
    if !filter.opponent.is_empty() {
        player = crate::tr!(
            language,
            "games-versus",
            one = player,
            other = &filter.opponent
        );
    }
    let parts = [
        player.trim().to_owned(),
        filter.event.clone(),
        filter.years.as_ref().map(years_label).unwrap_or_default(),
        (filter.rule.as_ref().map(|it| rule_label(words, it))).unwrap_or_default(),
    ];
    let parts: Vec<_> = parts.into_iter().filter(|it| !it.is_empty()).collect();
    parts.join(" · ")
}
