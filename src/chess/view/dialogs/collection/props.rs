//! What other pages hand to the collections' components.

use yew::prelude::*;

use crate::base::link::Params;
use crate::browser::files::Upload;
use crate::chess::game::Chess;
use crate::ui::session::Session;

#[derive(PartialEq, Properties)]
pub struct PageProps {
    pub params: Params,
}

#[derive(PartialEq, Properties)]
pub struct CloseProps {
    pub onclose: Callback<()>,
}

#[derive(PartialEq, Properties)]
pub struct KeepFileProps {
    pub file: Upload,
    pub onclose: Callback<()>,
}

#[derive(Properties)]
pub struct BoardProps {
    pub session: Session<Chess>,
    pub onclose: Callback<()>,
}

#[derive(Properties)]
pub struct BarProps {
    pub session: Session<Chess>,
}

/// A session cannot be compared.
impl PartialEq for BoardProps {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

impl PartialEq for BarProps {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}
