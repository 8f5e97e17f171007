//! Callbacks that always send the same value.

use yew::Callback;

pub trait Sending<T> {
    /// Like `reform(move |()| value)`, but the download holds it once for each type and not once for each closure.
    fn sending(&self, value: T) -> Callback<()>;
}

impl<T: Clone + 'static> Sending<T> for Callback<T> {
    #[inline(never)]
    fn sending(&self, value: T) -> Callback<()> {
        self.reform(move |()| value.clone())
    }
}
