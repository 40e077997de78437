//! Which task a file answers, and which of its solutions is judged.

use anyhow::{Result, bail};

use crate::judge::Task;
use crate::learner::languages::Language;
use crate::learner::syntax::Definition;
use crate::words::{all_of, say};

/// A function in one of the file's marked regions, or in the whole of it.
pub struct Candidate {
    pub part: usize,
    pub definition: Definition,
}

impl Candidate {
    fn is_for(&self, task: Task) -> bool {
        task.functions().contains(&self.definition.name.as_str())
            && !self.definition.parameters.is_empty()
    }

    /// Such as `gameOfLife2` or `game_of_life_in_place`.
    fn is_variant_for(&self, task: Task) -> bool {
        let Definition { name, parameters, .. } = &self.definition;
        let is_named_for =
            |task: Task| task.functions().iter().any(|function| name.starts_with(function));
        // Every other task's name starts with the classic one's.
        Task::ALL.into_iter().rfind(|&task| is_named_for(task)) == Some(task)
            && parameters.len() == task.parameters()
    }

    /// The class, unless only the function's name tells it apart.
    pub fn name(&self, task: Task) -> String {
        let class = self.definition.class().filter(|_| self.is_for(task));
        class.unwrap_or(&self.definition.name).to_owned()
    }
}

/// The task to judge by, and the task whose function is called. They differ when `gameOfLife` is
/// judged on a board that wraps.
pub fn task(
    file: &str,
    all: &[Candidate],
    text: &str,
    wanted: Option<Task>,
) -> Result<(Task, Task)> {
    let mut present = Task::ALL.to_vec();
    present.retain(|&task| all.iter().any(|candidate| candidate.is_for(task)));
    if present.is_empty() {
        // A syntax error may hide the functions, but not their names.
        let words: Vec<&str> = text.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
        present = Task::ALL.to_vec();
        present.retain(|task| task.functions().iter().any(|name| words.contains(name)));
    }
    let task = match (wanted, &present[..]) {
        (Some(Task::Wrap), [Task::Classic, ..]) if !present.contains(&Task::Wrap) => {
            return Ok((Task::Wrap, Task::Classic));
        }
        (Some(task), _) | (None, &[task]) => task,
        (None, [] | [Task::Classic, ..]) => Task::Classic,
        (None, several) => {
            bail!(say!(
                "several-tasks",
                file = file,
                tasks = all_of(several.iter().map(|task| task.id()))
            ))
        }
    };
    Ok((task, task))
}

/// The solutions to a task, in the order of the file. What one of them calls is a part of that one.
pub fn candidates(all: &[Candidate], task: Task) -> Vec<&Candidate> {
    let mut found: Vec<_> = all
        .iter()
        .filter(|candidate| candidate.is_for(task) || candidate.is_variant_for(task))
        .collect();
    let callers = found.clone();
    found.retain(|candidate| {
        let Definition { name, calls, .. } = &candidate.definition;
        let is_called = callers.iter().any(|caller| {
            let is_wrapper = caller.definition.class() == Some("Solution") && caller.is_for(task);
            caller.part == candidate.part && caller.definition.calls.contains(name) && is_wrapper
        });
        // An overload that takes more is a helper too.
        let is_overload = callers.iter().any(|other| {
            (&other.definition.name, &other.definition.scopes)
                == (name, &candidate.definition.scopes)
                && other.definition.parameters.len() == task.parameters()
                && candidate.definition.parameters.len() > task.parameters()
        });
        let is_own = calls.contains(name)
            || (candidate.is_for(task) && candidate.definition.class().is_some());
        !is_overload && (!is_called || is_own)
    });
    found
}

pub fn choose<'a>(
    file: &str,
    language: &Language,
    candidates: &[&'a Candidate],
    task: Task,
    entry: Option<&str>,
) -> Result<Option<&'a Candidate>> {
    let is_wanted = |(place, candidate): &(usize, &&Candidate)| {
        let Definition { name, scopes, .. } = &candidate.definition;
        let Some(entry) = entry else { return candidate.is_for(task) };
        entry.parse() == Ok(*place)
            || entry == name
            || scopes
                .iter()
                .any(|scope| entry == scope.name || entry == format!("{}.{name}", scope.name))
    };
    // Of equals, the last wins.
    let wanted: Vec<_> =
        (1..).zip(candidates).filter(is_wanted).map(|(_, candidate)| *candidate).collect();
    let rank = |candidate: &&Candidate| {
        (!candidate.is_for(task), candidate.part, (language.rank)(&candidate.definition))
    };
    let chosen = wanted.into_iter().rev().min_by_key(rank);
    if let Some(entry) = entry.filter(|_| chosen.is_none() && !candidates.is_empty()) {
        let names = (1..).zip(candidates).map(|(place, candidate)| {
            say!(
                "entry",
                place = place,
                name = candidate.name(task),
                line = candidate.definition.line
            )
        });
        bail!(say!("no-such-entry", file = file, entry = entry, entries = all_of(names)));
    }
    Ok(chosen)
}

pub fn near_miss(all: &[Candidate], task: Task) -> Option<String> {
    let mut names = all.iter().map(|candidate| candidate.definition.name.as_str());
    names.find(|name| !task.functions().contains(name) && is_near(name, task)).map(str::to_owned)
}

/// Whether a name is that of a task's function, but for its case, its underscores and two slips.
pub fn is_near(name: &str, task: Task) -> bool {
    let simple = |name: &str| name.to_lowercase().replace('_', "");
    strsim::damerau_levenshtein(&simple(name), &simple(task.functions()[0])) <= 2
}
