//! A stone lands, and the winning line lights up. Both only change how a scene is drawn, so no
//! key ever waits for them.

use std::time::Duration;

use wuziqi_rules::Game;

use super::board::Scene;

const LANDING: Duration = Duration::from_millis(120);
const LIGHTING: Duration = Duration::from_millis(280);
const FRAME: Duration = Duration::from_millis(40);

#[derive(Debug)]
pub(crate) struct Motion {
    moves: usize,
    /// When the last move was made, and for how long it moves.
    span: Option<(Duration, Duration)>,
}

impl Motion {
    pub fn at_rest(game: &Game) -> Self {
        Self {
            moves: game.moves().len(),
            span: None,
        }
    }

    /// Sets a move going if `game` has gained one, and motion `is_wanted`.
    pub fn follow(&mut self, game: &Game, now: Duration, is_wanted: bool) {
        let before = std::mem::replace(&mut self.moves, game.moves().len());
        if before != self.moves {
            let length = game.winner().map_or(LANDING, |_| LIGHTING);
            self.span = (is_wanted && before < self.moves).then_some((now, length));
        }
    }

    pub fn apply(&self, scene: &mut Scene, now: Duration) {
        let Some(age) = self.age(now) else {
            return;
        };
        scene.glow = age.div_duration_f32(LIGHTING);
        let landed = age.div_duration_f32(LANDING);
        scene.landing = scene.last.filter(|_| landed < 1.0).map(|at| (at, landed));
    }

    /// How long until the next frame, while there is one.
    pub fn wait(&self, now: Duration) -> Option<Duration> {
        let (_, length) = self.span?;
        Some(FRAME.min(length - self.age(now)?))
    }

    fn age(&self, now: Duration) -> Option<Duration> {
        let (since, length) = self.span?;
        Some(now.saturating_sub(since)).filter(|&age| age < length)
    }
}
