//! The dialog that makes a new maze.

use std::rc::Rc;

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
    pub playing: Rc<Setup>,
    pub onstart: Callback<Setup>,
    pub onclose: Callback<()>,
}

#[component]
pub fn NewGame(Props { playing, onstart, onclose }: &Props) -> Html {
    let form = use_form(|| NewGameForm::like(playing));
    let onsubmit = form.submit({
        let onstart = onstart.clone();
        move |form| {
            let spec = form.spec(fresh_seed()).map_err(|bad| explain(form, bad))?;
            onstart.emit(Setup::Generated(spec));
            Ok(())
        }
    });
    let inputs = FormFields { form: &form.get(), onedit: &editor(&form) };
    let rules = fields::group(vec![inputs.keys(), inputs.switch("fog"), inputs.switch("timed")]);
    let content = [inputs.maze(&Level::NAMED, Some(&onsubmit), vec![rules]), form.error()];
    dialog(messages::maze_new, onclose, fields::form(t!(start), onsubmit, content.into_iter().collect()))
}
