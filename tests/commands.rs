//! The commands that print, run as a user runs them.

#[path = "commands/positions.rs"]
mod positions;

use std::fs;
use std::path::Path;

use assert_cmd::{Command, cargo::cargo_bin_cmd};
use serde_json::{Value, json};
use wuziqi_records::{ReadOptions, read};
use wuziqi_rules::Rule;

/// Black has an open three at move 7, plays elsewhere, and loses.
const CARELESS: &str = "h8 c3 i8 d3 j8 e3 o15 f3 b3 g3";

struct Run {
    status: i32,
    out: String,
    err: String,
}

fn run_with(command: Command, input: &str) -> Run {
    run_in(tempfile::tempdir().unwrap().path(), command, input)
}

fn run_in(home: &Path, mut command: Command, input: &str) -> Run {
    command
        .env("WUZIQI_HOME", home)
        .env("LC_ALL", "C")
        .env_remove("LANGUAGE");
    let output = command.write_stdin(input).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    let status = output.status.code().unwrap();
    Run { status, out, err }
}

fn wuziqi(arguments: &str) -> Command {
    let mut command = cargo_bin_cmd!("wuziqi");
    command.args(arguments.split(' '));
    command
}

fn run(arguments: &str, input: &str) -> Run {
    run_with(wuziqi(arguments), input)
}

fn ask(arguments: &str, input: &str) -> Value {
    let Run { status, out, err } = run(&format!("{arguments} --json"), input);
    assert_eq!(status, 0, "{err}");
    serde_json::from_str(&out).unwrap()
}

#[test]
fn show_prints_the_board_and_notes_what_it_assumed() {
    let Run { out, err, .. } = run("show - --size 5 --ascii", "c3 d4");
    let board =
        " 5 . . . . .\n 4 . . .(O).\n 3 . . X . .\n 2 . . . . .\n 1 . . . . .\n   a b c d e";
    assert_eq!(
        out,
        format!("5x5, freestyle, moves: 2\n\n{board}\n\nBlack to move\n")
    );
    assert_eq!(
        err,
        "wuziqi: standard input: no rule is given: assumed freestyle\n"
    );
    assert!(
        run("show - --size 3", "a1 a2 b2 a3 c3")
            .out
            .ends_with("X wins\n")
    );
}

#[test]
fn json_is_the_same_in_every_language_and_text_is_not() {
    let renju = "f8 pass g8 a1 h9 a3 h10";
    let shown = ask("show - --rule renju", renju);
    assert_eq!(
        (&shown["size"], &shown["rule"]),
        (&json!(15), &json!("renju"))
    );
    assert_eq!(
        (&shown["moves"][1], &shown["to_move"]),
        (&json!("pass"), &json!("white"))
    );
    assert_eq!(
        (&shown["winner"], &shown["forbidden"]),
        (&Value::Null, &json!(["h8"]))
    );
    for (language, turn) in [("zh-CN", "轮到白方"), ("zh-TW", "輪到白方")] {
        let arguments = format!("show - --rule renju --lang {language}");
        assert_eq!(ask(&arguments, renju), shown);
        assert!(run(&arguments, renju).out.contains(turn));
    }
}

#[test]
fn a_bad_file_gets_one_line_and_bad_usage_its_own_status() {
    let Run { status, out, err } = run("show -", "h8\ni9 jj10");
    assert_eq!((status, out.as_str()), (1, ""));
    assert_eq!(
        err,
        "wuziqi: standard input: line 2, column 4: \"jj10\" is not a move\n"
    );
    assert!(
        run("solve no-such-file", "")
            .err
            .contains("no-such-file: cannot read it")
    );
    assert_eq!(run("show - --game 2", "h8").status, 1);
    for usage in [
        "show - --game 0",
        "show - --size 23",
        "show - --rule caro",
        "convert -",
        "solve - --time 0",
        "solve - --time nan",
        "review - --time 1e99",
        "solve - --threads 0",
        "bench --depth 0",
    ] {
        assert_eq!(run(usage, "h8").status, 2, "{usage}");
    }
}

