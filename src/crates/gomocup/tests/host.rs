//! The client against small fake engines, which are this executable run with `--fake KIND`.

#[path = "host/analysis.rs"]
mod analysis;

use std::{
    env,
    io::{self, BufRead, BufReader, Write},
    process,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::Duration,
};

use libtest_mimic::{Arguments, Trial};
use wuziqi_gomocup::{Budget, Client, Failure, Launch, Swap2Reply, serve};
use wuziqi_rules::{Act, Foul, Game, IllegalMove, Move, Opening, OpeningRule, Point, RuleSet};

static GO_ON: AtomicBool = AtomicBool::new(false);
const PATIENT: Budget = Budget {
    turn: Duration::from_millis(10),
    clock: None,
    grace: Duration::from_secs(60),
};
const IMPATIENT: Budget = Budget {
    grace: Duration::from_millis(300),
    ..PATIENT
};

fn main() {
    match &env::args().collect::<Vec<_>>()[1..] {
        [flag, kind] if flag == "--fake" && kind == "ours" => {
            serve(BufReader::new(io::stdin()), io::stdout(), 1);
        }
        [flag, kind] if flag == "--fake" => fake_engine(kind),
        [flag, kind] if flag == "--analyst" => analysis::fake_analyst(kind),
        [flag] if flag == "--host" => doomed_host(),
        _ => {
            let tests: [(&str, fn()); _] = [
                ("each_failure_has_its_name", each_failure_has_its_name),
                ("only_new_stones_are_sent", only_new_stones_are_sent),
                ("odd_manners_are_put_up_with", odd_manners_are_put_up_with),
                ("a_complaint_is_no_refusal", a_complaint_is_no_refusal),
                ("the_match_time_holds", the_match_time_holds),
                ("a_dead_engine_is_quoted", a_dead_engine_is_quoted),
                #[cfg(unix)]
                ("a_child_hides_no_death", a_child_hides_no_death),
                ("our_brain_knows_its_colour", our_brain_knows_its_colour),
                ("a_search_can_be_stopped", a_search_can_be_stopped),
                ("swap2_has_three_cases", swap2_has_three_cases),
                (
                    "the_engine_takes_the_steps_that_it_can",
                    the_engine_takes_the_steps_that_it_can,
                ),
                #[cfg(any(target_os = "linux", windows))]
                ("no_engine_outlives_its_host", no_engine_outlives_its_host),
            ];
            let trial = |(name, test): (&str, fn())| {
                Trial::test(name, move || {
                    test();
                    Ok(())
                })
            };
            let trials = tests.into_iter().chain(analysis::TESTS).map(trial);
            // They mostly wait, so more of them can run at once than there are cores.
            let mut arguments = Arguments::from_args();
            arguments.test_threads.get_or_insert(8);
            libtest_mimic::run(&arguments, trials.collect()).exit();
        }
    }
}

/// `kind` is a way to misbehave, or else the text with which to answer every move.
fn fake_engine(kind: &str) {
    let mut heard = Vec::new();
    for line in io::stdin().lock().lines().map_while(Result::ok) {
        let word = line.split(' ').next().unwrap_or_default();
        if word != "INFO" || kind == "clock" && !line.contains("timeout_turn") {
            heard.push(line.clone());
        }
        match (word, kind) {
            ("START", "small") => return println!("ERROR only \x1b[2J15x15"),
            ("START", "picky") => println!("ERROR only 20x20"),
            ("START", "broken") => return eprintln!("no weights"),
            ("START", "slow") => complain_and_say("OK"),
            ("ABOUT", _) => println!("name=\"fake\""),
            ("START" | "RESTART", _) => println!("OK"),
            ("SWAP2BOARD", "old") => println!("UNKNOWN"),
            ("PLAY", _) => println!("{}", &line[5..]),
            ("BEGIN" | "TURN" | "DONE", _) => fake_move(kind, &heard),
            _ => {}
        }
    }
    if kind == "immortal" {
        thread::sleep(Duration::from_secs(100));
    }
}

fn complain_and_say(answer: &str) {
    println!("ERROR no config\nUnknown option");
    thread::sleep(Duration::from_secs(3));
    println!("{answer}");
}

