//! Entries as rows.

use std::{cell::RefCell, collections::BTreeMap};

use rusqlite::{Connection, Error, OptionalExtension, Result, Row, Statement, types::Type};
use wuziqi_engine::Score;
use wuziqi_rules::{Move, Point};

use crate::{
    Bound, Finding, Note, Source,
    entry::{Entry, Search},
    key::{Key, Place},
};

// Where the five columns of each finding begin, and where the other columns are.
const CONCLUSION: usize = 1;
const SEARCH: usize = 6;
const OUTSIDE: usize = 11;
const CEILING: usize = 16;
const LABEL: usize = 17;
const COMMENT: usize = 18;
const MARKS: usize = 19;

const INTO_POSITIONS: &str = "INTO positions VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)";
const PASS: [u8; 2] = [0xff; 2];

/// The positions, within one transaction.
pub struct Table<'a> {
    pub connection: &'a Connection,
    sources: RefCell<Vec<(i64, Source)>>,
}

impl<'a> Table<'a> {
    pub fn new(connection: &'a Connection) -> Self {
        Self {
            connection,
            sources: RefCell::default(),
        }
    }

    pub fn get(&self, key: &Key) -> Result<Option<Entry>> {
        let sql = "SELECT * FROM positions WHERE key = ?";
        let mut select = self.connection.prepare_cached(sql)?;
        select.query_row([&key.0], |row| self.entry(row)).optional()
    }

    /// Those of `keys` that are stored. Each look-up skips all the keys before the row that it
    /// finds, so keys that lie together take few.
    pub fn get_each(&self, mut keys: Vec<&Key>) -> Result<BTreeMap<Key, Entry>> {
        let sql = "SELECT key FROM positions WHERE key >= ? ORDER BY key LIMIT 1";
        let mut seek = self.connection.prepare_cached(sql)?;
        let mut entries = BTreeMap::new();
        keys.sort_unstable();
        let mut rest = &keys[..];
        while let Some(&first) = rest.first()
            && let Some(found) = seek.query_row([&first.0], |row| row.get(0)).optional()?
        {
            let found = Key(found);
            let (passed, later) = rest.split_at(rest.partition_point(|&it| *it <= found).max(1));
            if passed.last() == Some(&&found) {
                entries.extend(self.get(&found)?.map(|entry| (found, entry)));
            }
            rest = later;
        }
        Ok(entries)
    }

    pub fn put(&self, key: &Key, entry: &Entry) -> Result<()> {
        let sql = format!("REPLACE {INTO_POSITIONS}");
        let mut insert = self.connection.prepare_cached(&sql)?;
        self.execute(&mut insert, key, entry).map(drop)
    }

    /// Stores each entry, or has `merge` take it into the one that is there.
    pub fn add_each(
        &self,
        entries: impl Iterator<Item = (Key, Entry)>,
        merge: fn(&mut Entry, Entry),
    ) -> Result<()> {
        let sql = format!("INSERT OR IGNORE {INTO_POSITIONS}");
        let mut insert = self.connection.prepare(&sql)?;
        for (key, entry) in entries {
            if self.execute(&mut insert, &key, &entry)? == 0 {
                let before = self.get(&key)?.unwrap_or_default();
                let mut after = before.clone();
                merge(&mut after, entry);
                if after != before {
                    self.put(&key, &after)?;
                }
            }
        }
        Ok(())
    }

    pub fn for_each(&self, mut take: impl FnMut(Key, Entry) -> Result<()>) -> Result<()> {
        let mut select = self.connection.prepare("SELECT * FROM positions")?;
        let mut rows = select.query([])?;
        while let Some(row) = rows.next()? {
            take(Key(row.get(0)?), self.entry(row)?)?;
        }
        Ok(())
    }

    /// Lets `change` have the entry turned as its game is, and stores it if it differs.
    pub fn change(&self, place: &Place, change: impl FnOnce(&mut Entry)) -> Result<()> {
        let before = self.get(&place.key)?.unwrap_or_default();
        let mut entry = before.clone().turned(place.turn.back());
        change(&mut entry);
        match entry.turned(place.turn) {
            after if after == before => Ok(()),
            after => self.put(&place.key, &after),
        }
    }

