//! What a dialog's fields hold until it is submitted.

use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::rc::Rc;

use yew::prelude::*;

use super::dialog::alert;
use crate::i18n::t;

/// Why the field with this label was refused.
pub fn out_of_range<N: ToString>(field: &str, range: &RangeInclusive<N>) -> String {
    t!(field_out_of_range, field, least = range.start().to_string(), most = range.end().to_string())
}

type Edit<T, V> = Box<dyn Fn(&mut T, V)>;

pub struct FormState<T> {
    /// Not a Yew state, so that several edits before a render all add up.
    fields: Rc<RefCell<T>>,
    /// Why the last submission was refused, until the next edit.
    error: UseStateHandle<Option<String>>,
    redraw: UseForceUpdateHandle,
}

#[hook]
pub fn use_form<T: 'static>(first: impl FnOnce() -> T) -> FormState<T> {
    FormState { fields: use_mut_ref(first), error: use_state_eq(|| None), redraw: use_force_update() }
}

impl<T: Clone + 'static> FormState<T> {
    pub fn get(&self) -> T {
        self.fields.borrow().clone()
    }

    /// A callback that edits the fields as they are by then. `change` may emit callbacks that read them.
    pub fn edit<V: 'static>(&self, change: impl Fn(&mut T, V) + 'static) -> Callback<V> {
        self.edit_boxed(Box::new(change))
    }

    /// Not generic over the closure, so that the download holds it once for a form and not once for each field.
    fn edit_boxed<V: 'static>(&self, change: Edit<T, V>) -> Callback<V> {
        let (fields, error, redraw) = (Rc::clone(&self.fields), self.error.setter(), self.redraw.clone());
        Callback::from(move |value| {
            error.set(None);
            let mut changed = fields.borrow().clone();
            change(&mut changed, value);
            fields.replace(changed);
            redraw.force_update();
        })
    }

    /// A callback that hands the fields to `accept`. If it refuses them, `error` shows why.
    pub fn submit(&self, accept: impl Fn(&T) -> Result<(), String> + 'static) -> Callback<()> {
        let error = self.error.setter();
        self.edit(move |fields, ()| error.set(accept(fields).err()))
    }

    pub fn error(&self) -> Html {
        alert(self.error.as_deref())
    }
}
