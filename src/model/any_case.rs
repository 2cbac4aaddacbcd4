//! The words of the settings file, which people type in any case.

use clap::ValueEnum;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

/// Reads whatever the command line takes for the same choice.
pub(super) fn word<'de, D: Deserializer<'de>, T: ValueEnum>(input: D) -> Result<T, D::Error> {
    let text = String::deserialize(input)?;
    T::from_str(text.trim(), true).map_err(|_| {
        let values = T::value_variants().iter().filter_map(T::to_possible_value);
        let names: Vec<_> = values.map(|it| it.get_name().to_owned()).collect();
        Error::custom(format!("`{text}` is none of {}", names.join(", ")))
    })
}

pub(super) fn some_word<'de, D: Deserializer<'de>, T: ValueEnum>(
    input: D,
) -> Result<Option<T>, D::Error> {
    word(input).map(Some)
}