fn fake_move(kind: &str, heard: &[String]) {
    let flood = |bytes: &[u8]| while io::stdout().write_all(bytes).is_ok() {};
    match kind {
        "crash" => process::exit(3),
        "unable" => {
            println!("ERROR no renju");
            process::exit(1);
        }
        "slow" => complain_and_say("7,7"),
        "clock" => {
            let (_, told) = heard.split_at(2);
            if told.iter().any(|line| line == "TURN 1,14") {
                eprintln!("{}", told.join(";").replace("INFO ", ""));
                process::exit(1);
            }
            println!("{},0", told.len());
        }
        "noisy" => {
            let noise = ["more\n".repeat(100_000), "x".repeat(3 << 20)].concat();
            eprint!("{noise}\nout of\x1b\u{9b}memory{}\r\n\n", "!".repeat(5000));
            if heard.len() > 2 {
                process::exit(1);
            }
            println!("7,7");
        }
        "hang" | "old" => {}
        "flood" => flood(b"MESSAGE more\n"),
        "endless-line" => flood(&[b'x'; 4096]),
        "immortal" => println!("MESSAGE depth {}\n0,0", process::id()),
        "strict" => match heard.join(" ").strip_prefix("START 15 BEGIN") {
            Some("") => println!("7,7"),
            Some(" TURN 0,14") => println!("8,7"),
            Some(" TURN 0,14 RESTART BOARD 7,7,1 1,0,2 DONE") => println!("9,7"),
            _ => process::exit(1),
        },
        text => println!("{text}"),
    }
}

fn fake(kind: &str) -> Client {
    run_self("--fake", kind)
}

fn run_self(flag: &str, kind: &str) -> Client {
    Client::new(Launch {
        arguments: vec![flag.into(), kind.into()],
        start_timeout: Duration::from_secs(600),
        ..Launch::new(env::current_exe().unwrap())
    })
}

fn point(text: &str) -> Point {
    text.parse().unwrap()
}

fn renju(moves: &str) -> Game {
    let mut game = Game::new(RuleSet::RENJU);
    for text in moves.split_whitespace() {
        game.play(point(text)).unwrap();
    }
    game
}

fn ask(client: &mut Client, moves: &str, budget: &Budget) -> Result<Move, Failure> {
    Ok(client.choose_move(&renju(moves), budget, &GO_ON)?.played)
}

fn each_failure_has_its_name() {
    let forbidden = IllegalMove::Forbidden(point("h8"), Foul::DoubleThree);
    for (kind, failure) in [
        ("small", Failure::Refused("only  [2J15x15".into())),
        ("picky", Failure::Refused("only 20x20".into())),
        ("unable", Failure::Refused("no renju".into())),
        ("crash", Failure::Crashed),
        ("hang", Failure::Hung),
        ("flood", Failure::Flooded),
        ("endless-line", Failure::Flooded),
        ("15,3", Failure::NotAMove("15,3".into())),
        ("1,1 2,2", Failure::NotAMove("1,1,2,2".into())),
        ("0,14", Failure::Illegal(IllegalMove::Occupied(point("a1")))),
        ("7,7", Failure::Illegal(forbidden)),
    ] {
        let budget = if kind == "hang" { IMPATIENT } else { PATIENT };
        let answer = ask(&mut fake(kind), "f8 a1 g8 a3 h9 a5 h10 a7", &budget);
        assert_eq!(answer, Err(failure), "{kind}");
    }
    let run = |path: &str| ask(&mut Client::new(Launch::new(path)), "", &PATIENT);
    assert_eq!(run("no/such/pbrain"), Err(Failure::Missing));
    assert!(matches!(run("Cargo.toml"), Err(Failure::CannotStart(_))));
}

fn only_new_stones_are_sent() {
    let mut client = fake("strict");
    for (moves, answer) in [("", "h8"), ("h8 a1", "i8"), ("h8 b15", "j8")] {
        assert_eq!(ask(&mut client, moves, &PATIENT), Ok(point(answer).into()));
    }
    assert_eq!(ask(&mut client, "a1", &PATIENT), Err(Failure::Crashed));
    assert_eq!(ask(&mut client, "", &PATIENT), Ok(point("h8").into()));
}

fn odd_manners_are_put_up_with() {
    for kind in [
        "hello\rERROR stray\r\n\n42\nDEBUG 1,1\n 7, 7 ",
        "SUGGEST 7,7",
        "4 12\n4\t12\n4,12,1\n1,2,3,4\n,4,12\n4,12,\n4,12 5\n4,12 nodes\n7,7",
        "swap file is full\nSWAP\nsuggest more memory\nSUGGEST 4 12\n7,7",
    ] {
        assert_eq!(ask(&mut fake(kind), "a1", &PATIENT), Ok(point("h8").into()));
    }
}

