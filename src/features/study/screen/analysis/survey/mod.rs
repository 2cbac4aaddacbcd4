//! A survey: the engine works through a line or a tree by itself, while the player looks around.

mod walk;

use std::time::Duration;

use wuziqi_records::Editor;

use self::walk::{Ground, Walk};
pub(super) use self::walk::{Halt, Progress};
use super::super::action::{Action as StudyAction, Extent, SurveyAction as Action};
use super::{Context, Reply};
use crate::features::{JobId, Lane, Shared};
use crate::tr;
use crate::ui::graph::progress_bar;
use crate::ui::look::{Look, Tone};
use crate::ui::{Column, Item, Menu, available};

/// The times that can be allowed, beside no limit.
const MINUTES: [u16; 4] = [1, 10, 60, 480];

#[derive(Default)]
pub(super) struct Survey {
    /// The last one that was asked for, until it is complete.
    ground: Option<Ground>,
    reached: Option<Progress>,
    run: Option<Run>,
}

struct Run {
    job: JobId,
    until: Option<Duration>,
}

impl Survey {
    pub fn is_running(&self) -> bool {
        self.run.is_some()
    }

    fn extent(&self) -> Option<Extent> {
        self.ground.as_ref().map(|ground| match ground {
            Ground::Line(..) => Extent::Line,
            Ground::Tree(..) => Extent::Tree,
        })
    }

    pub fn items(&self, editor: &Editor, look: Look) -> Vec<Item<StudyAction>> {
        let (is_idle, left) = (!self.is_running(), self.extent());
        let ask = |extent| Action::Ask(extent).into();
        #[rustfmt::skip]
        let items = [
            (is_idle && left == Some(Extent::Line), ask(Extent::Same), "item-line-again"),
            (is_idle && left == Some(Extent::Tree), ask(Extent::Same), "item-expand-again"),
            (is_idle && editor.line().len() > 1, ask(Extent::Line), "item-analyse-line"),
            (is_idle && editor.game().outcome().is_none(), ask(Extent::Tree), "item-expand"),
        ];
        available(look, items)
    }

    pub fn ask_time(extent: Extent, cx: &mut Context) {
        let language = cx.look.language;
        let limited = MINUTES.map(|minutes| match minutes {
            ..60 => (
                Some(minutes),
                tr!(language, "survey-minutes", count = minutes),
            ),
            _ => (
                Some(minutes),
                tr!(language, "survey-hours", count = minutes / 60),
            ),
        });
        let times = [(None, tr!(language, "survey-no-limit"))]
            .into_iter()
            .chain(limited);
        let item = |(minutes, label)| (Action::Start(extent, minutes).into(), label);
        let question = match extent {
            Extent::Line => "survey-ask-line",
            Extent::Tree => "survey-ask-tree",
            Extent::Same => "survey-ask-again",
        };
        *cx.menu = Some(Menu::asking(
            cx.look.label(question),
            times.map(item).collect(),
        ));
    }

    pub fn start(
        &mut self,
        extent: Extent,
        minutes: Option<u16>,
        editor: &Editor,
        cx: &mut Context,
    ) {
        let record = editor.record().clone();
        match extent {
            Extent::Line => self.ground = Some(Ground::Line(record, editor.line().to_vec())),
            Extent::Tree => self.ground = Some(Ground::Tree(record, editor.node())),
            Extent::Same => {}
        }
        let (Some(ground), store) = (self.ground.clone(), cx.positions.clone()) else {
            return;
        };
        self.reached.take_if(|_| extent != Extent::Same);
        let reached = self.reached.unwrap_or_default();
        let candidates = cx.settings.candidates().into();
        let job = cx.think(Lane::Analysis, move |engine, stop, tell| {
            let mut walk = Walk {
                store: &store,
                engine,
                candidates,
                reached,
                stop,
                tell: &mut |progress| tell(Reply::Surveying(progress).into()),
            };
            Reply::Surveyed(walk.cover(ground)).into()
        });
        self.run = Some(Run {
            job,
            until: minutes.map(|it| cx.now + Duration::from_mins(it.into())),
        });
    }

    /// It can be taken up again.
    pub fn halt(&mut self, cx: &mut Context) {
        if let Some(run) = self.run.take() {
            cx.stop(run.job);
            cx.release_analysis(Reply::Stored.into());
        }
    }

    /// Halts it and says so. Tells whether it was running.
    pub fn stop(&mut self, cx: &mut Context) -> bool {
        let was_running = self.is_running();
        if was_running {
            self.halt(cx);
            cx.say("survey-stopped", Tone::Plain);
        }
        was_running
    }

    pub fn mind_time(&mut self, cx: &mut Context) {
        if self.time_left(cx.now) == Some(Duration::ZERO) {
            self.stop(cx);
        }
    }

    fn time_left(&self, now: Duration) -> Option<Duration> {
        Some(self.run.as_ref()?.until?.saturating_sub(now))
    }

    fn minutes_left(&self, now: Duration) -> Option<u64> {
        Some(self.time_left(now)?.as_nanos().div_ceil(60_000_000_000) as u64)
    }

    /// When the minutes that are left next change.
    pub fn wake_at(&self, now: Duration) -> Option<Duration> {
        let then_left = Duration::from_mins(self.minutes_left(now)?.saturating_sub(1));
        Some(self.run.as_ref()?.until? - then_left)
    }

    pub fn take_in(&mut self, progress: Progress) {
        self.reached = Some(progress);
    }

    pub fn finish(&mut self, cx: &mut Context) {
        self.halt(cx);
        self.ground = None;
        cx.say("survey-complete", Tone::Good);
    }

    pub fn write(&self, column: &mut Column, shared: &Shared) {
        if !self.is_running() {
            return;
        }
        let language = shared.look.language;
        let what = match self.extent() {
            Some(Extent::Line) => tr!(language, "survey-line"),
            _ => tr!(language, "survey-tree"),
        };
        let depth = self
            .reached
            .map(|it| tr!(language, "analysis-depth", depth = it.depth));
        column.gap();
        column.parts(&[what, depth.unwrap_or_default()], 1, Tone::Accent);
        let Progress { done, total, .. } = self.reached.unwrap_or_default();
        let count = self.reached.map(|_| format!("{done}/{total}"));
        let left =
            (self.minutes_left(shared.now)).map(|it| tr!(language, "survey-left", count = it));
        let figures = Vec::from_iter(count.into_iter().chain(left)).join("  ");
        let figures = column.span(format!(" {figures}"), Tone::Plain);
        let width = usize::from(column.width).saturating_sub(figures.width());
        let bar = progress_bar(done as f64 / total.max(1) as f64, width);
        column.line(vec![column.span(bar, Tone::Dim), figures]);
    }
}
