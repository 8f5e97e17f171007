//! Alerts and the offer of a new release. They float over the page, so that the board never shifts.

use yew::prelude::*;

use super::state::{ShellAction, ShellState};
use crate::browser::boot;
use crate::saves::document::Unreadable;
use crate::saves::store::WriteError;
use crate::saves::tab::StorageWarning;
use crate::ui::button::Button;
use crate::ui::callback::Sending;
use crate::ui::notice;

/// `notices` is for `AppContext::notices`.
pub fn view(state: &ShellState, dispatch: &Callback<ShellAction>, notices: &NodeRef) -> Html {
    let reload = Button::new("Reload", Callback::from(|()| boot::accept_release()));
    let postpone = dispatch.sending(ShellAction::OfferRelease(false));
    let alert = |text: &String| notice::alert(text, None, dispatch.sending(ShellAction::Dismiss(text.clone())));
    html! {
        <div class="alerts">
            if state.offers_release {
                { notice::offer("A new version of Caselle is ready. Your games are kept.", reload, postpone) }
            }
            <>{ for state.alerts.iter().map(alert) }</>
            <div ref={notices} />
        </div>
    }
}

pub fn describe(warning: StorageWarning) -> String {
    let text = match warning {
        StorageWarning::NotSaved(WriteError::Full) => {
            "Storage is full, so your latest moves are not saved. You can play on. Delete some recent games to make room."
        }
        StorageWarning::NotSaved(WriteError::Blocked | WriteError::Conflict) => {
            "This browser blocks storage, so games are not saved. You can play on until you close or reload the page."
        }
        StorageWarning::MadeRoom(1) => {
            "Storage ran short, so the oldest finished game was removed. Your records are kept."
        }
        StorageWarning::MadeRoom(count) => {
            &format!("Storage ran short, so the {count} oldest finished games were removed. Your records are kept.")
        }
        StorageWarning::SetAside(Unreadable::Damaged) => {
            "A save is damaged and could not be opened. It is set aside untouched."
        }
        StorageWarning::SetAside(Unreadable::Newer) => {
            "A save is from a newer version of Caselle and could not be opened. It is set aside untouched."
        }
        StorageWarning::Forked => {
            "This game also changed in another tab. Both are kept: the other is under Recent games."
        }
        StorageWarning::NoSuchSave => "The link was not opened: “resume” must name a game saved in this browser.",
    };
    text.to_owned()
}
