//! The commands that open the full-screen game.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::OnceLock;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use wuziqi_records::{Omission, write_moves, write_sgf};
use wuziqi_rules::{OpeningRule, Rule, RuleSet};

use super::input::InputArgs;
use super::{Failure, GlobalArgs, output};
use crate::app::{App, Launch, Leftovers};
use crate::features::Material;
use crate::locale::{Language, io_cause};
use crate::model::{Choices, ClockSetting, GameKind, Level, Network, Order, Player, Settings};
use crate::storage::Storage;
use crate::ui::look::{Depth, Glyphs, Look};
use crate::{runtime, tr};

#[derive(Debug, Args)]
pub(super) struct PlayArgs {
    #[command(flatten)]
    game: GameArgs,
    /// The opponent: human; easy, hard or perfect at tic-tac-toe; 1 to 10 at gomoku [default: hard, or your
    /// last choice of level, which is 1 at first]
    #[arg(long, value_name = "OPPONENT", value_parser = opponent)]
    vs: Option<Player>,
    /// Play against this Gomocup engine
    #[arg(long, value_name = "PATH", conflicts_with = "vs")]
    engine: Option<PathBuf>,
}

/// The terms of a game, whoever the opponent is.
#[derive(Debug, Args)]
pub(super) struct GameArgs {
    /// The game to play
    #[arg(ignore_case = true, id = "game", value_name = "GAME")]
    pub kind: GameKind,
    /// When you move
    #[arg(long, ignore_case = true, default_value = "first")]
    side: Order,
    /// Repeat a game exactly
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    terms: TermsArgs,
}

/// The board, the rules and the clock.
#[derive(Debug, Args)]
pub(super) struct TermsArgs {
    /// The board size [default: 19, or 15 for renju and for an opening rule other than swap2]
    #[arg(long, value_name = "5..22", value_parser = clap::value_parser!(u8).range(5..=22))]
    size: Option<u8>,
    /// What wins [default: freestyle, or what is usual with the opening rule]
    #[arg(long, ignore_case = true, value_parser = gomoku_rules())]
    rule: Option<Rule>,
    /// How the first stones are placed, and who gets which colour [default: free]
    #[arg(long, value_name = "RULE", ignore_case = true, value_parser = opening_rules())]
    opening: Option<OpeningRule>,
    /// Short for --opening swap2
    #[arg(long, conflicts_with = "opening")]
    swap2: bool,
    /// Minutes for the game, then seconds added for each move
    #[arg(long, value_name = "5+3")]
    clock: Option<ClockSetting>,
}

#[derive(Debug, Args)]
pub(super) struct OpenArgs {
    #[command(flatten)]
    input: InputArgs,
}

fn opponent(text: &str) -> Result<Player, String> {
    if text.eq_ignore_ascii_case("human") {
        return Ok(Player::Human);
    }
    text.parse()
        .map(Player::Computer)
        .map_err(|levels| format!("give human or a level; {levels}"))
}

fn gomoku_rules() -> impl TypedValueParser<Value = Rule> {
    PossibleValuesParser::new(Rule::GOMOKU.iter().map(|rule| rule.name()))
        .try_map(|name| Rule::from_name(&name.to_lowercase()).ok_or("no such rule"))
}

fn opening_rules() -> impl TypedValueParser<Value = OpeningRule> {
    PossibleValuesParser::new(OpeningRule::ALL.iter().map(|rule| rule.name()))
        .try_map(|name| OpeningRule::from_name(&name.to_lowercase()).ok_or("no such rule"))
}

impl GlobalArgs {
    /// The language to speak: `--lang`, else the settings, else the locale.
    pub(super) fn language(&self) -> Language {
        static USUAL: OnceLock<Language> = OnceLock::new();
        self.lang
            .unwrap_or_else(|| *USUAL.get_or_init(usual_language))
    }

