//! Alerts and the offer of a new release. They float over the page, so that the board never shifts.

use yew::prelude::*;

use super::state::{Dialog, ShellAction, ShellState};
use crate::browser::boot;
use crate::i18n::t;
use crate::saves::document::Unreadable;
use crate::saves::store::StoreError;
use crate::saves::tab::StorageWarning;
use crate::ui::button::Button;
use crate::ui::callback::Sending;
use crate::ui::{dates, notice};

/// `notices` is for `AppContext::notices`.
pub fn view(state: &ShellState, dispatch: &Callback<ShellAction>, notices: &NodeRef) -> Html {
    let reload = Button::new(t!(reload), Callback::from(|()| boot::accept_release()));
    let postpone = dispatch.sending(ShellAction::OfferRelease(false));
    let back_up = Button::new(t!(back_up_now), dispatch.sending(ShellAction::Show(Some(Dialog::Backup))));
    let alert = |text: &String| notice::alert(text, None, dispatch.sending(ShellAction::Dismiss(text.clone())));
    html! {
        <div class="alerts">
            if state.offers_release {
                { notice::offer(t!(new_release), reload, postpone) }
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
            t!(storage_full)
        }
        StoreError::Blocked | StoreError::Conflict => {
            t!(storage_blocked)
        }
    }
}

pub fn describe(warning: StorageWarning) -> String {
    let text = match warning {
        StorageWarning::SetAside(Unreadable::Damaged) => {
            t!(storage_damaged)
        }
        StorageWarning::SetAside(Unreadable::Newer) => {
            t!(storage_newer)
        }
        StorageWarning::Forked => {
            t!(storage_forked)
        }
        StorageWarning::NoSuchSave => t!(link_no_such_save),
        StorageWarning::BadDate => t!(link_bad_date),
        StorageWarning::BadTimeToBeat => t!(link_bad_beat),
        StorageWarning::EarlierDaily(day) => &t!(storage_earlier_daily, date = dates::of_day(day)),
    };
    text.to_owned()
}
