//! Conversations with the brain.

use std::{
    io::{self, BufRead, BufReader, Cursor, Write},
    thread,
};

use wuziqi_gomocup::serve;

/// The answers to commands separated by `;`, with CR LF between them and without messages.
fn talk(commands: &str) -> Vec<String> {
    let mut lines = transcript(commands.replace(';', "\r\n").as_bytes());
    lines.retain(|line| !line.starts_with("MESSAGE"));
    lines
}

fn transcript(commands: &[u8]) -> Vec<String> {
    let input = [b"INFO max_node 500\r\n", commands].concat();
    let mut output = Vec::new();
    serve(Cursor::new(input), &mut output, 1);
    output.lines().map(Result::unwrap).collect()
}

#[test]
fn one_is_its_own_stone_and_two_the_opponents() {
    let board = "START 20;BOARD;0,0,1;1,0,1;2,0,1;3,0,1;19,19,2;19,18,2;19,17,2;19,16,2;DONE";
    assert_eq!(talk(board), ["OK", "4,0"]);
    assert_eq!(talk(&board.replace("3,0,1", "9,9,1")), ["OK", "19,15"]);
}

#[test]
fn under_caro_a_five_between_two_stones_is_not_played_for_a_win() {
    let answer = |rule: u8| {
        let theirs = "0,0,2;6,0,2;14,14,2;14,13,2;14,12,2;14,11,2";
        let own = "1,0,1;2,0,1;3,0,1;4,0,1";
        talk(&format!(
            "START 15;INFO rule {rule};BOARD;{own};{theirs};DONE"
        ))
        .remove(1)
    };
    assert_eq!([0, 8, 9].map(answer), ["5,0", "14,10", "14,10"]);
}

#[test]
fn renju_starts_on_the_centre() {
    for start in ["BEGIN", "BOARD;DONE"] {
        assert_eq!(
            talk(&format!("START 15;INFO rule 4;{start}")),
            ["OK", "7,7"]
        );
    }
}

#[test]
fn a_game_can_be_taken_back_and_restarted() {
    let answers =
        talk("START 15;BEGIN;TURN 7,7;TAKEBACK 7,7;TAKEBACK 7,7;PLAY 1,2;RESTART;BEGIN;END;BEGIN");
    let expected = [
        "OK",
        "7,7",
        "ERROR 7,7 is occupied",
        "OK",
        "ERROR 7,7 is empty",
        "1,2",
        "OK",
        "7,7",
    ];
    assert_eq!(answers, expected);
}

#[test]
fn a_move_comes_with_depth_score_and_line() {
    let lines = transcript(b"START 15\nBOARD\n5,7,1\n6,7,1\n7,7,1\n0,0,2\n14,0,2\n0,14,2\nDONE");
    let message = &lines[lines.len() - 2];
    assert!(
        message.starts_with("MESSAGE depth") && message.contains("score +M3"),
        "{message}"
    );
    assert_eq!(message.split_once("line ").unwrap().1.split(' ').count(), 3);
}

#[test]
fn a_time_left_sent_before_a_repeated_start_holds() {
    let depth = |between: &str| {
        let stones = "board;7,7,1;7,8,2;done";
        let commands = format!("start 15 15;BEGIN;INFO time_left 0;{between};{stones}");
        let lines = transcript(commands.replace(';', "\n").as_bytes());
        let message = &lines[lines.len() - 2];
        message.split(' ').nth(2).unwrap().parse::<u32>().unwrap()
    };
    assert_eq!(depth("start 15 15"), 0);
    assert_eq!(depth("RESTART;RESTART"), 0);
    assert!(depth("TURN 0,0;RESTART") > 0);
}

#[test]
fn an_impossible_setting_is_reported_at_the_next_move() {
    for (info, good) in [
        ("rule 10", "rule 1"),
        ("rule 2", "rule 4"),
        ("max_memory 9", "max_memory 0"),
        ("time_left x", "time_left -5"),
    ] {
        let answers = talk(&format!(
            "INFO {info};START 15;TURN 0,0;INFO {good};TURN 0,0"
        ));
        assert!(
            answers[0] == "OK" && answers[1].starts_with("ERROR"),
            "{answers:?}"
        );
        assert!(
            answers[2].starts_with(|c: char| c.is_ascii_digit()),
            "{answers:?}"
        );
    }
}

