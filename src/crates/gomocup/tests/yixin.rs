//! Conversations in the forms that Yixin-Board and its fork use. A point is `row,column`.

use std::io::{BufRead, Cursor};

use wuziqi_gomocup::serve;

/// What each board sends when it starts.
const ORIGINAL: &str = "info show_detail 1;yxshowinfo;START 15 15;INFO timeout_turn 2000000;\
    INFO max_depth 225;INFO caution_factor 1;INFO thread_num 1;INFO hash_size 1024;\
    INFO pondering 0;INFO vcthread 0";
const FORK: &str = "info show_detail 3;yxshowinfo;START 15;INFO hash_size 1024";
/// Four of the engine's stones in row 2, from c13 to f13, and closed at b13.
const FOUR: &str = "2,2,1;2,1,2;2,3,1;9,9,2;2,4,1;11,3,2;2,5,1;13,13,2";
const QUIET: &str = "7,7,1;6,8,2;8,9,1;6,6,2";

/// What the engine says to `commands` once `board` has started, less each `OK`.
fn said(board: &str, commands: &str) -> Vec<String> {
    let input = format!("{board};INFO max_node 500;{commands};").replace(';', "\n");
    let mut output = Vec::new();
    serve(Cursor::new(input), &mut output, 1);
    let lines = output.lines().map(Result::unwrap);
    (lines.filter(|line| line != "OK" && !line.starts_with("MESSAGE INFO"))).collect()
}

/// The lines that the original board takes for moves, and errors.
fn moves(commands: &str) -> Vec<String> {
    let mut lines = said(ORIGINAL, commands);
    lines.retain(|line| !line.starts_with("MESSAGE"));
    lines
}

/// The words of each line after `MESSAGE` and the opening rule's name.
fn steps(rule: &str, commands: &str) -> Vec<Vec<String>> {
    let number = if rule == "SWAP2" { 1 } else { 2 };
    let words = |line: &String| {
        let step = line.strip_prefix(&format!("MESSAGE {rule} ")).expect(line);
        step.split(' ').map(str::to_owned).collect()
    };
    let lines = said(ORIGINAL, &format!("INFO rule {number};{commands}"));
    lines.iter().map(words).collect()
}

fn point(words: &[String]) -> [u8; 2] {
    let point = [1, 2].map(|index| words[index].parse().unwrap());
    assert!(point.iter().all(|&at| at < 15), "{words:?}");
    point
}

#[test]
fn the_limits_come_before_any_start() {
    let mut output = Vec::new();
    serve(Cursor::new("yxshowinfo\n"), &mut output, 1);
    let cores = std::thread::available_parallelism().unwrap().get().min(256);
    assert_eq!(
        String::from_utf8(output).unwrap(),
        format!("MESSAGE INFO MAX_THREAD_NUM {cores}\nMESSAGE INFO MAX_HASH_SIZE 20\n")
    );
}

#[test]
fn messages_name_the_points_that_the_board_shows() {
    for board in [ORIGINAL, FORK] {
        let lines = said(board, &format!("board;{FOUR};done"));
        assert!(lines[0].ends_with(" line g13"), "{lines:?}");
        let marks = ["BEST 2,6", "VAL 29999", "PV g13"].map(|it| format!("MESSAGE REALTIME {it}"));
        assert_eq!(lines[1..4], marks);
        assert_eq!(lines.last().unwrap(), "2,6");
        // The original would take a line of `INFO` for a move.
        assert_eq!(lines.len(), if board == FORK { 12 } else { 5 });
    }
    let other_host = format!("INFO show_detail 3;START 15;YXBOARD;DONE;BOARD;{FOUR};DONE");
    let lines = said("", &other_host);
    assert!(lines.len() == 2 && lines[0].ends_with(" line c9"));
}

#[test]
fn several_candidates_end_in_the_best_move() {
    let commands = format!("info nbestsym 0;start 15;yxboard;{QUIET};done;yxnbest 3");
    let lines = said(FORK, &commands);
    let last_of = |start: &str| -> Vec<&str> {
        let all = lines.iter().filter_map(|line| line.strip_prefix(start));
        let firsts: Vec<_> = all.filter_map(|rest| rest.split(' ').next()).collect();
        firsts[firsts.len() - 3..].to_vec()
    };
    assert_eq!(last_of("MESSAGE ("), ["1)", "2)", "3)"]);
    assert_eq!(last_of("INFO NUMPV "), ["3"; 3]);
    let firsts = last_of("INFO BESTLINE ");
    assert!(firsts[0] != firsts[1] && firsts[1] != firsts[2] && firsts[0] != firsts[2]);
    assert_eq!(firsts[0], lines.last().unwrap());
    assert!(moves("yxnbest 0")[0].starts_with("ERROR"));
}

