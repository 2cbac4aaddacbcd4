//! The engine in a study: candidates, previews, the solver, defences and outside engines.

mod memory;
mod survey;

use wuziqi_rules::Point;

use super::rig::Rig;
use crate::features::{Job, Lane};
use crate::locale::Language;
use crate::ui::board::Mark;

const QUIET: &str = "j10 k11 l10 k10";
/// White is to answer an open three, and has a four to play.
const THREE: &str = "f8 a1 s19 a2 g8 a3 h8";
/// Black wins by two fours and an open four.
const WON: &str = "a1 s1 b1 s3 c1 s7 d2 s11 d3 s15 d4 d6";

fn study(moves: &str) -> Rig {
    let mut rig = Rig::start();
    rig.paste(moves);
    rig
}

/// Lets jobs run to their own end.
fn patient(moves: &str) -> Rig {
    let mut rig = study(moves);
    rig.host.analysis_replies = usize::MAX;
    rig
}

impl Rig {
    /// What stands on the board for each move, with `*` for the best.
    fn worths(&mut self) -> Vec<(String, String)> {
        let worth = |(point, mark): (&Point, &Mark)| match mark {
            Mark::Worth { text, is_best, .. } => Some((
                point.to_string(),
                format!("{}{text}", if *is_best { "*" } else { "" }),
            )),
            _ => None,
        };
        self.scene().marks.iter().filter_map(worth).collect()
    }

    fn points_worth(&mut self, text: &str) -> String {
        let points = self.worths().into_iter().filter(|it| it.1 == text);
        points.map(|it| it.0).collect::<Vec<_>>().join(" ")
    }

    fn numbered(&mut self) -> usize {
        let marks = self.scene().marks.values();
        marks.filter(|it| matches!(it, Mark::Number(_))).count()
    }

    /// The searches that nobody has stopped.
    pub(super) fn searches(&self) -> usize {
        let jobs = self
            .host
            .jobs
            .iter()
            .filter(|it| !self.host.stopped.contains(&it.0));
        jobs.filter(|it| it.1.lane() == Lane::Analysis && !matches!(it.1, Job::Release(_)))
            .count()
    }

    /// Delivers all that the next job tells but its last reply, so that it seems to run on.
    fn think_on(&mut self) -> &mut Self {
        let mut replies = self.replies();
        replies.pop();
        replies.into_iter().for_each(|reply| self.send(reply));
        self
    }
}

#[test]
fn chances_stand_on_the_board_and_their_number_is_remembered() {
    let mut rig = study(QUIET);
    rig.keys("A").shows("Black's chances").shows("Searching");
    rig.think_on()
        .wait(2.5)
        .shows("depth 4")
        .shows("nodes/s")
        .shows("2 s");
    let worths = rig.worths();
    assert_eq!(worths.len(), 3);
    assert_eq!(worths.iter().filter(|it| it.1.starts_with('*')).count(), 1);
    for (point, text) in worths {
        let percent: u8 = text.trim_matches(['*', '%']).parse().unwrap();
        rig.shows(&format!("{point:<3} {percent:>2}%"));
    }
    rig.keys("- - - -").shows("1 candidate").work();
    assert!(rig.worths().len() >= 3, "what is known stays on the board");
    assert!(rig.keys(&"+ ".repeat(9)).work().worths().len() >= 10);
    rig.keys("Tab")
        .choose("Lines, solver")
        .choose("Number of")
        .choose("5 candidates");
    let mut later = rig.again();
    later.paste("h8 i9 g10").keys("A").think_on();
    assert_eq!(later.worths().len(), 5);
}

#[test]
fn thirty_two_candidates_can_all_be_read_and_previewed() {
    let mut rig = study(QUIET);
    let worths = rig.keys("A").keys(&"+ ".repeat(40)).work().worths();
    assert_eq!(worths.len(), 32);
    for (point, text) in &worths {
        let percent: u8 = text.trim_matches(['*', '%']).parse().unwrap();
        rig.shows(&format!("{point:<3} {percent:>2}%"));
    }
    rig.shows("depth 4").keys("/");
    let mut previewed = std::collections::BTreeSet::new();
    for _ in 0..32 {
        let screen = rig.screen();
        let row = screen.split("▸ ").nth(1).unwrap();
        previewed.insert(row.split(' ').next().unwrap().to_owned());
        rig.shows("Preview:").keys("Down");
    }
    assert_eq!(previewed, worths.into_iter().map(|it| it.0).collect());
}

#[test]
fn it_follows_the_cursor_and_rests_under_another_screen() {
    let mut rig = study(QUIET);
    rig.keys("A").think_on().keys("Left Left Left");
    assert_eq!((rig.searches(), rig.worths().len()), (1, 0));
    assert_eq!(rig.shows("White's chances").keys("?").searches(), 0);
    assert_eq!(rig.keys("Esc").searches(), 1);
    assert_eq!(rig.keys("A").lacks("chances").searches(), 0);
    assert!(matches!(rig.host.jobs.back(), Some((_, Job::Release(_)))));
    assert_eq!(rig.work().app.wake_at(), None);
}

