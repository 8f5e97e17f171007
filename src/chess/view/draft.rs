//! What a dialog holds until it is submitted.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

pub struct Draft<T> {
    value: Rc<RefCell<T>>,
    redraw: UseForceUpdateHandle,
}

impl<T: Clone + 'static> Draft<T> {
    pub fn get(&self) -> T {
        self.value.borrow().clone()
    }

    /// A callback that changes the draft as it is by then. `change` may call others, which may read the draft.
    pub fn edit<V>(&self, change: impl Fn(&mut T, V) + 'static) -> Callback<V> {
        let (value, redraw) = (Rc::clone(&self.value), self.redraw.clone());
        Callback::from(move |input| {
            let mut changed = value.borrow().clone();
            change(&mut changed, input);
            value.replace(changed);
            redraw.force_update();
        })
    }
}

#[hook]
pub fn use_draft<T: Clone + 'static>(first: &T) -> Draft<T> {
    Draft { value: use_mut_ref(|| first.clone()), redraw: use_force_update() }
}
