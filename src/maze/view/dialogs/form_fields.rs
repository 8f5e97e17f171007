//! The fields that the New maze and Print dialogs share, each known by its parameter's name.

use yew::prelude::*;

use super::{figures, pictures};
use crate::base::link::{Allowed, BadParam};
use crate::i18n::intl;
use crate::i18n::t;
use crate::maze::form::{FIGURE, FormError, NewGameForm, OWN_MAZE};
use crate::maze::rules::figure::SpecError;
use crate::maze::rules::grid::{Grid, MAX_LENGTH, MIN_LENGTH, Shape};
use crate::maze::rules::level::Level;
use crate::maze::view::messages::errors;
use crate::ui::button::{self, Button};
use crate::ui::dialog::alert;
use crate::ui::fields::{self, Label};
use crate::ui::form::{FormState, out_of_range};
use crate::ui::pictures::{Choice, captioned, choices};
use crate::ui::words::size;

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
        "weave" => ("Weave", t!(maze_weave)),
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
    let FormError::Spec(error) = error else { return None };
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

    /// The fields that say which kind of maze: a grid and one of `levels`, then `extras`, then the details. `onplay`
    /// follows the choice of a level's picture, where that starts a game.
    pub fn maze(&self, levels: &'static [(&str, Level)], onplay: Option<&Callback<()>>, extras: Vec<Html>) -> Html {
        let (shape, is_book) = (self.form.shape(), self.form.is_book());
        let grid = |(name, grid): (&'static str, Shape)| Choice {
            picture: pictures::of_shape(grid),
            name: t!(maze_shape, shape = name),
            detail: None,
            is_chosen: if is_book { self.form.lists("grids", name) } else { grid == shape },
            onchoose: self
                .onedit
                .reform(move |()| if is_book { Edit::Toggle("grids", name) } else { Edit::Shape(grid) }),
        };
        let level = |&(name, level): &(&str, Level)| {
            let onedit = self.onedit.clone();
            Choice {
                picture: pictures::of_level(level, shape),
                name: t!(maze_level, level = name),
                detail: None,
                is_chosen: self.form.level() == Some(level),
                onchoose: onplay.cloned().unwrap_or_default().reform(move |()| onedit.emit(Edit::Level(level))),
            }
        };
        let caption = match onplay {
            Some(_) => t!(difficulty_to_play),
            None if is_book => t!(maze_book_difficulty),
            None => t!(difficulty),
        };
        let kind = [
            choices(t!(maze_grid), Shape::NAMED.map(grid).into()),
            figures::view(self),
            self.larger_size(onplay),
            captioned(t!(difficulty), caption, levels.iter().map(level).collect()),
        ];

        let mut sizes = vec![self.number("h", MIN_LENGTH, shape.max_height(MIN_LENGTH)), self.number("loops", 0, 100)];
        if shape.has_width() {
            sizes.insert(0, self.number("w", MIN_LENGTH, MAX_LENGTH));
        }
        let method = vec![self.select("algo", names_of(self.form.algorithms())), self.text("seed")];
        let custom = fields::folded(t!(custom), [fields::group(sizes), fields::group(method)].into_iter().collect());
        kind.into_iter().chain(extras).chain([self.weave(), self.lists(levels), custom]).collect()
    }

    fn weave(&self) -> Html {
        let (value, set) = (self.form.text("weave").parse().unwrap_or(0), self.setter("weave"));
        let slider =
            fields::slider(label(self.form, "weave"), value, 0..=100, set.reform(|value: u32| value.to_string()));
        if self.form.shape() == Shape::Square { slider } else { Html::default() }
    }

    /// Where the figure is too fine, says so and offers a size that works.
    fn larger_size(&self, onplay: Option<&Callback<()>>) -> Html {
        let Err(FormError::TooFine(grid)) = self.form.spec(0) else { return Html::default() };
        let (size, onedit) = (size(grid.width(), grid.height()), self.onedit.clone());
        let take = onplay.cloned().unwrap_or_default().reform(move |()| onedit.emit(Edit::Size(grid.clone())));
        let offer = Button::new(t!(maze_use_size, size = size.as_str()), take).primary();
        html! { <>{ alert(Some(&t!(maze_too_fine, size))) }{ button::row(vec![offer]) }</> }
    }

    /// The same two choices as lists, which scripts rely on. They show when the keyboard reaches them.
    fn lists(&self, levels: &'static [(&str, Level)]) -> Html {
        let shapes = Shape::NAMED.map(|(shape, _)| t!(maze_shape, shape));
        let chosen = Shape::NAMED.iter().position(|named| named.1 == self.form.shape());
        let onshape = self.onedit.reform(|index: usize| Edit::Shape(Shape::NAMED[index].1));
        let shape = fields::select_index(("Shape", t!(maze_shape_label)), &shapes, chosen, onshape);
        html! { <div class="lists">{ fields::group(vec![self.level(levels), shape]) }</div> }
    }

    fn level(&self, levels: &'static [(&str, Level)]) -> Html {
        let mut names: Vec<String> = levels.iter().map(|&(level, _)| t!(maze_level, level)).collect();
        let level = self.form.level();
        let chosen = levels.iter().position(|named| Some(named.1) == level).unwrap_or(levels.len());
        if chosen == levels.len() {
            names.push(t!(maze_own_level).to_owned());
        }
        let onchange = self.onedit.reform(|index: usize| Edit::Level(levels[index.min(levels.len() - 1)].1));
        fields::select_index(("Level", t!(level)), &names, Some(chosen), onchange)
    }
}

pub fn names_of<T>(options: &[(&'static str, T)]) -> Vec<&'static str> {
    options.iter().map(|(name, _)| *name).collect()
}
