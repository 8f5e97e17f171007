//! Elapsed time from timestamps, so that it needs no ticking and a throttled tab loses nothing.

/// A duration, or a moment since 1970, in milliseconds.
pub type Millis = u64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stopwatch {
    /// The time elapsed up to `running_since`, or all of it while stopped.
    banked: Millis,
    running_since: Option<Millis>,
}

impl Stopwatch {
    pub fn stopped_at(elapsed: Millis) -> Self {
        Self { banked: elapsed, running_since: None }
    }

    /// Starts or resumes. A running stopwatch is unchanged.
    #[must_use]
    pub fn start(self, now: Millis) -> Self {
        Self { running_since: self.running_since.or(Some(now)), ..self }
    }

    #[must_use]
    pub fn stop(self, now: Millis) -> Self {
        Self::stopped_at(self.elapsed(now))
    }

    /// Banks the time so far and keeps running, so that `banked` is fit to save.
    #[must_use]
    pub fn lap(self, now: Millis) -> Self {
        Self { banked: self.elapsed(now), running_since: self.running_since.map(|_| now) }
    }

    pub fn elapsed(self, now: Millis) -> Millis {
        self.banked.saturating_add(self.running_since.map_or(0, |since| now.saturating_sub(since)))
    }

    /// The time at the last `stop` or `lap`.
    pub fn banked(self) -> Millis {
        self.banked
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }
}