fn a_complaint_is_no_refusal() {
    assert_eq!(ask(&mut fake("slow"), "", &PATIENT), Ok(point("h8").into()));
}

/// What the engine hears in three moves with these seconds left, which it tells as it dies.
fn told(match_seconds: Option<u64>, seconds_left: [Option<u64>; 3]) -> String {
    let (mut client, mut game) = (fake("clock"), renju(""));
    client.set_match_time(match_seconds.map(Duration::from_secs));
    for (left, own) in seconds_left.into_iter().zip(["a1", "b1", "c1"]) {
        let clock = left.map(Duration::from_secs);
        if let Ok(reply) = client.choose_move(&game, &Budget { clock, ..PATIENT }, &GO_ON) {
            game.play(reply.played).unwrap();
            game.play(point(own)).unwrap();
        }
    }
    client.last_words().unwrap()
}

fn the_match_time_holds() {
    let expected = |whole: u32, [first, second, third]: [i32; 3]| {
        format!(
            "timeout_match {whole};time_left {first};BEGIN;\
             time_left {second};TURN 0,14;time_left {third};TURN 1,14"
        )
    };
    let (seconds, left) = ([50, 52, 40].map(Some), [50_000, 52_000, 40_000]);
    assert_eq!(told(Some(60), seconds), expected(60_000, left));
    assert_eq!(told(None, seconds), expected(50_000, left));
    assert_eq!(told(None, [None; 3]), expected(0, [i32::MAX; 3]));
}

fn a_dead_engine_is_quoted() {
    let mut client = fake("noisy");
    assert_eq!(ask(&mut client, "", &PATIENT), Ok(point("h8").into()));
    assert_eq!(client.last_words(), None);
    assert_eq!(ask(&mut client, "h8 a1", &PATIENT), Err(Failure::Crashed));
    assert_eq!(
        client.last_words(),
        Some(format!("{:!<200}", "out of  memory"))
    );
    client.prepare(RuleSet::RENJU, &GO_ON).unwrap();
    assert_eq!(client.last_words(), None);

    for (kind, words) in [("broken", Some("no weights")), ("crash", None)] {
        let mut client = fake(kind);
        assert_eq!(ask(&mut client, "", &PATIENT), Err(Failure::Crashed));
        assert_eq!(client.last_words().as_deref(), words);
    }
}

#[cfg(unix)]
fn a_child_hides_no_death() {
    let script = "sleep 100 & echo OK; printf 'no line end' >&2";
    let mut client = Client::new(Launch {
        arguments: vec!["-c".into(), script.into()],
        ..Launch::new("/bin/sh")
    });
    let budget = Budget::per_move(Duration::ZERO);
    assert_eq!(ask(&mut client, "", &budget), Err(Failure::Crashed));
    assert_eq!(client.last_words().as_deref(), Some("no line end"));
}

/// After Black's opening pass, White's six in a row wins.
fn our_brain_knows_its_colour() {
    let mut game = renju("");
    game.play(Move::Pass).unwrap();
    for text in "a8 a1 b8 c1 c8 e1 e8 g1 f8 i1".split(' ') {
        game.play(point(text)).unwrap();
    }
    let reply = fake("ours").choose_move(&game, &PATIENT, &GO_ON).unwrap();
    assert_eq!(reply.played, point("d8").into());
}

fn a_search_can_be_stopped() {
    let (mut client, stop) = (fake("hang"), AtomicBool::new(false));
    client.prepare(RuleSet::RENJU, &stop).unwrap();
    thread::scope(|scope| {
        let search = scope.spawn(|| client.choose_move(&renju(""), &PATIENT, &stop));
        stop.store(true, Ordering::Relaxed);
        assert_eq!(search.join().unwrap(), Err(Failure::Stopped));
    });
}

