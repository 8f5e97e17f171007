//! How much is stored, how safe it is, and when it was last backed up.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::storage;
use crate::i18n::intl;
use crate::i18n::t;
use crate::saves::device;
use crate::ui::button::Button;
use crate::ui::context::use_stored;
use crate::ui::dates;
use crate::ui::page::figures;

#[hook]
pub fn use_usage() -> Html {
    // The browser's answer, once the player has asked.
    let granted = use_state_eq(|| None);
    let facts = use_stored("", |library| async move {
        let (games, backup) = (device::count_games(&library).await, device::last_backup(&library).await);
        (games, backup, storage::usage().await, storage::is_persistent().await)
    });
    let unknown = || "–".to_owned();
    let (games, space, backup, is_persistent) = match facts.as_deref() {
        None => (unknown(), unknown(), unknown(), None),
        Some(&(games, backup, usage, is_persistent)) => (
            intl::number(games),
            usage.map_or_else(unknown, megabytes),
            backup.map_or_else(|| t!(usage_never).to_owned(), dates::of_time),
            granted.or(is_persistent),
        ),
    };
    let ask = Callback::from({
        let granted = granted.setter();
        move |()| {
            let granted = granted.clone();
            spawn_local(async move { granted.set(storage::persist().await) });
        }
    });
    let safety = match (is_persistent, *granted) {
        (Some(true), _) => t!(usage_safe),
        (_, Some(false)) => t!(usage_refused),
        _ => t!(usage_unsafe),
    };
    html! {
        <>
            { figures(&[(t!(usage_games), games), (t!(usage_space), space), (t!(usage_last_backup), backup)]) }
            <p class="quiet" aria-live="polite">{ safety }</p>
            { Button::new(t!(usage_ask), ask).disabled(is_persistent != Some(false)).view() }
        </>
    }
}

/// Rounded up to a tenth.
fn megabytes(bytes: u64) -> String {
    let tenths = (bytes * 10).div_ceil(1 << 20);
    t!(megabytes, amount = intl::tenths(tenths as usize))
}
