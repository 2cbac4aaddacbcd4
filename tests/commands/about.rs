//! The commands about the program itself: `bench`, `doctor`, `completions` and `man`.

use std::fs;

use serde_json::{Value, json};

use super::{ask, run, wuziqi};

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
