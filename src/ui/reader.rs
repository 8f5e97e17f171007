//! Importing a file that holds one game: pasted, chosen or dropped, and read in the worker.

use yew::prelude::*;

use super::dialog::progress;
use super::import::{Import, use_file_drop};
use crate::base::job::{Job, Pending};
use crate::browser::files::Upload;
use crate::browser::worker::{self, Answered, use_file_job};

pub struct Reader<J: Job, T> {
    /// Says which formats are read.
    pub hint: &'static str,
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

/// The Import dialog, while `is_open`. A file dropped on the page opens it through `setopen`.
#[hook]
pub fn use_reader<J, T>(reader: Reader<J, T>, is_open: bool, setopen: Callback<bool>, onfound: Callback<T>) -> Html
where
    J: Job,
    T: 'static,
{
    let Reader { hint, megabytes, job, found } = reader;
    let reading = use_state(|| Reading::Idle);
    let set = reading.setter().to_callback();
    let onload = set.reform({
        let setopen = setopen.clone();
        move |file| {
            setopen.emit(true);
            Reading::Busy(Pending::new(job()), file)
        }
    });
    let onclose = set.reform(move |()| {
        setopen.emit(false);
        Reading::Idle
    });
    use_file_drop(megabytes, onload.clone());

    let onanswer = {
        let (onclose, set) = (onclose.clone(), set.clone());
        move |(_, answer): Answered<J>| match answer.and_then(found) {
            Some(Ok(game)) => {
                onclose.emit(());
                onfound.emit(game);
            }
            Some(Err(why)) => set.emit(Reading::Refused(why.into())),
            None => set.emit(Reading::Refused(worker::FAILED.into())),
        }
    };
    let (pending, file, error) = match &*reading {
        Reading::Idle => (None, None, None),
        Reading::Busy(pending, file) => (Some(pending.clone()), Some(file.clone()), None),
        Reading::Refused(why) => (None, None, Some(why.clone())),
    };
    let is_busy = pending.is_some();
    let percent = use_file_job(pending, file, onanswer.into());
    let busy = is_busy.then(|| progress("Reading", percent, set.reform(|()| Reading::Idle)));
    html! { if is_open { <Import {hint} {megabytes} {onload} {onclose} {error}>{ busy }</Import> } }
}
