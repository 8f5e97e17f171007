//! Listening to the window and to elements for as long as a component lives.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use web_sys::EventTarget;
use yew::prelude::*;

type Handler = Rc<dyn Fn(&Event)>;

/// Calls the latest `handler` for each of these events on the window, which also hears whatever bubbles.
#[hook]
pub fn use_window_events(names: &'static [&'static str], handler: Handler) {
    use_events(None, names, handler);
}

/// Calls the latest `handler` for each of these events on `node`. Unlike Yew's own, these may prevent the default.
#[hook]
pub fn use_node_events(node: &NodeRef, names: &'static [&'static str], handler: Handler) {
    use_events(Some(node.clone()), names, handler);
}

#[derive(Default)]
struct Subscription {
    handler: Option<Handler>,
    target: Option<EventTarget>,
    listeners: Vec<EventListener>,
}

#[hook]
fn use_events(node: Option<NodeRef>, names: &'static [&'static str], handler: Handler) {
    let subscription = use_mut_ref(Subscription::default);
    subscription.borrow_mut().handler = Some(handler);
    let subscribe = move || {
        let target = node.as_ref().map_or_else(|| Some(window().into()), |node| node.get().map(EventTarget::from));
        if subscription.borrow().target != target {
            let listeners =
                target.iter().flat_map(|target| names.iter().map(|name| listen(target, name, &subscription)));
            subscription.borrow_mut().listeners = listeners.collect();
            subscription.borrow_mut().target = target;
        }
    };
    // At once, because after a slow render Yew shows the page before it runs the effects, and a key could be missed.
    subscribe();
    // And after every render, because the element behind a `NodeRef` can be new.
    use_effect(subscribe);
}

fn listen(target: &EventTarget, name: &'static str, subscription: &Rc<RefCell<Subscription>>) -> EventListener {
    let subscription = Rc::downgrade(subscription);
    EventListener::new_with_options(target, name, EventListenerOptions::enable_prevent_default(), move |event| {
        if let Some(handler) = subscription.upgrade().and_then(|subscription| subscription.borrow().handler.clone()) {
            handler(event);
        }
    })
}

/// Renders the component again on each of these window events.
#[hook]
pub fn use_redraw_on(names: &'static [&'static str]) {
    let redraw = use_force_update();
    use_window_events(names, Rc::new(move |_| redraw.force_update()));
}
