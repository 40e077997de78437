//! Help in Chinese. The English is each argument's doc comment, and `words/zh.ftl` has the rest
//! under `help-COMMAND`, `help-COMMAND-next` and `help-COMMAND-ARGUMENT`, or `help-any-ARGUMENT`.

use std::ffi::OsString;

use clap::{Arg, Command};

use crate::words::help;

/// The value of `--locale`. It is needed before the arguments are parsed, for their help.
pub fn locale_flag(arguments: impl Iterator<Item = OsString>) -> Option<String> {
    let words = arguments.map(|word| word.to_string_lossy().into_owned());
    let words: Vec<String> = words.take_while(|word| word != "--").collect();
    let value = |index: usize| match words[index].strip_prefix("--locale")? {
        "" => words.get(index + 1).cloned(),
        rest => rest.strip_prefix('=').map(str::to_owned),
    };
    (0..words.len()).rev().find_map(value)
}

pub fn translated(mut life: Command) -> Command {
    // This adds `--help` and its kin.
    life.build();
    command(life).mut_subcommands(command)
}

fn command(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let english = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let examples: Vec<&str> = english.lines().skip(1).take_while(|line| !line.is_empty()).collect();
    let next = help(&format!("{name}-next")).unwrap_or_default();
    let after = match name.as_str() {
        "life" | "help" => next,
        _ => format!("{}\n{}\n\n{next}", help("examples").unwrap_or_default(), examples.join("\n")),
    };
    let usage = help("usage").unwrap_or_default();
    command
        .about(help(&name).unwrap_or_default())
        .after_help(after)
        .help_template(format!("{{about}}\n\n{usage}{{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(help("commands").unwrap_or_default())
        .mut_args(|arg| argument(&name, arg))
}

fn argument(command: &str, arg: Arg) -> Arg {
    let id = arg.get_id().as_str().replace('_', "-");
    let own = help(&format!("{command}-{id}")).or_else(|| help(&format!("any-{id}")));
    let heading = help(if arg.is_positional() { "arguments" } else { "options" });
    let mut text = own.unwrap_or_default();
    if !arg.get_action().takes_values() {
        return arg.help(text).help_heading(heading.unwrap_or_default());
    }
    let defaults =
        arg.get_default_values().iter().map(|value| value.to_string_lossy().into_owned());
    let values = arg.get_possible_values().into_iter().map(|value| value.get_name().to_owned());
    for (label, values) in [("default", Vec::from_iter(defaults)), ("values", values.collect())] {
        if !values.is_empty() {
            text += &format!(" [{}{}]", help(label).unwrap_or_default(), values.join(", "));
        }
    }
    let arg = arg.hide_default_value(true).hide_possible_values(true);
    arg.help(text).help_heading(heading.unwrap_or_default())
}
