//! `cargo lab`. It is an example because a second binary would break `cargo install --git`.

fn main() -> std::process::ExitCode {
    wuziqi_lab::run()
}