#[test]
fn a_proof_ends_the_search_and_reads_as_one() {
    let mut rig = patient("f8 a1 g8 a19 h8 s1");
    rig.keys("A")
        .work()
        .shows("The best result is proved.")
        .shows("wins in 2");
    assert_eq!(rig.points_worth("*✓2").len(), 2);
    assert_eq!(rig.app.wake_at(), None);
    rig.moves("i8")
        .work()
        .shows("White's chances")
        .shows("loses in 1");
    assert!(!rig.points_worth("*✗1").is_empty());
}

#[test]
fn arrows_space_and_esc_preview_a_line_and_add_it() {
    let mut rig = study(QUIET);
    rig.keys("Space").choose("Analyse").work().keys("Space");
    rig.choose("Lines, solver")
        .choose("Preview the lines")
        .keys("Down");
    let whole = rig.numbered();
    assert!(whole > 1);
    assert_eq!(rig.keys("Left").numbered(), whole - 1);
    rig.keys("Esc").shows("Move 4 of 4");
    assert_eq!(rig.numbered(), 0);
    rig.keys("/ Home Right");
    let previewed = rig.scene().board.clone();
    rig.keys("Space")
        .shows("The 2 moves are in the tree")
        .shows("Move 4 of 4");
    assert_eq!(rig.keys("Right Right").scene().board, previewed);
    rig.keys("u").shows("Move 4 of 4");
}

#[test]
fn a_preview_holds_still_while_the_search_goes_on() {
    let mut rig = study(QUIET);
    let mut replies = rig.keys("A").replies().into_iter();
    rig.send(replies.next().unwrap());
    let previewed = rig.keys("/").scene().board.clone();
    replies.for_each(|reply| rig.send(reply));
    assert_eq!(rig.scene().board, previewed);
    rig.keys("Esc").shows("depth 4");
}

#[test]
fn the_mouse_previews_a_line_and_adds_it() {
    let mut rig = patient("f8 a1 g8 a19 h8 s1");
    assert_eq!(rig.keys("A").work().click("wins in 2").numbered(), 3);
    rig.click("wins in 2")
        .keys("Right Right Right")
        .shows("Black wins");
}

#[test]
fn a_solved_win_is_a_line_and_none_is_a_proof() {
    let mut rig = patient(WON);
    rig.keys("!")
        .choose("Solve by fours")
        .mentions("Looking for Black's win by fours");
    rig.work()
        .mentions("Proved: Black wins in 2, by fours.")
        .shows("▸ d1  wins in 2");
    rig.keys(">")
        .shows("The 3 moves are in the tree")
        .lacks("Black's chances");

    let mut rig = patient("j10 a1");
    rig.keys("!")
        .choose("Solve by threats")
        .wait(3.0)
        .shows("3 s")
        .shows("Esc stop");
    assert_eq!(rig.keys("Esc").searches(), 0);
    rig.work()
        .mentions("No win for Black was found yet")
        .lacks("Proved");
    rig.keys("!").choose("Solve by threats").work();
    rig.mentions("Proved: Black has no win by threats.");
    rig.keys("Esc").lacks("was found yet");

    let mut rig = patient("f8 a1 g8 a19 h8 s1 i8");
    rig.keys("!")
        .choose("Solve in full")
        .work()
        .mentions("Proved: Black wins in 1 move.");
}

#[test]
fn every_defence_is_marked() {
    let mut rig = study(THREE);
    rig.host.analysis_replies = 1;
    rig.keys("w")
        .work()
        .mentions("Black has an open three. Not refuted yet:")
        .shows("· ok● ●(●)ok·");
    assert_eq!(rig.points_worth("ok"), "a4 a5 e8 i8");
    assert_eq!(rig.keys("Down").numbered(), 3, "the threat");
    rig.keys("Down Space")
        .shows("The move is in the tree")
        .shows("not refuted yet");
    assert_eq!(rig.keys("Esc").lacks("White's chances").searches(), 0);
    rig.keys("A w").work().keys("Esc").shows("White's chances");
    patient("j10")
        .keys("w")
        .work()
        .mentions("Black threatens no win");
}

#[test]
fn a_defence_changes_on_screen_when_it_is_refuted_and_stays_refuted() {
    let mut rig = study("h8 h9 j10 g10 i9");
    rig.host.analysis_replies = usize::MAX;
    let mut replies = rig.keys("w").replies().into_iter();
    rig.send(replies.next().unwrap());
    rig.shows("not refuted yet").lacks("holds");
    replies.for_each(|reply| rig.send(reply));
    rig.mentions("Every move is proved to lose.");
    rig.host.analysis_replies = 1;
    rig.keys("Esc w")
        .work()
        .mentions("Every move is proved to lose.");
}

