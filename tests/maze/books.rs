use caselle::base::link::Params;
use caselle::maze::rules::book::{Book, Cautions, Wording};
use caselle::maze::rules::difficulty::Difficulty;
use caselle::maze::rules::level::Level;
use caselle::maze::rules::spec::Spec;
use caselle::maze::rules::worksheet::Worksheets;

use crate::{digest, setup};

const LINK: &str = "print=12&per=2&book=1&grids=square,hex,circle&outlines=box,heart,rocket&level=hard&seed=5";

fn book(link: &str) -> Book {
    Book::from_params(&Params::parse(link), 0).unwrap()
}

fn drawn(link: &str) -> (Vec<String>, Cautions) {
    book(link).pages(&Wording::default(), "https://example.org/maze/", &mut |_| {}).unwrap()
}

#[test]
fn a_book_has_a_cover_then_its_mazes_then_their_answers_on_numbered_pages() {
    let (pages, cautions) = drawn(LINK);
    assert_eq!((pages.len(), cautions), (13, Cautions::default()));
    assert!([">Mazes<", ">Name<", ">Date<", "Cover"].iter().all(|text| pages[0].contains(text)));
    for (number, page) in pages.iter().enumerate().skip(1) {
        assert!(page.contains(&format!(">{number}</text>")), "{number}");
        assert_eq!([page.contains(">Name<"), page.contains("solution")], [number <= 6, number > 6], "{number}");
    }
}

#[test]
fn a_books_mazes_get_harder_and_take_every_chosen_grid_and_outline() {
    let specs: Vec<_> = book(LINK).mazes(&mut |_| {}).unwrap().into_iter().map(|maze| maze.spec.unwrap()).collect();
    let score = |spec: &Spec| Difficulty::of(&spec.generate(&mut |_| {}).unwrap()).score();
    let scores: Vec<_> = specs.iter().map(score).collect();
    assert!(scores.is_sorted() && scores[11] > 5 * scores[0], "{scores:?}");
    let links: String = specs.iter().map(|spec| spec.params().encode()).collect();
    assert!(["grid=hex", "grid=circle", "outline=heart", "outline=rocket"].iter().all(|kind| links.contains(kind)));
    // A QR code holds this link.
    assert!(specs.iter().all(|spec| setup(&spec.params().encode()).spec().as_ref() == Some(spec)));
}

#[test]
fn a_link_reprints_the_same_book_for_good() {
    assert_eq!(book(&book(LINK).params().encode()), book(LINK));
    let mazes = book(LINK).mazes(&mut |_| {}).unwrap();
    assert_eq!(digest(&mazes.iter().flat_map(|maze| maze.puzzle.passages().to_vec()).collect::<Vec<_>>()), 1577045211);
}

#[test]
fn a_hundred_mazes_of_any_level_make_a_book() {
    for kind in [
        "level=easy",
        "level=easy&grids=circle",
        "level=expert&weave=50&keys=3&outlines=cat&grids=triangle",
        "word=ANNA",
    ] {
        assert_eq!(drawn(&format!("{kind}&print=100&per=6&book=1&answers=0")).0.len(), 18, "{kind}");
    }
}

#[test]
fn a_figure_too_large_for_paper_gives_way_to_the_largest_level_that_fits() {
    let level = |word: &str| {
        let huge = Spec::read(&Params::parse(&format!("level=huge&word={word}")), 1).unwrap();
        Level::of(&book(&Worksheets::of(huge).params().encode()).sheets.spec)
    };
    assert_eq!([level("EVA"), level(&"W".repeat(24))], [Some(Level::Expert), Some(Level::Medium)]);
}

#[test]
fn only_a_long_word_in_an_upright_slot_is_turned_on_its_side() {
    let is_turned = |link: &str| drawn(&format!("print=1&{link}")).0.iter().all(|page| page.contains("rotate(-90)"));
    let links = ["level=easy&word=Alessandra", "level=easy&word=Alessandra&per=2", "level=easy&word=Eva", "w=100&h=10"];
    assert_eq!(links.map(is_turned), [true, false, false, false]);
}

#[test]
fn what_will_be_too_small_on_paper_is_told() {
    assert!(drawn("level=expert&keys=2&print=6&per=6").1.has_tiny_keys);
    assert_eq!(drawn("level=expert&keys=2&print=1&qr=1").1, Cautions::default());
    assert!(drawn("w=100&h=100&print=6&per=6").1.has_narrow_corridors);
}

#[test]
fn the_widest_title_is_made_small_enough_for_its_page() {
    let pages = |book: u8| drawn(&format!("print=1&book={book}&title={}", "W".repeat(80))).0;
    for page in [0, 1].into_iter().flat_map(pages) {
        let lines: Vec<_> = page.split("<text").filter(|text| text.contains(">WWW")).collect();
        let width = |line: &&str| {
            let size: f64 = line.split("font-size=\"").nth(1).unwrap().split('"').next().unwrap().parse().unwrap();
            // A bold W is 0.94 em wide in Arial.
            0.94 * size * line.split("</text>").next().unwrap().matches('W').count() as f64
        };
        assert!(!lines.is_empty() && lines.iter().map(width).all(|width| width < 1900.0), "{lines:?}");
    }
}