#[test]
fn text_from_a_file_brings_no_control_codes() {
    let Run { out, err, .. } = run("show -", "(;PB[a\u{1b}[2Jb]RU[\u{9b}31m\u{7}];B[hh])");
    assert!(out.contains("Black: a[2Jb") && err.contains("31m"));
    assert!(!(out + &err).contains(|c: char| c.is_control() && c != '\n'));
}

#[test]
fn convert_keeps_every_game_of_an_sgf_and_says_what_other_formats_lose() {
    let two = "(;SZ[15]RU[Renju]XY[kept];B[hh]C[note](;W[ig])(;W[gg]))(;B[aa])";
    let sgf = run("convert - --to sgf", two).out;
    assert!(
        ["XY[kept]", "C[note]", "W[gg]", "B[aa]"]
            .iter()
            .all(|part| sgf.contains(part))
    );
    let Run { out, err, .. } = run("convert - --to moves", two);
    assert_eq!(out, "h8 i9\n");
    assert!(
        ["first of 2", "variations", "comments", "--rule"]
            .iter()
            .all(|part| err.contains(part))
    );
    let psq = run("convert - --to psq --game 2", two).out;
    assert_eq!(ask("show -", &psq)["moves"], json!(["a15"]));
}

#[test]
fn convert_states_the_result_of_a_five_and_passes_on_no_path() {
    assert!(run("convert - --to sgf", CARELESS).out.contains("RE[W+]"));
    let study =
        "(;WZAT[0]WZFROM[sgf - 1 2 /home/ann/a.sgf]WZFIRST[engine /home/ann/pbrain-x];B[hh])";
    for command in ["convert - --to sgf", "review - --sgf --time 0.01"] {
        let Run { out, .. } = run(command, study);
        assert!(
            out.contains("engine pbrain-x") && !out.contains("ann"),
            "{out}"
        );
    }
}

