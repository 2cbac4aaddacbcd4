use std::{
    fmt, num::NonZeroU32, path::PathBuf, str::FromStr, sync::atomic::AtomicBool, time::Instant,
};

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use wuziqi_engine::{Clock, Engine, Level, Options, Report, lab};
use wuziqi_gomocup::{Allowance, Budget, Client, Effort, Failure, Launch, Reply};
use wuziqi_rules::{Act, Game, IllegalMove, Referee, RuleSet};

use crate::Forfeit;

/// A player as the command line names it.
#[derive(Clone, Debug)]
pub enum Entrant {
    /// A protocol engine.
    Engine(PathBuf),
    /// One of ours.
    Level(Level),
    /// A level that draws each step of an opening rule from all that are allowed.
    RandomOpener(Level),
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let random = text.strip_prefix("random-");
        let name = random.unwrap_or(text);
        match name.parse() {
            Ok(level) if random.is_some() => Ok(Self::RandomOpener(level)),
            Ok(level) => Ok(Self::Level(level)),
            Err(levels) if name.bytes().all(|it| it.is_ascii_digit()) => Err(levels),
            Err(_) => Ok(Self::Engine(text.into())),
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Engine(path) => path.display().fmt(f),
            Self::Level(level) => write!(f, "level {level}"),
            Self::RandomOpener(level) => write!(f, "level {level}, opening at random"),
        }
    }
}

/// Who divides a player's time, and the clock that it comes from.
#[derive(Clone, Copy, Debug)]
pub enum Timing {
    /// There is no clock.
    PerMove,
    /// The player is told its clock.
    Clock(Clock),
    /// It is given an even share of the clock for each move.
    EvenSplit(Clock),
}

impl Timing {
    fn clock(&mut self) -> Option<&mut Clock> {
        match self {
            Self::PerMove => None,
            Self::Clock(clock) | Self::EvenSplit(clock) => Some(clock),
        }
    }
}

/// What a player may spend on a move.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    /// An outside engine's time where there is no clock, and how late any move may be.
    pub budget: Budget,
    /// Its clock.
    pub timing: Timing,
    /// An outside engine's nodes.
    pub nodes: Option<u64>,
    /// Its search threads.
    pub threads: usize,
    /// The size of an outside engine's table.
    pub table_megabytes: Option<NonZeroU32>,
}

impl Terms {
    /// On one thread, with no other limit.
    pub fn new(budget: Budget) -> Self {
        Self {
            budget,
            timing: Timing::PerMove,
            nodes: None,
            threads: 1,
            table_megabytes: None,
        }
    }
}

pub(super) struct Player {
    backend: Backend,
    terms: Terms,
    /// With what is left in this game.
    timing: Timing,
    opens_at_random: bool,
}

enum Backend {
    Outside(Box<Client>),
    /// A level keeps its own limits, whatever the match's are.
    Level(Box<Engine>, Level),
}

impl Player {
    pub fn new(entrant: &Entrant, terms: Terms) -> Self {
        let backend = match entrant {
            Entrant::Engine(path) => {
                let threads = ("thread_num".to_owned(), terms.threads.to_string());
                let nodes = terms
                    .nodes
                    .map(|nodes| ("max_node".to_owned(), nodes.to_string()));
                let increment = match terms.timing {
                    Timing::Clock(clock) => Some(clock.increment.as_millis().to_string()),
                    _ => None,
                };
                let increment = increment.map(|ms| ("time_increment".to_owned(), ms));
                let mut client = Client::new(Launch {
                    info: [threads]
                        .into_iter()
                        .chain(nodes)
                        .chain(increment)
                        .collect(),
                    ..Launch::new(path)
                });
                client.allow(Allowance {
                    table_megabytes: terms.table_megabytes,
                    ..Allowance::default()
                });
                Backend::Outside(Box::new(client))
            }
            Entrant::Level(level) | Entrant::RandomOpener(level) => {
                let options = Options {
                    threads: terms.threads,
                    ..Options::default()
                };
                Backend::Level(Box::new(Engine::new(options)), *level)
            }
        };
        Self {
            backend,
            timing: terms.timing,
            terms,
            opens_at_random: matches!(entrant, Entrant::RandomOpener(_)),
        }
    }

