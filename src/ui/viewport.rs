//! Ties a `Viewport` to the page: it reports the room, the wheel and the scrolling, and scrolls as the camera moves.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

use super::pointer::position_in;
use crate::base::camera::Point;
use crate::base::viewport::{ViewInput, Viewport};
use crate::browser::events::use_node_events;

/// The elements must last as long as the component.
#[derive(Clone)]
pub struct ViewportNodes {
    /// Its size is the viewport's room.
    pub frame: NodeRef,
    /// The element inside it that scrolls. A board that draws its own camera leaves it unattached.
    pub scroller: NodeRef,
}

/// `wheel_zoom` gives the factor for a turn of the wheel, or `None` to leave it to the browser.
#[hook]
pub fn use_viewport(
    viewport: &Viewport,
    wheel_zoom: fn(&WheelEvent) -> Option<f64>,
    oninput: Callback<ViewInput>,
) -> ViewportNodes {
    let (frame, scroller) = (use_node_ref(), use_node_ref());
    use_size(&frame, oninput.reform(ViewInput::Resize));

    let scrolled_for = use_ref(Cell::default);
    let report_scroll = Callback::from({
        let (scroller, oninput, scrolled_for) = (scroller.clone(), oninput.clone(), Rc::clone(&scrolled_for));
        move |()| {
            if let Some(scroller) = scroller.cast::<Element>() {
                let (offset, window) = (scroll_offset(&scroller), inner_size(&scroller));
                oninput.emit(ViewInput::Scroll { offset, window, move_count: scrolled_for.get() });
            }
        }
    });
    let camera = viewport.camera();
    use_effect_with(viewport.move_count, {
        let scroller = scroller.clone();
        move |&move_count| {
            scrolled_for.set(move_count);
            if let (Some(scroller), Some(camera)) = (scroller.cast::<Element>(), camera) {
                scroller.scroll_to_with_x_and_y(camera.offset().x, camera.offset().y);
            }
        }
    });
    // Any of these can bring or remove a scroll bar, for which the browser sends no event.
    use_effect_with(camera.map(|camera| (viewport.room, camera.board, camera.scale)), {
        let report_scroll = report_scroll.clone();
        move |layout| {
            if layout.is_some() {
                report_scroll.emit(());
            }
        }
    });
    use_node_events(&scroller, &["scroll"], Rc::new(move |_| report_scroll.emit(())));

    let onwheel = {
        let frame = frame.clone();
        move |event: &Event| {
            let event: &WheelEvent = event.unchecked_ref();
            if let (Some(factor), Some(frame)) = (wheel_zoom(event), frame.cast::<Element>()) {
                event.prevent_default();
                oninput.emit(ViewInput::Zoom { factor, anchor: Some(position_in(&frame, event)) });
            }
        }
    };
    use_node_events(&frame, &["wheel"], Rc::new(onwheel));
    ViewportNodes { frame, scroller }
}

pub fn scroll_offset(element: &Element) -> Point {
    Point::new(element.scroll_left().into(), element.scroll_top().into())
}

/// Without any scroll bars.
pub fn inner_size(element: &Element) -> Point {
    Point::new(element.client_width().into(), element.client_height().into())
}

/// Reports the size of `node` after the first render, and whenever it changes.
#[hook]
fn use_size(node: &NodeRef, onresize: Callback<Point>) {
    use_effect_with(node.clone(), move |node| {
        let watch = node.cast::<Element>().and_then(|element| {
            let measure = {
                let element = element.clone();
                move || onresize.emit(inner_size(&element))
            };
            measure();
            let listener = Closure::<dyn Fn()>::new(measure);
            let observer = ResizeObserver::new(listener.as_ref().unchecked_ref()).ok()?;
            observer.observe(&element);
            Some((observer, listener))
        });
        move || {
            if let Some((observer, _listener)) = watch {
                observer.disconnect();
            }
        }
    });
}
