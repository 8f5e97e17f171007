//! The fields that the New maze and Print dialogs share, each known by its parameter's name.

use yew::prelude::*;

use crate::base::link::{Allowed, BadParam};
use crate::i18n::intl;
use crate::i18n::t;
use crate::maze::form::{FIGURE, FormError, NewGameForm, OWN_MAZE};
use crate::maze::rules::figure::SpecError;
use crate::maze::rules::grid::{Grid, Shape};
use crate::maze::rules::level::Level;
use crate::maze::view::messages::errors;
use crate::ui::fields::{self, Label};
use crate::ui::form::{FormState, out_of_range};

pub enum Edit {
    /// A field's name and its text.
    Text(&'static str, String),
    Level(Level),
    Shape(Shape),
    Size(Grid),
    /// One of a book's lists, and a name to add to it or take from it.
    Toggle(&'static str, &'static str),
}

pub fn editor(form: &FormState<NewGameForm>) -> Callback<Edit> {
    form.edit(|form, edit| match edit {
        Edit::Text(name, text) => form.set(name, &text),
        Edit::Level(level) => form.set_level(level),
        Edit::Size(grid) => form.set_size(&grid),
        Edit::Toggle(list, name) => form.toggle(list, name),
        Edit::Shape(shape) => form.set_shape(shape),
    })
}

fn label(form: &NewGameForm, name: &str) -> Label<'static> {
    match name {
        "w" => ("Width", t!(width)),
        "h" => match form.shape() {
            Shape::Square | Shape::Hex | Shape::Triangle => ("Height", t!(height)),
            Shape::Circle => ("Rings", t!(maze_rings)),
        },
        "algo" => ("Algorithm", t!(maze_algorithm)),
        "loops" => ("Loops-(%)", t!(maze_loops)),
        "word" => ("Word", t!(maze_word)),
        "book" => ("Book", t!(maze_book)),
        "qr" => ("Codes", t!(maze_codes)),
        "seed" => ("Seed", t!(maze_seed)),
        "keys" => ("Keys", t!(maze_keys)),
        "fog" => ("Fog", t!(maze_fog)),
        "timed" => ("Time-limit", t!(maze_time_limit)),
        "print" => ("Mazes", t!(maze_count)),
        "per" => ("Per-page", t!(sheet_per_page)),
        "paper" => ("Paper", t!(sheet_paper_label)),
        "line" => ("Lines-(mm)", t!(maze_lines)),
        "title" => ("Title", t!(sheet_title_label)),
        "answers" => ("Answer-keys", t!(sheet_answers)),
        OWN_MAZE => ("The-maze-being-played", t!(maze_own)),
        _ => ("", ""),
    }
}

/// One of a list's values, as the list shows it.
fn choice(name: &str, value: &str) -> String {
    match name {
        "algo" => t!(maze_algorithm_choice, algorithm = value),
        "paper" => t!(sheet_paper, paper = value),
        _ => intl::decimal(value),
    }
}

/// Nothing for a figure that is too fine, because the offer of a larger size says so.
pub fn explain(form: &NewGameForm, error: FormError) -> Option<String> {
    let error = match error {
        FormError::Spec(error) => error,
        FormError::TooFine(_) => return None,
        FormError::TooLargeForPaper => return Some(t!(maze_too_large_for_paper).to_owned()),
    };
    Some(match error {
        SpecError::Param(BadParam { name, allowed: Allowed::Range(range) }) => {
            out_of_range(label(form, name).1, &range)
        }
        SpecError::Param(BadParam { name, .. }) => t!(maze_choose_another, field = label(form, name).1),
        SpecError::Letter(letter) => errors::of_letter(letter),
        SpecError::WordLength => errors::of_word_length(),
        SpecError::Picture if form.text(FIGURE) == "painted" => t!(maze_pad_blank).to_owned(),
        SpecError::Picture => t!(maze_picture_missing).to_owned(),
    })
}

pub struct FormFields<'a> {
    pub form: &'a NewGameForm,
    pub onedit: &'a Callback<Edit>,
}

impl FormFields<'_> {
    pub fn setter(&self, name: &'static str) -> Callback<String> {
        self.onedit.reform(move |text| Edit::Text(name, text))
    }

    pub fn text(&self, name: &'static str) -> Html {
        fields::text(label(self.form, name), self.form.text(name), self.setter(name))
    }

    pub fn number(&self, name: &'static str, least: usize, most: usize) -> Html {
        fields::number(label(self.form, name), self.form.text(name), least as u32..=most as u32, self.setter(name))
    }

    pub fn switch(&self, name: &'static str) -> Html {
        let onchange = self.setter(name).reform(|on| if on { "1" } else { "0" }.to_owned());
        fields::switch(label(self.form, name).1, self.form.text(name) == "1", onchange)
    }

    pub fn select(&self, name: &'static str, values: Vec<&'static str>) -> Html {
        let names: Vec<String> = values.iter().map(|value| choice(name, value)).collect();
        let chosen = values.iter().position(|value| *value == self.form.text(name)).unwrap_or(0);
        let onchange = self.setter(name).reform(move |index: usize| values[index].to_owned());
        fields::select_index(label(self.form, name), &names, Some(chosen), onchange)
    }

    pub fn keys(&self) -> Html {
        self.select("keys", vec!["0", "1", "2", "3"])
    }
}

pub fn names_of<T>(options: &[(&'static str, T)]) -> Vec<&'static str> {
    options.iter().map(|(name, _)| *name).collect()
}
