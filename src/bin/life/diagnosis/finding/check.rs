//! What each check consists of.

use super::fault::Fault;
use super::focus::Focus;
use super::spot::{Evidence, Spot};

/// One way to find the place of a fault. It gives `None` where it does not apply.
pub type Way = for<'t, 'a> fn(Focus<'t, 'a>, &Fault) -> Option<Spot<'a>>;

#[derive(Clone, Copy)]
pub struct Check {
    pub fault: fn(Focus) -> Option<Fault>,
    /// The first that applies gives the mark.
    pub marks: &'static [Way],
    /// The places whose values are shown, with a mark or without one.
    pub shown: for<'t, 'a> fn(Focus<'t, 'a>, &Fault) -> Vec<Spot<'a>>,
}

impl Check {
    pub fn evidence<'a>(self, focus: Focus<'_, 'a>, fault: &Fault) -> Evidence<'a> {
        let marked = self.marks.iter().find_map(|way| way(focus, fault));
        Evidence { marked, shown: (self.shown)(focus, fault) }
    }
}
