//! The `Router`'s reducer.

use std::rc::Rc;

use yew::Reducible;

use crate::saves::store::StoreError;

const MOST_ALERTS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    Recent,
    Settings,
    Backup,
}

#[derive(Clone, Default)]
pub struct ShellState {
    /// The texts on show, the oldest first.
    pub alerts: Vec<String>,
    /// Whether the offer of a newer release is on show.
    pub offers_release: bool,
    pub dialog: Option<Dialog>,
    /// Why moves are not being saved, for as long as they are not.
    pub refusal: Option<StoreError>,
    pub is_refusal_dismissed: bool,
    /// See `AppContext::store_version`.
    pub store_version: u32,
}

#[derive(Clone)]
pub enum ShellAction {
    Alert(String),
    Dismiss(String),
    ClearAlerts,
    OfferRelease(bool),
    Show(Option<Dialog>),
    Refusal(Option<StoreError>),
    DismissRefusal,
    StoreChanged,
    LanguageChanged,
}

impl Reducible for ShellState {
    type Action = ShellAction;

    fn reduce(self: Rc<Self>, action: ShellAction) -> Rc<Self> {
        let mut next = Self::clone(&self);
        match action {
            ShellAction::Alert(text) => {
                next.alerts.retain(|shown| *shown != text);
                next.alerts.push(text);
                if next.alerts.len() > MOST_ALERTS {
                    next.alerts.remove(0);
                }
            }
            ShellAction::Dismiss(text) => next.alerts.retain(|shown| *shown != text),
            ShellAction::ClearAlerts if self.alerts.is_empty() => return self,
            ShellAction::ClearAlerts => next.alerts.clear(),
            ShellAction::OfferRelease(is_offered) => next.offers_release = is_offered,
            ShellAction::Show(dialog) => next.dialog = dialog,
            ShellAction::Refusal(refusal) => (next.refusal, next.is_refusal_dismissed) = (refusal, false),
            ShellAction::DismissRefusal => next.is_refusal_dismissed = true,
            ShellAction::LanguageChanged => {
                // They are in the words of the last language.
                next.alerts.clear();
                next.store_version = next.store_version.wrapping_add(1);
            }
            ShellAction::StoreChanged => next.store_version = next.store_version.wrapping_add(1),
        }
        Rc::new(next)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_latest_three_different_alerts_are_shown() {
        let raise = |state: Rc<ShellState>, text: &str| state.reduce(ShellAction::Alert(text.into()));
        let state = ["a", "b", "c", "b", "d"].into_iter().fold(Rc::default(), raise);
        assert_eq!(state.alerts, ["c", "b", "d"]);
        assert_eq!(state.reduce(ShellAction::Dismiss("b".into())).alerts, ["c", "d"]);
    }
}
