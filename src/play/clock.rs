//! A stopwatch that is told the time.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Clock {
    /// The time spent before it last started.
    banked: Duration,
    /// When that was, if it is running.
    started: Option<Duration>,
}

impl Clock {
    /// A stopped clock.
    pub fn at(seconds: u64) -> Self {
        Self { banked: Duration::from_secs(seconds.min(u32::MAX.into())), started: None }
    }

    pub fn is_running(self) -> bool {
        self.started.is_some()
    }

    pub fn elapsed(self, now: Duration) -> Duration {
        self.banked + self.started.map_or(Duration::ZERO, |started| now.saturating_sub(started))
    }

    pub fn set_running(&mut self, running: bool, now: Duration) {
        *self = Self { banked: self.elapsed(now), started: running.then_some(now) };
    }
}
