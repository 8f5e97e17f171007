use std::collections::BTreeSet;

use caselle::chess::paper::Picture;
use caselle::chess::preferences::Colours;
use caselle::chess::rules::{NodeId, Side};

use crate::{attribute, elements, game, pieces};

const MARKED: &str = r#"[FEN "7k/8/8/8/8/8/8/KQ6 w - - 0 1"] {[%csl Rh8] [%cal Gb1b8,Yb1h1,Ba1a2]} 1. Qb8+"#;

fn picture(bottom: Side, colours: Option<Colours>) -> String {
    Picture::new(&game(MARKED), NodeId::ROOT, bottom, colours).svg()
}

#[test]
fn pieces_coordinates_and_arrows_turn_with_the_board() {
    let [white, black] = Side::BOTH.map(|bottom| picture(bottom, Some(Colours::Green)));
    assert_eq!(pieces(&white), ["#wK-0 0 700", "#wQ-0 100 700", "#bK-0 700 0"]);
    assert_eq!(pieces(&black), ["#wK-0 700 0", "#wQ-0 600 0", "#bK-0 0 700"]);
    let labels = |svg: &str| elements(svg, "text").iter().map(|text| text.1).collect::<String>();
    assert_eq!([labels(&white), labels(&black)], ["a8b7c6d5e4f3g2h1", "h1g2f3e4d5c6b7a8"]);
    assert!(white.contains("d=\"M750 50 m") && black.contains("d=\"M50 750 m"));
    assert!(white.contains("#7fa363"));
}

#[test]
fn every_piece_has_a_gradient_of_its_own() {
    let svg = picture(Side::White, Some(Colours::Wood));
    let ids: BTreeSet<_> = elements(&svg, "linearGradient").iter().map(|tag| attribute(tag.0, "id").unwrap()).collect();
    let used: BTreeSet<_> = svg.split("url(#").skip(1).map(|rest| rest.split(')').next().unwrap()).collect();
    assert_eq!((ids.len(), ids), (12, used));
}

#[test]
fn black_and_white_has_no_colour_and_still_tells_the_pens_apart() {
    let svg = picture(Side::White, None);
    let inks: BTreeSet<_> = svg.split("=\"#").skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
    assert_eq!(inks.into_iter().filter(|ink| !ink.ends_with("-0")).collect::<Vec<_>>(), ["000", "888", "fff"]);
    assert!(!svg.contains("url("));
    let look = |(tag, _)| Some((attribute(tag, "fill")?, attribute(tag, "stroke-dasharray")?));
    assert_eq!(elements(&svg, "path").into_iter().filter_map(look).collect::<BTreeSet<_>>().len(), 4);
}
