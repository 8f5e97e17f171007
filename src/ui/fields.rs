//! Labelled form fields.

use std::ops::RangeInclusive;

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

/// Stands for a text such as `12-` in a number field, whose value the browser gives as blank.
const NOT_A_NUMBER: &str = "?";

/// The text in the input or text area that raised `event`.
pub fn typed(event: InputEvent) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

/// A field's name, which makes its id and is the same in every language, and the words of its label.
pub type Label<'a> = (&'a str, &'a str);

/// The label sits beside its field, not around it, so that the value is no part of its text.
fn id_of((name, _): Label) -> AttrValue {
    ["field-", name].concat().into()
}

fn field(label: Label, control: Html) -> Html {
    html! { <div class="field"><label for={id_of(label)}>{ label.1 }</label>{ control }</div> }
}

fn input(
    label: Label,
    kind: &'static str,
    value: &str,
    limits: Option<[String; 2]>,
    oninput: Callback<String>,
) -> Html {
    let (min, max) = limits.map(|[min, max]| (min, max)).unzip();
    let oninput = oninput.reform(|event: InputEvent| {
        let field = event.target_unchecked_into::<HtmlInputElement>();
        Some(field.value())
            .filter(|text| !text.is_empty() || field.matches(":invalid") != Ok(true))
            .unwrap_or(NOT_A_NUMBER.into())
    });
    let value = if kind == "number" && value == NOT_A_NUMBER { "" } else { value };
    let control = html! {
        <input id={id_of(label)} type={kind} value={value.to_owned()} {min} {max} dir="auto" autocomplete="off" {oninput} />
    };
    field(label, control)
}

pub fn text(label: Label, value: &str, oninput: Callback<String>) -> Html {
    input(label, "text", value, None, oninput)
}

/// Holds text, so that a half-typed number stays as typed. `base::form::whole_number` reads it.
pub fn number(label: Label, value: &str, range: RangeInclusive<u32>, oninput: Callback<String>) -> Html {
    input(label, "number", value, Some([range.start().to_string(), range.end().to_string()]), oninput)
}

pub fn slider(label: Label, value: u32, range: RangeInclusive<u32>, oninput: Callback<u32>) -> Html {
    let limits = Some([range.start().to_string(), range.end().to_string()]);
    input(label, "range", &value.to_string(), limits, oninput.reform(|text: String| text.parse().unwrap_or(0)))
}

pub fn text_area(label: Label, value: &str, oninput: Callback<String>) -> Html {
    let control = html! {
        <textarea id={id_of(label)} value={value.to_owned()} rows="5" dir="auto" spellcheck="false" oninput={oninput.reform(typed)} />
    };
    field(label, control)
}

/// Text to copy, all selected on focus.
pub fn read_only(label: Label, value: &str) -> Html {
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    field(label, html! { <input id={id_of(label)} type="text" readonly=true value={value.to_owned()} {onfocus} /> })
}

pub fn switch(label: &str, checked: bool, onchange: Callback<bool>) -> Html {
    let onchange = onchange.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! { <label class="switch"><input type="checkbox" {checked} {onchange} />{ label }</label> }
}

pub fn select<T: Copy + PartialEq + 'static>(
    label: Label,
    options: &[(impl AsRef<str>, T)],
    chosen: T,
    onchange: Callback<T>,
) -> Html {
    let names: Vec<&str> = options.iter().map(|option| option.0.as_ref()).collect();
    let values: Vec<T> = options.iter().map(|option| option.1).collect();
    let chosen = values.iter().position(|value| *value == chosen);
    let onchange = move |index: usize| {
        if let Some(&value) = values.get(index) {
            onchange.emit(value);
        }
    };
    select_among(label, &names, chosen, onchange.into())
}

pub fn select_index(label: Label, names: &[impl AsRef<str>], chosen: Option<usize>, onchange: Callback<usize>) -> Html {
    select_among(label, &names.iter().map(AsRef::as_ref).collect::<Vec<_>>(), chosen, onchange)
}

/// Not generic, so that the download holds it once.
fn select_among(label: Label, names: &[&str], chosen: Option<usize>, onchange: Callback<usize>) -> Html {
    let onchange =
        onchange.reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize);
    // Once the player has chosen an option, its `selected` attribute is ignored; a new key makes it a new element.
    let option = |(index, name): (usize, &&str)| {
        let selected = chosen == Some(index);
        html! { <option key={index * 2 + usize::from(selected)} {selected}>{ *name }</option> }
    };
    field(label, html! { <select id={id_of(label)} {onchange}>{ for names.iter().enumerate().map(option) }</select> })
}

/// Fields side by side, as far as they fit.
pub fn group(fields: Vec<Html>) -> Html {
    html! { <div class="fields">{ fields }</div> }
}

/// Content folded away under a heading.
pub fn folded(summary: &'static str, content: Html) -> Html {
    html! { <details><summary>{ summary }</summary><div class="stack">{ content }</div></details> }
}

/// Fields with a main button, which Enter also presses.
pub fn form(submit: &'static str, onsubmit: Callback<()>, content: Html) -> Html {
    let onsubmit = onsubmit.reform(|event: SubmitEvent| event.prevent_default());
    html! {
        <form class="stack" novalidate=true {onsubmit}>
            { content }
            <div class="buttons"><button class="primary">{ submit }</button></div>
        </form>
    }
}
