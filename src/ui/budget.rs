//! Spreading a large change of a board over a few frames.

use std::rc::Rc;

use yew::prelude::*;

use super::timer::use_tick;
use crate::base::budget::RenderBudget;
use crate::base::stopwatch::Millis;

const FRAME: Millis = 16;

/// `advance` takes what is on the screen, and returns as much of what should be as `limit` cells allow. If anything had
/// to wait, the component renders again a frame later. Returns what to draw now, and whether that is everything.
#[hook]
pub fn use_render_budget<T>(limit: usize, advance: impl FnOnce(&T, &mut RenderBudget) -> T) -> (Rc<T>, bool)
where
    T: Default + 'static,
{
    let on_screen = use_mut_ref(Rc::<T>::default);
    let mut budget = RenderBudget::new(limit);
    let next = Rc::new(advance(&on_screen.borrow(), &mut budget));
    use_effect({
        let next = Rc::clone(&next);
        move || drop(on_screen.replace(next))
    });
    use_tick(budget.has_refused().then_some(FRAME));
    (next, !budget.has_refused())
}