#[test]
fn a_failed_conversion_leaves_the_output_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let convert = |to: &str, input| {
        let mut command = wuziqi(&format!("convert - --to psq -o {to}"));
        command.current_dir(&folder);
        run_with(command, input).status
    };
    assert_eq!(convert("game.psq", "h8"), 0);
    assert_eq!(
        [
            convert("game.psq", "h8 pass"),
            convert("none/game.psq", "a1"),
            convert(".", "a1")
        ],
        [1; 3]
    );
    assert!(
        fs::read_to_string(folder.path().join("game.psq"))
            .unwrap()
            .contains("8,8,0")
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn solve_tells_its_five_verdicts_apart() {
    for (arguments, moves, verdict, length) in [
        ("solve -", "h8 c3 i8 d3 j8 e3", "win", 3),
        ("solve -", "h8 c3 i8 d3 j8 e3 k8", "loss", 2),
        ("solve - --size 3", "b2", "draw", 0),
        (
            "solve - --only fours",
            "f8 a1 g8 o1 h9 a15 h10 o15",
            "none",
            0,
        ),
        (
            "solve - --only threats",
            "f8 a1 g8 o1 h9 a15 h10 o15",
            "win",
            5,
        ),
        ("solve - --time 0.01 --threads 1", "a1", "unknown", 0),
    ] {
        let answer = ask(arguments, moves);
        assert_eq!(answer["verdict"], verdict, "{arguments}");
        assert_eq!(
            answer["line"].as_array().unwrap().len(),
            length,
            "{arguments}"
        );
    }
    assert!(
        run("solve -", "h8 c3 i8 d3 j8 e3")
            .out
            .starts_with("Black to move wins in 2: ")
    );
}

#[test]
fn review_names_the_losing_move_in_each_form() {
    let answer = ask("review - --time 0.2", CARELESS);
    assert_eq!(
        (
            &answer["losing_move"],
            answer["moves"].as_array().unwrap().len()
        ),
        (&json!(7), 10)
    );
    let losing = &answer["moves"][6];
    assert_eq!(
        (&losing["number"], &losing["point"]),
        (&json!(7), &json!("o15"))
    );
    assert_eq!(
        (&losing["verdict"], &losing["win_chance"]),
        (&json!("blunder"), &json!(0.0))
    );
    assert!(losing["best"] == "g8" || losing["best"] == "k8");

    let text = run("review - --time 0.2 --ascii", CARELESS).out;
    let findings = "Move 7, Black o15\n  This is the losing move.\n  It misses a forced win in 2.\n  Proved: White wins in 2 moves.";
    assert!(text.is_ascii() && text.contains(findings), "{text}");

    let sgf = run("review - --time 0.2 --sgf", CARELESS).out;
    assert!(sgf.contains("This is the losing move.") && sgf.contains("BM[2]"));
    assert_eq!(
        ask("show -", &sgf)["moves"],
        ask("show -", CARELESS)["moves"]
    );
}

#[test]
fn review_opens_with_the_lessons() {
    let game = "i10 a1 j10 s1 k10 a19 l10 h10 m10";
    let lesson = &ask("review - --time 0.05", game)["lessons"][0];
    let fields = ["number", "side", "kind", "stones", "prospect"].map(|name| &lesson[name]);
    let expected = json!([6, "white", "unblocked-three", ["i10", "j10", "k10"], "lost"]);
    assert_eq!(json!(fields), expected);
    assert!(["h10", "l10"].contains(&lesson["better"][0].as_str().unwrap()));
    assert_eq!(
        ask("review - --time 0.05 --side black", game)["lessons"],
        json!([])
    );

    let sentence = "Black had three in a row here, open at both ends. Block it at once: ";
    let text = run("review - --time 0.05", game).out;
    let start = format!("Lessons\n\nMove 6, White a19\n  {sentence}");
    assert!(
        text.starts_with(&start)
            && text.contains("already too late")
            && text.contains("in a lost game"),
        "{text}"
    );
    let sgf = run("review - --time 0.05 --sgf", game).out;
    let (root, _) = sgf.split_once(";B[").unwrap();
    assert!(
        root.contains(sentence) && root.contains("WZREVIEW[1 "),
        "{sgf}"
    );
    assert_eq!(run("review - --time 0.05 --sgf", &sgf).out.len(), sgf.len());
}

#[test]
fn review_leaves_out_a_swap2_offer_and_teaches_the_person() {
    let game = "(;GM[4]SZ[15]RU[Standard]WZV[1]WZFIRST[human]WZSECOND[level 6]WZSEED[1]WZSWAP[white]\
        ;B[hh];W[jf];B[lk];W[if];B[aa];W[hf];B[oa])";
    let answer = ask("review - --time 0.1", game);
    assert_eq!(answer["moves"][0]["number"], 4);
    assert_eq!(
        (
            &answer["lessons"][0]["number"],
            &answer["lessons"][0]["side"]
        ),
        (&json!(7), &json!("black"))
    );
}

#[test]
fn review_stops_where_the_game_did() {
    let answer = ask("review - --time 0.2", &format!("{CARELESS} a9 a10"));
    assert_eq!(
        (
            &answer["losing_move"],
            answer["moves"].as_array().unwrap().len()
        ),
        (&json!(7), 10)
    );
}

#[test]
fn bench_counts_the_same_nodes_without_vector_instructions() {
    let nodes = |arguments| ask(arguments, "")["nodes"].as_u64().unwrap();
    assert_eq!(
        nodes("bench --depth 6"),
        nodes("bench --depth 6 --portable")
    );
    assert!(nodes("bench --depth 6") > nodes("bench --depth 3"));
}

#[test]
fn the_doctor_names_the_folders_and_a_broken_file_and_quotes_no_control_code() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("settings.toml"), "theme = [").unwrap();
    let printed = |arguments| {
        let mut command = wuziqi(arguments);
        command
            .env("WUZIQI_HOME", home.path())
            .env("TERM", "odd\x1b[2J");
        let done = command.assert().success().stderr("");
        String::from_utf8(done.get_output().stdout.clone()).unwrap()
    };
    let report: Value = serde_json::from_str(&printed("doctor --json")).unwrap();
    assert_eq!(report["version"], env!("CARGO_PKG_VERSION"));
    assert_eq!(report["games_folder"], json!(home.path()));
    assert_eq!(report["pictures"], "unknown");
    assert!(report["troubles"][0].to_string().contains("settings.toml"));
    for arguments in [
        "doctor --lang en",
        "doctor --lang zh-CN",
        "doctor --lang zh-TW",
    ] {
        let text = printed(arguments);
        assert!(text.contains("TERM=odd[2J") && text.contains("settings.toml"));
        assert!(text.contains(report["vector_path"].as_str().unwrap()));
    }
}

