//! Components whose code is downloaded when they are first shown.
//!
//! A release is split into the shell, a part for each game, and `extras` for all that no first move needs. Other
//! builds hold everything, and there a lazy component is ready at once.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::task::Poll;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::button::Button;
use super::callback::Sending;
use super::context::use_app;
use super::{focus, notice};
use crate::browser::{boot, tasks};
use crate::i18n::t;
use crate::saves::store::Reply;

/// A component with its props, once its part has arrived. `None` if the download fails.
pub type LazyView = Reply<'static, Option<Html>>;

/// `lazy_fn!(part, function, Argument, Answer)` is a `fn(Argument) -> Reply<Option<Answer>>`, which gives `None` if the
/// download fails. The code that only such functions reach goes into their parts. The part's texts may arrive after
/// `function` has run, so it must leave its wording to the component or the future that it returns.
#[cfg(feature = "split")]
macro_rules! lazy_fn {
    ($part:ident, $function:expr, $argument:ty, $answer:ty) => {{
        #[wasm_split_helpers::wasm_split($part, fallible)]
        fn call(argument: $argument) -> Result<$answer, wasm_split_helpers::SplitLoaderError> {
            Ok(($function)(argument))
        }
        |argument| -> $crate::saves::store::Reply<'static, Option<$answer>> {
            let texts = $crate::i18n::load::need(stringify!($part));
            Box::pin(async move {
                let answer = call(argument).await.ok();
                texts.await.and(answer)
            })
        }
    }};
}

#[cfg(not(feature = "split"))]
macro_rules! lazy_fn {
    ($part:ident, $function:expr, $argument:ty, $answer:ty) => {
        |argument: $argument| -> $crate::saves::store::Reply<'static, Option<$answer>> {
            let texts = $crate::i18n::load::need(stringify!($part));
            Box::pin(async move { texts.await.map(|()| ($function)(argument)) })
        }
    };
}

/// `lazy!(part, Component)` is a `fn(Component::Properties) -> LazyView`.
macro_rules! lazy {
    ($part:ident, $component:ty) => {
        $crate::ui::lazy::lazy_fn!(
            $part,
            $crate::ui::lazy::component::<$component>,
            <$component as yew::BaseComponent>::Properties,
            yew::Html
        )
    };
}

pub(crate) use {lazy, lazy_fn};

pub fn component<C: BaseComponent>(props: C::Properties) -> Html {
    yew::virtual_dom::VChild::<C>::new(props, None).into()
}

/// For a view from the same `lazy!` as one that a `use_lazy` on the page has, or is waiting for.
pub fn if_ready(mut view: LazyView) -> Option<Html> {
    if let Poll::Ready(view) = tasks::poll_once(&mut view) { view } else { None }
}

/// A download that ends sooner than this gets no notice.
const SLOW_MILLIS: u32 = 400;

pub struct Request {
    pub view: LazyView,
    /// Withdraws the request, when its download fails or the player gives up on it.
    pub cancel: Callback<()>,
    /// Makes the same request again.
    pub repeat: Callback<()>,
}

#[derive(Default)]
pub struct Lazy {
    /// `None` unless it is asked for and its part has arrived.
    pub view: Option<Html>,
    /// Tells of a slow or failed download, among the alerts. It may be rendered anywhere.
    pub notice: Html,
}

/// Downloads what `request` needs. `key` tells it from a request for another part.
#[hook]
pub fn use_lazy(key: &str, request: Option<Request>) -> Lazy {
    let (host, notice) = (use_app().notices, use_state(|| None));
    let latest_repeat = use_mut_ref(Callback::noop);
    let (mut view, mut waiting) = (None, None);
    if let Some(mut request) = request {
        latest_repeat.replace(request.repeat);
        match tasks::poll_once(&mut request.view) {
            Poll::Ready(ready) => view = ready,
            Poll::Pending => waiting = Some((request.view, request.cancel)),
        }
    }
    let show = notice.setter().to_callback();
    use_effect_with(waiting.is_some().then(|| key.to_owned()), move |_| {
        let stop = waiting.map(|(view, cancel)| wait_for(view, cancel, latest_repeat, show));
        move || stop.map_or((), |stop| stop())
    });
    // Yew never frees a portal's listeners, so there is none without a notice.
    let portal = Option::clone(&notice).zip(host.cast()).map(|(notice, host)| create_portal(notice, host));
    Lazy { view, notice: portal.unwrap_or_default() }
}

/// Gives a function that stops the waiting. `show` sets the notice, and so renders the component again.
fn wait_for(
    view: LazyView,
    cancel: Callback<()>,
    repeat: Rc<RefCell<Callback<()>>>,
    show: Callback<Option<Html>>,
) -> impl FnOnce() {
    let (hide, is_over) = (show.sending(None), Rc::new(Cell::new(false)));
    hide.emit(());
    // The notice's buttons go away when pressed, so they hand the focus back.
    let leave = hide.reform({
        let return_focus = focus::remember();
        move |()| return_focus()
    });
    let leave_and = move |then: &Callback<()>| {
        let leave = leave.clone();
        then.reform(move |()| leave.emit(()))
    };

    let slow = Timeout::new(SLOW_MILLIS, {
        let tell = show.sending(Some(notice::status(t!(loading), leave_and(&cancel))));
        move || tell.emit(())
    });
    let escape = EventListener::new(&window(), "keydown", {
        let cancel = leave_and(&cancel);
        move |event| {
            if event.dyn_ref::<KeyboardEvent>().is_some_and(|event| event.key() == "Escape") {
                cancel.emit(());
            }
        }
    });
    spawn_local({
        let (hide, is_over) = (hide.clone(), Rc::clone(&is_over));
        async move {
            let has_arrived = view.await.is_some();
            if has_arrived && !is_over.get() {
                hide.emit(());
            } else if !is_over.replace(true) {
                let retry = Button::new(t!(try_again), leave_and(&repeat.borrow()));
                let text = t!(part_failed);
                cancel.emit(());
                show.emit(Some(notice::alert(text, Some(retry), leave_and(&Callback::noop()))));
                boot::check_release();
            }
        }
    });
    move || {
        drop((slow, escape));
        if !is_over.replace(true) {
            hide.emit(());
        }
    }
}