    /// How the game looks: by the options, else the settings, and by the terminal.
    pub(super) fn look(&self, settings: &Settings) -> Look {
        Look {
            graphics: self.graphics.unwrap_or(settings.graphics),
            pixels: None,
            language: self.language(),
            theme_name: self.theme.unwrap_or(settings.theme),
            ascii: self.ascii || settings.ascii == Some(true),
            depth: Depth::of_environment(),
            glyphs: Glyphs::of_environment(),
        }
    }
}

/// Says so if the settings are broken, since the language would otherwise change unexplained.
fn usual_language() -> Language {
    match Storage::locate().map(|storage| storage.settings()) {
        Ok(Ok(settings)) => settings.language.unwrap_or_else(Language::of_system),
        Ok(Err(trouble)) => {
            let language = Language::of_system();
            output::note(&trouble.words(language));
            language
        }
        Err(_) => Language::of_system(),
    }
}

/// Whether the locale cannot show our symbols, and the settings do not insist on them.
pub(super) fn locale_needs_ascii() -> bool {
    let stored = || Storage::locate().ok()?.settings().ok()?.ascii;
    crate::locale::lacks_utf8() && stored().unwrap_or(true)
}

pub(super) fn start_screen(global: &GlobalArgs) -> Result<(), Failure> {
    run(global, Launch::Start, None)
}

pub(super) fn learn(global: &GlobalArgs) -> Result<(), Failure> {
    run(global, Launch::Learn, None)
}

pub(super) fn open(global: &GlobalArgs, args: OpenArgs) -> Result<(), Failure> {
    let launch = match args.input.material(global.language())? {
        Material::File(source) => Launch::File(source.path, source.options),
        Material::Contents(contents) => Launch::Contents(contents),
    };
    run(global, launch, None)
}

impl GameArgs {
    pub fn choices(&self, global: &GlobalArgs, has_engine: bool) -> Result<Choices, Failure> {
        Ok(Choices {
            side: self.side,
            ..self.terms.choices(global, self.kind, has_engine)?
        })
    }
}

impl TermsArgs {
    pub fn choices(
        &self,
        global: &GlobalArgs,
        kind: GameKind,
        has_engine: bool,
    ) -> Result<Choices, Failure> {
        let gomoku_only = [
            ("--size", self.size.is_some()),
            ("--rule", self.rule.is_some()),
            ("--opening", self.opening.is_some()),
            ("--swap2", self.swap2),
            ("--engine", has_engine),
        ];
        let mut given = gomoku_only.into_iter().filter(|&(_, given)| given);
        if let Some((option, _)) = given.next().filter(|_| kind == GameKind::TicTacToe) {
            let text = tr!(global.language(), "gomoku-only", option = option);
            return Err(Failure::Usage(text));
        }
        if let Some((opening, size)) = self.opening.zip(self.size)
            && !RuleSet::new(Rule::Freestyle, size).is_ok_and(|rules| opening.suits(rules))
        {
            return Err(Failure::Usage(tr!(
                global.language(),
                "opening-needs-board",
                rule = opening.name(),
                kind = if opening.needs_centre() { "odd" } else { "any" },
                least = opening.least_size(),
                size = size
            )));
        }
        Ok(Choices {
            rule: self.rule,
            size: self.size,
            swap2: self.swap2,
            opening: self.opening,
            clock: self.clock,
            ..Choices::default()
        })
    }
}

pub(super) fn new_game(global: &GlobalArgs, args: PlayArgs) -> Result<(), Failure> {
    let PlayArgs { game, vs, engine } = args;
    let (kind, seed, choices) = (
        game.kind,
        game.seed,
        game.choices(global, engine.is_some())?,
    );
    let rule = choices.rules(kind).rule();
    // A saved game must find its engine again from any folder. A bare name may be on the PATH.
    let engine = engine.map(|path| {
        std::path::absolute(&path)
            .ok()
            .filter(|it| it.exists())
            .unwrap_or(path)
    });
    let opponent = engine
        .map(Player::Engine)
        .or(vs)
        .unwrap_or_else(|| Player::Computer(usual_level(rule)));
    if let Player::Computer(level) = opponent {
        check_level(global, level, rule)?;
    }
    run(
        global,
        Launch::Game {
            kind,
            choices,
            players: [Player::Human, opponent],
        },
        seed,
    )
}

