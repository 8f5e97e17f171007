//! A time that no change of the system clock moves, and that goes on while the device sleeps.
//!
//! A browser's monotonic clock may stop in sleep, and to a page that looks just like the system clock being set
//! forward. But a device sleeps only with its pages out of sight, so a gain of the system clock counts only then.

/// The two clocks drift apart a little by themselves.
const LEAST_JUMP: f64 = 2000.0;

/// The browser's clocks at one moment, in milliseconds.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub monotonic: f64,
    pub system: f64,
    pub is_hidden: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct SteadyClock {
    last: Sample,
    /// What is added to the monotonic clock.
    offset: f64,
    /// How far the system clock was set back. Setting it right again is no sleep.
    set_back: f64,
}

impl SteadyClock {
    /// It starts from the system clock.
    pub fn new(first: Sample) -> Self {
        Self { last: first, offset: first.system - first.monotonic, set_back: 0.0 }
    }

    /// It must also be read whenever the page goes out of sight or comes back.
    pub fn read(&mut self, now: Sample) -> f64 {
        let last = std::mem::replace(&mut self.last, now);
        let gain = (now.system - last.system) - (now.monotonic - last.monotonic);
        if gain.abs() >= LEAST_JUMP {
            if last.is_hidden || now.is_hidden {
                self.offset += (gain - self.set_back).max(0.0);
            }
            self.set_back = (self.set_back - gain).max(0.0);
        }
        now.monotonic + self.offset
    }
}
