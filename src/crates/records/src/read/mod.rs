//! Each reader turns text into drafts, and one place turns a draft into a record.

mod decode;
mod draft;
mod move_list;
mod move_tokens;
mod psq;
mod sav;
pub(crate) mod sgf;
mod sgf_tokens;
mod text;

use wuziqi_rules::Rule;

use self::draft::Draft;
pub(crate) use self::draft::{extent, usual_size};
pub(crate) use self::psq::{MOVE_TIME, PERSON, is_name};
use crate::{Cause, Note, ReadError, Record, error::Fault, limits};

/// A way of writing a game down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Smart Game Format.
    Sgf,
    /// Piskvork and Gomocup.
    Psq,
    /// Yixin-Board.
    Sav,
    /// Points such as `h8 i9`.
    MoveList,
}

/// What the user says about a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// Which game of several, from 1.
    pub game: Option<usize>,
    /// The board size, where the file states none.
    pub size: Option<u8>,
    /// The rule, whatever the file states.
    pub rule: Option<Rule>,
}

/// A game that was read.
#[derive(Clone, Debug)]
pub struct Opened {
    /// The game. Its main line can be played through.
    pub record: Record,
    /// What was assumed or left out.
    pub notes: Vec<Note>,
    /// What the file turned out to be.
    pub format: Format,
    /// How many games the file holds.
    pub games: usize,
}

/// Reads one game: the first, unless `options` picks another.
///
/// # Errors
///
/// If the bytes are no record, are past the [`limits`], or the game has a fault.
pub fn read(bytes: &[u8], options: &Options) -> Result<Opened, ReadError> {
    let (file, drafts) = File::parse(bytes)?;
    let (wanted, games) = (options.game.unwrap_or(1), file.games);
    let draft = (drafts.into_iter().nth(wanted.wrapping_sub(1)))
        .ok_or(Cause::NoSuchGame { wanted, games })?;
    let mut opened = file.open(draft, options)?;
    if games > 1 && options.game.is_none() {
        opened.notes.insert(0, Note::FirstOfSeveral(games));
    }
    Ok(opened)
}

/// Reads every game, whatever [`Options::game`] says.
///
/// # Errors
///
/// As [`read`], for the first game that has a fault.
pub fn read_all(bytes: &[u8], options: &Options) -> Result<Vec<Opened>, ReadError> {
    let (file, drafts) = File::parse(bytes)?;
    let open = |draft| file.open(draft, options);
    drafts.into_iter().map(open).collect()
}

/// A fault in one game leaves the others readable.
type Drafts = Vec<Result<Draft, Fault>>;

struct File {
    text: String,
    encoding: Option<Note>,
    format: Format,
    games: usize,
}

impl File {
    fn parse(bytes: &[u8]) -> Result<(Self, Drafts), ReadError> {
        if bytes.len() > limits::BYTES {
            return Err(Cause::TooLarge.into());
        }
        let (text, encoding) = decode::decode(bytes);
        let format = detect(&text)?;
        let drafts = match format {
            Format::Sgf => sgf::parse(&text),
            Format::Psq => Ok(vec![psq::parse(&text)]),
            Format::Sav => Ok(vec![sav::parse(&text)]),
            Format::MoveList => move_list::parse(&text),
        };
        let drafts = drafts.map_err(|fault| fault.locate(&text))?;
        let file = Self {
            text,
            encoding,
            format,
            games: drafts.len(),
        };
        Ok((file, drafts))
    }

    fn open(&self, draft: Result<Draft, Fault>, options: &Options) -> Result<Opened, ReadError> {
        let finished = draft.and_then(|draft| draft.finish(&self.text, options));
        let (record, mut notes) = finished.map_err(|fault| fault.locate(&self.text))?;
        notes.extend(self.encoding.clone());
        Ok(Opened {
            record,
            notes,
            format: self.format,
            games: self.games,
        })
    }
}

fn detect(text: &str) -> Result<Format, Cause> {
    if text.chars().all(text::is_blank) {
        Err(Cause::Empty)
    } else if psq::is_psq(text) {
        Ok(Format::Psq)
    } else if sgf_tokens::game_start(text, 0).is_some() {
        Ok(Format::Sgf)
    } else if text.trim_matches(text::is_blank).contains('\0') {
        Err(Cause::NotARecord)
    } else if sav::is_sav(text) {
        Ok(Format::Sav)
    } else {
        Ok(Format::MoveList)
    }
}