#[test]
fn a_search_for_defences_marks_the_moves_that_lose() {
    let three = "7,6,2;0,0,1;7,7,2;0,14,1;7,8,2";
    let lines = said(ORIGINAL, &format!("yxboard;{three};done;yxsearchdefend"));
    let loses = |point| lines.contains(&format!("MESSAGE REALTIME LOSE {point}"));
    assert!(loses("3,3") && loses("7,4"));
    assert!(["7,5", "7,9"].contains(&lines.last().unwrap().as_str()));
}

#[test]
fn a_blocked_point_is_not_played_until_it_is_freed() {
    let path = "2,2;2,1;2,3;9,9;2,4;11,3;2,5;13,13;2,6;done";
    let wins =
        |commands: &str| moves(&format!("{commands};start 15 15;board;{FOUR};done")) == ["2,6"];
    for (block, frees) in [
        ("yxblock;2,6;done", ["yxblockundo;2,6;done", "yxblockreset"]),
        (
            &format!("yxblockpath;{path}"),
            [&format!("yxblockpathundo;{path}"), "yxblockpathreset"],
        ),
    ] {
        assert!(!wins(block), "{block}");
        assert!(frees.iter().all(|free| wins(&format!("{block};{free}"))));
    }
    assert!(wins("yxblockpath;7,7;2,6;done"));
    let first = moves("yxblock;7,7;done;board;done");
    assert!(first.len() == 1 && first[0] != "7,7" && first[0].contains(','));
}

#[test]
fn the_table_lasts_until_it_is_cleared() {
    let nodes = |between: &str| {
        let search = format!("start 15 15;board;{QUIET};done");
        let commands = format!("INFO max_node 0;INFO max_depth 4;{search};{between};{search}");
        let mut lines = said(ORIGINAL, &commands);
        lines.retain(|line| line.starts_with("MESSAGE depth 4"));
        let count = |line: &String| line.split(' ').nth(6).unwrap().parse::<u64>().unwrap();
        [lines.first(), lines.last()].map(|line| count(line.unwrap()))
    };
    let ([first, kept], [_, cleared]) = (nodes(""), nodes("yxhashclear"));
    assert!(
        kept != first && cleared == first,
        "{first} {kept} {cleared}"
    );
}

#[test]
fn what_comes_with_a_database_command_is_no_command() {
    let answers = |command: &str| {
        let mut lines = said(FORK, &format!("{command};begin"));
        assert_eq!(lines.pop().unwrap(), "7,7", "{command}");
        lines
    };
    for query in [
        "yxquerydatabaseall;7,7;6,8;done",
        "yxquerydatabaseallt;done",
    ] {
        let empty = ["MESSAGE DATABASE REFRESH", "MESSAGE DATABASE DONE"];
        assert_eq!(answers(query), empty);
    }
    assert!(answers("yxquerydatabasetext;7,7;done;yxsavedatabase").is_empty());
    let long = "x".repeat(3000);
    for refused in [
        "yxedittvddatabase 2 -1 40 0;7,7;done",
        "yxeditlabeldatabase 6,8 a;7,7;done",
        "yxdeletedatabaseall nonwl;7,7;done",
        "yxedittextdatabase \"a \\\"joke\\\":;end;done;begin\\\\\";7,7;done",
        &format!("yxedittextdatabase \"{long}\";7,7;done"),
        "yxsetdatabase;end",
        "yxlibtodb;board games/a.lib",
        "yxhashload;stop",
        "yxdbfix",
    ] {
        let lines = answers(refused);
        assert!(
            lines.len() == 1 && lines[0].starts_with("ERROR"),
            "{lines:?}"
        );
    }
}

