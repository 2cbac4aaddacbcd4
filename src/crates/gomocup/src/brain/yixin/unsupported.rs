//! Commands for what the engine does not have, chiefly a database. The lines that come with them
//! must not be taken for commands.

use crate::{
    brain::Answer,
    wire::{ProtocolLine, split_command},
};

/// The commands that are followed by the name of a file.
const WITH_A_FILE: [&str; 10] = [
    "YXSETDATABASE",
    "YXDBTOPOS",
    "YXDBTOTXT",
    "YXDBTOTXTALL",
    "YXDBMERGE",
    "YXDBSPLIT",
    "YXTXTTODB",
    "YXLIBTODB",
    "YXHASHDUMP",
    "YXHASHLOAD",
];

pub(super) fn answer_to_unsupported(word: &str) -> Option<Answer> {
    let say = |text: &str| Ok(Some(text.to_owned()));
    Some(match word {
        "YXQUERYDATABASEALL" | "YXQUERYDATABASEALLT" => {
            say("MESSAGE DATABASE REFRESH\nMESSAGE DATABASE DONE")
        }
        "YXQUERYDATABASEONE" => say("MESSAGE DATABASE ONE 0 0 0 0"),
        "YXQUERYDATABASETEXT" | "YXSAVEDATABASE" | "YXRESIGN" => Ok(None),
        "YXDRAW" => say("MESSAGE wuziqi plays on"),
        "YXHASHDUMP" | "YXHASHLOAD" | "YXSHOWHASHUSAGE" | "YXFORBID" | "YXPRINTFEATURE" => {
            Err(format!("{word} is not supported"))
        }
        _ if is_about_the_database(word) => Err("wuziqi has no database".to_owned()),
        _ => return None,
    })
}

fn is_about_the_database(word: &str) -> bool {
    word.starts_with("YX") && (word.contains("DATABASE") || word.contains("DB"))
}

/// What is still to come with such a command.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::brain) enum Attachment {
    #[default]
    Nothing,
    FileName,
    /// The rest of a text in quotes, and then points.
    Comment,
    /// Points, up to `DONE`.
    Points,
}

impl Attachment {
    /// Takes in the next line that is not empty, and tells whether it is a command.
    pub fn lets_through(&mut self, line: &ProtocolLine) -> bool {
        let (word, rest) = split_command(&line.text);
        let within_comment = |text| match line.is_cut() || closes_quotes(text) {
            true => Self::Points,
            false => Self::Comment,
        };
        let is_command;
        (*self, is_command) = match (*self, word.as_str()) {
            (Self::FileName, _) | (Self::Points, "DONE") => (Self::Nothing, false),
            (Self::Comment, _) => (within_comment(&line.text), false),
            (_, word) if WITH_A_FILE.contains(&word) => (Self::FileName, true),
            (_, "YXEDITTEXTDATABASE") => {
                let comment = rest.strip_prefix('"');
                (comment.map_or(Self::Points, within_comment), true)
            }
            (Self::Points, word) if !resumes(word) => (Self::Points, false),
            (_, "YXSAVEDATABASE" | "YXDBCHECK" | "YXDBFIX") => (Self::Nothing, true),
            (_, word) if is_about_the_database(word) => (Self::Points, true),
            _ => (Self::Nothing, true),
        };
        is_command
    }
}

/// Whether a host that sends `word` has given up on an unfinished list.
fn resumes(word: &str) -> bool {
    ["START", "RESTART", "BOARD", "END"].contains(&word) || word.starts_with("YX")
}

fn closes_quotes(text: &str) -> bool {
    text.replace(r"\\", "").replace(r#"\""#, "").contains('"')
}