#[test]
fn completions_and_the_man_page_know_the_options_of_each_command() {
    for arguments in [
        "completions bash",
        "completions zsh",
        "completions fish",
        "man",
    ] {
        let text = run(arguments, "").out;
        assert!(
            ["swap2", "threads", "portable"]
                .iter()
                .all(|option| text.contains(option)),
            "{arguments}"
        );
    }
}

#[test]
fn the_brain_ignores_arguments_meant_for_other_engines() {
    let answer = |arguments: &str| {
        let mut brain = cargo_bin_cmd!("pbrain-wuziqi");
        brain.args(arguments.split(' '));
        run_with(brain, "START 15\n").out
    };
    for arguments in ["--force-utf8", "-hash 64", "gomocup --config=a -h", "--"] {
        assert_eq!(answer(arguments), "OK\n", "{arguments}");
    }
    assert!(answer("--version").starts_with("pbrain-wuziqi "));
    assert!(answer("--help").contains("Usage"));
}

#[test]
fn the_brain_speaks_the_protocol() {
    let commands = "START 20\r\nINFO timeout_turn 0\r\nBOARD\r\n0,0,1\r\n1,0,1\r\n2,0,1\r\n3,0,1\r\nDONE\r\nABOUT\r\n";
    let Run { status, out, .. } = run_with(cargo_bin_cmd!("pbrain-wuziqi"), commands);
    let answers: Vec<_> = out
        .lines()
        .filter(|line| !line.starts_with("MESSAGE"))
        .collect();
    assert_eq!((status, &answers[..2]), (0, &["OK", "4,0"][..]));
    assert!(answers[2].starts_with("name=\"wuziqi\""));
}

#[test]
fn host_and_join_say_what_is_wrong_before_they_take_the_terminal() {
    for (arguments, status, words) in [
        ("join wzq1cutshortinvitation", 2, "mistyped or cut short"),
        ("join hello there", 2, "not an invitation"),
        ("host tictactoe --opening pro", 2, "for gomoku only"),
        (
            "host gomoku --opening rif --size 14",
            2,
            "an odd size of at least 9",
        ),
        ("host gomoku --opening pro --size 5", 2, "at least 7, not 5"),
        ("host gomoku --opening sakata", 2, "taraguchi-10"),
        (
            "host gomoku --opening pro --swap2",
            2,
            "cannot be used with",
        ),
        ("host tictactoe --swap2", 2, "for gomoku only"),
        (
            "host gomoku --invite-file nowhere/invitation",
            1,
            "nowhere/invitation",
        ),
        ("host gomoku", 1, "needs a terminal"),
    ] {
        let ran = run(
            &format!("{arguments} --relay none --listen 127.0.0.1:0"),
            "",
        );
        // The parser of arguments refuses these in every build.
        let is_misspelt = ["taraguchi-10", "cannot be used with"].contains(&words);
        let expected = match cfg!(feature = "online") || is_misspelt {
            true => (status, words),
            false => (1, "built without online play"),
        };
        assert!(
            ran.status == expected.0 && ran.err.contains(expected.1),
            "{arguments}: {}",
            ran.err
        );
    }
}