#[test]
fn the_search_for_refutations_goes_on_until_it_is_stopped() {
    let mut rig = study(THREE);
    rig.host.analysis_replies = 1;
    rig.keys("w").think_on().mentions("Not refuted yet");
    assert_eq!(rig.keys("Esc").shows("Stopped.").searches(), 0);
}

/// At each size Esc is offered and ASCII is kept to, and from 80 columns on `text` is shown.
fn assert_fits(rig: &mut Rig, text: &str) {
    for size in [(30, 12), (80, 24), (120, 36)] {
        rig.host.size = size;
        let (screen, ascii) = (rig.screen(), rig.app.shared.look.ascii);
        assert!(
            screen.contains("Esc") && (!ascii || screen.is_ascii()),
            "{screen}"
        );
        assert!(size.0 < 80 || screen.contains(text), "{screen}");
    }
}

#[test]
fn the_threat_is_called_one() {
    study(THREE)
        .keys("w")
        .work()
        .shows("Threat if ignored:")
        .lacks("pass");
}

#[test]
fn every_view_fits_in_every_language() {
    for (language, ascii) in Language::ALL.into_iter().zip([true, false, false]) {
        let mut rig = study(THREE);
        (rig.app.shared.look.language, rig.app.shared.look.ascii) = (language, ascii);
        for keys in [
            "a + + + + +",
            "/",
            "Tab",
            "Esc ! Space",
            "w",
            "Down",
            "Space",
        ] {
            rig.keys(keys).work();
            assert_fits(&mut rig, "Esc");
        }
    }
}

#[test]
fn an_outside_engine_is_asked_for_and_its_absence_told() {
    let mut rig = study(QUIET);
    let ask = |rig: &mut Rig| {
        rig.keys("Tab")
            .choose("Lines, solver")
            .choose("Use an outside engine");
    };
    ask(&mut rig);
    rig.keys("Esc Esc").shows("Black's chances");
    assert_eq!(rig.app.shared.settings.outside_analysis, None);
    ask(&mut rig);
    rig.keys("no/such/brain Enter Esc")
        .work()
        .mentions("The engine was not found: no/such/brain");
    rig.keys("Tab")
        .choose("Lines, solver")
        .choose("Use the built-in");
    assert_eq!(rig.work().worths().len(), 3);
}

/// A study with an engine that does this when it is asked to move.
#[cfg(unix)]
fn advised(answer: &str) -> Rig {
    let mut rig = study(QUIET);
    rig.host.analysis_replies = usize::MAX;
    let script = format!(
        "#!/bin/sh\nwhile read -r line; do case $line in *START*) echo OK;; DONE*) {answer};; esac; done"
    );
    let path: std::path::PathBuf = rig.home.path().join("mock");
    // Written by another process, since a file that any child of ours holds open cannot be run.
    let written = std::process::Command::new("/bin/sh")
        .args(["-c", r#"printf %s "$1" >"$0" && chmod +x "$0""#])
        .args([path.as_os_str(), script.as_ref()])
        .status();
    assert!(written.unwrap().success());
    let settings = &mut rig.app.shared.settings;
    (settings.engine, settings.outside_analysis) = (Some(path), Some(true));
    rig.keys("A").work();
    rig
}

#[cfg(unix)]
#[test]
fn an_outside_score_is_not_shown_as_chances() {
    let mut rig = advised("echo 'MESSAGE Depth 12-20 | Eval 35 | Time 1s | K9 K12'; echo 10,6");
    rig.shows("mock's move for Black")
        .shows("k9  eval 35 k12")
        .shows("depth 12");
    assert!(rig.lacks("%").lacks("chances").worths().is_empty());
    rig.keys(">").keys("Right Right").shows("Variation, move 6");
    advised("echo 10,6").shows("k9").lacks("eval");
}

#[cfg(unix)]
#[test]
fn an_outside_engine_gives_candidates_with_what_the_settings_allow() {
    let lines = r"MESSAGE (1) $threads | 9-20 | K9 K12\nMESSAGE (2) -M4 | 9-11 | M12\n10,6";
    let script = format!(
        r#":;; *thread_num*) threads=$(echo $line | tr -dc 0-9);; YXNBEST*) printf "{lines}\n""#
    );
    let mut rig = advised(&script);
    rig.shows("m12 eval -M4").keys("Esc").choose("Settings");
    rig.select("Engine threads").keys("Right Right Esc");
    assert_eq!(
        rig.again().app.shared.settings.engine_threads,
        2.try_into().ok()
    );
    rig.paste(QUIET)
        .keys("A")
        .work()
        .shows("k9  eval 2 ")
        .shows("m12 eval -M4");
}

#[cfg(unix)]
#[test]
fn an_outside_engine_that_fails_is_told_of_in_plain_text() {
    let mut rig = advised(r"printf 'out of\033[2Jmemory' >&2; exit 1");
    rig.mentions("mock crashed. The last thing it said: out of [2Jmemory");
    advised("echo 9,5").mentions("j10 is already occupied");
    advised("echo 'ERROR no such rule'; exit").mentions("no such rule");
}