/// Refuses a level of the other game.
pub(super) fn check_level(global: &GlobalArgs, level: Level, rule: Rule) -> Result<(), Failure> {
    let key = match GameKind::of(rule) {
        _ if level.suits(rule) => return Ok(()),
        GameKind::Gomoku => "levels-of-gomoku",
        GameKind::TicTacToe => "levels-of-tictactoe",
    };
    let text = tr!(global.language(), key, level = level.to_string());
    Err(Failure::Usage(text))
}

fn usual_level(rule: Rule) -> Level {
    let storage = Storage::locate().ok().filter(|_| rule != Rule::TicTacToe);
    storage.map_or(Level::usual(rule), |storage| storage.gomoku_level())
}

pub(super) fn run(global: &GlobalArgs, launch: Launch, seed: Option<u64>) -> Result<(), Failure> {
    run_with(global, launch, seed, Network::default())
}

pub(super) fn run_with(
    global: &GlobalArgs,
    launch: Launch,
    seed: Option<u64>,
    network: Network,
) -> Result<(), Failure> {
    let language = global.language();
    // `open -` has read a record from standard input, and takes keys from the terminal itself.
    let has_keys = io::stdin().is_terminal()
        || matches!(
            launch,
            Launch::File(..) | Launch::Contents(_) | Launch::Drill(..)
        ) && runtime::has_keyboard();
    if !has_keys || !io::stdout().is_terminal() {
        return Err(Failure::Failed(tr!(language, "needs-terminal")));
    }
    if std::env::var_os("TERM").is_some_and(|name| name == "dumb") {
        return Err(Failure::Failed(tr!(language, "dumb-terminal")));
    }
    let storage = Storage::locate().map_err(|_| Failure::Failed(tr!(language, "needs-home")))?;
    let settings = storage.settings().unwrap_or_default();
    let look = global.look(&settings);
    let mut app = App::new(
        settings,
        storage.positions(),
        look,
        seed.unwrap_or_else(rand::random),
    );
    app.shared.network = network;
    let mut lost = Ok(());
    let tell = |leftovers| lost = tell_leftovers(language, leftovers);
    runtime::run(app, storage, launch, tell).map_err(|error| {
        let cause = io_cause(language, &error);
        Failure::Failed(tr!(language, "terminal-failed", cause = cause))
    })?;
    lost
}

/// Prints each game that the disk did not take, in a form that `wuziqi open` reads.
fn tell_leftovers(language: Language, leftovers: Leftovers) -> Result<(), Failure> {
    let troubles = leftovers.troubles.iter().map(|it| it.words(language));
    let late = leftovers
        .timed_out
        .then(|| tr!(language, "unsaved-changes"));
    let mut causes: Vec<_> = troubles.chain(late).collect();
    causes.dedup();
    for record in &leftovers.unsaved {
        let game = crate::locale::diagram::heading(language, record);
        output::note(&tr!(language, "unsaved-game", game = game));
        let moves = write_moves(record)
            .ok()
            .filter(|it| !it.omissions.contains(&Omission::SetUpAsMoves));
        output::print(
            language,
            &moves.map_or_else(|| write_sgf(record), |it| it.content),
        )?;
    }
    for record in &leftovers.unsaved_studies {
        output::note(&tr!(language, "unsaved-study"));
        output::print(language, &write_sgf(record))?;
    }
    causes.iter().for_each(|cause| output::note(cause));
    if causes.is_empty() {
        Ok(())
    } else {
        Err(Failure::Told)
    }
}