    /// Runs a statement on the entry's columns, and gives the number of rows that it changed.
    fn execute(&self, statement: &mut Statement, key: &Key, entry: &Entry) -> Result<usize> {
        statement.clear_bindings();
        statement.raw_bind_parameter(1, &key.0)?;
        let searched = entry.search.as_ref().map(|search| &search.best);
        let findings = [
            (CONCLUSION, entry.conclusion.as_ref()),
            (SEARCH, searched),
            (OUTSIDE, entry.outside.as_ref()),
        ];
        for (column, finding) in findings {
            let Some(finding) = finding else { continue };
            let (kind, value) = match (finding.score, finding.bound) {
                (Score::Win(plies), _) => ("win", plies.into()),
                (Score::Loss(plies), _) => ("loss", plies.into()),
                (Score::Draw, _) => ("draw", 0),
                (Score::Estimate(value), Bound::Exact) => ("exact", value),
                (Score::Estimate(value), Bound::Upper) => ("upper", value),
                (Score::Estimate(value), Bound::Lower) => ("lower", value),
            };
            let bytes = |next: &Move| next.point().map_or(PASS, |it| [it.column(), it.row()]);
            let line: Vec<u8> = finding.line.iter().flat_map(bytes).collect();
            statement.raw_bind_parameter(column + 1, kind)?;
            statement.raw_bind_parameter(column + 2, value)?;
            statement.raw_bind_parameter(column + 3, finding.depth)?;
            statement.raw_bind_parameter(column + 4, line)?;
            statement.raw_bind_parameter(column + 5, self.source_id(&finding.source)?)?;
        }
        if let Some(search) = &entry.search {
            statement.raw_bind_parameter(CEILING + 1, search.ceiling)?;
        }
        let note = &entry.note;
        let mark =
            |(point, text): &(Point, String)| format!("{point} {}\n", text.replace('\n', " "));
        let marks: String = note.marks.iter().map(mark).collect();
        let label = String::from_iter(note.label);
        for (column, text) in [(LABEL, &label), (COMMENT, &note.comment), (MARKS, &marks)] {
            if !text.is_empty() {
                statement.raw_bind_parameter(column + 1, text)?;
            }
        }
        statement.raw_execute()
    }

    fn entry(&self, row: &Row) -> Result<Entry> {
        let text =
            |column| Ok::<_, Error>(row.get::<_, Option<String>>(column)?.unwrap_or_default());
        let mark = |line: &str| {
            let (point, text) = line.split_once(' ')?;
            Some((point.parse().ok()?, text.to_owned()))
        };
        Ok(Entry {
            conclusion: self.finding(row, CONCLUSION)?,
            search: match self.finding(row, SEARCH)? {
                Some(best) => Some(Search {
                    best,
                    ceiling: row.get(CEILING)?,
                }),
                None => None,
            },
            outside: self.finding(row, OUTSIDE)?,
            note: Note {
                label: text(LABEL)?.chars().next(),
                comment: text(COMMENT)?,
                marks: text(MARKS)?.lines().filter_map(mark).collect(),
            },
        })
    }

    fn finding(&self, row: &Row, column: usize) -> Result<Option<Finding>> {
        let Some(kind) = row.get_ref(column)?.as_str_or_null()? else {
            return Ok(None);
        };
        let value = column + 1;
        let (score, bound) = match kind {
            "win" => (Score::Win(row.get(value)?), Bound::Exact),
            "loss" => (Score::Loss(row.get(value)?), Bound::Exact),
            "draw" => (Score::Draw, Bound::Exact),
            "exact" => (Score::Estimate(row.get(value)?), Bound::Exact),
            "upper" => (Score::Estimate(row.get(value)?), Bound::Upper),
            "lower" => (Score::Estimate(row.get(value)?), Bound::Lower),
            _ => return Err(Error::InvalidColumnType(column, kind.into(), Type::Text)),
        };
        let play = |&bytes: &[u8; 2]| match bytes {
            PASS => Move::Pass,
            [column, row] => Move::Place(Point::new(column, row)),
        };
        let line = row.get_ref(column + 3)?.as_blob()?.as_chunks().0;
        Ok(Some(Finding {
            score,
            bound,
            depth: row.get(column + 2)?,
            line: line.iter().map(play).collect(),
            source: self.source(row.get(column + 4)?)?,
        }))
    }

    fn source(&self, id: i64) -> Result<Source> {
        if let Some((_, source)) = self.sources.borrow().iter().find(|it| it.0 == id) {
            return Ok(source.clone());
        }
        let sql = "SELECT name, network FROM sources WHERE id = ?";
        let source = self.connection.prepare_cached(sql)?.query_row([id], |row| {
            Ok(Source {
                name: row.get(0)?,
                network: row.get(1)?,
            })
        });
        // The caller would take a missing row for a position that is not stored.
        let source = (source.optional()?).ok_or(Error::IntegralValueOutOfRange(0, id))?;
        self.sources.borrow_mut().push((id, source.clone()));
        Ok(source)
    }

    fn source_id(&self, source: &Source) -> Result<i64> {
        if let Some((id, _)) = self.sources.borrow().iter().find(|it| it.1 == *source) {
            return Ok(*id);
        }
        let id_from = |sql| {
            let mut statement = self.connection.prepare_cached(sql)?;
            statement.query_row((&*source.name, source.network), |row| row.get(0))
        };
        let id =
            match id_from("SELECT id FROM sources WHERE name = ? AND network IS ?").optional()? {
                Some(id) => id,
                None => id_from("INSERT INTO sources (name, network) VALUES (?, ?) RETURNING id")?,
            };
        self.sources.borrow_mut().push((id, source.clone()));
        Ok(id)
    }
}
