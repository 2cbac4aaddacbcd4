//! Every word that a player reads, from the Fluent files in `assets/locales`.

mod books;
mod coach;
mod course;
pub(crate) mod diagram;
pub(crate) mod filter;
mod ideas;
mod language;
mod lessons;
pub(crate) mod merge;
mod named;
mod online;
mod opening;
mod proof;
mod puzzles;
pub mod records;
mod review;
#[cfg(test)]
mod tests;
mod trouble;
mod typography;
mod why;
mod words;

use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::OnceLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use include_dir::{Dir, include_dir};

#[doc(hidden)]
pub use fluent_bundle::FluentArgs;

pub(crate) use self::coach::percent;
pub(crate) use self::language::lacks_utf8;
pub(crate) use self::named::offers_after;
pub(crate) use self::review::ReviewText;
pub(crate) use self::words::{Words, clock, count, variation_letter};
pub use crate::model::Language;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");

/// A message in a [`Language`]: `tr!(language, "move-occupied", point = point.to_string())`.
///
/// Arguments are strings or numbers. A test checks that every literal key exists.
#[macro_export]
macro_rules! tr {
    ($language:expr, $key:expr $(,)?) => {
        $language.message($key, None)
    };
    ($language:expr, $key:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = $crate::locale::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $language.message($key, Some(&arguments))
    }};
}

impl Language {
    /// The message behind [`tr!`]. An unknown key comes back as itself.
    pub fn message(self, key: &str, arguments: Option<&FluentArgs<'_>>) -> String {
        let bundle = self.bundle();
        let Some(pattern) = bundle.get_message(key).and_then(|message| message.value()) else {
            debug_assert!(false, "no message `{key}` in {}", self.tag());
            return key.to_owned();
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, arguments, &mut errors);
        debug_assert!(errors.is_empty(), "message `{key}`: {errors:?}");
        typography::joined(&text)
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()] =
            [const { OnceLock::new() }; _];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.tag().parse().into_iter().collect());
            let added = bundle.add_function("COLOUR", typography::colour);
            debug_assert!(added.is_ok(), "a new bundle has no functions");
            for source in self.sources() {
                let resource = FluentResource::try_new(source.to_owned());
                bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
            }
            bundle
        })
    }

    fn sources(self) -> impl Iterator<Item = &'static str> {
        let folder = FILES.get_dir(self.tag());
        let files = folder.into_iter().flat_map(Dir::files);
        files.filter_map(|file| file.contents_utf8())
    }
}

/// Makes text from a file or another program safe to show: line breaks and tabs become spaces,
/// and other control codes, which a terminal would obey, are dropped.
pub fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .filter_map(|c| match c {
            '\n' | '\t' => Some(' '),
            c if c.is_control() || reorders(c) => None,
            c => Some(c),
        })
        .collect()
}

/// A path, safe to show.
pub(crate) fn path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// Why reading or writing failed.
pub(crate) fn io_cause(language: Language, error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => tr!(language, "cli-io-not-found"),
        ErrorKind::PermissionDenied => tr!(language, "cli-io-denied"),
        ErrorKind::IsADirectory => tr!(language, "cli-io-folder"),
        ErrorKind::StorageFull => tr!(language, "cli-io-full"),
        ErrorKind::ResourceBusy => tr!(language, "cli-io-busy"),
        ErrorKind::FileTooLarge => tr!(language, "cli-io-too-large"),
        _ => printable(&error.to_string()),
    }
}
