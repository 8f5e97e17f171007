//! The path's levels in their order, and the algorithms to watch.

use std::rc::Rc;

use yew::prelude::*;

use super::address::{film_path, path};
use crate::base::stars;
use crate::i18n::t;
use crate::maze::learn::path::Level;
use crate::maze::rules::carve::Algorithm;
use crate::maze::rules::grid::each;
use crate::maze::view::board::sprites;
use crate::maze::view::miniature;
use crate::ui::budget::use_render_budget;
use crate::ui::context::use_language;
use crate::ui::lessons::{Course, LessonCard};
use crate::ui::link::link;

const PICTURES_A_FRAME: usize = 8;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub class: Classes,
    /// The stored milestones.
    pub reached: Rc<Vec<u32>>,
}

#[component]
pub fn LevelList(Props { class, reached }: &Props) -> Html {
    use_language();
    let (drawn, _) = use_render_budget(PICTURES_A_FRAME, |&drawn: &u32, budget| {
        drawn + (drawn..Level::COUNT).take_while(|_| budget.allows(1)).count() as u32
    });
    let card = |level: Level| LessonCard {
        name: t!(maze_learn_level, number = level.number()),
        path: path(Some(level)),
        picture: html! { <span class="level">if level.number() <= *drawn { <LevelPicture {level} /> }</span> },
        stars: level.stars(reached),
        most_stars: stars::MOST,
        stars_to_pass: 1,
    };
    let film = |(algorithm, _): (&str, Algorithm)| {
        link(&film_path(algorithm), "button", t!(maze_algorithm_choice, algorithm).into())
    };
    let course = Course {
        class: class.clone(),
        heading: t!(game_maze_learn),
        lead: t!(maze_learn_lead),
        start: t!(maze_learn_start),
        lessons: Level::all().map(card).collect(),
        first: Html::default(),
        more: html! {
            <>
                <h2>{ t!(maze_watch) }</h2>
                <p class="quiet">{ t!(maze_watch_lead) }</p>
                <div class="buttons">{ for Algorithm::NAMED.map(film) }</div>
            </>
        },
    };
    course.view()
}

#[derive(PartialEq, Properties)]
struct PictureProps {
    level: Level,
}

#[component]
fn LevelPicture(&PictureProps { level }: &PictureProps) -> Html {
    let spec = level.spec();
    let Ok(puzzle) = spec.generate(&mut |_| {}) else { return Html::default() };
    let grid = &puzzle.grid;
    // Of a maze in fog, only the edge is shown.
    let walls_of = |cell| match spec.fog {
        true => each(grid.sides(cell)).filter(|&side| grid.across(cell, side).is_none()).map(|side| 1 << side).sum(),
        false => grid.sides(cell) & !puzzle.open_sides(cell),
    };
    html! {
        <>
            { miniature::view(grid, &walls_of, &[]) }
            if spec.fog {
                <svg class="badge" viewBox="0 0 24 24" aria-hidden="true">
                    <path class="cloud" d="M7 18a4 4 0 0 1-.5-8 6 6 0 0 1 11.5 1 3.5 3.5 0 0 1-.5 7z" />
                </svg>
            } else if spec.keys > 0 {
                <svg class="badge" viewBox="-45 -42 84 84" aria-hidden="true">{ sprites::key(Default::default(), 1) }</svg>
            }
        </>
    }
}
