use std::rc::Rc;

use caselle::base::link::Params;
use caselle::maze::form::{FIGURE, FormError, NewGameForm, OWN_MAZE, Subject};
use caselle::maze::rules::figure::SpecError;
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
    assert!(matches!(form.spec(0), Err(FormError::Spec(SpecError::Param(bad))) if bad.name == "h"));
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
    assert_eq!(form.book(0).unwrap().sheets.given.as_deref(), Some(&Setup::Classic));
    form.set(OWN_MAZE, "0");
    assert_eq!(form.book(0).unwrap().sheets.given, None);
}

#[test]
fn another_grid_keeps_a_typed_size_and_an_algorithm_that_it_allows() {
    let mut form = NewGameForm::like(&Rc::new(setup("w=23&h=17&algo=prim&loops=30")));
    form.set_shape(Shape::Hex);
    assert_eq!(form.spec(9).ok(), setup("grid=hex&w=23&h=17&algo=prim&loops=30&seed=9").spec());
    form.set_shape(Shape::Square);
    form.set("algo", "eller");
    form.set(FIGURE, "heart");
    assert_eq!(form.spec(9).ok(), setup("w=23&h=17&algo=wilson&loops=30&outline=heart&seed=9").spec());
}

#[test]
fn a_figure_that_is_too_fine_is_offered_a_size_that_works() {
    let mut form = NewGameForm::like(&Rc::new(setup("w=9&h=9")));
    form.set(FIGURE, "word");
    assert_eq!(form.spec(0), Err(FormError::Spec(SpecError::WordLength)));
    form.set("word", "Alessandro");
    let Err(FormError::TooFine(grid)) = form.spec(0) else { panic!() };
    form.set_size(&grid);
    assert_eq!(form.spec(0).unwrap().grid, grid);
}

#[test]
fn a_level_grows_with_its_word_and_a_circle_has_no_figure() {
    let mut form = NewGameForm::like(&Rc::new(setup("level=easy&grid=circle")));
    form.set(FIGURE, "word");
    form.set("word", "Alessandro");
    assert_eq!(form.spec(1).ok(), setup("level=easy&word=ALESSANDRO&seed=1").spec());
    form.set_shape(Shape::Circle);
    assert_eq!(form.spec(1).ok(), setup("level=easy&grid=circle&seed=1").spec());
}

#[test]
fn print_knows_whether_it_prints_the_maze_being_played() {
    let subject = |playing: Setup, edits: &[(&str, &str)]| {
        let mut form = NewGameForm::default().for_printing(&Rc::new(playing.clone()), 0);
        edits.iter().for_each(|(name, text)| form.set(name, text));
        let book = form.book(0).unwrap();
        (Subject::of(&book, &playing), book.sheets.count)
    };
    assert_eq!(subject(Setup::Classic, &[]), (Subject::Playing, 1));
    assert_eq!(subject(Setup::Classic, &[("print", "30")]), (Subject::Others, 30));
    assert_eq!(subject(setup("seed=1"), &[("print", "30")]), (Subject::Playing, 30));
    assert_eq!(subject(setup("seed=1"), &[("seed", "2")]), (Subject::Others, 1));
    assert_eq!(subject(setup("level=huge"), &[]), (Subject::StandIns, 1));
    assert_eq!(subject(Setup::Classic, &[("book", "1")]), (Subject::Book, 12));
}

#[test]
fn the_fields_of_print_come_back_from_their_text() {
    let playing = Rc::new(setup("outline=cat&seed=1"));
    let mut form = NewGameForm::default().for_printing(&playing, 0);
    form.set("book", "1");
    form.toggle("outlines", "star");
    form.set("title", "a & b ");
    assert_eq!(NewGameForm::new(Params::parse(&form.fields().encode()), &playing), form);
    assert_eq!(form.book(0).unwrap().params().get("outlines"), Some("star,cat"));
}

#[test]
fn a_word_too_large_for_paper_is_not_blamed_on_a_height_that_no_one_typed() {
    let mut form = NewGameForm::default().for_printing(&Rc::new(setup("level=easy&word=Maria+Vittoria")), 1);
    assert!(form.book(1).is_ok());
    form.set_level(Level::Expert);
    assert_eq!(form.book(1), Err(FormError::TooLargeForPaper));
}
