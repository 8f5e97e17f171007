//! The day, kept up to date past midnight.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::base::calendar::Day;
use crate::base::stopwatch::Millis;
use crate::browser::clock::{self, DAY};
use crate::browser::events::use_window_events;

/// No event tells of a change of the system clock or the time zone, and a timer stops while a device sleeps.
const LONGEST_WAIT: Millis = 60_000;

/// Renders the component again when the day changes.
#[hook]
pub fn use_today() -> Day {
    let (shown, timer) = (use_state_eq(clock::today), use_mut_ref(|| None));
    let set = shown.setter().to_callback();
    use_effect_with((), {
        let set = set.clone();
        move |()| {
            watch(Rc::clone(&timer), set);
            move || drop(timer.take())
        }
    });
    use_window_events(&["visibilitychange", "focus", "pageshow"], Rc::new(move |_| set.emit(clock::today())));
    clock::today()
}

fn watch(timer: Rc<RefCell<Option<Timeout>>>, set: Callback<Day>) {
    let wait = (DAY - clock::local_time() % DAY).min(LONGEST_WAIT);
    let next = Rc::clone(&timer);
    timer.replace(Some(Timeout::new(wait as u32, move || {
        watch(next, set.clone());
        set.emit(clock::today());
    })));
}
