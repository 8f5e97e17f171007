//! The part of the settings that exports and imports everything.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::backup::{Answer, BackupJob, Merge, Refused, Stored, Tally};
use crate::base::job::Pending;
use crate::browser::clock;
use crate::browser::events::broadcast;
use crate::browser::files::{self, Upload};
use crate::browser::storage::{self, Local};
use crate::browser::worker::{self, Answered, use_file_job};
use crate::saves::document;
use crate::saves::key::Key;
use crate::saves::store::{self, Refusal, Store};
use crate::ui::button::{self, Button};
use crate::ui::dialog::{alert, progress};
use crate::ui::icon::Icon;
use crate::ui::words;

/// Browsers store about 5 MB, so no real backup comes near.
const LARGEST_MEGABYTES: u32 = 30;

enum Step {
    Done(String),
    Working(Pending<BackupJob>, Option<Upload>),
    /// Merged, but for settings that differ from ours.
    Asking(String, Vec<Stored>),
    Failed(String),
}

#[component]
pub fn Backup() -> Html {
    let step = use_state(|| Step::Done(String::new()));
    let go = step.setter().to_callback();
    let (pending, file) =
        if let Step::Working(job, file) = &*step { (Some(job.clone()), file.clone()) } else { (None, None) };
    use_file_job(pending, file, go.reform(|(_, answer): Answered<BackupJob>| finish(answer)));

    let onchange = go.reform(|event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let file = input.files().and_then(|files| files.get(0));
        // So that choosing the same file again is a change too.
        input.set_value("");
        let upload = file.map(|file| Upload(file.into()).within(LARGEST_MEGABYTES));
        upload.map_or(Step::Done(String::new()), |upload| upload.map_or_else(Step::Failed, |file| begin(Some(file))))
    });
    let (report, extra) = match &*step {
        Step::Done(report) => (report.as_str(), Html::default()),
        Step::Working(..) => ("", progress("Checking every game", 0, go.reform(|()| Step::Done(String::new())))),
        Step::Asking(report, settings) => {
            let settings = settings.clone();
            let adopt = go.reform(move |()| write(&settings, Step::Done("The file’s settings are in use.".to_owned())));
            (report.as_str(), button::row(vec![Button::new("Use the file’s settings", adopt)]))
        }
        Step::Failed(reason) => ("", alert(Some(reason))),
    };
    html! {
        <>
            <h3>{ "Your data" }</h3>
            <p class="quiet">{ "Games, records and settings stay in this browser. One file takes them all to another." }</p>
            <div class="fields">
                { Button::new("Export everything", go.reform(|()| begin(None))).icon(Icon::EXPORT).view() }
                <label class="button">
                    { Icon::IMPORT.view() }{ "Import everything" }<input type="file" class="unseen" {onchange} />
                </label>
            </div>
            <p aria-live="polite">{ report }</p>
            { extra }
        </>
    }
}

fn begin(file: Option<Upload>) -> Step {
    let stored = Local.keys().into_iter().filter_map(|key| Local.get(&key).map(|text| (key, text))).collect();
    Step::Working(Pending::new(BackupJob { stored, file: None }), file)
}

fn finish(answer: Option<Answer>) -> Step {
    match answer {
        Some(Answer::Exported(text)) => {
            let (year, month, day) = clock::date();
            let name = format!("caselle-{year}-{month:02}-{day:02}.json");
            files::download(&name, "application/json", text.as_bytes());
            Step::Done(format!("Exported as {name}."))
        }
        Some(Answer::Merged(Merge { writes, other_settings, tally })) if other_settings.is_empty() => {
            write(&writes, Step::Done(summary(tally)))
        }
        Some(Answer::Merged(Merge { writes, other_settings, tally })) => write(
            &writes,
            Step::Asking(summary(tally) + " The file’s settings differ, and yours are kept.", other_settings),
        ),
        Some(Answer::Refused(refused)) => Step::Failed(format!("Nothing was imported: {}.", reason(refused))),
        None => Step::Failed(worker::FAILED.to_owned()),
    }
}

fn write(writes: &[Stored], then: Step) -> Step {
    if let Err(refusal) = store::set_all(&Local, writes) {
        let cause = match refusal {
            Refusal::Blocked => "this browser blocks storage",
            Refusal::Full => "there is not room for it all. Delete some recent games and try again",
        };
        return Step::Failed(format!("Nothing was imported: {cause}."));
    }
    for (key, text) in writes {
        if let (Some(Key::Current(kind)), Ok(id)) = (Key::parse(key), document::decode::<String>(text)) {
            storage::set_current_id(kind, &id);
        }
    }
    broadcast(storage::CHANGED);
    then
}

fn summary(Tally { games, copies, records, settings }: Tally) -> String {
    let counted = [(games, "game"), (records, "record")].into_iter().filter(|part| part.0 > 0);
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

fn reason(refused: Refused) -> String {
    match refused {
        Refused::NotABackup => "this is not a file from Export everything".to_owned(),
        Refused::Newer => "the file is from a newer version of Caselle".to_owned(),
        Refused::CutShort => "the file is damaged: it is cut short".to_owned(),
        Refused::DamagedAt { line, column } => format!("the file is damaged at line {line}, column {column}"),
        Refused::DamagedEntry { key } => {
            format!("the file is damaged at “{}”", key.chars().take(80).collect::<String>())
        }
    }
}
