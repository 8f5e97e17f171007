//! Choosing a picture, and tracing its figure.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::platform::time::sleep;
use yew::prelude::*;

use crate::browser::canvas::{self, PictureError};
use crate::browser::files;
use crate::i18n::t;
use crate::maze::rules::figure::{Stencil, trace};
use crate::ui::context::use_language;
use crate::ui::dialog::alert;
use crate::ui::icon::Icon;
use crate::ui::words::{file_too_large, size};

const MOST_MEGABYTES: u32 = 20;
const MOST_MEGAPIXELS: u32 = 50;
/// A picture is traced at this size, in pixels: three for each of the stencil's.
const TRACED_SIDE: u32 = 3 * Stencil::LONGEST_SIDE as u32;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Takes the stencil's text.
    pub ontrace: Callback<String>,
}

#[component]
pub fn Upload(Props { ontrace }: &Props) -> Html {
    use_language();
    let (error, latest) = (use_state_eq(|| None), use_ref(Cell::<u32>::default));
    let onchange = {
        let (error, ontrace) = (error.setter(), ontrace.clone());
        move |event: Event| {
            let chooser = event.target_unchecked_into::<HtmlInputElement>();
            let Some(file) = files::Upload::first_of(chooser.files()) else { return };
            // Otherwise choosing the same file again would be no change.
            chooser.set_value("");
            let (error, ontrace, latest, turn) = (error.clone(), ontrace.clone(), Rc::clone(&latest), latest.get() + 1);
            latest.set(turn);
            spawn_local(async move {
                let traced = traced(file).await;
                // A large picture may be ready after a later one.
                if latest.get() == turn {
                    error.set(traced.map(|stencil| ontrace.emit(stencil.to_text())).err());
                }
            });
        }
    };
    html! {
        <div class="stack">
            <label class="button">
                { Icon::IMPORT.view() }{ t!(maze_picture_choose) }<input type="file" accept="image/*" class="unseen" {onchange} />
            </label>
            { alert(error.as_deref()) }
            <small class="quiet">{ t!(maze_picture_hint) }</small>
        </div>
    }
}

async fn traced(file: files::Upload) -> Result<Stencil, String> {
    if file.exceeds(MOST_MEGABYTES) {
        return Err(file_too_large(MOST_MEGABYTES));
    }
    let pixels = canvas::pixels_of(file.0, TRACED_SIDE, u64::from(MOST_MEGAPIXELS) * 1_000_000).await;
    // Scaling and tracing together would be a long task.
    sleep(Duration::ZERO).await;
    match pixels {
        Ok((rgba, width)) => trace(&rgba, width).ok_or_else(|| t!(maze_picture_blank).to_owned()),
        Err(PictureError::Unreadable) => Err(t!(maze_picture_unreadable).to_owned()),
        Err(PictureError::TooLarge { width, height }) => {
            Err(t!(maze_picture_too_large, size = size(width as usize, height as usize), most = MOST_MEGAPIXELS))
        }
    }
}
