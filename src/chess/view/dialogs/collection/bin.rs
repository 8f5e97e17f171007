//! The dialog that restores a deleted collection, or deletes it for good.

use yew::prelude::*;

use super::props::CloseProps;
use super::run::{use_collections, use_runner};
use super::{style, words};
use crate::chess::collection::Task;
use crate::i18n::{messages, t};
use crate::saves::collections::{Edit, Step, Summary};
use crate::ui::button::Button;
use crate::ui::callback::Sending;
use crate::ui::dialog::dialog;
use crate::ui::focus;
use crate::ui::icon::Icon;
use crate::ui::style::use_class;

const REPORT: &str = "bin-report";

#[component]
pub fn Bin(CloseProps { onclose }: &CloseProps) -> Html {
    let ((runner, outcome), binned) = (use_runner(), use_collections(true));
    // The id of the collection whose deletion waits for a second press.
    let (asked, report) = (use_state(|| None::<String>), use_state(String::new));
    let (onask, tell) = (asked.setter().to_callback(), report.setter());
    let run = runner.callback(async move |runner, (task, message): (Task, String)| {
        if runner.run(task).await.is_some() {
            tell.set(message);
            focus::on_id(REPORT);
        }
    });
    let row = |Summary { id, name, count, .. }: &Summary| {
        let title = words::name(name);
        let buttons = if asked.as_ref() == Some(id) {
            let destroy = run.sending((Task::Destroy(id.clone()), t!(collection_deleted, title)));
            [Button::new(t!(recent_delete_for_good), destroy), Button::new(t!(recent_keep), onask.sending(None))]
        } else {
            let task = Task::Edit(Edit { id: id.clone(), step: Step::Bin(false) });
            let restore = Button::new(t!(collection_restore), run.sending((task, t!(collection_restored).to_owned())));
            [restore, Button::new(t!(recent_delete), onask.sending(Some(id.clone()))).icon_only(Icon::DELETE)]
        };
        html! {
            <li key={id.as_str()}>
                <div>{ title }<small>{ t!(collection_count, count = *count) }</small></div>
                { for buttons.map(Button::view) }
            </li>
        }
    };
    let content = html! {
        <>
            <ul class="rows">{ for binned.iter().flat_map(|binned| binned.iter()).map(row) }</ul>
            if binned.as_ref().is_some_and(|binned| binned.is_empty()) { <p class="quiet">{ t!(collection_bin_empty) }</p> }
            <p id={REPORT} role="status" tabindex="-1">{ &*report }</p>
            { outcome }
        </>
    };
    let class = use_class(style::sheet);
    html! { <div class={classes!("layer", class)}>{ dialog(messages::collection_bin, onclose, content) }</div> }
}
