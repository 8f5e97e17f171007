//! The dialog that makes a new maze.

use yew::prelude::*;

use super::form_fields::{FormFields, editor, explain};
use crate::browser::clock::fresh_seed;
use crate::i18n::messages;
use crate::i18n::t;
use crate::maze::form::NewGameForm;
use crate::maze::rules::level::Level;
use crate::maze::rules::setup::Setup;
use crate::ui::dialog::dialog;
use crate::ui::fields;
use crate::ui::form::use_form;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The fields as the dialog opens.
    pub first: NewGameForm,
    pub onstart: Callback<Setup>,
    pub onclose: Callback<()>,
}

#[component]
pub fn NewGame(Props { first, onstart, onclose }: &Props) -> Html {
    let form = use_form(|| first.clone());
    let onsubmit = form.submit({
        let onstart = onstart.clone();
        move |form| match form.spec(fresh_seed()) {
            Ok(spec) => {
                onstart.emit(Setup::Generated(spec));
                Ok(())
            }
            Err(error) => explain(form, error).map_or(Ok(()), Err),
        }
    });
    let inputs = FormFields { form: &form.get(), onedit: &editor(&form) };
    let rules = fields::group(vec![inputs.keys(), inputs.switch("fog"), inputs.switch("timed")]);
    let content = [inputs.kind(&Level::NAMED, Some(&onsubmit)), rules, inputs.details(&Level::NAMED), form.error()];
    dialog(messages::maze_new, onclose, fields::form(t!(start), onsubmit, content.into_iter().collect()))
}
