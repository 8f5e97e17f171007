//! Choosing by picture.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::button::aria_bool;
use super::style::use_class;

#[derive(Clone, PartialEq)]
pub struct Choice {
    pub picture: Html,
    pub name: String,
    /// In small print, under the name.
    pub detail: Option<String>,
    pub is_chosen: bool,
    pub onchoose: Callback<()>,
}

pub fn choices(label: &'static str, choices: Vec<Choice>) -> Html {
    captioned(label, label, choices)
}

/// `caption` shows in place of `label`, which stays the group's name.
pub fn captioned(label: &'static str, caption: &'static str, choices: Vec<Choice>) -> Html {
    html! { <Choices {label} {caption} {choices} is_small=false /> }
}

/// For many choices. Their names show only in tooltips, and in the caption once they are chosen.
pub fn small(label: &'static str, choices: Vec<Choice>) -> Html {
    let chosen: Vec<_> = choices.iter().filter(|choice| choice.is_chosen).map(|choice| choice.name.as_str()).collect();
    let caption = if chosen.is_empty() { label.to_owned() } else { [label, ": ", &chosen.join(", ")].concat() };
    html! { <Choices {label} {caption} {choices} is_small=true /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    label: &'static str,
    caption: AttrValue,
    choices: Vec<Choice>,
    is_small: bool,
}

#[component]
fn Choices(Props { label, caption, choices, is_small }: &Props) -> Html {
    let class = use_class(sheet);
    html! {
        <div class={classes!(class, is_small.then_some("many"))} role="group" aria-label={*label}>
            <p aria-hidden="true">{ caption }</p>
            for Choice { picture, name, detail, is_chosen, onchoose } in choices.iter().cloned() {
                <button type="button" aria-pressed={aria_bool(is_chosen)} title={is_small.then(|| name.clone())}
                    onclick={onchoose.reform(drop::<MouseEvent>)}>
                    { picture }<b class={is_small.then_some("unseen")}>{ name }</b>
                    if let Some(detail) = detail { { " " }<small>{ detail }</small> }
                </button>
            }
        </div>
    }
}

fn sheet() -> StyleSource {
    css!(
        r#"
        display: flex;
        flex-wrap: wrap;
        gap: 0.2rem 0.3rem;
        > p { width: 100%; font-size: 0.875rem; color: var(--quiet); }
        button {
            flex: 1 1 var(--choice, 0);
            flex-direction: column;
            justify-content: start;
            gap: 0;
            min-width: min-content;
            padding: 0.35rem 0.2rem;
            font-size: clamp(0.65rem, 3vw, 0.85rem);
            line-height: 1.25;
        }
        svg {
            width: 100%;
            min-width: 2.25rem;
            height: var(--picture, clamp(2.5rem, 13vmin, 4.5rem));
            margin-bottom: 0.25rem;
            forced-color-adjust: none;
        }
        b { font-weight: 600; }
        small { font-size: 0.7rem; }
        &.many { display: grid; grid-template-columns: repeat(auto-fill, minmax(max(44px, 11%), 1fr)); gap: 0.25rem; }
        &.many > p { grid-column: 1 / -1; }
        &.many button { position: relative; justify-content: center; padding: 0.2rem; }
        &.many svg { min-width: 0; height: 1.9rem; margin: 0; }
        "#
    )
}