#[test]
fn a_database_gives_any_game_and_is_never_written_over() {
    let database = include_str!("../src/crates/records/tests/samples/club.rif");
    let shown = ask("show - --game 3", database);
    assert_eq!(
        (&shown["format"], &shown["rule"]),
        (&"rif".into(), &"standard".into())
    );
    let Run { status, out, err } = run("convert - --to sgf", &database.replace("j8", "h8"));
    assert_eq!((status, out.matches("(;FF").count()), (0, 3));
    assert!(err.contains("game 2 cannot be read"), "{err}");
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("club.rif"), database).unwrap();
    let mut command = wuziqi("convert club.rif --to sgf -o club.rif");
    command.current_dir(&folder);
    assert!(run_with(command, "").err.contains("would lose"));
}

#[test]
fn convert_takes_the_format_from_the_name_of_its_output() {
    let folder = tempfile::tempdir().unwrap();
    let convert = |name: &str| {
        let mut command = wuziqi("convert - --rule renju -o");
        command.arg(folder.path().join(name));
        run_with(command, "h8 i9")
    };
    for (name, start) in [
        ("a.sgf", &b"(;FF"[..]),
        ("a.LIB", b"\xffRenLib"),
        ("a.png", b"\x89PNG"),
        ("a.svg", b"<?xml"),
        ("a.txt", b"h8 i9"),
    ] {
        assert_eq!(convert(name).status, 0);
        assert!(
            fs::read(folder.path().join(name))
                .unwrap()
                .starts_with(start)
        );
    }
    let unknown = convert("a.doc");
    assert!(unknown.status == 2 && unknown.err.contains("add --to"));
    let link = run("convert - --to link --rule renju", "h8 i9");
    assert_eq!(link.out, "https://www.gomocalc.com/#/h8i9\n");
    assert!(link.err.contains("does not hold the rule"));
    assert_eq!(ask("show -", "(;B[hh](;W[])(;W[aa]))")["nodes"], 3);
}

#[test]
fn text_from_a_record_stays_text_in_a_drawing() {
    let sgf = "(;PB[</title><script>];B[hh]LB[aa:<&\u{1b}\u{ffff}>][bb:甲]TR[cc];W[ii]LB[aa:<&\u{1}\u{ffff}>][bb:甲])";
    let svg = run("convert - --to svg", sgf).out;
    for text in [
        "&lt;/title&gt;&lt;script&gt;",
        ">&lt;&amp;&gt;<",
        ">甲<",
        ">2<",
        ">15<",
        ">o<",
    ] {
        assert!(svg.contains(text), "{text}\n{svg}");
    }
    assert!(!svg.contains(['\u{1}', '\u{ffff}']) && !svg.contains("<script"));
}

#[test]
fn an_unknown_character_set_is_bad_usage() {
    for command in ["show", "solve", "review", "open", "convert --to sgf"] {
        let Run { status, err, .. } = run(&format!("{command} - --encoding klingon"), "h8");
        assert!(status == 2 && err.contains("try GBK, Big5"), "{err}");
    }
}

#[test]
fn show_names_the_opening_and_tells_its_steps() {
    for (record, opening) in [
        ("h8 g8 g7 a1", json!("D4")),
        ("h8 g7 j10", json!("I13")),
        ("h8 h9", json!(null)),
        ("h8 h9 h11", json!(null)),
        ("(;SZ[15]AB[aa]PL[B];B[hh];W[hg];B[ig])", json!(null)),
    ] {
        let shown = ask("show - --rule renju", record);
        assert_eq!(shown.get("opening"), Some(&opening), "{record}");
    }
    let record =
        "(;RU[Renju]WZOPENING[rif];B[hh];W[hg];B[ig]WZSTEPS[swap];W[gi]WZSTEPS[j10 g9];B[gg])";
    let told = "Opening: D4 Kagetsu\nOpening rule: RIF classic. After move 3: colours swapped. \
        After move 4: j10 g9 offered, g9 kept.\n";
    let out = run("show -", record).out;
    assert!(out.contains(told), "{out}");
}

