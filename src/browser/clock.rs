//! The time, the date and fresh seeds: what reducers must be handed and never fetch.

use std::cell::RefCell;

use gloo::utils::document;
use js_sys::{Date, Math};
use wasm_bindgen::prelude::*;

use crate::base::calendar::{self, Day, Moment};
use crate::base::steady_clock::{Sample, SteadyClock};
use crate::base::stopwatch::Millis;

pub const DAY: Millis = 86_400_000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn monotonic_time() -> f64;
}

/// What games are timed by. See `base::steady_clock`.
pub fn now() -> Millis {
    thread_local! {
        static CLOCK: RefCell<Option<SteadyClock>> = const { RefCell::new(None) };
    }
    let sample = Sample { monotonic: monotonic_time(), system: Date::now(), is_hidden: document().hidden() };
    CLOCK.with_borrow_mut(|clock| clock.get_or_insert(SteadyClock::new(sample)).read(sample)) as Millis
}

/// Since 1970, by the system clock.
pub fn system_time() -> Millis {
    Date::now() as Millis
}

/// Since the midnight with which 1970 began on the player's own calendar.
pub fn local_time() -> Millis {
    let date = Date::new_0();
    (date.get_time() - date.get_timezone_offset() * 60_000.0) as Millis
}

pub fn today() -> Day {
    Day((local_time() / DAY) as u32)
}

pub fn moment() -> Moment {
    let date = Date::new_0();
    let date = calendar::Date { year: date.get_full_year(), month: date.get_month() + 1, day: date.get_date() };
    Moment { time: now(), date }
}

pub fn fresh_seed() -> u64 {
    let half = || (Math::random() * 4_294_967_296.0) as u64;
    half() << 32 | half()
}
