use caselle::base::game::Game;
use caselle::mines::game::Action;
use caselle::mines::game::field::Tile;
use caselle::mines::game::thumbnail::tiles;

use crate::support::*;

#[test]
fn a_small_field_is_shown_whole_without_its_mines() {
    let game = after(&board("..../..../*.../..*."), [open(3), flag(15), Action::Practice(true)]);
    assert_eq!(game.thumbnail(), "0000/1100/H211/HHHF");
    assert_eq!(after(&game, [open(8)]).thumbnail(), "0000/1100/X211/HHHF");
    assert_eq!(after(&game, [Action::Pause(true)]).thumbnail(), "HHHH/HHHH/HHHH/HHHH");
}

#[test]
fn a_large_field_is_shown_round_the_last_click() {
    for (clicked, shown) in [((0, 0), (0, 0)), ((100, 3), (4, 3)), ((252, 254), (6, 8))] {
        let text = after(&linked("w=255&h=255"), [flag(200), flag(clicked.1 * 255 + clicked.0)]).thumbnail();
        let flags: Vec<_> = tiles(&text).filter(|&(.., tile)| tile == Tile::Flag).map(|(x, y, _)| (x, y)).collect();
        assert_eq!((text.len(), tiles(&text).count(), flags), (89, 81, vec![shown]));
    }
}

#[test]
fn any_text_gives_at_most_a_thumbnail_of_tiles() {
    for (text, count) in [(String::new(), 0), ("9é<\0/x".to_owned(), 0), ("1234567812345/".repeat(1000), 81)] {
        assert_eq!(tiles(&text).count(), count);
    }
}
