//! Buttons, and the menu that holds the less common ones.

use gloo::utils::document;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::focus;
use super::icon::Icon;
use crate::browser::script;

const MENU: &str = "more-menu";
const MENU_BUTTON: &str = "more-button";

#[derive(Clone, PartialEq)]
#[must_use]
pub struct Button {
    label: AttrValue,
    onpress: Callback<()>,
    icon: Option<Icon>,
    class: Option<&'static str>,
    /// `None` unless it is a toggle.
    pressed: Option<bool>,
    shortcut: Option<&'static str>,
    disabled: bool,
}

impl Button {
    pub fn new(label: impl Into<AttrValue>, onpress: Callback<()>) -> Self {
        Self { label: label.into(), onpress, icon: None, class: None, pressed: None, shortcut: None, disabled: false }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Shows only the icon. The label stays as its name and tooltip.
    pub fn icon_only(self, icon: Icon) -> Self {
        Self { class: Some("icon-only"), ..self.icon(icon) }
    }

    pub fn primary(self) -> Self {
        Self { class: Some("primary"), ..self }
    }

    /// Makes it a toggle.
    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    /// Names the key that does the same. Handling the key is the page's job.
    pub fn shortcut(self, key: &'static str) -> Self {
        Self { shortcut: Some(key), ..self }
    }

    pub fn disabled(self, disabled: bool) -> Self {
        Self { disabled, ..self }
    }

    pub fn view(self) -> Html {
        let title = match self.shortcut {
            Some(key) => Some(format!("{} ({key})", self.label).into()),
            None => (self.class == Some("icon-only")).then(|| self.label.clone()),
        };
        // `aria-disabled`, because a button that became `disabled` under the keyboard would lose the focus.
        html! {
            <button type="button" class={self.class} {title} aria-keyshortcuts={self.shortcut}
                aria-pressed={self.pressed.map(aria_bool)} aria-disabled={self.disabled.then_some("true")}
                onclick={(!self.disabled).then(|| self.onpress.reform(drop::<MouseEvent>))}>
                { self.icon.map(Icon::view) }<span>{ self.label }</span>
            </button>
        }
    }
}

/// A boolean as an ARIA attribute wants it.
pub fn aria_bool(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}

/// A row of buttons, as at the foot of a dialog.
pub fn row(buttons: Vec<Button>) -> Html {
    html! { <div class="buttons">{ for buttons.into_iter().map(Button::view) }</div> }
}

/// The page's one `More` button and what is behind it.
pub fn more_menu(items: Vec<Button>) -> Html {
    let closing = |item: Button| Button { onpress: item.onpress.reform(|()| close_menu()), ..item }.view();
    html! {
        <>
            <button type="button" id={MENU_BUTTON} popovertarget={MENU}>{ Icon::MORE.view() }<span>{ "More" }</span></button>
            <div id={MENU} class="menu" popover="auto">{ for items.into_iter().map(closing) }</div>
        </>
    }
}

/// Moves the focus out first, so that a dialog opened from the menu has somewhere to return it.
fn close_menu() {
    if let Some(menu) = document().get_element_by_id(MENU) {
        script::call(&menu, "hidePopover", &JsValue::UNDEFINED);
    }
    focus::on_id(MENU_BUTTON);
}
