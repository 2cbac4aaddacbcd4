//! The version of the store, and the way up from older ones.

use rusqlite::{Connection, TransactionBehavior};

use crate::Problem;

/// `WZQP`, which tells our file from any other of SQLite's.
const APPLICATION_ID: i32 = 0x575a_5150;

/// The first makes version 1 of an empty file, the second would make version 2 of that, and so on.
/// One that has been released never changes.
const MIGRATIONS: &[&str] = &["
    CREATE TABLE sources (id INTEGER PRIMARY KEY, name TEXT NOT NULL, network INTEGER);
    CREATE TABLE positions (
        key BLOB PRIMARY KEY,
        kind TEXT, value INTEGER, depth INTEGER, line BLOB, source INTEGER,
        search_kind TEXT, search_value INTEGER, search_depth INTEGER, search_line BLOB,
        search_source INTEGER,
        outside_kind TEXT, outside_value INTEGER, outside_depth INTEGER, outside_line BLOB,
        outside_source INTEGER,
        ceiling INTEGER, label TEXT, comment TEXT, marks TEXT
    ) WITHOUT ROWID;
"];

/// The migrations that the store still needs.
pub fn pending(connection: &Connection) -> Result<&'static [&'static str], Problem> {
    let number = |sql| {
        connection
            .prepare_cached(sql)?
            .query_row([], |row| row.get(0))
    };
    let (id, version): (i32, i32) = (
        number("PRAGMA application_id")?,
        number("PRAGMA user_version")?,
    );
    match (id, u32::try_from(version)) {
        (APPLICATION_ID, Ok(version @ 1..)) => {
            (MIGRATIONS.get(version as usize..)).ok_or(Problem::Newer(version))
        }
        (0, Ok(0)) if number("SELECT count(*) FROM sqlite_schema")? == 0 => Ok(MIGRATIONS),
        _ => Err(Problem::Damaged),
    }
}

/// Brings the store to the present version, all at once or not at all.
pub fn migrate(connection: &mut Connection) -> Result<(), Problem> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another copy may have done it meanwhile.
    for migration in pending(&transaction)? {
        transaction.execute_batch(migration)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
    Ok(transaction.commit()?)
}
