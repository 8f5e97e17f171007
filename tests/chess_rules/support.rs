use caselle::chess::rules::pgn::{self, GameList, ImportError, Imported, Problem};
use caselle::chess::rules::{GameTree, NodeId, Position, Square};

pub const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

pub fn square(name: &str) -> Square {
    Square::parse(name).unwrap()
}

pub fn position(fen: &str) -> Position {
    Position::from_fen(fen).unwrap_or_else(|error| panic!("{fen}: {error:?}"))
}

/// Plays moves from a node, and gives the last.
pub fn play(tree: &mut GameTree, from: NodeId, moves: &str) -> NodeId {
    moves.split_whitespace().fold(from, |at, text| {
        let step = tree.position(at).read_move(text).unwrap_or_else(|error| panic!("{text}: {error:?}"));
        tree.play(at, step).unwrap()
    })
}

pub fn game(fen: &str, moves: &str) -> GameTree {
    let mut tree = GameTree::new(position(fen));
    play(&mut tree, NodeId::ROOT, moves);
    tree
}

pub fn import(file: impl AsRef<[u8]>) -> Result<Imported, ImportError> {
    pgn::import(file.as_ref(), &mut |_| {})
}

pub fn read(file: impl AsRef<[u8]>) -> GameTree {
    match import(&file) {
        Ok(Imported::Game(tree)) => tree,
        other => panic!("{}\ngave {other:?}", String::from_utf8_lossy(file.as_ref())),
    }
}

pub fn list(file: &str) -> GameList {
    match import(file) {
        Ok(Imported::List(list)) => list,
        other => panic!("{file}\ngave {other:?}"),
    }
}

pub fn problem(file: impl AsRef<[u8]>) -> Problem {
    match import(file) {
        Err(ImportError::Game(error)) => error.problem,
        other => panic!("{other:?}"),
    }
}

/// The exported moves and result, on one line.
pub fn movetext(tree: &GameTree) -> String {
    pgn::write(tree).split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}
