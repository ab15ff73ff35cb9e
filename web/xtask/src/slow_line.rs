//! A slow connection for the benchmark's server. Chromium's own throttle delivers less than it is set to.

use std::io::Write;
use std::sync::{Mutex, PoisonError};
use std::thread::sleep;
use std::time::{Duration, Instant};

const CHUNK_BYTES: usize = 16_384;

pub struct SlowLine {
    bytes_per_second: f64,
    round_trip: Duration,
    /// When everything sent so far will have arrived. All responses share the line.
    free_at: Mutex<Instant>,
}

impl SlowLine {
    pub fn new(bytes_per_second: f64, round_trip: Duration) -> Self {
        Self { bytes_per_second, round_trip, free_at: Mutex::new(Instant::now()) }
    }

    /// Writes the answer to a request that was made just now, each part at the time when it would arrive.
    pub fn send(&self, response: &[u8], mut to: impl Write) -> std::io::Result<()> {
        // Counted from the plan and not from the clock, so that late wakings do not add up.
        let mut due = Instant::now() + self.round_trip;
        sleep(self.round_trip);
        for chunk in response.chunks(CHUNK_BYTES) {
            due = self.reserve(due, chunk.len());
            sleep(due.saturating_duration_since(Instant::now()));
            to.write_all(chunk)?;
        }
        Ok(())
    }

    /// When `bytes` that are ready at `ready` will have arrived.
    fn reserve(&self, ready: Instant, bytes: usize) -> Instant {
        let mut free_at = self.free_at.lock().unwrap_or_else(PoisonError::into_inner);
        *free_at = ready.max(*free_at) + Duration::from_secs_f64(bytes as f64 / self.bytes_per_second);
        *free_at
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn responses_share_the_line_and_an_idle_line_saves_nothing_up() {
        let line = SlowLine::new(1000.0, Duration::ZERO);
        let start = Instant::now();
        let after = |seconds| start + Duration::from_secs(seconds);
        assert_eq!(line.reserve(start, 2000), after(2));
        assert_eq!(line.reserve(start, 1000), after(3));
        assert_eq!(line.reserve(after(10), 1000), after(11));
    }
}
