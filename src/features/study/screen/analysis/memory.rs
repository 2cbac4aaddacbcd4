//! What the store knows of the position on show. It is looked up on a thread of its own.

use std::sync::atomic::Ordering::Relaxed;

use wuziqi_positions::{Known, StoreError};
use wuziqi_rules::Game;

use super::{Context, Reply};
use crate::features::{JobId, Lane};

#[derive(Default)]
pub(super) struct Memory {
    /// The position that `known` is about, or will be once `job` has answered.
    game: Option<Game>,
    pub known: Known,
    job: Option<JobId>,
    is_stale: bool,
    /// What the player was last told, since each step would find the same again.
    told: Option<StoreError>,
}

impl Memory {
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// With no game, nothing is known.
    pub fn follow(&mut self, game: Option<&Game>, cx: &mut Context) {
        if self.game.as_ref() != game {
            (self.game, self.known, self.is_stale) = (game.cloned(), Known::default(), true);
        }
        if !std::mem::take(&mut self.is_stale) {
            return;
        }
        self.job.take().into_iter().for_each(|job| cx.stop(job));
        let (Some(game), store) = (self.game.clone(), cx.positions.clone()) else {
            return;
        };
        self.job = Some(cx.think(Lane::Memory, move |_, stop, _| {
            // A held key leaves many that were stopped before their turn came.
            match stop.load(Relaxed) {
                true => Reply::Stored.into(),
                false => Reply::Recalled(store.known(&game).map(Box::new)).into(),
            }
        }));
    }

    /// The store may have changed. What is known stays on show until it has been read again.
    pub fn refresh(&mut self) {
        self.is_stale = true;
    }

    pub fn take_in(&mut self, recalled: Result<Box<Known>, StoreError>, cx: &mut Context) {
        self.job = None;
        match recalled {
            Ok(known) => self.known = *known,
            Err(trouble) => self.tell(trouble, cx),
        }
    }

    /// Says what is wrong, unless that has been said.
    pub fn tell(&mut self, trouble: StoreError, cx: &mut Context) {
        if self.told.as_ref() != Some(&trouble) {
            self.alert(trouble, cx);
        }
    }

    pub fn alert(&mut self, trouble: StoreError, cx: &mut Context) {
        let (text, now) = (cx.look.language.positions_trouble(&trouble), cx.now);
        cx.messages_mut().alert(text, now);
        self.told = Some(trouble);
    }
}
