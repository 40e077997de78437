//! The hints of each task, from the smallest to the whole idea.

use crate::judge::Task;
use crate::learner::languages::Language;
use crate::system::output::BOLD;
use crate::words::{life, say};

pub fn all(task: Task) -> Vec<String> {
    match task {
        Task::Classic => {
            vec![say!("hint-1"), say!("hint-2"), say!("hint-3"), say!("hint-4"), say!("hint-5")]
        }
        Task::Infinite => {
            vec![say!("hint-infinite-1"), say!("hint-infinite-2"), say!("hint-infinite-3")]
        }
        Task::Stream => vec![say!("hint-stream-1"), say!("hint-stream-2"), say!("hint-stream-3")],
        Task::Wrap => vec![say!("hint-wrap-1"), say!("hint-wrap-2"), say!("hint-wrap-3")],
    }
}

/// Hint `n`, from 1, under its title.
pub fn text(task: Task, n: usize) -> Option<String> {
    let hints = all(task);
    let title = say!("hint-title", n = n, total = hints.len());
    Some(format!("{BOLD}{title}{BOLD:#}\n{}", hints.get(n.checked_sub(1)?)?))
}

pub fn command(task: Task, n: usize) -> String {
    match task {
        Task::Classic => format!("{} hint {n}", life()),
        _ => format!("{} hint {n} --task {}", life(), task.id()),
    }
}

/// What follows the last hint.
pub fn solution(task: Task, language: Option<&Language>) -> String {
    let name = if task == Task::Classic { "window-sum" } else { task.id() };
    let flag = language.map(Language::flag).unwrap_or_default();
    say!("hint-last", command = format!("{} show {name}{flag}", life()))
}
