use caselle::base::game::Game;
use caselle::base::link::{Allowed, BadParam, Params};
use caselle::mines::game::Event;
use caselle::mines::game::level::{recipe_of_key, records_key, step_up};
use caselle::mines::game::params::{self, LinkError};
use caselle::mines::game::recipe::Recipe;
use caselle::mines::rules::{Grade, GradeNotFound, generate_graded};

use crate::support::*;

#[test]
fn a_link_names_a_grade_whose_board_and_records_are_its_own() {
    for (word, grade) in ["basic", "patterns", "deep"].into_iter().zip(Grade::ALL) {
        let game = answered(after(&linked(&format!("level=beginner&seed=5&mode=noguess&logic={word}")), [open(40)]));
        let recipe = game.setup.recipe().unwrap();
        assert_eq!(**game.field.layout().unwrap(), generate_graded(&recipe.spec, grade, 40, &mut |_| {}).unwrap());
        assert_eq!(cleared(&reloaded(&game)).score().unwrap().level, Some(format!("beginner-{word}")));
        assert_eq!(answered(linked(&game.shared_params().encode())).field, game.field);
        assert_eq!(step_up(recipe).unwrap().grade, Some(grade));
        assert!(game.record().has_recipe(recipe) && !game.record().has_recipe(Recipe { grade: None, ..recipe }));
    }
}

#[test]
fn every_key_of_records_leads_back_to_its_recipe() {
    for key in ["expert", "expert-noguess", "expert-deep", "12x10-20", "12x10-20-noguess", "12x10-20-patterns"] {
        assert_eq!(records_key(recipe_of_key(key).unwrap()), key);
    }
}

#[test]
fn a_grade_implies_no_guessing_and_a_wrong_one_is_refused() {
    let read = |query| params::read(&Params::parse(query), 1);
    assert_eq!(read("logic=deep"), read("mode=noguess&logic=deep"));
    let bad = |name, words: &[&'static str]| {
        Err(LinkError::Param(BadParam { name, allowed: Allowed::OneOf(words.to_vec()) }))
    };
    assert_eq!(read("mode=classic&logic=deep"), bad("mode", &["noguess"]));
    assert_eq!(read("logic=hard"), bad("logic", &["basic", "patterns", "deep"]));
}

#[test]
fn a_size_with_no_such_board_offers_one_that_has() {
    let refused = answered(after(&linked("w=4&h=4&mines=1&logic=deep"), [open(0)]));
    let Event::GradeNotFound(GradeNotFound { offer: Some(spec) }) = refused.event else {
        panic!("{:?}", refused.event)
    };
    let offered = refused.next(Recipe { spec, grade: Some(Grade::Deep) });
    assert!(answered(after(&offered.into(), [open(0)])).field.opened() > 0);
}
