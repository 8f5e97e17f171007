//! The part of the settings that exports and imports everything.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::backup::{Answer, BackupJob, Merge, ReadError, Tally};
use crate::base::calendar::Date;
use crate::base::job::{Failure, Pending};
use crate::browser::files::{self, Upload};
use crate::browser::worker::{Answered, use_file_job};
use crate::browser::{clock, tasks};
use crate::saves::library::Library;
use crate::saves::store::{Stored, WriteError};
use crate::saves::{games, key};
use crate::ui::button::{self, Button};
use crate::ui::context::use_app;
use crate::ui::dialog::{alert, progress};
use crate::ui::icon::Icon;
use crate::ui::words;

/// Browsers store about 5 MB, so no real backup comes near.
const LARGEST_MEGABYTES: u32 = 30;

enum Status {
    /// With the report of the last export or import, if there was one.
    Idle(String),
    Working(Pending<BackupJob>, Option<Upload>),
    /// Imported, with this report, but for these settings, which differ from ours.
    Asking(String, Vec<Stored>),
    Failed(String),
}

enum Request {
    /// Imports the file, or without one exports.
    Begin(Option<Upload>),
    Finish(Result<Answer, Failure>),
    AdoptSettings(Vec<Stored>),
    Cancel,
}

#[hook]
pub fn use_backup() -> Html {
    let (library, status) = (use_app().library, use_state(|| Status::Idle(String::new())));
    let request = Callback::from({
        let status = status.setter();
        move |request| {
            let (library, status) = (Rc::clone(&library), status.clone());
            tasks::start(Box::pin(async move { status.set(carry_out(&library, request).await) }));
        }
    });
    let (pending, file) = match &*status {
        Status::Working(job, file) => (Some(job.clone()), file.clone()),
        _ => (None, None),
    };
    use_file_job(pending, file, request.reform(|(_, answer): Answered<BackupJob>| Request::Finish(answer)));

    let onchange = request.reform(|event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let file = Upload::first_of(input.files());
        // So that choosing the same file again is a change too.
        input.set_value("");
        if file.is_some() { Request::Begin(file) } else { Request::Cancel }
    });
    let (report, extra) = match &*status {
        Status::Idle(report) => (report.as_str(), Html::default()),
        Status::Working(..) => ("", progress("Checking every game", 0, request.reform(|()| Request::Cancel))),
        Status::Asking(report, settings) => {
            let settings = settings.clone();
            let adopt = request.reform(move |()| Request::AdoptSettings(settings.clone()));
            (report.as_str(), button::row(vec![Button::new("Use the file’s settings", adopt)]))
        }
        Status::Failed(reason) => ("", alert(Some(reason))),
    };
    html! {
        <>
            <h3>{ "Your data" }</h3>
            <p class="quiet">{ "Games, records and settings stay in this browser. One file takes them all to another." }</p>
            <div class="fields">
                { Button::new("Export everything", request.reform(|()| Request::Begin(None))).icon(Icon::EXPORT).view() }
                <label class="button">
                    { Icon::IMPORT.view() }{ "Import everything" }<input type="file" class="unseen" {onchange} />
                </label>
            </div>
            <p aria-live="polite">{ report }</p>
            { extra }
        </>
    }
}

async fn carry_out(library: &Library, request: Request) -> Status {
    let (writes, once_written) = match request {
        Request::Cancel => return Status::Idle(String::new()),
        Request::Begin(Some(file)) if file.exceeds(LARGEST_MEGABYTES) => {
            return Status::Failed(words::file_too_large(LARGEST_MEGABYTES));
        }
        Request::Begin(file) => {
            let job = BackupJob { stored: library.list(key::PREFIX).await, file: None };
            return Status::Working(Pending::new(job), file);
        }
        Request::Finish(Err(failure)) => return Status::Failed(words::worker_failure(failure).to_owned()),
        Request::Finish(Ok(Answer::Refused(error))) => return not_imported(&reason(error)),
        Request::Finish(Ok(Answer::Exported(text))) => return download(&text),
        Request::Finish(Ok(Answer::Merged(Merge { writes, other_settings, tally }))) => {
            if other_settings.is_empty() {
                (writes, Status::Idle(summary(tally)))
            } else {
                let report = summary(tally) + " The file’s settings differ, and yours are kept.";
                (writes, Status::Asking(report, other_settings))
            }
        }
        Request::AdoptSettings(settings) => (settings, Status::Idle("The file’s settings are in use.".to_owned())),
    };
    match games::import(library, &writes).await {
        Ok(()) => once_written,
        Err(WriteError::Full) => not_imported("there is not room for it all. Delete some recent games and try again"),
        Err(WriteError::Blocked | WriteError::Conflict) => not_imported("this browser blocks storage"),
    }
}

fn download(text: &str) -> Status {
    let Date { year, month, day } = clock::moment().date;
    let name = format!("caselle-{year}-{month:02}-{day:02}.json");
    files::download(&name, "application/json", text.as_bytes());
    Status::Idle(format!("Exported as {name}."))
}

fn not_imported(cause: &str) -> Status {
    Status::Failed(format!("Nothing was imported: {cause}."))
}

fn summary(Tally { games, copies, results, settings }: Tally) -> String {
    let counted = [(games, "game"), (results, "record")].into_iter().filter(|part| part.0 > 0);
    let mut parts: Vec<String> = counted.map(|(number, noun)| words::count(number as usize, noun)).collect();
    parts.extend((settings > 0).then(|| "settings".to_owned()));
    let added = words::list(&parts, "and");
    match copies {
        _ if parts.is_empty() => "All of the file’s games and records are here already.".to_owned(),
        0 => format!("Imported {added}."),
        _ => format!(
            "Imported {added}. Both versions are kept of {} that differed.",
            words::count(copies as usize, "game")
        ),
    }
}

fn reason(error: ReadError) -> String {
    match error {
        ReadError::NotABackup => "this is not a file from Export everything".to_owned(),
        ReadError::Newer => "the file is from a newer version of Caselle".to_owned(),
        ReadError::CutShort => "the file is damaged: it is cut short".to_owned(),
        ReadError::DamagedAt { line, column } => format!("the file is damaged at line {line}, column {column}"),
        ReadError::DamagedEntry { key } => {
            format!("the file is damaged at “{}”", key.chars().take(80).collect::<String>())
        }
    }
}
