//! An outside engine's analysis of a position.

use std::{
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use wuziqi_rules::Game;

use super::{
    Budget, Client, Evaluation, Failure, Insight,
    client::{Memory, one_move},
    insight::Notations,
    messages::SearchMessages,
    position::{board_command, nbest_command},
};

const FIRST_SEARCH: Duration = Duration::from_millis(500);
/// The protocol has no search without a limit.
const LONGEST_SEARCH: Duration = Duration::from_secs(6 * 3600);
/// From this length on, an engine that leaves most of its time unused has no more to say.
const AMPLE_SEARCH: Duration = Duration::from_secs(4);
/// Lines that come this far apart were not kept for the end of the search.
const LIVE_GAP: Duration = Duration::from_millis(100);

/// One analysis, which is a row of searches.
struct Inquiry<'a> {
    game: &'a Game,
    stop: &'a AtomicBool,
    tell: &'a mut dyn FnMut(&Insight),
    known: Insight,
}

/// How one search went.
struct Searched {
    took: Duration,
    /// Whether the engine told its line as it went.
    is_live: bool,
}

impl Client {
    /// Has the engine think about `game` until it claims a result, has no use for more time, or
    /// has had the time that it is [allowed](Self::allow). An engine that tells its line as it goes
    /// gets one long search, and any other ever longer ones. `tell` hears of each step forward.
    /// An engine that does not know `YXNBEST` gives one line, however many `candidates` are wanted.
    ///
    /// # Errors
    ///
    /// As [`choose_move`](Self::choose_move). Raising `stop` is the usual way to end it.
    pub fn analyse(
        &mut self,
        game: &Game,
        candidates: usize,
        stop: &AtomicBool,
        tell: &mut dyn FnMut(&Insight),
    ) -> Result<Insight, Failure> {
        let mut inquiry = Inquiry {
            game,
            stop,
            tell,
            known: Insight::default(),
        };
        let (mut time, mut left) = (FIRST_SEARCH, self.allowance.time);
        loop {
            let searched = self.search_as_able(&mut inquiry, candidates, time)?;
            let known = &inquiry.known;
            let claims = matches!(
                known.evaluation,
                Some(Evaluation::Win(_) | Evaluation::Loss(_))
            );
            left = left.map(|left| left.saturating_sub(time));
            let is_idle = time >= AMPLE_SEARCH && searched.took < time / 8;
            if claims || is_idle || left == Some(Duration::ZERO) {
                return Ok(inquiry.known);
            }
            (inquiry.tell)(known);
            let is_understood = known.line.len() > 1 && self.notations.are_settled(game);
            time = match left {
                Some(left) => left,
                None if searched.is_live && is_understood => LONGEST_SEARCH,
                None => LONGEST_SEARCH.min(2 * time),
            };
        }
    }

    /// The protocol has no way to ask what an engine knows, so the first `YXNBEST` is a trial.
    fn search_as_able(
        &mut self,
        inquiry: &mut Inquiry,
        candidates: usize,
        time: Duration,
    ) -> Result<Searched, Failure> {
        if candidates <= 1 || self.knows_nbest == Some(false) {
            return self.search(inquiry, 1, time);
        }
        // A failure to start says nothing about the command.
        self.prepare(inquiry.game.rules(), inquiry.stop)?;
        match self.search(inquiry, candidates, time) {
            Ok(searched) => {
                self.knows_nbest = Some(true);
                Ok(searched)
            }
            Err(failure) if failure == Failure::Stopped || self.knows_nbest.is_some() => {
                Err(failure)
            }
            Err(_) => {
                self.knows_nbest = Some(false);
                self.search(inquiry, 1, time)
            }
        }
    }

    fn search(
        &mut self,
        inquiry: &mut Inquiry,
        lines: usize,
        time: Duration,
    ) -> Result<Searched, Failure> {
        let (game, stop) = (inquiry.game, inquiry.stop);
        // An engine that takes us for Yixin-Board may name the points as that does.
        if std::mem::replace(&mut self.gave_several, lines > 1) != (lines > 1) {
            self.notations = Notations::default();
        }
        let command = match lines {
            1 => board_command(game),
            _ => nbest_command(game, lines),
        };
        let mut session = self.fresh_session(game.rules(), stop)?;
        let (mut heard, mut first_line, mut is_live) = (SearchMessages::of(lines), None, false);
        let listen = &mut |message: &str| {
            if heard.read(message) {
                is_live |= first_line.get_or_insert_with(Instant::now).elapsed() >= LIVE_GAP;
            }
            let (insight, known) = (
                heard.insight(game, &mut self.notations, None),
                &mut inquiry.known,
            );
            // Each search starts from nothing, and is no news until it has caught up.
            let is_news = insight.effort.depth >= known.effort.depth
                && (known.line.is_empty() || !insight.line.is_empty());
            if is_news && insight != *known {
                *known = insight;
                (inquiry.tell)(known);
            }
        };
        let (asked, budget) = (Instant::now(), Budget::per_move(time));
        let answer = match session.ask_aloud(command, &budget, None, stop, listen) {
            // Starting it again for the next position may take seconds.
            Err(Failure::Stopped) if session.interrupt() => {
                (self.session, self.memory) = (Some(session), Memory::Unsure);
                return Err(Failure::Stopped);
            }
            answer => answer?,
        };
        let played = one_move(&mut game.clone(), &answer)?;
        (self.session, self.memory) = (Some(session), Memory::Unsure);
        inquiry.known = heard.insight(game, &mut self.notations, Some(played));
        Ok(Searched {
            took: asked.elapsed(),
            is_live,
        })
    }
}
