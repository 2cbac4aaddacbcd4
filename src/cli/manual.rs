//! Shell completions and the man page, both made from the argument definitions.

use std::io;

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::{Cli, Failure, GlobalArgs, output};

pub(super) fn completions(global: &GlobalArgs, shell: Shell) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "wuziqi", &mut script);
    output::print(global.language(), &script)
}

pub(super) fn man_page(global: &GlobalArgs) -> Result<(), Failure> {
    let page = render().map_err(|error| Failure::Failed(error.to_string()))?;
    output::print(global.language(), &page)
}

/// One page with a section for each command, since nothing installs a page for each.
fn render() -> io::Result<String> {
    let command = Cli::command().disable_help_subcommand(true);
    let man = Man::new(command.clone());
    let mut page = Vec::new();
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_description_section(&mut page)?;
    man.render_options_section(&mut page)?;
    let mut page = String::from_utf8_lossy(&page).into_owned() + ".SH COMMANDS\n";
    for subcommand in command.get_subcommands() {
        let name = format!("wuziqi {}", subcommand.get_name());
        let man = Man::new(subcommand.clone().bin_name(&name).disable_help_flag(true));
        let mut section = Vec::new();
        man.render_description_section(&mut section)?;
        man.render_options_section(&mut section)?;
        page += &format!(".SS {name}\n");
        let section = String::from_utf8_lossy(&section);
        let body = section.lines().filter(|line| !line.starts_with(".SH"));
        page.extend(body.flat_map(|line| [line, "\n"]));
    }
    Ok(page + CLOSING_SECTIONS)
}

const CLOSING_SECTIONS: &str = "\
.SH ENVIRONMENT
.TP
.B WUZIQI_HOME
The folder for settings and saved games, instead of the platform's usual ones.
.TP
.B NO_COLOR
Turns colour off.
.SH EXIT STATUS
0 when done, 1 when failed, 2 on bad usage.
";
