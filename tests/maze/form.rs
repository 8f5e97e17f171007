use std::rc::Rc;

use caselle::maze::form::{NewGameForm, OWN_MAZE};
use caselle::maze::rules::grid::Shape;
use caselle::maze::rules::level::Level;
use caselle::maze::rules::setup::Setup;

use crate::setup;

#[test]
fn the_form_offers_a_maze_like_the_one_being_played_with_a_new_seed() {
    let form = NewGameForm::like(&Rc::new(setup("w=20&h=15&algo=prim&keys=2&seed=1")));
    assert_eq!(form.spec(9).ok(), setup("w=20&h=15&algo=prim&keys=2&seed=9").spec());
}

#[test]
fn another_shape_keeps_the_level_and_a_typed_size_leaves_it() {
    let mut form = NewGameForm::like(&Rc::new(setup("level=hard")));
    form.set_shape(Shape::Circle);
    assert_eq!((form.shape(), form.level()), (Shape::Circle, Some(Level::Hard)));
    form.set("h", "3");
    assert_eq!(form.level(), None);
    form.set("h", "three");
    assert_eq!(form.spec(0).unwrap_err().name, "h");
}

#[test]
fn printing_another_maze_keeps_only_the_pages_layout() {
    let mut form = NewGameForm::default().for_printing(&Rc::new(setup("w=20&h=15&seed=1")), 0);
    form.set("title", "Class 4");
    form.set("w", "9");
    form = form.for_printing(&Rc::new(setup("w=20&h=15&seed=1")), 0);
    assert_eq!(form.text("w"), "9");
    form = form.for_printing(&Rc::new(setup("w=30&h=15&seed=1")), 0);
    assert_eq!((form.text("title"), form.text("w")), ("Class 4", "30"));
}

#[test]
fn the_classic_maze_is_printed_itself_until_that_is_switched_off() {
    let mut form = NewGameForm::default().for_printing(&Rc::new(Setup::Classic), 0);
    assert_eq!(form.worksheets(0).unwrap().given.as_deref(), Some(&Setup::Classic));
    form.set(OWN_MAZE, "0");
    assert_eq!(form.worksheets(0).unwrap().given, None);
}
