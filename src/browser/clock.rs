//! The time, the date and fresh seeds: what reducers must be handed and never fetch.

use js_sys::{Date, Math};
use wasm_bindgen::JsValue;

use crate::base::calendar::{self, Day, Moment};
use crate::base::stopwatch::Millis;

/// Wall-clock time, because the monotonic clock stops while a device sleeps.
pub fn now() -> Millis {
    Date::now() as Millis
}

pub fn today() -> Day {
    let date = Date::new_0();
    Day(((date.get_time() - date.get_timezone_offset() * 60_000.0) / 86_400_000.0) as u32)
}

pub fn moment() -> Moment {
    let now = Date::new_0();
    let date = calendar::Date { year: now.get_full_year(), month: now.get_month() + 1, day: now.get_date() };
    Moment { time: now.get_time() as Millis, date }
}

/// The day of a moment, written the player's way.
pub fn local_date(moment: Millis) -> String {
    Date::new(&JsValue::from_f64(moment as f64)).to_locale_date_string("default", &JsValue::UNDEFINED).into()
}

pub fn fresh_seed() -> u64 {
    let half = || (Math::random() * 4_294_967_296.0) as u64;
    half() << 32 | half()
}
