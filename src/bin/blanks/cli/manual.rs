//! `blanks completions`, `blanks man` and `blanks licenses`.

use anyhow::Result;

use crate::console;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  blanks completions bash > ~/.local/share/bash-completion/completions/blanks"
)]
pub struct Completions {
    /// The shell
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self, mut root: clap::Command) -> Result<()> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut root, "blanks", &mut script);
        Ok(console::print(&String::from_utf8(script)?)?)
    }
}

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  blanks man | man -l -\n  blanks man > ~/.local/share/man/man1/blanks.1"
)]
pub struct Man {}

impl Man {
    /// One page, with a section for each command.
    pub fn run(self, root: clap::Command) -> Result<()> {
        let mut root = root.disable_help_subcommand(true);
        root.build();
        let mut page = opening_sections(&root)? + ".SH OVERVIEW\n" + &verbatim(&root);
        for command in root.get_subcommands() {
            page += &command_section(command)?;
        }
        Ok(console::print(&page)?)
    }
}

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  blanks licenses | less")]
pub struct Licenses {}

impl Licenses {
    pub fn run(self) -> Result<()> {
        Ok(console::print(blanks::LICENSES)?)
    }
}

fn opening_sections(root: &clap::Command) -> Result<String> {
    let manual = clap_mangen::Man::new(root.clone());
    let mut roff = Vec::new();
    manual.render_title(&mut roff)?;
    manual.render_name_section(&mut roff)?;
    manual.render_synopsis_section(&mut roff)?;
    manual.render_options_section(&mut roff)?;
    Ok(String::from_utf8(roff)?)
}

fn command_section(command: &clap::Command) -> Result<String> {
    let manual = clap_mangen::Man::new(command.clone());
    let mut roff = Vec::new();
    manual.render_description_section(&mut roff)?;
    manual.render_synopsis_section(&mut roff)?;
    manual.render_options_section(&mut roff)?;
    let mut section = format!(".SH \"BLANKS {}\"\n", command.get_name().to_uppercase());
    for line in String::from_utf8(roff)?.lines() {
        // What would be sections of the command's own page are paragraphs here.
        section += if line.starts_with(".SH") { ".PP" } else { line };
        section.push('\n');
    }
    Ok(section + &verbatim(command))
}

/// A command's examples as roff that keeps their layout.
fn verbatim(command: &clap::Command) -> String {
    let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let lines: String = text
        .lines()
        .map(|line| format!("\\&{}\n", line.replace('-', "\\-").replace('\'', "\\(aq")))
        .collect();
    format!(".PP\n.nf\n{lines}.fi\n")
}
