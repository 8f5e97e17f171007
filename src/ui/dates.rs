//! Dates in the words of the browser's language.

use gloo::utils::window;
use js_sys::{Array, Function, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};

use crate::base::calendar::Date;
use crate::base::stopwatch::Millis;

/// `options` are those of `Intl.DateTimeFormat`.
pub fn of_moment(moment: Millis, options: &[(&str, &str)]) -> String {
    format(&js_sys::Date::new(&(moment as f64).into()), options)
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
    let object = Object::new();
    for &(name, value) in options {
        let _ = Reflect::set(&object, &name.into(), &value.into());
    }
    date.to_locale_string("default", &object).into()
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
