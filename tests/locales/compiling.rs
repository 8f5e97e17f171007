use caselle::i18n::pattern::{Fact, fill};

use crate::locales::{Sources, Texts, compile};

const ENGLISH: &str = "
form_piece = { $piece ->
    [rook] rook
   *[pawn] pawn
}
takes = The { form_piece } takes on { $to }.
plain = Play
";
const ITALIAN: &str = r#"
takes = In { $to } { $piece ->
   *[pawn] cattura il pedone
    [rook] { $to ->
        [0] mai
       *[other] cattura la torre
    }
} {"{!}"}
plain = Gioca
"#;

fn compiled(italian: &str) -> Result<Texts, Vec<String>> {
    let language = |tag: &str, text: &str| (tag.to_owned(), [("app".to_owned(), text.to_owned())].into());
    compile(Sources::from([language("en", ENGLISH), language("it", italian)]))
}

#[test]
fn every_language_takes_the_facts_in_one_order_and_selects_by_them() {
    let texts = compiled(ITALIAN).unwrap_or_else(|faults| panic!("{faults:?}"));
    let word = |language: usize, facts: [&dyn Fact; 2]| fill(&texts.languages[language].1[0], &facts);
    assert_eq!(word(0, [&"rook", &"e4"]), "The rook takes on e4.");
    assert_eq!(word(1, [&"rook", &"e4"]), "In e4 cattura la torre {!}");
    assert_eq!(word(1, [&"rook", &"0"]), "In 0 mai {!}");
    assert_eq!(word(1, [&"pawn", &"\u{1}0"]), "In \u{1}0 cattura il pedone {!}");
}

#[test]
fn a_file_saved_on_windows_compiles_alike() {
    let patterns = |text: &str| compiled(text).ok().unwrap().languages;
    assert_eq!(patterns(&ITALIAN.replace('\n', "\r\n")), patterns(ITALIAN));
}

#[test]
fn a_fault_fails_the_build_and_is_named() {
    for (old, new, fault) in [
        ("plain = Gioca", "", "plain: it is missing"),
        ("plain = Gioca", "plain = Gioca\nspare = Più", "spare: it is unused"),
        ("plain = Gioca", "plain = Gioca\nform_spare = Più", "form_spare: it is unused"),
        ("plain = Gioca", "plain = Gioca\nplain = Gioca", "plain: it is there twice"),
        ("Gioca", "Gioca { $who }", "plain: English has no $who"),
        ("Gioca", "{ plain }", "plain: plain refers to itself"),
        ("Gioca", "{ other }", "plain: there is no message other"),
        ("Gioca", "{ NUMBER(1) }", "plain: only facts, messages and quoted text can stand in braces"),
        ("In { $to }", "In", "takes: $to is left out"),
        ("In {", "{ $piece } in {", "takes: $piece is a key to select by, and no word"),
        ("[rook]", "[torre]", "takes: $piece is never [torre]"),
    ] {
        assert_eq!(compiled(&ITALIAN.replace(old, new)).err(), Some(vec![format!("it/app.ftl: {fault}")]));
    }
    let faults = compiled(&ITALIAN.replace("plain =", "plain")).err().unwrap();
    assert!(faults[0].starts_with("it/app.ftl: line 9: "), "{faults:?}");
}
