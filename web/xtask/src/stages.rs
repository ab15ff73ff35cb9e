//! How long each part of a run took.

use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use anyhow::{Context as _, Result};

/// Stages may run side by side. Their times are printed when this is dropped, so after a failure too.
pub struct Stages {
    started: Instant,
    rows: Mutex<Vec<String>>,
}

impl Stages {
    pub fn start() -> Self {
        Self { started: Instant::now(), rows: Mutex::default() }
    }

    pub fn run<T>(&self, name: &str, stage: impl FnOnce() -> Result<T>) -> Result<T> {
        let from = self.started.elapsed().as_secs_f64();
        let outcome = stage();
        let took = self.started.elapsed().as_secs_f64() - from;
        let row =
            format!("{from:5.0} s {took:5.0} s  {name}{}", if outcome.is_ok() { "" } else { ": FAILED" });
        self.rows.lock().unwrap_or_else(PoisonError::into_inner).push(row);
        outcome.context(name.to_owned())
    }
}

impl Drop for Stages {
    fn drop(&mut self) {
        let rows = self.rows.get_mut().unwrap_or_else(PoisonError::into_inner);
        rows.sort();
        eprintln!("\n{:>7} {:>7}\n{}", "from", "took", rows.join("\n"));
        eprintln!("{:13.0} s  in all", self.started.elapsed().as_secs_f64());
    }
}
