//! Everything that runs the `life` command.

mod cache;
#[path = "../common/mod.rs"]
mod common;
mod compare;
mod docs;
mod explain;
mod findings;
mod folders;
mod follow_ups;
mod golly;
mod judge;
mod judge_limits;
mod kept;
mod ladders;
mod locale;
mod machine;
mod pastes;
mod practice;
mod replay;
mod respelling;
mod run;
mod running;
mod terminal;
mod tmux;
mod twins;
mod watch;
