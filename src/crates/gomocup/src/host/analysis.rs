//! An outside engine's analysis of a position, with no time limit.

use std::{
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use wuziqi_rules::{Game, Move};

use super::{
    Budget, Client, Evaluation, Failure, Insight,
    client::{Memory, one_move},
    insight::SearchMessages,
    position::board_command,
};

const FIRST_SEARCH: Duration = Duration::from_millis(500);
/// The protocol has no search without a limit.
const LONGEST_SEARCH: Duration = Duration::from_secs(6 * 3600);
/// From this length on, an engine that leaves most of its time unused has no more to say.
const AMPLE_SEARCH: Duration = Duration::from_secs(4);
/// Lines that come this far apart were not kept for the end of the search.
const LIVE_GAP: Duration = Duration::from_millis(100);

impl Client {
    /// Has the engine think about `game` until it claims a result or has no use for more time.
    /// An engine that tells its line as it goes gets one long search, and any other ever longer
    /// ones. `tell` hears of each step forward.
    ///
    /// # Errors
    ///
    /// As [`choose_move`](Self::choose_move). Raising `stop` is the usual way to end it.
    pub fn analyse(
        &mut self,
        game: &Game,
        stop: &AtomicBool,
        tell: &mut dyn FnMut(&Insight),
    ) -> Result<Insight, Failure> {
        let (mut time, mut known) = (FIRST_SEARCH, Insight::default());
        loop {
            let mut session = self.fresh_session(game.rules(), stop)?;
            let (mut heard, mut first_line, mut is_live) = (SearchMessages::default(), None, false);
            let listen = &mut |message: &str| {
                if heard.read(message) {
                    is_live |= first_line.get_or_insert_with(Instant::now).elapsed() >= LIVE_GAP;
                }
                let insight = heard.insight(game, &mut self.notations, None);
                // Each search starts from nothing, and is no news until it has caught up.
                let is_news = insight.effort.depth >= known.effort.depth
                    && (known.line.is_empty() || !insight.line.is_empty());
                if is_news && insight != known {
                    known = insight;
                    tell(&known);
                }
            };
            let (asked, budget) = (Instant::now(), Budget::per_move(time));
            let answer = session.ask_aloud(board_command(game), &budget, None, stop, listen);
            let answer = match answer {
                // Starting it again for the next position may take seconds.
                Err(Failure::Stopped) if session.interrupt() => {
                    (self.session, self.memory) = (Some(session), Memory::Unsure);
                    return Err(Failure::Stopped);
                }
                answer => answer?,
            };
            let played: Move = one_move(&mut game.clone(), &answer)?;
            (self.session, self.memory) = (Some(session), Memory::Unsure);
            known = heard.insight(game, &mut self.notations, Some(played));
            let claims = matches!(
                known.evaluation,
                Some(Evaluation::Win(_) | Evaluation::Loss(_))
            );
            if claims || (time >= AMPLE_SEARCH && asked.elapsed() < time / 8) {
                return Ok(known);
            }
            tell(&known);
            let is_understood = known.line.len() > 1 && self.notations.are_settled(game);
            time = match is_live && is_understood {
                true => LONGEST_SEARCH,
                false => LONGEST_SEARCH.min(2 * time),
            };
        }
    }
}
