//! The file, its connections and its transactions.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
    time::{Duration, Instant},
};

use rusqlite::{Connection, OpenFlags, TransactionBehavior, config::DbConfig};

use crate::{Problem, StoreError, schema, table::Table};

/// A lock is asked for this often, so that a waiting copy gets in between another's writes.
pub(crate) const PAUSE: Duration = Duration::from_millis(2);
/// Ten seconds' worth.
const MOST_PAUSES: i32 = 5_000;

/// The remembered positions in one file, which several threads and programs may use at once.
///
/// Making one costs nothing: the file is opened at the first use, and made at the first write.
/// Clones share their connections.
#[derive(Clone, Debug)]
pub struct Store {
    file: PathBuf,
    idle: Arc<Mutex<Vec<Connection>>>,
}

impl Store {
    /// The store that is, or will be, in `file`.
    pub fn at(file: PathBuf) -> Self {
        Self {
            file,
            idle: Arc::default(),
        }
    }

    /// Where it is.
    pub fn file(&self) -> &Path {
        &self.file
    }

    /// Looks whether the file, if there is one, is a store that this release can open.
    ///
    /// # Errors
    ///
    /// If it is not.
    pub fn check(&self) -> Result<(), StoreError> {
        self.if_it_exists(|connection| {
            connection.execute_batch("BEGIN; SELECT count(*) FROM sqlite_schema")?;
            schema::pending(&connection).map(drop)
        })
    }

    fn if_it_exists(
        &self,
        work: impl FnOnce(Connection) -> Result<(), Problem>,
    ) -> Result<(), StoreError> {
        match self.file.exists() {
            true => self.connect().and_then(work).map_err(|it| self.error(it)),
            false => Ok(()),
        }
    }

    /// Empties the store and gives its room back, even if it is damaged or in use.
    ///
    /// # Errors
    ///
    /// If it cannot be written, or belongs to a newer release.
    pub fn forget(&self) -> Result<(), StoreError> {
        self.idle().clear();
        self.if_it_exists(|mut connection| {
            if let Err(newer @ Problem::Newer(_)) = schema::pending(&connection) {
                return Err(newer);
            }
            // Removing the file would leave another copy writing to one that is gone.
            connection.set_db_config(DbConfig::SQLITE_DBCONFIG_RESET_DATABASE, true)?;
            connection.execute_batch("VACUUM")?;
            connection.set_db_config(DbConfig::SQLITE_DBCONFIG_RESET_DATABASE, false)?;
            prepare(&mut connection)?;
            Ok(connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?)
        })
    }

    /// Runs `work` on the store as it is at one moment, unless there is no store yet.
    pub(crate) fn read<T>(
        &self,
        work: impl FnOnce(&Table) -> rusqlite::Result<T>,
    ) -> Result<Option<T>, StoreError> {
        (self.file.exists())
            .then(|| self.transact(TransactionBehavior::Deferred, work))
            .transpose()
    }

    /// Makes all the changes of `work`, or none.
    pub(crate) fn write<T>(
        &self,
        work: impl FnOnce(&Table) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        self.transact(TransactionBehavior::Immediate, work)
    }

    fn transact<T>(
        &self,
        behavior: TransactionBehavior,
        work: impl FnOnce(&Table) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        let run = || {
            // They would write to a file that somebody has removed.
            if !self.file.exists() {
                self.idle().clear();
            }
            let idle = self.idle().pop();
            let mut connection = idle.map_or_else(|| self.connect(), Ok)?;
            // Another copy may have emptied or migrated it since the last time.
            prepare(&mut connection)?;
            let transaction = connection.transaction_with_behavior(behavior)?;
            let result = work(&Table::new(&transaction))?;
            transaction.commit()?;
            self.idle().push(connection);
            Ok(result)
        };
        run().map_err(|problem| self.error(problem))
    }

    fn connect(&self) -> Result<Connection, Problem> {
        let make = || {
            self.file.parent().map_or(Ok(()), fs::create_dir_all)?;
            std::path::absolute(&self.file)
        };
        let file = make().map_err(|error: io::Error| match error.kind() {
            io::ErrorKind::StorageFull => Problem::Full,
            _ => Problem::Other(error.to_string()),
        })?;
        let flags = OpenFlags::default() - OpenFlags::SQLITE_OPEN_URI;
        let mut connection = Connection::open_with_flags(file, flags)?;
        connection.busy_handler(Some(pause))?;
        Ok(connection)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Connection>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn error(&self, problem: Problem) -> StoreError {
        StoreError {
            file: self.file.clone(),
            problem,
        }
    }
}

/// Waits a little, and tells whether to try again.
fn pause(pauses: i32) -> bool {
    thread::sleep(PAUSE);
    pauses < MOST_PAUSES
}

fn prepare(connection: &mut Connection) -> Result<(), Problem> {
    let is_present = schema::pending(&*connection.transaction()?)?.is_empty();
    // A power cut may then lose the last results, but cannot damage the file.
    connection.execute_batch("PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 8000000")?;
    if is_present {
        return Ok(());
    }
    // When two copies make the store at once, SQLite refuses one of them without waiting.
    let asked = Instant::now();
    while let Err(error) = connection.execute_batch("PRAGMA journal_mode = WAL") {
        match Problem::from(error) {
            Problem::Busy if asked.elapsed() < PAUSE * MOST_PAUSES as u32 => thread::sleep(PAUSE),
            problem => return Err(problem),
        }
    }
    schema::migrate(connection)
}
