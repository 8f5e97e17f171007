//! A form's fields as the parameters of a link, so that the form and the link are checked by the same rules.

use yew::prelude::*;

use super::words::capital;
use crate::base::link::{Allowed, BadParam, Params};
use crate::maze::rules::carve::Algorithm;
use crate::maze::rules::grid::{MAX_LENGTH, MIN_LENGTH, Shape};
use crate::maze::rules::level::Level;
use crate::maze::rules::spec::Spec;
use crate::ui::fields;

/// The label of each parameter's field.
const LABELS: [(&str, &str); 15] = [
    ("w", "Width"),
    ("h", "Height"),
    ("algo", "Algorithm"),
    ("loops", "Loops (%)"),
    ("seed", "Seed"),
    ("keys", "Keys"),
    ("fog", "Fog"),
    ("timed", "Time limit"),
    ("print", "Mazes"),
    ("per", "Per page"),
    ("paper", "Paper"),
    ("line", "Lines (mm)"),
    ("title", "Title"),
    ("answers", "Answer keys"),
    ("own", "The maze being played"),
];

pub struct Draft(UseStateHandle<Params>);

#[hook]
pub fn use_draft(first: &dyn Fn() -> Params) -> Draft {
    // A link leaves out a zero, which a field must show.
    Draft(use_state(|| first().with("loops", "0")))
}

impl Draft {
    /// The fields as a link. An empty seed is one not given.
    pub fn params(&self) -> Params {
        let params = Params::clone(&self.0);
        if self.text_of("seed").is_empty() { params.without("seed") } else { params }
    }

    pub fn complaint(&self, BadParam { name, allowed }: BadParam) -> String {
        match allowed {
            Allowed::Range(range) => {
                format!("{} must be a whole number from {} to {}.", self.label(name), range.start(), range.end())
            }
            Allowed::OneOf(_) => format!("Choose another {}.", self.label(name)),
        }
    }

    pub fn text_of(&self, name: &str) -> &str {
        self.0.get_untrimmed(name).unwrap_or_default()
    }

    fn shape(&self) -> Shape {
        self.0.choice("grid", &Shape::NAMED).ok().flatten().unwrap_or(Shape::Square)
    }

    fn label(&self, name: &str) -> &'static str {
        match LABELS.into_iter().find(|(known, _)| *known == name) {
            Some(("h", _)) if self.shape() == Shape::Circle => "Rings",
            found => found.map_or("", |(_, label)| label),
        }
    }

    fn setter(&self, name: &'static str) -> Callback<String> {
        let state = self.0.clone();
        Callback::from(move |value| state.set(Params::clone(&state).without(name).with(name, value)))
    }

    pub fn text(&self, name: &'static str) -> Html {
        fields::text(self.label(name), self.text_of(name), self.setter(name))
    }

    pub fn number(&self, name: &'static str, least: usize, most: usize) -> Html {
        fields::number(self.label(name), self.text_of(name), least as u32..=most as u32, self.setter(name))
    }

    pub fn switch(&self, name: &'static str) -> Html {
        let onchange = self.setter(name).reform(|on| if on { "1" } else { "0" }.to_owned());
        fields::switch(self.label(name), self.text_of(name) == "1", onchange)
    }

    pub fn select(&self, name: &'static str, values: Vec<&'static str>) -> Html {
        let names: Vec<_> = values.iter().map(|value| capital(&value.replace('-', " "))).collect();
        let chosen = values.iter().position(|value| *value == self.text_of(name)).unwrap_or(0);
        select(self.label(name), &names, chosen, self.setter(name).reform(move |index: usize| values[index].to_owned()))
    }

    pub fn keys(&self) -> Html {
        self.select("keys", vec!["0", "1", "2", "3"])
    }

    /// The fields that say which kind of maze: one of the first `levels` levels, a shape, `extras`, and the details.
    pub fn maze_fields(&self, levels: usize, extras: Vec<Html>) -> Html {
        let shape = self.shape();
        let level = Spec::from_params(&self.params(), 0).ok().and_then(|spec| Level::of(&spec));
        let state = self.0.clone();
        let resize = Callback::from(move |(level, shape): (Level, Shape)| {
            let Spec { grid, algorithm, .. } = level.spec(shape, 0);
            let rest = ["grid", "w", "h", "algo"].into_iter().fold(Params::clone(&state), Params::without);
            state.set(
                rest.with("grid", shape.name())
                    .with("w", grid.width())
                    .with("h", grid.height())
                    .with("algo", algorithm.name()),
            );
        });

        let mut names: Vec<_> = Level::NAMED[..levels].iter().map(|(name, _)| capital(name)).collect();
        let chosen = level.map_or(levels, |level| levels.min(level as usize));
        names.extend((chosen == levels).then(|| "Your own".to_owned()));
        let onlevel = resize.reform(move |index: usize| (Level::NAMED[index.min(levels - 1)].1, shape));
        let onshape = resize.reform(move |index: usize| (level.unwrap_or(Level::Medium), Shape::NAMED[index].1));
        let shapes = ["Square", "Hexagon", "Triangle", "Circle"];

        let mut sizes = vec![self.number("h", MIN_LENGTH, shape.max_height(MIN_LENGTH)), self.number("loops", 0, 100)];
        if shape != Shape::Circle {
            sizes.insert(0, self.number("w", MIN_LENGTH, MAX_LENGTH));
        }
        let method = vec![self.select("algo", names_of(Algorithm::offered(shape))), self.text("seed")];
        let kind = vec![
            select("Level", &names, chosen, onlevel),
            fields::select_index("Shape", &shapes, Some(shape as usize), onshape),
        ];
        let custom = fields::folded("Custom", [fields::group(sizes), fields::group(method)].into_iter().collect());
        [fields::group(kind)].into_iter().chain(extras).chain([custom]).collect()
    }
}

pub fn names_of<T>(options: &[(&'static str, T)]) -> Vec<&'static str> {
    options.iter().map(|(name, _)| *name).collect()
}

fn select(label: &'static str, names: &[String], chosen: usize, onchange: Callback<usize>) -> Html {
    fields::select_index(label, &names.iter().map(String::as_str).collect::<Vec<_>>(), Some(chosen), onchange)
}
