//! The `--threads` flag, which `run` and `compare` share.

use std::num::NonZeroUsize;

use life_kata::solutions::simd::Simd;

#[derive(clap::Args)]
pub struct Threads {
    /// The most threads that `simd` may use [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl Threads {
    pub fn engine(&self) -> Simd {
        self.threads.map_or(Simd::new(), |threads| Simd::new().with_threads(threads))
    }
}
