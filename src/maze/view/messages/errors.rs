//! Why a link or a maze could not be opened.

use crate::i18n::t;
use crate::maze::jobs::BuildError;
use crate::maze::link::LinkError;
use crate::maze::rules::figure::{SpecError, Word};
use crate::maze::rules::setup;
use crate::ui::words::{bad_param, isolated, worker_failure};

pub fn of_build(error: BuildError) -> String {
    let text = match error {
        BuildError::NoRoute => t!(maze_no_route),
        BuildError::BadMoves => t!(maze_bad_moves),
        BuildError::Stopped(None) => t!(maze_cancelled),
        BuildError::Stopped(Some(failure)) => &t!(maze_stopped, cause = worker_failure(failure)),
    };
    text.to_owned()
}

pub fn of_link(error: LinkError) -> String {
    match error {
        LinkError::Build(error) => of_build(error),
        LinkError::Setup(setup::LinkError::Param(param)) | LinkError::Spec(SpecError::Param(param)) => bad_param(param),
        LinkError::Spec(SpecError::Picture) => t!(maze_link_picture).to_owned(),
        LinkError::Spec(SpecError::Letter(letter)) => t!(maze_link_refused, why = of_letter(letter)),
        LinkError::Spec(SpecError::WordLength) => t!(maze_link_refused, why = of_word_length()),
        LinkError::Setup(setup::LinkError::Walls) => t!(maze_link_walls).to_owned(),
        LinkError::Setup(setup::LinkError::Cell(name)) => t!(maze_link_cell, name),
    }
}

pub fn of_letter(letter: char) -> String {
    t!(maze_word_letter, letter = isolated(&letter.to_string()))
}

pub fn of_word_length() -> String {
    t!(maze_word_length, most = Word::MOST_LETTERS)
}
