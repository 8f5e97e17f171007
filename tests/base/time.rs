//! Days, and the clock that games are timed by.

use caselle::base::calendar::Day;
use caselle::base::steady_clock::{Sample, SteadyClock};

const HOUR: f64 = 3_600_000.0;

#[test]
fn a_date_is_read_only_if_it_exists() {
    let days = ["1970-01-01", "2000-02-29", "2026-12-25", "2100-03-01"].map(|text| Day::parse(text).unwrap().0);
    assert_eq!(days, [0, 11_016, 20_812, 47_541]);
    for text in
        ["", "2026-12", "2026-13-01", "2026-02-29", "2100-02-29", "1969-12-31", "2026-12-01-1", "4294967295-1-1"]
    {
        assert_eq!(Day::parse(text), None, "{text}");
    }
}

/// The time that has passed after steps of one second each, in which the system clock also jumps by so much.
fn elapsed(steps: &[(f64, bool)]) -> f64 {
    let mut now = Sample { monotonic: 0.0, system: 1e12, is_hidden: false };
    let mut clock = SteadyClock::new(now);
    let start = clock.read(now);
    for &(jump, is_hidden) in steps {
        now = Sample { monotonic: now.monotonic + 1000.0, system: now.system + 1000.0 + jump, is_hidden };
        clock.read(now);
    }
    clock.read(now) - start
}

#[test]
fn setting_the_system_clock_changes_no_time() {
    assert_eq!(elapsed(&[(-HOUR, false), (0.0, false)]), 2000.0);
    assert_eq!(elapsed(&[(HOUR, false), (0.0, false)]), 2000.0);
    assert_eq!(elapsed(&[(0.0, true), (-HOUR, true), (HOUR, false)]), 3000.0, "set back, and right again");
}

#[test]
fn the_time_that_a_device_sleeps_counts() {
    assert_eq!(elapsed(&[(0.0, true), (HOUR, false), (0.0, false)]), HOUR + 3000.0);
}

#[test]
fn a_day_and_its_date_are_each_the_other_s_reverse() {
    assert_eq!(Day(20_817).date().iso(), "2026-12-30");
    assert!((0..50_000).step_by(7).all(|day| Day::of(Day(day).date()) == Some(Day(day))));
}
