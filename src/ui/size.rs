//! An element's size, kept up to date.

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

use crate::base::camera::Point;

/// The inner size of `node`, which must last as long as the component. `None` only in the first render, which is
/// followed by another before anything is painted.
#[hook]
pub fn use_size(node: &NodeRef) -> Option<Point> {
    let size = use_state_eq(|| None);
    let set_size = size.setter();
    use_effect_with(node.clone(), move |node| {
        let watch = node.cast::<Element>().and_then(|element| {
            let measured = element.clone();
            let measure =
                move || set_size.set(Some(Point::new(measured.client_width().into(), measured.client_height().into())));
            measure();
            let onresize = Closure::<dyn Fn()>::new(measure);
            let observer = ResizeObserver::new(onresize.as_ref().unchecked_ref()).ok()?;
            observer.observe(&element);
            Some((observer, onresize))
        });
        move || watch.iter().for_each(|(observer, _)| observer.disconnect())
    });
    *size
}
