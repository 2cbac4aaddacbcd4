//! Settings, puzzle progress and saved games on disk.

mod archive;
mod files;
mod games;
mod preferences;
mod trouble;

use std::io;
use std::path::PathBuf;

pub(crate) use archive::NotASession;
use etcetera::BaseStrategy;
pub(crate) use files::{create_new, links, replace};
pub(crate) use games::{Entry, Slot};
pub(crate) use trouble::{Problem, Trouble};

/// The folders that everything is kept in.
#[derive(Clone, Debug)]
pub(crate) struct Storage {
    config: PathBuf,
    data: PathBuf,
}

impl Storage {
    /// `$WUZIQI_HOME` if that is set, else the platform's usual folders.
    pub fn locate() -> io::Result<Self> {
        if let Some(home) = std::env::var_os("WUZIQI_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::at(home.into()));
        }
        let folders =
            etcetera::base_strategy::choose_native_strategy().map_err(io::Error::other)?;
        let config = if cfg!(target_os = "macos") {
            folders.data_dir()
        } else {
            folders.config_dir()
        };
        Ok(Self {
            config: config.join("wuziqi"),
            data: folders.data_dir().join("wuziqi"),
        })
    }

    pub fn at(home: PathBuf) -> Self {
        Self {
            config: home.clone(),
            data: home,
        }
    }
}