#[test]
fn swap2_goes_step_by_step() {
    let three = steps("SWAP2", "yxswap2step1");
    let names: Vec<_> = three.iter().map(|words| words[0].as_str()).collect();
    assert_eq!(names, ["MOVE1", "MOVE2", "MOVE3"]);
    let [a, b, c] = [0, 1, 2].map(|index| point(&three[index]));
    assert!(a != b && b != c && a != c);

    let choice = |stones, step| {
        let commands = format!("INFO max_node 40000;yxboard;{stones};done;yxswap2step{step}");
        steps("SWAP2", &commands).concat().join(" ")
    };
    assert_eq!(choice("7,7,2;0,0,1;7,8,2", 2), "SWAP1 YES");
    assert_eq!(choice("0,0,2;7,7,1;14,0,2", 2), "SWAP1 NO");
    assert_eq!(choice("7,7,2;0,0,1;7,8,2;14,0,1;8,7,2", 3), "SWAP2 YES");
    assert_eq!(choice("0,0,2;7,7,1;14,0,2;7,8,1;0,14,2", 3), "SWAP2 NO");
    assert!(moves("yxboard;7,7,2;done;yxswap2step2")[0].starts_with("ERROR"));
}

#[test]
fn a_turn_needs_no_word_of_who_has_which_colour() {
    // The board lists the stones of the side to move as the engine's, whoever plays them.
    let listed = "2,2,2;2,1,1;2,3,2;9,9,1;2,4,2;11,3,1;2,5,2";
    let lines = said(ORIGINAL, &format!("yxboard;{listed};done;turn 12,8"));
    assert!(lines[0].contains("score +M1 "), "{lines:?}");
}

#[test]
fn soosyrv_goes_step_by_step() {
    let step = |commands: &str| steps("SOOSORV", commands);
    let three = step("yxsoosorvstep1");
    for (reach, words) in (0..).zip(&three) {
        assert_eq!(words[0], format!("MOVE{}", reach + 1));
        assert!(point(words).iter().all(|at| at.abs_diff(7) <= reach));
    }
    assert_eq!(three.len(), 3);

    let swap = step("yxsoosorvstep2;7,7;6,7;6,8;done").concat();
    assert!(swap == ["SWAP1", "YES"] || swap == ["SWAP1", "NO"]);
    let fourth = step("yxsoosorvstep3;7,7;6,7;6,8;done").concat();
    assert!(fourth[0] == "MOVE4" && ![[7, 7], [6, 7], [6, 8]].contains(&point(&fourth)));
    assert!((1..=8).contains(&fourth[3].parse().unwrap()));

    // Nobody swaps to White after a fourth move in the corner.
    let wasted = "7,7;6,7;6,8;0,0";
    let swap = step(&format!(
        "INFO max_node 40000;yxsoosorvstep4 1;{wasted};done"
    ));
    assert_eq!(swap.concat(), ["SWAP2", "NO"]);
    let offers = step(&format!("yxsoosorvstep5 3;{wasted};done"));
    assert!(offers.iter().all(|words| words[0] == "MOVE5"));
    assert_eq!((&*offers[0][1], &*offers[4][1]), ("REFRESH", "DONE"));
    let [a, b, c] = [1, 2, 3].map(|index| point(&offers[index]));
    assert!(a != b && b != c && a != c);

    let kept = step("INFO max_node 40000;yxsoosorvstep6;7,7;6,7;6,8;8,6;7,8;14,14;done");
    assert_eq!(kept.concat(), ["MOVE5C", "14", "14"]);
    let twins = step("yxsoosorvstep6;7,7;6,7;5,7;8,7;7,6;7,8;done");
    assert_eq!(twins.concat(), ["MOVE5C", "7", "6"]);
}

#[test]
fn a_step_that_the_rule_does_not_allow_is_refused() {
    for commands in [
        "yxsoosorvstep2;done",
        "yxsoosorvstep2;0,0;6,7;6,8;done",
        "yxsoosorvstep3;7,7;6,7;-1,-1;done",
        "yxsoosorvstep4 9;7,7;6,7;6,8;0,0;done",
        "yxsoosorvstep5 x;7,7;6,7;6,8;0,0;done",
        "yxsoosorvstep6;7,7;6,7;6,8;0,0;done",
        "start 20 20;yxsoosorvstep1",
        "yxblock;15,0;done",
        "yxbalanceone 100",
    ] {
        let lines = said(ORIGINAL, &format!("INFO rule 2;{commands}"));
        assert!(
            lines.len() == 1 && lines[0].starts_with("ERROR"),
            "{commands}: {lines:?}"
        );
    }
}

#[test]
fn a_balance_is_one_move_or_two() {
    for (word, count) in [("one", 1), ("two", 2)] {
        let commands = format!("INFO timeout_turn 40;yxboard;{QUIET};done;yxbalance{word} 0");
        let lines = moves(&commands);
        assert!(lines.len() == count && lines.iter().all(|line| line.contains(',')));
    }
}
