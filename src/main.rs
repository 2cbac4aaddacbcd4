//! The `wuziqi` program.

fn main() -> std::process::ExitCode {
    wuziqi::cli::run()
}
