//! Analysis by fake engines, which are this executable run with `--analyst KIND`, and by our own.

use std::{
    io::{self, BufRead},
    num::NonZeroU32,
    process,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::Duration,
};

use wuziqi_gomocup::{Allowance, Client, Evaluation, Failure, Insight};
use wuziqi_rules::{IllegalMove, Move};

use super::{GO_ON, fake, point, renju, run_self};

pub const TESTS: [(&str, fn()); 8] = [
    ("a_mute_gets_ever_longer", a_mute_gets_ever_longer),
    (
        "a_talker_gets_one_long_search",
        a_talker_gets_one_long_search,
    ),
    ("a_stop_keeps_the_process", a_stop_keeps_the_process),
    ("analysis_fails_by_name", analysis_fails_by_name),
    ("our_brain_is_understood", our_brain_is_understood),
    ("our_brain_gives_several", our_brain_gives_several),
    ("one_line_will_do", one_line_will_do),
    ("an_allowance_is_told", an_allowance_is_told),
];

/// The mute tells its time as its depth. The talker does too, with its process as its score, and
/// names rows from the top. It ends a long search only when it is told to. The others answer only
/// `BOARD`, and tell their threads and table as their score.
pub fn fake_analyst(kind: &str) {
    let (mut time, mut resources, mut has_board) = (0, 0, false);
    for line in io::stdin().lock().lines().map_while(Result::ok) {
        let words: Vec<_> = line.split(' ').collect();
        match (&words[..], kind) {
            (["START", _] | ["RESTART"], _) => println!("OK"),
            (["INFO", "timeout_turn", told], _) => time = told.parse().unwrap(),
            (["INFO", "thread_num" | "hash_size", told], _) => {
                resources += told.parse::<u32>().unwrap()
            }
            (["BOARD"], _) => has_board = true,
            (["YXBOARD"], "frank") => println!("UNKNOWN command"),
            (["YXBOARD"], "frail") => return,
            (["DONE"], "frank" | "frail" | "deaf") if has_board => {
                println!("MESSAGE depth {time} score {resources}\n4,9");
            }
            (["DONE"], "frank" | "deaf") => {}
            (["DONE"], "mute") => println!("MESSAGE depth {time}\n4,9"),
            (["DONE"], _) => {
                println!("MESSAGE Depth 1-2 | Eval 7 | Time 0ms | A1 B1");
                thread::sleep(Duration::from_millis(200));
                let id = process::id() % 1_000_000;
                println!("MESSAGE Depth {time}-9 | Eval {id} | Time 1s | E10 F7");
                if time < 3_600_000 {
                    println!("4,9");
                }
            }
            (["YXSTOP"], _) => println!("4,9"),
            _ => {}
        }
    }
}

fn line(insight: &Insight) -> String {
    let names: Vec<_> = insight.line.iter().map(Move::to_string).collect();
    names.join(" ")
}

/// The first insight that is `enough`, at which the analysis is stopped.
fn until(client: &mut Client, moves: &str, enough: impl Fn(&Insight) -> bool) -> Insight {
    let (stop, mut found) = (AtomicBool::new(false), None);
    let ended = client.analyse(&renju(moves), 1, &stop, &mut |insight| {
        if enough(insight) && !stop.swap(true, Ordering::Relaxed) {
            found = Some(insight.clone());
        }
    });
    assert_eq!(ended, Err(Failure::Stopped));
    found.unwrap()
}

fn is_long(insight: &Insight) -> bool {
    insight.effort.depth > Some(3_600_000)
}

fn a_mute_gets_ever_longer() {
    let mut times = Vec::new();
    let tell = &mut |insight: &Insight| times.extend(insight.effort.depth);
    let last = run_self("--analyst", "mute")
        .analyse(&renju("c4 d4"), 1, &GO_ON, tell)
        .unwrap();
    times.dedup();
    assert_eq!(times[..3], [500, 1000, 2000]);
    assert_eq!((line(&last).as_str(), last.evaluation), ("e6", None));
}

