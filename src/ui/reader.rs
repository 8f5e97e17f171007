//! Importing a file that holds one game: pasted, chosen or dropped, and read in the worker.

use gloo::utils::window;
use yew::prelude::*;

use super::dialog::progress;
use super::import::{Import, use_dropped};
use super::words::worker_failure;
use crate::base::game::Slug;
use crate::base::job::{Failure, Job, Pending};
use crate::base::link::Params;
use crate::base::pasted_link::GameLink;
use crate::base::text::FileError;
use crate::browser::address::{GameRoute, link_at};
use crate::browser::files::{Dropped, Upload};
use crate::browser::worker::{Answered, use_file_job};
use crate::i18n::Message;
use crate::i18n::t;

pub struct Reader<J: Job, T> {
    /// Says which formats are read.
    pub hint: Message,
    pub megabytes: u32,
    pub job: fn() -> J,
    /// What the worker found, or why the file is refused. `None` for an answer to some other job.
    pub found: fn(J::Answer) -> Option<Result<T, String>>,
}

enum Reading<J> {
    Idle,
    Busy(Pending<J>, Upload),
    Refused(AttrValue),
}

/// The Import dialog, whether or not it is on show. It reads `dropped` without being asked.
#[hook]
pub fn use_reader<J, T>(
    reader: Reader<J, T>,
    dropped: Option<Dropped>,
    onclose: Callback<()>,
    onfound: Callback<T>,
) -> Html
where
    J: Job,
    T: 'static,
{
    let Reader { hint, megabytes, job, found } = reader;
    let reading = use_state(|| Reading::Idle);
    let set = reading.setter().to_callback();
    let onload = set.reform(move |file| Reading::Busy(Pending::new(job()), file));
    let onclose = set.reform(move |()| {
        onclose.emit(());
        Reading::Idle
    });
    use_dropped(dropped, onload.clone());

    let onanswer = {
        let (onclose, set) = (onclose.clone(), set.clone());
        move |(_, answer): Answered<J>| match answer.and_then(|answer| found(answer).ok_or(Failure::Fault)) {
            Ok(Ok(game)) => {
                onclose.emit(());
                onfound.emit(game);
            }
            Ok(Err(why)) => set.emit(Reading::Refused(why.into())),
            Err(failure) => set.emit(Reading::Refused(worker_failure(failure).into())),
        }
    };
    let (pending, file, error) = match &*reading {
        Reading::Idle => (None, None, None),
        Reading::Busy(pending, file) => (Some(pending.clone()), Some(file.clone()), None),
        Reading::Refused(why) => (None, None, Some(why.clone())),
    };
    let is_busy = pending.is_some();
    let percent = use_file_job(pending, file, onanswer.into());
    let busy = is_busy.then(|| progress(t!(import_reading), percent, set.reform(|()| Reading::Idle)));
    html! { <Import hint={hint.text()} {megabytes} {onload} {onclose} {error}>{ busy }</Import> }
}

/// Why a file was refused. `explain` words the reader's own error.
pub fn refusal<E>(error: FileError<E>, explain: fn(E) -> String) -> String {
    match error {
        FileError::NotText => t!(import_not_text).to_owned(),
        FileError::Content(error) => explain(error),
    }
}

/// Opens a pasted link on this site, whichever host it names.
pub fn follow(slug: Slug, GameLink { route, params }: &GameLink) {
    let route = GameRoute::of_path(&["/", slug.0, route].concat(), slug).unwrap_or(GameRoute::Bare);
    let _ = window().location().assign(&link_at(route, slug, &Params::parse(params)));
}
