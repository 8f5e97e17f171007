//! PGN in other languages' piece letters.

use std::fs;

use caselle::base::text;
use caselle::chess::rules::PieceLetters::{self, *};
use caselle::chess::rules::pgn::{self, Found, Problem, Reading};
use caselle::chess::rules::{GameTree, MoveError, Role, Visit};

use crate::random_games::annotated;
use crate::reference;
use crate::support::{list, movetext, problem, read, square};

/// As the page gets them, through bytes.
fn readings(file: impl AsRef<[u8]>, own: PieceLetters) -> Vec<Reading> {
    let found = pgn::find(file.as_ref(), own, &mut |_| {});
    let Ok(Found::Game(readings)) = found else { panic!("{}\ngave {found:?}", String::from_utf8_lossy(file.as_ref())) };
    postcard::from_bytes(&postcard::to_allocvec(&readings).unwrap()).unwrap()
}

fn only(file: impl AsRef<[u8]>, own: PieceLetters) -> (PieceLetters, String) {
    let [reading] = <[_; 1]>::try_from(readings(file, own)).unwrap();
    assert_eq!(reading.first_difference(), None);
    (reading.letters, movetext(&reading.tree))
}

/// Each reading's language and the move that sets it apart.
fn choices(file: &str, own: PieceLetters) -> String {
    let choice = |reading: &Reading| {
        format!("{} {}", reading.letters.tag(), reading.tree.san(reading.first_difference().unwrap()))
    };
    readings(file, own).iter().map(choice).collect::<Vec<_>>().join(", ")
}

#[test]
fn a_game_is_in_the_language_that_makes_it_legal() {
    for (letters, moves) in [
        (English, "1. D4 D5 2. NF3 BF5 3. QD3"),
        (Italian, "1. d4 d5 2. Cf3 Af5 3. Dd3"),
        (Italian, "1. D4 D5 2. CF3 AF5 3. DD3"),
        (French, "1. d4 d5 2. Cf3 Ff5 3. Dd3"),
        (German, "d4 d5 Sf3 Lf5 Dd3"),
        (Turkish, "1. d4 d5 2. Af3 Ff5 3. Vd3"),
        (Russian, "1. d4 d5 2. Кf3 Сf5 3. Фd3"),
        (Russian, "1. d2-d4 d7-d5 2. Kg1-f3 Cс8-f5 3. Фd1-d3"),
    ] {
        assert_eq!(only(moves, English), (letters, "1. d4 d5 2. Nf3 Bf5 3. Qd3 *".into()));
    }
    assert_eq!(only("Sf3 Sf6", English), (German, "1. Nf3 Nf6 *".into()));
    assert_eq!(read("SF1\n1. E4 D5 2. EXD5 C6 3. DXC6 NXC6"), read("1. e4 d5 2. exd5 c6 3. dxc6 Nxc6"));
    assert_eq!(list("1. Cf3 *\n\n1. Sf3 *\n\n1. Zf3 *").errors.iter().map(|error| error.game).collect::<Vec<_>>(), [3]);
}

#[test]
fn of_languages_that_agree_the_pages_own_is_named_unless_english_is_one() {
    let named = |moves| [English, Spanish, Turkish].map(|own| only(moves, own).0);
    assert_eq!(named("1. e4 e5 2. Cc3 Cc6"), [Italian, Spanish, Italian]);
    assert_eq!(named("1. e4 e5"), [English; 3]);
    assert_eq!(only("1. e4 e5 2. Ke2 Ke7 3. Ke3", German).0, English);
}

#[test]
fn promotions_and_variations_count() {
    let file = |moves| format!("[FEN \"8/4P3/8/8/8/8/k7/7K w - -\"] 1. {moves}");
    for (letters, moves) in [
        (Italian, "e8=D"),
        (Italian, "e8D"),
        (Italian, "e8(D)"),
        (Russian, "e8Ф"),
        (Russian, "е8=Ф"),
        (Russian, "e8(Ф)"),
    ] {
        assert_eq!(only(file(moves), English), (letters, "1. e8=Q *".into()));
    }
    assert_eq!(only(file("e7e8r"), Finnish), (English, "1. e8=R *".into()));
    assert_eq!(only("1. e4 e5 2. Cf3 (2. Fc4)", Italian), (French, "1. e4 e5 2. Nf3 (2. Bc4) *".into()));
}

