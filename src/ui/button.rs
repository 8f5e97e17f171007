//! Buttons.

use yew::prelude::*;

use super::icon::Icon;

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
    /// The id of the element that describes it.
    description: Option<&'static str>,
    disabled: bool,
    pub(super) group: Group,
}

/// The heading that a button stands under in the More menu.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Group {
    Play,
    Share,
    Learn,
}

impl Button {
    pub fn new(label: impl Into<AttrValue>, onpress: Callback<()>) -> Self {
        Self {
            label: label.into(),
            onpress,
            icon: None,
            class: None,
            pressed: None,
            shortcut: None,
            description: None,
            disabled: false,
            group: Group::Play,
        }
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

    pub fn described_by(self, id: &'static str) -> Self {
        Self { description: Some(id), ..self }
    }

    pub fn disabled(self, disabled: bool) -> Self {
        Self { disabled, ..self }
    }

    pub fn group(self, group: Group) -> Self {
        Self { group, ..self }
    }

    /// Emits `first` on each press, before its own callback.
    pub fn preceded_by(self, first: Callback<()>) -> Self {
        Self { onpress: self.onpress.reform(move |()| first.emit(())), ..self }
    }

    /// For its shortcut.
    pub fn press(&self) {
        self.onpress.emit(());
    }

    pub fn view(self) -> Html {
        let title = match self.shortcut {
            Some(key) => Some(format!("{} ({key})", self.label).into()),
            None => (self.class == Some("icon-only")).then(|| self.label.clone()),
        };
        // `aria-disabled`, because a button that became `disabled` under the keyboard would lose the focus.
        html! {
            <button type="button" class={self.class} {title} aria-keyshortcuts={self.shortcut} aria-describedby={self.description}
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
