//! Alerts and the offer of a new release. They float over the page, so that the board never shifts.

use yew::prelude::*;

use super::state::{Dialog, ShellAction, ShellState};
use crate::browser::boot;
use crate::saves::document::Unreadable;
use crate::saves::store::StoreError;
use crate::saves::tab::StorageWarning;
use crate::ui::button::Button;
use crate::ui::callback::Sending;
use crate::ui::{dates, notice};

/// `notices` is for `AppContext::notices`.
pub fn view(state: &ShellState, dispatch: &Callback<ShellAction>, notices: &NodeRef) -> Html {
    let reload = Button::new("Reload", Callback::from(|()| boot::accept_release()));
    let postpone = dispatch.sending(ShellAction::OfferRelease(false));
    let back_up = Button::new("Back up now", dispatch.sending(ShellAction::Show(Some(Dialog::Backup))));
    let alert = |text: &String| notice::alert(text, None, dispatch.sending(ShellAction::Dismiss(text.clone())));
    html! {
        <div class="alerts">
            if state.offers_release {
                { notice::offer("A new version of Caselle is ready. Your games are kept.", reload, postpone) }
            }
            if let Some(refusal) = state.refusal.filter(|_| !state.is_refusal_dismissed) {
                { notice::alert(not_saved(refusal), Some(back_up), dispatch.sending(ShellAction::DismissRefusal)) }
            }
            <>{ for state.alerts.iter().map(alert) }</>
            <div ref={notices} />
        </div>
    }
}

fn not_saved(refusal: StoreError) -> &'static str {
    match refusal {
        StoreError::Full => {
            "Storage is full. Your moves will be saved once you free some space or delete recent games."
        }
        StoreError::Blocked | StoreError::Conflict => {
            "This browser blocks storage, so games are not saved. You can play on until you close or reload the page."
        }
    }
}

pub fn describe(warning: StorageWarning) -> String {
    let text = match warning {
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
        StorageWarning::BadDate => "The link was not opened: “date” must be today or an earlier day, like 2026-12-01.",
        StorageWarning::EarlierDaily(day) => {
            &format!("This is today’s puzzle. Your unfinished one of {} is under Recent games.", dates::of_day(day))
        }
    };
    text.to_owned()
}
