//! Reading a pasted, chosen or dropped file in the worker.

use yew::prelude::*;

use super::refusal;
use crate::base::job::Pending;
use crate::browser::files::{Upload, use_file_drop};
use crate::browser::notices;
use crate::browser::worker::{self, Answered, use_file_job};
use crate::mines::game::Minesweeper;
use crate::mines::jobs::{MinesAnswer, MinesJob};
use crate::ui::dialog::progress;
use crate::ui::import::Import;

const MEGABYTES: u32 = 4;
const FORMATS: &str = "An MBF board (a file, or its bytes in hex), a game ID from Simon Tatham’s Mines, or a .mine \
                       position to analyse.";

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Whether the dialog is shown. A file can be dropped on the page either way.
    pub is_open: bool,
    pub onstart: Callback<Minesweeper>,
    pub onclose: Callback<()>,
}

#[derive(Clone, Default)]
struct Reading {
    job: Option<(Pending<MinesJob>, Upload)>,
    error: Option<AttrValue>,
}

#[component]
pub fn Importer(&Props { is_open, ref onstart, ref onclose }: &Props) -> Html {
    let reading = use_state(Reading::default);
    let set = reading.setter().to_callback();
    let onload =
        set.reform(|file| Reading { job: Some((Pending::new(MinesJob::Import(Vec::new())), file)), error: None });
    use_file_drop(MEGABYTES, onload.clone());

    let (finish, onstart) = (set.clone(), onstart.clone());
    let onanswer = Callback::from(move |(_, answer): Answered<MinesJob>| {
        let error = match answer {
            Some(MinesAnswer::Imported(Ok(imported))) => {
                finish.emit(Reading::default());
                return onstart.emit(Minesweeper::imported(imported));
            }
            Some(MinesAnswer::Imported(Err(error))) => refusal::of_import(error),
            _ => worker::FAILED.to_owned(),
        };
        if !is_open {
            notices::alert(format!("The file was not opened. {error}"));
        }
        finish.emit(Reading { job: None, error: is_open.then(|| error.into()) });
    });
    let (job, file) = reading.job.clone().unzip();
    let percent = use_file_job(job, file, onanswer);

    let (oncancel, onclose) = (set.reform(|()| Reading::default()), onclose.clone());
    let forget = oncancel.clone();
    let onclose = Callback::from(move |()| {
        forget.emit(());
        onclose.emit(());
    });
    html! {
        if is_open {
            <Import hint={FORMATS} megabytes={MEGABYTES} {onload} {onclose} error={reading.error.clone()}>
                { reading.job.as_ref().map(|_| progress("Reading", percent, oncancel)) }
            </Import>
        }
    }
}
