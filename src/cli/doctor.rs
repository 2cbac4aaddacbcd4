//! `wuziqi doctor`: what a bug report needs to say of the machine.

use std::env::{self, consts};
use std::io::{self, IsTerminal};

use clap::Args;
use ratatui::layout::Size;
use serde_json::json;
use wuziqi_engine::{Instructions, Options};

use super::{Failure, GlobalArgs, output};
use crate::locale::{self, Language, io_cause, printable};
use crate::model::HAS_NETWORK;
use crate::runtime::{self, Pictures};
use crate::storage::Storage;
use crate::tr;
use crate::ui::look::Depth;

/// Those that decide how the game looks. None says who or where the player is.
const VARIABLES: [&str; 10] = [
    "TERM",
    "TERM_PROGRAM",
    "TERM_PROGRAM_VERSION",
    "VTE_VERSION",
    "XTERM_VERSION",
    "COLORTERM",
    "NO_COLOR",
    "LANG",
    "LC_CTYPE",
    "LC_ALL",
];
const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Debug, Args)]
pub(super) struct DoctorArgs {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

struct Findings {
    variables: Vec<(&'static str, String)>,
    depth: Depth,
    /// `None` where the output does not go to a terminal.
    terminal: Option<(Size, Pictures)>,
    /// The folders of the settings and of the games, unless there is no home.
    folders: Option<[String; 2]>,
    troubles: Vec<String>,
}

pub(super) fn run(global: &GlobalArgs, args: &DoctorArgs) -> Result<(), Failure> {
    // Chosen here, or broken settings would be reported once more on the way.
    let stored = || Storage::locate().ok()?.settings().ok()?.language;
    let language = global
        .lang
        .or_else(stored)
        .unwrap_or_else(Language::of_system);
    let findings = Findings::gather(&GlobalArgs {
        lang: Some(language),
        ..*global
    });
    if args.json {
        output::print_json(language, &findings.json())
    } else {
        output::print(language, &(findings.lines(language).join("\n") + "\n"))
    }
}

impl Findings {
    fn gather(global: &GlobalArgs) -> Self {
        let (language, storage) = (global.language(), Storage::locate().ok());
        let settings = storage.as_ref().and_then(|it| it.settings().ok());
        let look = global.look(&settings.unwrap_or_default());
        let troubles = storage.iter().flat_map(|it| it.kept().troubles);
        let mut troubles: Vec<_> = troubles.map(|it| it.words(language)).collect();
        let positions = storage.as_ref().and_then(|it| it.positions().check().err());
        troubles.extend(positions.map(|it| language.positions_trouble(&it)));
        let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
        let terminal = (io::stdout().is_terminal() && !is_dumb).then(|| runtime::examine(look));
        let terminal = terminal.transpose().unwrap_or_else(|error| {
            troubles.push(tr!(
                language,
                "terminal-failed",
                cause = io_cause(language, &error)
            ));
            None
        });
        let variable = |name| Some((name, printable(&env::var_os(name)?.to_string_lossy())));
        Self {
            variables: VARIABLES.into_iter().filter_map(variable).collect(),
            depth: look.depth,
            terminal,
            folders: storage.map(|it| it.folders().map(locale::path)),
            troubles,
        }
    }

    fn colours(&self) -> &'static str {
        match self.depth {
            Depth::None => "none",
            Depth::Sixteen => "16",
            Depth::Indexed => "256",
            Depth::True => "full",
        }
    }

    fn pictures(&self) -> &'static str {
        match self.terminal.map(|(_, pictures)| pictures) {
            None => "unknown",
            Some(Pictures::Multiplexer) => "multiplexer",
            Some(Pictures::Plain) => "plain",
            Some(Pictures::Off) => "off",
            Some(Pictures::NoAnswer) => "silent",
            Some(Pictures::None) => "none",
            Some(Pictures::Kitty) => "kitty",
            Some(Pictures::Sixel) => "sixel",
        }
    }

    fn json(&self) -> serde_json::Value {
        let folder = |index: usize| Some(&self.folders.as_ref()?[index]);
        json!({
            "version": VERSION,
            "system": consts::OS,
            "processor": consts::ARCH,
            "online": HAS_NETWORK,
            "cores": Options::all_cores().threads,
            "vector_path": Instructions::Detect.name(),
            "window": self.terminal.map(|(size, _)| [size.width, size.height]),
            "colours": self.colours(),
            "pictures": self.pictures(),
            "variables": serde_json::Value::from_iter(self.variables.iter().cloned()),
            "settings_folder": folder(0),
            "games_folder": folder(1),
            "troubles": self.troubles,
        })
    }

    fn lines(&self, language: Language) -> Vec<String> {
        let variables = self.variables.iter();
        let variables: Vec<_> = variables
            .map(|(name, value)| format!("{name}={value}"))
            .collect();
        let mut lines = vec![
            format!("wuziqi {VERSION} ({} {})", consts::OS, consts::ARCH),
            tr!(
                language,
                "doctor-online",
                built = if HAS_NETWORK { "yes" } else { "no" }
            ),
            tr!(
                language,
                "doctor-engine",
                path = Instructions::Detect.name(),
                cores = Options::all_cores().threads
            ),
            match self.terminal {
                Some((size, _)) => tr!(
                    language,
                    "doctor-terminal",
                    width = size.width,
                    height = size.height
                ),
                None => tr!(language, "doctor-no-terminal"),
            },
            tr!(language, "doctor-colours", depth = self.colours()),
            tr!(language, "doctor-pictures", kind = self.pictures()),
        ];
        if !variables.is_empty() {
            lines.push(tr!(
                language,
                "doctor-variables",
                list = variables.join(" ")
            ));
        }
        match &self.folders {
            Some([settings, games]) => lines.extend([
                tr!(language, "doctor-settings", folder = settings),
                tr!(language, "doctor-games", folder = games),
            ]),
            None => lines.push(tr!(language, "needs-home")),
        }
        let troubles = self.troubles.iter();
        lines.extend(troubles.map(|it| tr!(language, "doctor-trouble", text = it)));
        lines.extend([String::new(), tr!(language, "doctor-paste")]);
        lines
    }
}