fn swap2_has_three_cases() {
    let place = |texts: &[&str]| Ok(Swap2Reply::Place(texts.iter().map(|t| point(t)).collect()));
    for (moves, kind, expected) in [
        ("", "7,7 8,7 9,9", place(&["h8", "i8", "j6"])),
        ("", "SWAP", Err(Failure::NotAMove("SWAP".into()))),
        (
            "a1 b2 c3",
            "swap space low\n4 12\n7,7 8,7",
            place(&["h8", "i8"]),
        ),
        ("a1 b2 c3", "SWAP", Ok(Swap2Reply::TakeBlack)),
        ("a1 b2 c3", "7,7 8,7", place(&["h8", "i8"])),
        (
            "a1 b2 c3 d4 e5",
            "7,7",
            Ok(Swap2Reply::TakeWhite(point("h8"))),
        ),
        (
            "a1 b2 c3 d4 e5",
            "7,7 8,7",
            Err(Failure::NotAMove("7,7,8,7".into())),
        ),
        ("", "old", Ok(Swap2Reply::NotSupported)),
        ("", "hang", Ok(Swap2Reply::NotSupported)),
    ] {
        let budget = if kind == "hang" { IMPATIENT } else { PATIENT };
        assert_eq!(
            fake(kind).swap2(&renju(moves), &budget, &GO_ON),
            expected,
            "{kind}"
        );
    }
}

fn the_engine_takes_the_steps_that_it_can() {
    let acts = |words: &'static str| words.split(',').filter_map(Act::from_words);
    for (rule, before, kind, expected) in [
        ("swap", "", "7,7 8,7 9,9", Some("h8,i8,j6")),
        ("swap", "a1,b2,c3", "7,7", Some("choose white,h8")),
        ("swap", "a1,b2,c3", "7,7 8,7", None),
        ("swap2", "a1,b2,c3", "7,7 8,7", Some("choose two,h8,i8")),
        ("pro", "h8", "8,7", Some("i8")),
        ("rif", "h8,h9,h10,choose black", "8,7", Some("i8")),
        // Were it asked any of these, it would fail.
        ("swap2", "a1", "99,99", None),
        ("first-move-swap", "", "99,99", None),
        ("first-move-swap", "h2", "99,99", None),
        ("pro", "h8,h9", "99,99", None),
        ("rif", "", "99,99", None),
        ("rif", "h8,h9,h10", "99,99", None),
        ("rif", "h8,h9,h10,choose black,i9", "99,99", None),
        ("yamaguchi", "h8,h9,h10", "99,99", None),
        ("soosyrv-8", "h8,h9,h10,choose black", "99,99", None),
    ] {
        let mut opening = Opening::new(OpeningRule::from_name(rule).unwrap());
        let mut game = renju("");
        for act in acts(before) {
            opening.apply(act, game.board()).unwrap();
            if let Act::Move(made) = act {
                game.play(made).unwrap();
            }
        }
        let turn = fake(kind).opening_turn(&opening, &game, &PATIENT, &GO_ON);
        let expected = expected.map(|words| acts(words).collect());
        assert_eq!(turn, Ok(expected), "{rule} {before}");
    }
}

/// Starts an engine that ignores both `END` and the end of its input.
fn immortal() -> (Client, u32) {
    let mut client = fake("immortal");
    let reply = client.choose_move(&renju(""), &PATIENT, &GO_ON).unwrap();
    (client, reply.effort.depth.unwrap())
}

fn doomed_host() {
    let (_client, id) = immortal();
    println!("{id}");
    thread::sleep(Duration::from_secs(100));
}

#[cfg(target_os = "linux")]
fn runs(id: u32) -> bool {
    std::fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|stat| !stat.contains(") Z"))
}

#[cfg(windows)]
fn runs(id: u32) -> bool {
    let list = process::Command::new("tasklist")
        .args(["/fo", "csv"])
        .output()
        .unwrap();
    String::from_utf8_lossy(&list.stdout).contains(&format!(".exe\",\"{id}\""))
}

#[cfg(any(target_os = "linux", windows))]
fn no_engine_outlives_its_host() {
    let (client, id) = immortal();
    assert!(runs(id));
    drop(client);
    assert!(!runs(id));

    let mut host = process::Command::new(env::current_exe().unwrap());
    let mut host = host
        .arg("--host")
        .stdout(process::Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(host.stdout.take().unwrap()).lines();
    let id = lines.next().unwrap().unwrap().parse().unwrap();
    assert!(runs(id));
    host.kill().unwrap();
    host.wait().unwrap();
    let ended = (0..3000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        !runs(id)
    });
    assert!(ended);
}
