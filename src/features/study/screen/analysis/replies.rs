//! What the jobs of an analysis send back.

use wuziqi_positions::{Known, StoreError};

use super::survey::{Halt, Progress};
use super::work::{Finding, Found};
use super::{Analysis, Context, Preview};

pub(crate) enum Reply {
    Found(Found),
    Recalled(Result<Box<Known>, StoreError>),
    /// The searches that were stopped have stored all that they will.
    Stored,
    /// The result of a whole proof has been stored, or could not be.
    Remembered(Result<(), StoreError>),
    Surveying(Progress),
    Surveyed(Result<(), Halt>),
}

impl Analysis {
    pub fn reply(&mut self, reply: Reply, cx: &mut Context) {
        match reply {
            Reply::Found(found) => self.take_in(found, cx),
            Reply::Recalled(recalled) => self.memory.take_in(recalled, cx),
            Reply::Stored | Reply::Remembered(Ok(())) => self.memory.refresh(),
            Reply::Remembered(Err(trouble)) => self.memory.tell(trouble, cx),
            Reply::Surveying(progress) => {
                self.survey.take_in(progress);
                self.memory.refresh();
            }
            Reply::Surveyed(Ok(())) => self.survey.finish(cx),
            Reply::Surveyed(Err(Halt::Stopped)) => _ = self.survey.stop(cx),
            Reply::Surveyed(Err(Halt::Failed(trouble))) => {
                self.survey.halt(cx);
                self.memory.alert(trouble, cx);
            }
        }
    }

    fn take_in(&mut self, found: Found, cx: &mut Context) {
        if let Some(trouble) = found.trouble {
            self.memory.tell(trouble, cx);
        }
        let Some(work) = &mut self.work else {
            return;
        };
        work.take_in(found.finding, found.is_last, self.preview.is_some());
        if found.is_last {
            self.memory.refresh();
        }
        if matches!(work.finding, Finding::Solution(_)) {
            self.preview = self.rows(cx).first().map(Preview::of);
        }
    }
}