    pub fn prepare(&mut self, rules: RuleSet, stop: &AtomicBool) -> Result<(), Failure> {
        self.timing = self.terms.timing;
        match &mut self.backend {
            Backend::Outside(client) => client.prepare(rules, stop),
            Backend::Level(engine, _) => {
                engine.clear();
                Ok(())
            }
        }
    }

    /// Its latest failure, with an engine's last words if it died.
    pub fn forfeit(&self, entrant: usize, failure: Failure) -> Forfeit {
        let last_words = match &self.backend {
            Backend::Outside(client) => client.last_words(),
            Backend::Level(..) => None,
        };
        Forfeit {
            entrant,
            failure,
            last_words,
        }
    }

    /// Its next steps under an opening rule, and the nodes that our engine spent on them.
    pub fn open(
        &mut self,
        referee: &Referee,
        seed: u64,
        stop: &AtomicBool,
    ) -> Result<(Vec<Act>, u64), Failure> {
        let (opening, game) = (referee.opening(), referee.game());
        if self.opens_at_random {
            let acts = opening.acts(game.board());
            let act = acts.choose(&mut ChaCha8Rng::seed_from_u64(seed));
            return Ok((act.copied().into_iter().collect(), 0));
        }
        let level = match &mut self.backend {
            Backend::Level(_, level) => *level,
            Backend::Outside(client) => {
                match client.opening_turn(opening, game, &self.terms.budget, stop)? {
                    Some(acts) => return Ok((acts, 0)),
                    None => Level::strongest(game.rules().rule()),
                }
            }
        };
        let engine = Engine::new(Options::default());
        let turn = engine.opening_turn(opening, game, level, seed, None, stop);
        Ok((turn.acts, turn.nodes))
    }

    pub fn choose(&mut self, game: &Game, seed: u64, stop: &AtomicBool) -> Result<Reply, Failure> {
        let reply = self.think(game, seed, stop)?;
        if let Some(clock) = self.timing.clock() {
            if reply.elapsed > clock.remaining.saturating_add(self.terms.budget.grace) {
                return Err(Failure::Hung);
            }
            clock.remaining =
                (clock.remaining.saturating_sub(reply.elapsed)).saturating_add(clock.increment);
        }
        Ok(reply)
    }

    fn budget(&self) -> Budget {
        let (turn, clock) = match self.timing {
            Timing::PerMove => return self.terms.budget,
            Timing::Clock(clock) => (clock.remaining, Some(clock.remaining)),
            Timing::EvenSplit(clock) => (lab::even_share(clock), None),
        };
        Budget {
            turn,
            clock,
            ..self.terms.budget
        }
    }

    fn think(&mut self, game: &Game, seed: u64, stop: &AtomicBool) -> Result<Reply, Failure> {
        let (budget, clock) = (self.budget(), self.timing.clock().copied());
        match &mut self.backend {
            Backend::Outside(client) => client.choose_move(game, &budget, stop),
            Backend::Level(engine, level) => {
                let (asked, mut effort) = (Instant::now(), Effort::default());
                let note = &mut |report: &Report| {
                    effort.depth = Some(report.depth);
                    effort.nodes_per_second =
                        Some(report.nodes as f64 / report.elapsed.as_secs_f64());
                };
                let chosen = engine.choose_move(game, *level, seed, clock, stop, note);
                let played = chosen.ok_or(Failure::Illegal(IllegalMove::GameOver))?;
                Ok(Reply {
                    played,
                    elapsed: asked.elapsed(),
                    effort,
                })
            }
        }
    }
}