fn a_talker_gets_one_long_search() {
    let mut client = run_self("--analyst", "talker");
    let insight = until(&mut client, "c4 d4", |insight| {
        // Neither a line that may be misread, nor the start of a second search.
        assert!(
            ["", "e6 f9"].contains(&line(insight).as_str()),
            "{insight:?}"
        );
        is_long(insight)
    });
    assert_eq!(line(&insight), "e6 f9");
}

fn a_stop_keeps_the_process() {
    let mut client = run_self("--analyst", "talker");
    let processes = ["c4 d4", "c4 d5"].map(|moves| until(&mut client, moves, is_long).evaluation);
    assert!(processes[0].is_some() && processes[0] == processes[1]);
}

fn analysis_fails_by_name() {
    for (kind, failure) in [
        ("picky", Failure::Refused("only 20x20".into())),
        ("unable", Failure::Refused("no renju".into())),
        ("crash", Failure::Crashed),
        ("hang", Failure::Hung),
        ("words, and no move", Failure::Hung),
        ("endless-line", Failure::Flooded),
        ("15,3", Failure::NotAMove("15,3".into())),
        ("0,14", Failure::Illegal(IllegalMove::Occupied(point("a1")))),
    ] {
        let ended = fake(kind).analyse(&renju("a1"), 1, &GO_ON, &mut |_| {});
        assert_eq!(ended, Err(failure), "{kind}");
    }
}

fn our_brain_is_understood() {
    let mut client = fake("ours");
    let open = until(&mut client, "f5 g6 g4", |insight| insight.line.len() > 2);
    assert!(matches!(open.evaluation, Some(Evaluation::Lead(_))));
    assert!(open.effort.depth.is_some() && open.effort.nodes_per_second.is_some());
    let won = client
        .analyse(&renju("f5 a1 g5 a3 h5 a15"), 1, &GO_ON, &mut |_| {})
        .unwrap();
    assert_eq!(
        (won.evaluation, won.line.len()),
        (Some(Evaluation::Win(3)), 3)
    );
}

fn for_a_second(client: &mut Client, allowance: Allowance, candidates: usize) -> Insight {
    let time = allowance.time.or(Some(Duration::from_secs(1)));
    client.allow(Allowance { time, ..allowance });
    let ended = client.analyse(&renju("c4 d4 f5"), candidates, &GO_ON, &mut |_| {});
    ended.unwrap()
}

fn our_brain_gives_several() {
    let mut client = fake("ours");
    for candidates in [4, 1] {
        let insight = for_a_second(&mut client, Allowance::default(), candidates);
        let others = insight.runners_up.iter().map(|it| it.line[0]);
        let mut firsts: Vec<_> = others
            .chain([insight.line[0]])
            .map(|it| it.point().unwrap())
            .collect();
        // Read in another notation, they would be in the far corner.
        assert!(
            firsts.iter().all(|it| it.column() < 9 && it.row() < 9),
            "{insight:?}"
        );
        firsts.sort();
        firsts.dedup();
        assert_eq!(firsts.len(), candidates, "{insight:?}");
    }
}

fn one_line_will_do() {
    for kind in ["frank", "frail", "deaf"] {
        let insight = for_a_second(&mut run_self("--analyst", kind), Allowance::default(), 5);
        assert_eq!(
            (line(&insight).as_str(), insight.runners_up.len()),
            ("e6", 0),
            "{kind}"
        );
    }
}

fn an_allowance_is_told() {
    let mut client = run_self("--analyst", "frank");
    let untold = for_a_second(&mut client, Allowance::default(), 1);
    assert_eq!(untold.evaluation, Some(Evaluation::Lead(0.0)));
    let allowance = Allowance {
        threads: NonZeroU32::new(3),
        table_megabytes: NonZeroU32::new(2),
        time: Some(Duration::from_secs(3)),
    };
    let told = for_a_second(&mut client, allowance, 1);
    assert_eq!(told.evaluation, Some(Evaluation::Lead(3.0 + 2048.0)));
    assert_eq!(told.effort.depth, Some(2500), "what the first search left");
}
