//! What `host` and `join` refuse.

use super::run;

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
