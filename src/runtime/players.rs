//! The programs that take turns in a match: the built-in engine, and outside ones.

use std::env::home_dir;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use wuziqi_engine::{Engine, Options, Report};
use wuziqi_gomocup::{Allowance, Budget, Client, Failure, Launch};
use wuziqi_rules::Act;

use crate::model::{Breakdown, Level, OUTSIDE_TIME, Player, ProgramReply, TurnRequest};
use crate::storage::without_tilde;

pub(super) struct Players {
    pub engine: Engine,
    /// By seat.
    outside: [Option<(PathBuf, Client)>; 2],
}

impl Players {
    pub fn new(options: Options) -> Self {
        Self {
            engine: Engine::new(options),
            outside: [None, None],
        }
    }

    /// The outside engine at `path`, for a lane without a match.
    pub fn adviser(&mut self, path: &Path) -> &mut Client {
        client_at(path, &mut self.outside[0])
    }

    pub fn release(&mut self) {
        self.engine.clear();
        self.outside = [None, None];
    }

    pub fn take_turn(
        &mut self,
        request: &TurnRequest,
        allowance: Allowance,
        stop: &AtomicBool,
        tell: &mut dyn FnMut(ProgramReply),
    ) -> ProgramReply {
        let TurnRequest {
            terms,
            seat,
            game,
            opening,
            clock,
        } = request;
        let rule = game.rules().rule();
        let level = match terms.player(*seat) {
            Player::Engine(path) => match self.ask_outside(path, request, allowance, stop, tell) {
                Ok(Some(acts)) => return ProgramReply::Acted(acts),
                Ok(None) => Level::strongest(rule),
                Err(failure) => {
                    let client = self.outside[seat.index()].as_ref();
                    let last_words = client.and_then(|(_, client)| client.last_words());
                    return ProgramReply::Failed(Breakdown {
                        failure,
                        last_words,
                    });
                }
            },
            Player::Computer(level) => *level,
            Player::Human | Player::Remote => return ProgramReply::Acted(Vec::new()),
        };
        self.engine.prepare(rule);
        tell(ProgramReply::Started);
        if opening.to_act().is_some() {
            let (strength, seed) = (level, terms.seed);
            let turn = (self.engine).opening_turn(opening, game, strength, seed, *clock, stop);
            return match terms.player(*seat) {
                Player::Engine(_) => ProgramReply::StoodIn(turn.acts),
                _ => ProgramReply::Acted(turn.acts),
            };
        }
        let progress = &mut |report: &Report| {
            let (depth, nodes) = (report.depth, report.nodes);
            tell(ProgramReply::Searched { depth, nodes });
        };
        let chosen = self
            .engine
            .choose_move(game, level, terms.seed, *clock, stop, progress);
        ProgramReply::Acted(chosen.map(Act::Move).into_iter().collect())
    }

    /// What the outside engine does, or nothing where it leaves the opening to us.
    fn ask_outside(
        &mut self,
        path: &Path,
        request: &TurnRequest,
        allowance: Allowance,
        stop: &AtomicBool,
        tell: &mut dyn FnMut(ProgramReply),
    ) -> Result<Option<Vec<Act>>, Failure> {
        let TurnRequest {
            terms,
            seat,
            game,
            opening,
            clock,
        } = request;
        let slot = &mut self.outside[seat.index()];
        let is_new = slot.as_ref().is_none_or(|(running, _)| running != path);
        let client = client_at(path, slot);
        client.allow(allowance);
        client.set_match_time(terms.clock.map(|control| control.start));
        if is_new || game.moves().len() < 2 {
            client.prepare(game.rules(), stop)?;
        }
        tell(ProgramReply::Started);
        let time = allowance.time.unwrap_or(OUTSIDE_TIME);
        let budget = clock.map_or(Budget::per_move(time), |clock| Budget {
            clock: Some(clock.remaining),
            ..Budget::per_move((clock.remaining / 15 + clock.increment).min(clock.remaining / 2))
        });
        if opening.to_act().is_some() {
            return client.opening_turn(opening, game, &budget, stop);
        }
        Ok(Some(vec![Act::Move(
            client.choose_move(game, &budget, stop)?.played,
        )]))
    }
}

/// The client in `slot`, or a new one if that is for another path.
fn client_at<'a>(path: &Path, slot: &'a mut Option<(PathBuf, Client)>) -> &'a mut Client {
    slot.take_if(|(running, _)| running != path);
    // No shell has seen a path that was typed into the settings.
    let launch = || Client::new(Launch::new(without_tilde(path, home_dir().as_deref())));
    &mut slot.get_or_insert_with(|| (path.to_owned(), launch())).1
}
