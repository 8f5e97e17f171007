//! Dates in the words of the browser's language.

use gloo::utils::window;
use js_sys::{Array, Function, Intl, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};

use crate::base::calendar::{Date, Day};
use crate::base::stopwatch::Millis;
use crate::browser::clock::DAY;

/// `options` are those of `Intl.DateTimeFormat`.
pub fn of_moment(moment: Millis, options: &[(&str, &str)]) -> String {
    format(&js_sys::Date::new(&(moment as f64).into()), options)
}

/// Making a format takes a hundred times as long as using it, and a search words thousands of dates.
fn with_format(options: &[(&str, &str)]) -> Function {
    Intl::DateTimeFormat::new(&Array::new(), &object_of(options)).format()
}

fn apply(format: &Function, moment: Millis) -> String {
    format
        .call1(&JsValue::UNDEFINED, &(moment as f64).into())
        .ok()
        .and_then(|text| text.as_string())
        .unwrap_or_default()
}

/// The day of a system time, like `Dec 26, 2026`.
pub fn of_time(moment: Millis) -> String {
    thread_local! {
        static FORMAT: Function = with_format(&[("dateStyle", "medium")]);
    }
    FORMAT.with(|format| apply(format, moment))
}

/// Like `of_time`.
pub fn of_day(day: Day) -> String {
    thread_local! {
        static FORMAT: Function = with_format(&[("dateStyle", "medium"), ("timeZone", "UTC")]);
    }
    FORMAT.with(|format| apply(format, Millis::from(day.0) * DAY))
}

/// Always in the Gregorian calendar, which is the one that `Date` counts in.
pub fn of_date(Date { year, month, day }: Date, options: &[(&str, &str)]) -> String {
    let noon = js_sys::Date::new_with_year_month_day_hr(year, month as i32 - 1, day as i32, 12);
    format(&noon, &[options, &[("calendar", "gregory")]].concat())
}

/// `weekday` is 1 for Monday up to 7 for Sunday, and `length` is `long`, `short` or `narrow`.
pub fn of_weekday(weekday: u32, length: &str) -> String {
    // 2024 began on a Monday.
    of_date(Date { year: 2024, month: 1, day: weekday }, &[("weekday", length)])
}

fn format(date: &js_sys::Date, options: &[(&str, &str)]) -> String {
    date.to_locale_string("default", &object_of(options)).into()
}

fn object_of(options: &[(&str, &str)]) -> Object {
    let object = Object::new();
    for &(name, value) in options {
        let _ = Reflect::set(&object, &name.into(), &value.into());
    }
    object
}

/// The day on which the player's week begins, or Monday if the browser does not say.
pub fn first_weekday() -> u32 {
    let get = |object: &JsValue, name: &str| Reflect::get(object, &name.into()).ok();
    let asked = || {
        let class: Function = get(&get(&window(), "Intl")?, "Locale")?.dyn_into().ok()?;
        let locale = Reflect::construct(&class, &Array::of1(&window().navigator().language()?.into())).ok()?;
        // Older browsers have a property in place of the method.
        let week = match get(&locale, "getWeekInfo")?.dyn_into::<Function>() {
            Ok(method) => method.call0(&locale).ok()?,
            Err(_) => get(&locale, "weekInfo")?,
        };
        get(&week, "firstDay")?.as_f64()
    };
    asked().map_or(1, |day| day as u32)
}