#[test]
fn legal_readings_that_differ_are_all_offered() {
    assert_eq!(choices("1. e4 e5 2. Se2", English), "de Ne2, tr Ke2, cs Be2");
    assert_eq!(only("1. e4 e5 2. Ke2", English).0, English);
    assert_eq!(choices("1. e4 e5 2. Ke2", Russian), "en Ke2, ru Ne2");
    assert_eq!(choices("1. e4 e5 2. Se2", Turkish), "tr Ke2, de Ne2, cs Be2");
    let ending = "[FEN \"4k3/8/8/8/8/8/7P/R3K3 w - -\"] 1. h3 (1. Rd1)";
    assert_eq!(choices(ending, Italian), "en Rd1, it Kd1");
    assert_eq!(choices(ending, English), "en Rd1, it Kd1");
}

#[test]
fn a_letter_that_looks_english_settles_nothing() {
    for own in [English, Italian, Romanian] {
        assert_eq!(choices("1. e4 e5 2. Ne2", own), "en Ne2, ro Be2");
        assert_eq!(choices("[FEN \"4k3/7p/8/8/8/8/8/R1B1K3 w - -\"] 1. Be3 h6 2. Rd1", own), "en Rd1, pt Kd1");
        assert_eq!(choices("[FEN \"4k3/8/8/8/8/8/8/R1B1K3 w - -\"] 1. Ba3 Kd7", own), "en Ba3, hu Ra3");
    }
}

#[test]
fn the_error_is_that_of_the_reading_that_got_furthest() {
    let refusal = |file| match problem(file) {
        Problem::Move { text, error, .. } => (text, error),
        other => panic!("{other:?}"),
    };
    let unreachable = |role, to| MoveError::Unreachable { role, to: square(to) };
    assert_eq!(refusal("1. Cf3 Cf6 2. Fb3"), ("Fb3".into(), unreachable(Role::Bishop, "b3")));
    assert_eq!(refusal("1. Кf3 Кf6 2. Кf5"), ("Кf5".into(), unreachable(Role::Knight, "f5")));
    assert_eq!(refusal("1. e4 e5 2. Rb5"), ("Rb5".into(), unreachable(Role::Rook, "b5")));
    assert_eq!(refusal("1. Nf3 Nf6 2. Cc3"), ("Cc3".into(), MoveError::Unreadable));
    assert_eq!(problem("1. Cf3 (1. Cc3"), Problem::BrokenVariation);
}

fn spelt(tree: &GameTree, letters: PieceLetters) -> String {
    let word = |visit| match visit {
        Visit::Move(id) => letters.spell(&tree.san(id)),
        Visit::Open => "(".into(),
        Visit::Close => ")".into(),
    };
    let variant = if tree.start().is_chess960() { "Chess960" } else { "Standard" };
    let moves: Vec<_> = tree.walk().map(word).collect();
    format!("[Variant \"{variant}\"] [FEN \"{}\"] {}", tree.start().fen(), moves.join(" "))
}

#[test]
fn random_games_read_back_in_every_language() {
    for tree in (0..60).map(annotated) {
        let moves = spelt(&tree, English);
        for letters in PieceLetters::ALL {
            let file = spelt(&tree, letters);
            let found = readings(&file, letters);
            let own = found.iter().find(|reading| reading.letters == letters).unwrap_or(&found[0]);
            assert_eq!(spelt(&own.tree, English), moves, "{file}");
        }
    }
}

#[test]
#[ignore = "reads ../shared/data"]
fn the_reference_cases_are_named_on_an_english_page() {
    let case = |name| only(fs::read(reference::folder().join(format!("cases/letters-{name}.pgn"))).unwrap(), English);
    assert_eq!(case("italian"), (Italian, "1. e4 e5 2. Nc3 Nc6 *".into()));
    for (name, letters) in [("german", German), ("turkish", Turkish), ("russian", Russian)] {
        assert_eq!(case(name), (letters, "1. d4 d5 2. Nf3 Bf5 3. Qd3 *".into()));
    }
}

#[test]
#[ignore = "reads ../shared/data"]
fn real_games_are_english_with_no_question() {
    let paths = fs::read_dir(reference::folder().join("chess/pgn")).unwrap().map(|entry| entry.unwrap().path());
    for path in paths.filter(|path| path.extension().is_some_and(|extension| extension == "pgn")) {
        for game in pgn::games(&text::decode(&fs::read(&path).unwrap()).unwrap()) {
            for own in [English, Italian, Russian, Turkish] {
                let languages: Vec<_> = game.readings(own).unwrap().iter().map(|reading| reading.letters).collect();
                assert_eq!(languages, [English], "{path:?}, game {}", game.number);
            }
        }
    }
}
