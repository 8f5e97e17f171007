//! The dialog that writes a maze to a file.

use std::rc::Rc;

use yew::prelude::*;

use super::copying::Playing;
use crate::base::job::{Failure, Pending};
use crate::browser::files;
use crate::browser::worker::{Answered, use_job};
use crate::i18n::messages;
use crate::i18n::t;
use crate::maze::jobs::{Answer, Format, MazeJob};
use crate::maze::rules::text::Style;
use crate::ui::dialog::{alert, dialog, progress};
use crate::ui::fields;
use crate::ui::form::use_form;
use crate::ui::words::worker_failure;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub playing: Playing,
    pub onclose: Callback<()>,
}

#[derive(Clone)]
struct DownloadForm {
    format: Format,
    with_solution: bool,
    /// The export that the worker is writing.
    job: Option<Pending<MazeJob>>,
    failure: Option<Failure>,
}

impl DownloadForm {
    /// Text has no way to show the solution.
    fn is_solved(&self) -> bool {
        self.with_solution && !matches!(self.format, Format::Text(_))
    }
}

#[component]
pub fn Download(Props { playing, onclose }: &Props) -> Html {
    let setup = &playing.game.setup;
    let form = use_form(|| DownloadForm { format: Format::Svg, with_solution: false, job: None, failure: None });
    let DownloadForm { format, with_solution, job, failure } = form.get();
    let onanswer = form.edit({
        let (playing, onclose) = (playing.clone(), onclose.clone());
        move |form, (job, answer): Answered<MazeJob>| match (job.job(), answer) {
            (&MazeJob::Export { format, solved, .. }, Ok(Answer::Exported(Some(bytes)))) => {
                let (name, media_type) = file_of(format);
                playing.note_copy(solved);
                files::download(name, media_type, &bytes);
                onclose.emit(());
            }
            (_, other) => (form.job, form.failure) = (None, Some(other.err().unwrap_or(Failure::Fault))),
        }
    });
    let percent = use_job(job.clone(), onanswer);
    let onsubmit = form.edit({
        let setup = Rc::clone(setup);
        move |form, ()| {
            let job = MazeJob::Export { setup: Rc::clone(&setup), format: form.format, solved: form.is_solved() };
            (form.job, form.failure) = (Some(Pending::new(job)), None);
        }
    });

    let formats: Vec<_> = Format::offered(setup).iter().map(|&format| (label(format), format)).collect();
    let solution = match format {
        Format::Svg | Format::Png => {
            fields::switch(t!(maze_with_solution), with_solution, form.edit(|form, on| form.with_solution = on))
        }
        Format::Text(_) if playing.game.ready().is_some_and(|(puzzle, _)| !puzzle.keys.is_empty()) => {
            html! { <p class="quiet" role="status">{ t!(maze_text_drops_keys) }</p> }
        }
        Format::Text(_) => Html::default(),
    };
    let status = match job {
        Some(_) => progress(t!(maze_writing), percent, form.edit(|form, ()| form.job = None)),
        None => alert(failure.map(worker_failure)),
    };
    let format =
        fields::select(("Format", t!(maze_format)), &formats, format, form.edit(|form, format| form.format = format));
    let content = [format, solution, playing.warning(form.get().is_solved()), status];
    dialog(messages::download, onclose, fields::form(t!(download), onsubmit, content.into_iter().collect()))
}

fn label(format: Format) -> &'static str {
    match format {
        Format::Svg => t!(maze_format_svg),
        Format::Png => t!(maze_format_png),
        Format::Text(Style::Plus) => t!(maze_format_plus),
        Format::Text(Style::Micromouse) => t!(maze_format_micromouse),
        Format::Text(Style::Blocks) => t!(maze_format_blocks),
    }
}

/// The file's name and media type.
fn file_of(format: Format) -> (&'static str, &'static str) {
    match format {
        Format::Svg => ("maze.svg", "image/svg+xml"),
        Format::Png => ("maze.png", "image/png"),
        Format::Text(_) => ("maze.txt", "text/plain"),
    }
}
