//! Exporting and importing everything: a part of the settings, and a dialog of its own for when saving fails.

mod report;
mod usage;

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, Element, HtmlInputElement};
use yew::prelude::*;

use self::usage::use_usage;
use super::migration;
use crate::backup::{Answer, BackupJob, LARGEST_MEGABYTES};
use crate::browser::clock;
use crate::browser::files::{self, Upload};
use crate::browser::store_run::StoreRun;
use crate::i18n::messages;
use crate::i18n::t;
use crate::saves::change::Change;
use crate::saves::device;
use crate::saves::key::{self, Key};
use crate::saves::library::Library;
use crate::saves::store::Stored;
use crate::saves::tab::{Notice, StoreEvent};
use crate::ui::button::{self, Button};
use crate::ui::callback::Sending;
use crate::ui::context::use_app;
use crate::ui::dialog::{alert, dialog, progress};
use crate::ui::icon::Icon;
use crate::ui::words;

#[derive(Clone, PartialEq)]
enum Status {
    Idle,
    Working(&'static str, u8),
    /// With the file's settings, if they differ from ours.
    Done(String, Vec<Stored>),
    Failed(String),
}

impl From<Result<String, String>> for Status {
    fn from(report: Result<String, String>) -> Self {
        report.map_or_else(Self::Failed, |report| Self::Done(report, Vec::new()))
    }
}

/// Starts and stops a dialog's one job.
#[derive(Clone)]
struct Backup {
    library: Rc<Library>,
    running: Rc<RefCell<Option<Rc<StoreRun<BackupJob>>>>>,
    show: Callback<Status>,
}

impl Backup {
    /// Imports the file, or without one exports.
    fn begin(&self, file: Option<Upload>) {
        if self.running.borrow().is_some() {
            return;
        }
        let (job, label, cancelled) = match &file {
            Some(file) if file.exceeds(LARGEST_MEGABYTES) => {
                return self.show.emit(Status::Failed(words::file_too_large(LARGEST_MEGABYTES)));
            }
            Some(_) => (BackupJob::Import, t!(backup_importing), t!(backup_import_cancelled)),
            None => {
                let unsaved = [migration::leftovers(), self.library.unsaved(key::PREFIX)].concat();
                (BackupJob::Export(unsaved), t!(backup_exporting), t!(backup_cancelled))
            }
        };
        let onprogress = self.show.reform(move |percent| Status::Working(label, percent));
        onprogress.emit(0);
        let (is_import, run) = (file.is_some(), Rc::new(StoreRun::start(&job, file, onprogress)));
        self.running.replace(Some(Rc::clone(&run)));
        let backup = self.clone();
        spawn_local(async move {
            let status = match run.finish().await {
                None => Status::Done(cancelled.to_owned(), Vec::new()),
                Some(Err(failure)) => Status::Failed(words::worker_failure(failure).to_owned()),
                Some(Ok((answer, files))) => backup.conclude(answer, files),
            };
            if is_import {
                backup.library.announce(StoreEvent::Changed).await;
            }
            backup.running.take();
            backup.show.emit(status);
        });
    }

    fn cancel(&self) {
        if let Some(run) = &*self.running.borrow() {
            run.cancel();
        }
    }

    fn conclude(&self, answer: Answer, files: Vec<Blob>) -> Status {
        match answer {
            Answer::Refused(error) => Status::Failed(report::of_refusal(error)),
            Answer::Exported { is_whole } => {
                if is_whole {
                    device::note_backup(&self.library);
                }
                report::of_export(&download(files), is_whole).into()
            }
            Answer::Merged(merge) => {
                for key in &merge.resumed {
                    if let Some(Key::Game(slug, id)) = Key::parse(key, self.library.slugs) {
                        self.library.tab.set_own_id(slug, id);
                    }
                }
                report::of_merge(&merge)
                    .map_or_else(Status::Failed, |report| Status::Done(report, merge.other_settings))
            }
        }
    }

    fn adopt(&self, settings: Vec<Stored>) {
        self.library.submit(Change::of_values(settings));
        self.library.tab.notify(Notice::Changed);
        self.show.emit(Status::Done(t!(backup_settings_adopted).to_owned(), Vec::new()));
    }

    fn callback<T: 'static>(&self, action: fn(&Self, T)) -> Callback<T> {
        let backup = self.clone();
        Callback::from(move |value| action(&backup, value))
    }
}

/// Gives the files' names.
fn download(files: Vec<Blob>) -> Vec<String> {
    let (date, count) = (clock::moment().date.iso(), files.len());
    let download = |(number, file): (usize, Blob)| {
        let part = if count > 1 { format!("-{number}-of-{count}") } else { String::new() };
        let name = format!("caselle-{date}{part}.json");
        files::download_from(&name, "application/json", file.into());
        name
    };
    (1..).zip(files).map(download).collect()
}

/// The job, and its progress or outcome. Closing the dialog cancels it.
#[hook]
fn use_job() -> (Backup, Html) {
    let (status, outcome) = (use_state_eq(|| Status::Idle), use_node_ref());
    let backup =
        Backup { library: use_app().library, running: use_mut_ref(|| None), show: status.setter().to_callback() };
    let cancel = backup.callback(|backup, ()| backup.cancel());
    use_effect_with((), {
        let cancel = cancel.clone();
        move |()| move || cancel.emit(())
    });
    // On a phone it is below the dialog's edge.
    use_effect_with(((*status).clone(), outcome.clone()), |(status, outcome)| {
        if let Some(outcome) =
            outcome.cast::<Element>().filter(|_| !matches!(status, Status::Idle | Status::Working(_, 1..)))
        {
            outcome.scroll_into_view();
        }
    });
    let (report, extra) = match &*status {
        Status::Idle => ("", Html::default()),
        &Status::Working(label, percent) => ("", progress(label, percent, cancel)),
        Status::Done(report, settings) if settings.is_empty() => (report.as_str(), Html::default()),
        Status::Done(report, settings) => {
            let adopt = backup.callback(Backup::adopt).sending(settings.clone());
            (report.as_str(), button::row(vec![Button::new(t!(backup_adopt_settings), adopt)]))
        }
        Status::Failed(reason) => ("", alert(Some(reason))),
    };
    let view = html! { <div class="stack" ref={outcome}><p aria-live="polite">{ report }</p>{ extra }</div> };
    (backup, view)
}

#[component]
pub fn YourData() -> Html {
    let ((backup, outcome), usage) = (use_job(), use_usage());
    let onchange = backup.callback(|backup, event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let file = Upload::first_of(input.files());
        // So that choosing the same file again is a change too.
        input.set_value("");
        if file.is_some() {
            backup.begin(file);
        }
    });
    let export = Button::new(t!(backup_export), backup.callback(Backup::begin).sending(None));
    html! {
        <>
            <h3>{ t!(backup_heading) }</h3>
            <p class="quiet">{ t!(backup_lead) }</p>
            { usage }
            <div class="fields">
                { export.icon(Icon::EXPORT).view() }
                <label class="button">
                    { Icon::IMPORT.view() }{ t!(backup_import) }<input type="file" class="unseen" {onchange} />
                </label>
            </div>
            { outcome }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub onclose: Callback<()>,
}

/// Exports as soon as it opens.
#[component]
pub fn BackupNow(Props { onclose }: &Props) -> Html {
    let (backup, outcome) = use_job();
    use_effect_with((), move |()| backup.begin(None));
    let about = t!(backup_about);
    dialog(messages::backup, onclose, html! { <><p class="quiet">{ about }</p>{ outcome }</> })
}