#[test]
fn under_renju_the_first_stone_is_black_and_black_keeps_off_an_overline() {
    let row = "0,7,1;0,0,2;1,7,1;2,0,2;2,7,1;4,0,2;4,7,1;6,0,2;5,7,1;8,0,2";
    let answer =
        |start: &str, first: &str| talk(&format!("{start};board;{first}{row};done")).remove(1);
    assert_eq!(answer("START 15", ""), "3,7");
    assert_ne!(answer("START 15;INFO rule 4", ""), "3,7");
    assert_eq!(answer("START 15;INFO rule 4", "14,14,2;"), "3,7");
    let yixin = talk(&format!(
        "start 15 15;info rule 2;yxboard;{row};done;yxshowforbid"
    ));
    assert_eq!(yixin, ["OK", "FORBID 0307."]);
}

#[test]
fn swap2_has_three_cases() {
    let answer = |stones: &str| {
        talk(&format!(
            "INFO timeout_turn 200;START 15;SWAP2BOARD;{stones}DONE"
        ))
        .remove(1)
    };
    assert_eq!(
        answer("")
            .split(' ')
            .filter(|point| point.contains(','))
            .count(),
        3
    );
    for (stones, most_added) in [("7,7;0,0;8,7;", 2), ("0,0;7,7;14,0;8,7;0,14;", 1)] {
        let choice = answer(stones);
        let is_new =
            |point: &str| point.contains(',') && !stones.split(';').any(|old| old == point);
        let adds_stones = choice.split(' ').all(is_new) && choice.split(' ').count() <= most_added;
        assert!(choice == "SWAP" || adds_stones, "{choice}");
    }
    assert!(answer("7,7;").starts_with("ERROR"));
}

#[test]
fn any_line_gets_one_answer_and_the_brain_goes_on() {
    let long = "x".repeat(100_000);
    for line in [
        "START",
        "START 4",
        "START 99999999999999999999",
        "RECTSTART 20,15",
        "TURN",
        "TURN 15,0",
        "TURN -3,2",
        "TURN a,b",
        "TAKEBACK 1",
        "DONE",
        "棋\u{1b}[2J",
        "BOARD;1,1,3;DONE",
        "BOARD;1,1,1;1,1,2;DONE",
        "BOARD;what;DONE",
        "BOARD;0,0,2;1,0,2;2,0,2;3,0,2;4,0,2;DONE",
        &long,
    ] {
        let answers = talk(&format!("START 15;INFO;INFO what ever;;{line};BEGIN"));
        assert!(
            answers[1].starts_with("ERROR") || answers[1].starts_with("UNKNOWN"),
            "{line}"
        );
        assert_eq!(answers[2..], ["7,7"], "{line}");
    }
    assert_eq!(talk("BEGIN;about")[0], "ERROR send START first");
    assert_eq!(
        transcript(b"\xff\xfe\0\nSTART 5"),
        ["UNKNOWN command", "OK"]
    );
}

#[test]
fn pondering_gives_way_to_every_command_and_to_the_end() {
    let ((input, mut commands), (answers, output)) = (io::pipe().unwrap(), io::pipe().unwrap());
    let brain = thread::spawn(move || serve(BufReader::new(input), output, 1));
    let lines = BufReader::new(answers).lines().map(Result::unwrap);
    let mut answers = lines.filter(|line| !line.starts_with("MESSAGE"));
    let first = "INFO pondering 1\nINFO max_node 500\nSTART 19";
    for command in [first, "TURN 1,1", "ABOUT", "TURN 17,17"] {
        writeln!(commands, "{command}").unwrap();
        assert!(!answers.next().unwrap().starts_with("ERROR"));
    }
    drop(commands);
    brain.join().unwrap();
}

#[test]
fn a_search_without_a_limit_ends_when_told() {
    for last in ["END\n", "YXSTOP\n", ""] {
        let ((input, mut commands), (answers, output)) = (io::pipe().unwrap(), io::pipe().unwrap());
        let brain = thread::spawn(move || serve(BufReader::new(input), output, 1));
        let mut answers = BufReader::new(answers).lines().map(Result::unwrap);
        commands
            .write_all(b"START 15\nINFO timeout_turn 2000000000\nTURN 0,0\n")
            .unwrap();
        assert!(answers.any(|line| line.starts_with("MESSAGE")));
        commands.write_all(last.as_bytes()).unwrap();
        let open_input = (!last.is_empty()).then_some(commands);
        let moved = answers.any(|line| !line.starts_with("MESSAGE"));
        assert_eq!(moved, last != "END\n");
        drop(open_input);
        brain.join().unwrap();
    }
}
