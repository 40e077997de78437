//! From a learner's file to something that the judge can call.

pub mod languages;
pub mod runner;
pub mod submission;
pub mod syntax;
mod tools;
