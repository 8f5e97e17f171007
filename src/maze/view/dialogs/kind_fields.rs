//! The fields that say which kind of maze, in New maze and in Print.

use yew::prelude::*;

use super::form_fields::{Edit, FormFields, names_of};
use super::{figures, pictures};
use crate::i18n::t;
use crate::maze::form::FormError;
use crate::maze::rules::grid::{MAX_LENGTH, MIN_LENGTH, Shape};
use crate::maze::rules::level::Level;
use crate::ui::button::{self, Button};
use crate::ui::dialog::alert;
use crate::ui::fields;
use crate::ui::pictures::{Choice, captioned, choices};
use crate::ui::words::size;

impl FormFields<'_> {
    /// A grid, a figure and one of `levels`. `onplay` follows the choice of a level's picture, where that starts a game.
    pub fn kind(&self, levels: &'static [(&str, Level)], onplay: Option<&Callback<()>>) -> Html {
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
        Html::from_iter([
            choices(t!(maze_grid), Shape::NAMED.map(grid).into()),
            figures::view(self),
            self.larger_size(onplay),
            captioned(t!(difficulty), caption, levels.iter().map(level).collect()),
        ])
    }

    /// The weave, and the size and the algorithm of the player's own.
    pub fn details(&self, levels: &'static [(&str, Level)]) -> Html {
        let shape = self.form.shape();
        let mut sizes = vec![self.number("h", MIN_LENGTH, shape.max_height(MIN_LENGTH)), self.number("loops", 0, 100)];
        if shape.has_width() {
            sizes.insert(0, self.number("w", MIN_LENGTH, MAX_LENGTH));
        }
        let method = vec![self.select("algo", names_of(self.form.algorithms())), self.text("seed")];
        let custom = fields::folded(t!(custom), [fields::group(sizes), fields::group(method)].into_iter().collect());
        Html::from_iter([self.weave(), self.lists(levels), custom])
    }

    fn weave(&self) -> Html {
        let (value, set) = (self.form.text("weave").parse().unwrap_or(0), self.setter("weave"));
        let slider = fields::slider(
            ("Weave", &t!(maze_weave, weave = value)),
            value,
            0..=100,
            set.reform(|value: u32| value.to_string()),
        );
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
