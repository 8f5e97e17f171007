//! Components whose code is downloaded when they are first shown.
//!
//! A release is split into the shell, a part for each game, and `extras` for all that no first move needs. Other
//! builds hold everything, and there a lazy component is ready at once.

use std::cell::Cell;
use std::rc::Rc;
use std::task::Poll;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::button::Button;
use super::context::use_app;
use super::notice;
use crate::browser::{boot, tasks};
use crate::saves::store::Reply;

/// A component with its props, once its part has arrived. `None` if the download fails.
pub type LazyView = Reply<'static, Option<Html>>;

/// `lazy!(part, Component)` is a `fn(Component::Properties) -> LazyView`. The code that only such components reach goes
/// into their parts.
#[cfg(feature = "split")]
macro_rules! lazy {
    ($part:ident, $component:ty) => {{
        #[wasm_split_helpers::wasm_split($part, fallible)]
        fn view(
            props: <$component as yew::BaseComponent>::Properties,
        ) -> Result<yew::Html, wasm_split_helpers::SplitLoaderError> {
            Ok(yew::virtual_dom::VChild::<$component>::new(props, None).into())
        }
        |props| -> $crate::ui::lazy::LazyView { Box::pin(async move { view(props).await.ok() }) }
    }};
}

#[cfg(not(feature = "split"))]
macro_rules! lazy {
    ($part:ident, $component:ty) => {
        |props| -> $crate::ui::lazy::LazyView {
            Box::pin(async move { Some(yew::virtual_dom::VChild::<$component>::new(props, None).into()) })
        }
    };
}

pub(crate) use lazy;

#[derive(Clone, Copy, PartialEq)]
enum Download {
    Idle,
    Running,
    Failed,
}

pub struct Lazy {
    /// `None` unless it is wanted and its part has arrived.
    pub view: Option<Html>,
    /// Tells of a slow or failed download, among the alerts. It may be rendered anywhere.
    pub notice: Html,
}

/// Downloads `wanted` if need be. `key` tells it from another view, and `oncancel` is for a player who gives up on it.
#[hook]
pub fn use_lazy(key: &str, wanted: Option<LazyView>, oncancel: &Callback<()>) -> Lazy {
    let (host, redraw) = (use_app().notices, use_force_update());
    let download = use_memo((key.to_owned(), wanted.is_some()), |_| Cell::new(Download::Idle));
    let set = Callback::from({
        let download = Rc::clone(&download);
        move |next| {
            download.set(next);
            redraw.force_update();
        }
    });
    let mut view = None;
    if let Some(mut wanted) = wanted.filter(|_| download.get() == Download::Idle) {
        match tasks::poll_once(&mut wanted) {
            Poll::Ready(ready) => view = ready,
            Poll::Pending => {
                download.set(Download::Running);
                spawn_local(finish(wanted, set.clone()));
            }
        }
    }
    let notice = match download.get() {
        Download::Idle => None,
        Download::Running => Some(notice::waiting("Loading…", oncancel.clone())),
        Download::Failed => {
            let retry = Button::new("Try again", set.reform(|()| Download::Idle));
            let text = "Part of Caselle could not be downloaded. Your game is safe.";
            Some(notice::alert(text, Some(retry), oncancel.clone()))
        }
    };
    let notice = notice.zip(host.cast()).map(|(notice, host)| create_portal(notice, host));
    Lazy { view, notice: notice.unwrap_or_default() }
}

async fn finish(view: LazyView, set: Callback<Download>) {
    if view.await.is_some() {
        set.emit(Download::Idle);
    } else {
        set.emit(Download::Failed);
        boot::check_release();
    }
}
