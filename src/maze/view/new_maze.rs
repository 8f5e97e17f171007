//! The dialog that makes a new maze.

use yew::prelude::*;

use super::draft::use_draft;
use crate::browser::clock::fresh_seed;
use crate::maze::rules::level::Level;
use crate::maze::rules::setup::Setup;
use crate::maze::rules::spec::Spec;
use crate::ui::dialog::{alert, dialog};
use crate::ui::fields;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub like: Spec,
    pub onstart: Callback<Setup>,
    pub onclose: Callback<()>,
}

#[component]
pub fn NewMaze(Props { like, onstart, onclose }: &Props) -> Html {
    let draft = use_draft(&|| like.params().without("seed"));
    let error = use_state_eq(|| None::<String>);
    let spec = Spec::from_params(&draft.params(), fresh_seed()).map_err(|bad| draft.complaint(bad));
    let (onstart, set_error) = (onstart.clone(), error.setter());
    let onsubmit = Callback::from(move |()| match spec.clone() {
        Ok(spec) => onstart.emit(Setup::Generated(spec)),
        Err(complaint) => set_error.set(Some(complaint)),
    });
    let rules = fields::group(vec![draft.keys(), draft.switch("fog"), draft.switch("timed")]);
    let content = [draft.maze_fields(Level::NAMED.len(), vec![rules]), alert(error.as_deref())];
    dialog("New maze", onclose, fields::form("Start", onsubmit, content.into_iter().collect()))
}
