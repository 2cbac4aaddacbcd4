//! The commands that Yixin-Board adds to the protocol.
//!
//! It writes a point as row and column. Taking those for `x,y` mirrors the board in a diagonal,
//! which changes nothing but the names of points.

mod blocks;
mod opening;
mod unsupported;

use std::io::Write;

use wuziqi_engine::Options;
use wuziqi_rules::Move;

pub(super) use self::{blocks::Blocks, unsupported::Attachment};
use self::{opening::OpeningStage, unsupported::answer_to_unsupported};
use super::{
    Answer, Brain, Purpose,
    field::{Field, Owner},
};
use crate::wire::encode;

/// What a list of points is for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum ListCommand {
    Block,
    Unblock,
    BlockPath,
    UnblockPath,
    Opening(OpeningStage),
}

impl<W: Write> Brain<W> {
    /// `None` if the command is not one of Yixin-Board's own.
    pub(super) fn obey_yixin(&mut self, word: &str, rest: &str) -> Option<Answer> {
        let count = rest.parse::<usize>().ok().filter(|&count| count > 0);
        // These name points, which must be named alike from the first time on.
        if matches!(word, "YXNBEST" | "YXSEARCHDEFEND") {
            self.settings.meet_yixin_board();
        }
        let mut list = |command| self.begin_listing(Purpose::Yixin(command));
        let mut soosyrv = |stage| list(ListCommand::Opening(stage));
        let answer = match word {
            "YXSOOSORVSTEP2" => soosyrv(OpeningStage::SoosyrvFirstSwap),
            "YXSOOSORVSTEP3" => soosyrv(OpeningStage::SoosyrvFourth),
            "YXSOOSORVSTEP4" => soosyrv(OpeningStage::SoosyrvSecondSwap(count.unwrap_or(0))),
            "YXSOOSORVSTEP5" => soosyrv(OpeningStage::SoosyrvOffers(count.unwrap_or(0))),
            "YXSOOSORVSTEP6" => soosyrv(OpeningStage::SoosyrvKeep),
            "YXBLOCK" => list(ListCommand::Block),
            "YXBLOCKUNDO" => list(ListCommand::Unblock),
            "YXBLOCKPATH" => list(ListCommand::BlockPath),
            "YXBLOCKPATHUNDO" => list(ListCommand::UnblockPath),
            "YXSOOSORVSTEP1" => self.open_on_the_board(OpeningStage::SoosyrvThree),
            "YXSWAP2STEP1" => self.open_on_the_board(OpeningStage::Swap2Three),
            "YXSWAP2STEP2" => self.open_on_the_board(OpeningStage::Swap2FirstChoice),
            "YXSWAP2STEP3" => self.open_on_the_board(OpeningStage::Swap2SecondChoice),
            "YXBLOCKRESET" => {
                self.blocks.clear_points();
                Ok(None)
            }
            "YXBLOCKPATHRESET" => {
                self.blocks.clear_paths();
                Ok(None)
            }
            "YXHASHCLEAR" => {
                self.thinker.forget();
                Ok(None)
            }
            "YXSHOWINFO" => Ok(Some(limits())),
            "YXNBEST" => match count {
                Some(lines) => self.field().and_then(|field| self.play(field, lines)),
                None => Err("expected a number of moves".to_owned()),
            },
            "YXSEARCHDEFEND" => self.field().and_then(|field| self.play(field, usize::MAX)),
            "YXBALANCEONE" => self.balance(1, rest),
            "YXBALANCETWO" => self.balance(2, rest),
            _ => answer_to_unsupported(word)?,
        };
        self.settings.meet_yixin_board();
        Some(answer)
    }

    pub(super) fn run_list_command(&mut self, command: ListCommand, listed: &Field) -> Answer {
        let moves: Vec<_> = listed.moves().collect();
        match command {
            ListCommand::Block => self.blocks.add_points(&moves),
            ListCommand::Unblock => self.blocks.remove_points(&moves),
            ListCommand::BlockPath => self.blocks.add_path(moves)?,
            ListCommand::UnblockPath => self.blocks.remove_path(&moves),
            ListCommand::Opening(stage) => return self.open(stage, &moves),
        }
        Ok(None)
    }

    /// Plays `stones` that leave the game even.
    fn balance(&mut self, stones: usize, lead: &str) -> Answer {
        if !["", "0"].contains(&lead) {
            return Err("only an even balance is supported".to_owned());
        }
        let (mut field, limits) = (self.field()?, self.limits()?);
        let game = field.game(self.settings.rule()?)?;
        let points = (self.thinker).balance(&game, stones, &limits, &self.signals.stop);
        let mut lines = Vec::new();
        for (&point, owner) in points.iter().zip([Owner::Brain, Owner::Opponent]) {
            field.add(Move::Place(point), owner)?;
            lines.push(encode(point, field.size));
        }
        if lines.is_empty() {
            return Err("there is no move to make".to_owned());
        }
        self.field = Some(field);
        Ok(Some(lines.join("\n")))
    }
}

/// The board offers threads only once it knows their limit. The table's is a power of two of
/// kilobytes.
fn limits() -> String {
    let threads = Options::all_cores().threads.min(Options::MOST_THREADS);
    let table = (Options::MOST_MEMORY_BYTES / 1024).ilog2();
    format!("MESSAGE INFO MAX_THREAD_NUM {threads}\nMESSAGE INFO MAX_HASH_SIZE {table}")
}
