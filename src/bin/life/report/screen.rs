//! A report in parts, for a screen that shows one at a time.

use super::layout::hanging;
use super::{Report, clues, mistakes, replay};
use crate::judge::Ending;

impl Report {
    /// The verdict, the board and the findings, without the replay.
    pub fn brief(&self) -> String {
        let Ending::Failed(failure) = &self.judgement.ending else { return self.text() };
        let mut paragraphs = vec![self.headline()];
        paragraphs.extend(self.entries());
        paragraphs.push(self.picture(&failure.input, &failure.call.outcome));
        let story = failure.account.as_ref().and_then(|account| replay::story(&account.story));
        let facts: Vec<_> =
            self.fault(failure).into_iter().chain(story).map(|it| hanging("", &it)).collect();
        paragraphs.extend((!facts.is_empty()).then(|| facts.join("\n")));

        let is_rust = self.submission.language.id == "rust";
        let mut findings: Vec<String> = self.causes().collect();
        findings.extend(failure.clues.iter().map(clues::text));
        findings.extend(failure.mistakes.iter().map(|it| mistakes::text(it, self.task(), is_rust)));
        if findings.is_empty() {
            findings.extend(replay::quote(&failure.quote));
        }
        paragraphs.extend(findings.into_iter().chain(self.prints(&failure.call)));
        paragraphs.join("\n\n")
    }

    /// What the code did for the wrong cell, and on which lines.
    pub fn replay(&self) -> Option<String> {
        let Ending::Failed(failure) = &self.judgement.ending else { return None };
        let account = failure.cell.zip(failure.account.as_ref());
        let account = account.map(|(cell, account)| replay::account(cell, account));
        let parts: Vec<String> = account.into_iter().chain(replay::quote(&failure.quote)).collect();
        (!parts.is_empty()).then(|| parts.join("\n\n"))
    }
}