/// Black wins by threats, and White has several defences.
const WON_BY_THREATS: &str = "g8 h8 h9 g9 i10 f7 i7 j11 i6 h7 j9 i8 k8 h11 j7 h5";

#[test]
fn solve_writes_a_whole_proof_that_the_rules_accept() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["proof.sgf", "proof.lib"] {
        let path = folder.path().join(name);
        let mut command = wuziqi("solve - --size 15 --rule standard --time 600 --json -o");
        command.arg(&path);
        let Run { status, out, err } = run_with(command, WON_BY_THREATS);
        assert_eq!(status, 0, "{err}");
        let answer: Value = serde_json::from_str(&out).unwrap();
        let options = ReadOptions::default().with_rule(Some(Rule::Standard));
        let record = read(&fs::read(path).unwrap(), &options).unwrap().record;
        let start = record.main_line()[16];
        let proof = record.proof_at(start).unwrap();
        assert_eq!(proof.check(&record.game_at(start).unwrap()), Ok(()));
        assert_eq!(answer["proof"]["moves"], proof.move_count());
        let played = record.main_line().into_iter().skip(17);
        let line = played.map(|it| record.played(it).unwrap().1.to_string());
        assert_eq!(answer["line"], json!(line.collect::<Vec<_>>()));
        assert_eq!(answer["proof"]["variations"], proof.variation_count());
        assert!(record.comment(start).unwrap().starts_with("Black wins."));
    }
    let Run { out, err, .. } = run("solve - --size 3 -o -", "b2 b1");
    assert!(out.starts_with("(;") && err.contains("The whole proof has"));
    assert!(
        err.contains("variations") && !err.contains("fours"),
        "{err}"
    );
}

#[test]
fn solve_prints_the_line_of_the_proof_that_it_is_forced_to_write() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.sgf");
    fs::write(&path, "(;GM[4]SZ[19];B[jj])").unwrap();
    let mut command = wuziqi("solve - --size 15 --only threats --time 600 --force -o");
    command.arg(&path);
    let out = run_with(command, "i9 i8 h9 j9 g9 j10 h7 j8 j7 j11 j12 h10").out;
    let record = read(&fs::read(path).unwrap(), &ReadOptions::default())
        .unwrap()
        .record;
    let nodes = record.main_line();
    let line = nodes[13..]
        .iter()
        .map(|&it| record.played(it).unwrap().1.to_string());
    let line: Vec<_> = line.collect();
    let mut ends = 0;
    let mut open = vec![nodes[12]];
    while let Some(node) = open.pop() {
        ends += usize::from(record.children(node).is_empty());
        open.extend(record.children(node).iter());
    }
    let told = format!(
        "wins in {}: {}\nThe whole proof has {ends} variations. Side lines stop",
        line.len().div_ceil(2),
        line.join(" ")
    );
    assert!(out.contains(&told), "{out}");
}

#[test]
fn solve_leaves_a_file_alone_unless_it_has_a_proof_for_it() {
    let folder = tempfile::tempdir().unwrap();
    let kept = "(;GM[4]SZ[19]C[Mine];B[jj])";
    for (arguments, status, cause) in [
        (
            "solve - --only fours -o a.sgf --force",
            1,
            "no proof was written",
        ),
        ("solve - -o a.sgf", 1, "a.sgf already exists"),
        ("solve a.sgf -o a.sgf --force", 1, "would lose"),
        ("solve a.sgf -o a.sgf", 1, "a.sgf"),
        ("solve - --size 19 -o a.lib", 1, "15"),
        ("solve - -o a.png", 2, ".sgf or .lib"),
        ("solve - --json -o -", 2, "give -o a file"),
    ] {
        fs::write(folder.path().join("a.sgf"), kept).unwrap();
        let mut command = wuziqi(arguments);
        command.current_dir(&folder);
        let run = run_with(command, "j10");
        assert!(
            run.status == status && run.err.contains(cause),
            "{}",
            run.err
        );
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        assert_eq!(
            fs::read_to_string(folder.path().join("a.sgf")).unwrap(),
            kept
        );
    }
}
