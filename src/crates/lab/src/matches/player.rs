use std::{fmt, path::PathBuf, str::FromStr, sync::atomic::AtomicBool};

use wuziqi_gomocup::{Budget, Client, Failure, Launch, Reply};
use wuziqi_rules::{Game, RuleSet};

/// A player as the command line names it.
#[derive(Clone)]
pub(super) enum Entrant {
    Engine(PathBuf),
}

impl FromStr for Entrant {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        Ok(Self::Engine(text.into()))
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Engine(path) => path.file_name().unwrap_or_default().display().fmt(f),
        }
    }
}

/// What a player may spend on a move.
pub(super) struct Terms {
    pub budget: Budget,
    pub nodes: Option<u64>,
    pub threads: usize,
}

pub(super) struct Player {
    mind: Mind,
    terms: Terms,
}

enum Mind {
    Outside(Client),
}

impl Player {
    pub fn new(entrant: &Entrant, terms: Terms) -> Self {
        let mind = match entrant {
            Entrant::Engine(path) => {
                let threads = ("thread_num".to_owned(), terms.threads.to_string());
                let nodes = terms
                    .nodes
                    .map(|nodes| ("max_node".to_owned(), nodes.to_string()));
                Mind::Outside(Client::new(Launch {
                    info: [threads].into_iter().chain(nodes).collect(),
                    ..Launch::new(path)
                }))
            }
        };
        Self { mind, terms }
    }

    pub fn prepare(&mut self, rules: RuleSet, stop: &AtomicBool) -> Result<(), Failure> {
        match &mut self.mind {
            Mind::Outside(client) => client.prepare(rules, stop),
        }
    }

    pub fn choose(&mut self, game: &Game, _seed: u64, stop: &AtomicBool) -> Result<Reply, Failure> {
        match &mut self.mind {
            Mind::Outside(client) => client.choose_move(game, &self.terms.budget, stop),
        }
    }
}
