//! The dialog that starts a game at another level.

use yew::prelude::*;

use crate::base::random::Random;
use crate::i18n::messages;
use crate::i18n::t;
use crate::mines::form::{FormError, NewGameForm, SIDES};
use crate::mines::game::level::Level;
use crate::mines::game::recipe::{Recipe, grade_word};
use crate::mines::learn::Lesson;
use crate::mines::rules::{First, Grade, Mode};
use crate::mines::view::learn::picture;
use crate::mines::view::messages::dimensions;
use crate::ui::callback::Sending;
use crate::ui::dialog::dialog;
use crate::ui::fields;
use crate::ui::form::{out_of_range, use_form};
use crate::ui::pictures::{Choice, captioned, choices};

/// Each with the lesson whose picture stands for it.
const GRADES: [(Option<Grade>, Lesson); 4] = [
    (None, Lesson::Mixed),
    (Some(Grade::Basic), Lesson::Numbers),
    (Some(Grade::Patterns), Lesson::OneTwo),
    (Some(Grade::Deep), Lesson::Chains),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub current: Recipe,
    pub onchoose: Callback<Recipe>,
    pub onclose: Callback<()>,
}

#[component]
pub fn NewGame(Props { current, onchoose, onclose }: &Props) -> Html {
    let form = use_form(|| NewGameForm::like(*current));
    let values = form.get();
    let set_mode = form.edit(NewGameForm::set_no_guess);
    let set_first = form.edit(|form, is_on| form.first = if is_on { First::Opening } else { First::Safe });
    let level = |level: Level| Choice {
        picture: level_picture(level),
        name: t!(mines_level, level = level.slug),
        detail: Some(dimensions(level.width, level.height, level.mines)),
        is_chosen: Level::of(&current.spec) == Some(level),
        onchoose: onchoose.sending(values.named(level)),
    };
    let grade = |(grade, lesson): (Option<Grade>, Lesson)| Choice {
        picture: picture::view(lesson),
        name: t!(mines_grade, grade = grade.map_or("any", grade_word)),
        detail: Some(t!(mines_grade_needs, grade = grade.map_or("any", grade_word))),
        is_chosen: (values.mode, values.grade) == (Mode::NoGuess, grade),
        onchoose: form.edit(NewGameForm::set_grade).sending(grade),
    };
    let numbers = fields::group(vec![
        fields::number(("Width", t!(width)), &values.width, SIDES, form.edit(|form, text| form.width = text)),
        fields::number(("Height", t!(height)), &values.height, SIDES, form.edit(|form, text| form.height = text)),
        fields::number(
            ("Mines", t!(mines_counter)),
            &values.mines,
            1..=SIDES.end().pow(2) - 1,
            form.edit(|form, text| form.mines = text),
        ),
    ]);
    let onsubmit = form.submit({
        let onchoose = onchoose.clone();
        move |form| form.custom().map(|recipe| onchoose.emit(recipe)).map_err(explain)
    });
    let content = html! {
        <>
            <div class="levels">{ captioned(t!(difficulty), t!(difficulty_to_play), Level::ALL.map(level).into()) }</div>
            <div>
                { fields::switch(t!(mines_first_opens), values.first == First::Opening, set_first) }
                { fields::switch(t!(mines_mode_no_guess), values.mode == Mode::NoGuess, set_mode) }
            </div>
            <div class="grades">{ choices(t!(mines_logic), GRADES.map(grade).into()) }</div>
            <h3>{ t!(custom) }</h3>
            { fields::form(t!(start), onsubmit, html! { <>{ numbers }{ form.error() }</> }) }
        </>
    };
    dialog(messages::level, onclose, content)
}

/// The level at a third of its size. All are to one scale, so that a larger field looks it.
fn level_picture(level: Level) -> Html {
    let (columns, rows) = ((level.width + 1) / 3, (level.height + 1) / 3);
    let (mut random, mut tiles, mut mines) = (Random::new(level.mines as u64), String::new(), String::new());
    for cell in 0..columns * rows {
        let (x, y) = (cell % columns * 10, cell / columns * 10);
        tiles += &format!("M{x} {y}h7v7h-7z");
    }
    for _ in 0..level.mines.div_ceil(9) {
        mines += &format!("M{}.5 {}.5h0", random.index(columns) * 10 + 3, random.index(rows) * 10 + 3);
    }
    let view = format!("{} {} 100 70", columns as i32 * 5 - 51, rows as i32 * 5 - 36);
    html! {
        <svg viewBox={view} aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
            <path d={tiles} stroke-width="2" style="fill:var(--tile);stroke:var(--tile)" />
            <path d={mines} stroke-width="6" stroke="#d32a1e" />
        </svg>
    }
}

fn explain(error: FormError) -> String {
    match error {
        FormError::Width(range) => out_of_range(t!(width), &range.0),
        FormError::Height(range) => out_of_range(t!(height), &range.0),
        FormError::Mines(range) => out_of_range(t!(mines_counter), &range.0),
        FormError::NoRoomForOpening => t!(mines_no_room).to_owned(),
    }
}
