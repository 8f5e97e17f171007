//! Dates in the language in use.

use gloo::utils::window;
use js_sys::{Array, Function, Reflect};
use wasm_bindgen::{JsCast, JsValue};

use crate::base::calendar::{Date, Day};
use crate::base::stopwatch::Millis;
use crate::browser::boot;
use crate::browser::clock::DAY;
use crate::i18n::intl::{self, Format};
use crate::i18n::language;

const fn format(options: &'static str) -> Format {
    ("DateTimeFormat", "format", options)
}

// A `Date` counts in the Gregorian calendar, whichever the browser prefers.
pub static LONG: Format = format(r#"{"calendar":"gregory","dateStyle":"long"}"#);
pub static MONTH: Format = format(r#"{"calendar":"gregory","month":"long","year":"numeric"}"#);
pub static WEEKDAY: Format = format(r#"{"weekday":"long"}"#);
pub static SHORT_WEEKDAY: Format = format(r#"{"weekday":"short"}"#);

/// The day of a system time, like `Dec 26, 2026`.
pub fn of_time(moment: Millis) -> String {
    static FORMAT: Format = format(r#"{"dateStyle":"medium"}"#);
    intl::apply(&FORMAT, &(moment as f64).into())
}

/// Like `of_time`, with the time of day.
pub fn of_moment(moment: Millis) -> String {
    static FORMAT: Format = format(r#"{"dateStyle":"medium","timeStyle":"short"}"#);
    intl::apply(&FORMAT, &(moment as f64).into())
}

/// Like `of_time`.
pub fn of_day(day: Day) -> String {
    static FORMAT: Format = format(r#"{"dateStyle":"medium","timeZone":"UTC"}"#);
    intl::apply(&FORMAT, &((Millis::from(day.0) * DAY) as f64).into())
}

pub fn of_date(Date { year, month, day }: Date, format: &'static Format) -> String {
    intl::apply(format, &js_sys::Date::new_with_year_month_day_hr(year, month as i32 - 1, day as i32, 12))
}

/// `weekday` is 1 for Monday up to 7 for Sunday.
pub fn of_weekday(weekday: u32, format: &'static Format) -> String {
    // 2024 began on a Monday.
    of_date(Date { year: 2024, month: 1, day: weekday }, format)
}

/// The day on which the player's week begins, or Monday if the browser does not say.
pub fn first_weekday() -> u32 {
    let get = |object: &JsValue, name: &str| Reflect::get(object, &name.into()).ok();
    let asked = || {
        let class: Function = get(&get(&window(), "Intl")?, "Locale")?.dyn_into().ok()?;
        let locale = Reflect::construct(&class, &Array::of1(&boot::locale_of(language().tag()).into())).ok()?;
        // Older browsers have a property in place of the method.
        let week = match get(&locale, "getWeekInfo")?.dyn_into::<Function>() {
            Ok(method) => method.call0(&locale).ok()?,
            Err(_) => get(&locale, "weekInfo")?,
        };
        get(&week, "firstDay")?.as_f64()
    };
    asked().map_or(1, |day| day as u32)
}
