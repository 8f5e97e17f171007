//! The registry: how the shell, the saves and the worker know of each game. `registry.rs` says what each field means.

use super::registry::register_games;
use crate::{chess, maze, mines};

register_games! {
    {
        name: "Maze",
        pitch: "Any shape and size, to play or to print.",
        picture: "pictures/maze.svg",
        routes: [
            "/maze" => "Maze",
            "/maze/classic" => "Classic maze",
            "/maze/daily" => "Daily maze",
        ],
        game: maze::game::MazeGame,
        jobs: [maze::jobs::MazeJob],
        part: maze,
        page: maze::view::Maze,
        settings: [maze::view::Settings],
        thumbnail: [maze::view::thumbnail::view],
    }
    {
        name: "Chess",
        pitch: "For two, at one board or by link.",
        picture: "pictures/chess.svg",
        routes: [
            "/chess" => "Chess",
        ],
        game: chess::game::Chess,
        jobs: [chess::jobs::ChessJob],
        part: chess,
        page: chess::view::Board,
        settings: [chess::view::Settings],
        thumbnail: [chess::view::thumbnail::view],
    }
    {
        name: "Minesweeper",
        pitch: "No-guess boards, and hints that explain.",
        picture: "pictures/mines.svg",
        routes: [
            "/mines" => "Minesweeper",
            "/mines/daily" => "Daily Minesweeper",
        ],
        game: mines::game::Minesweeper,
        jobs: [mines::jobs::MinesJob],
        part: mines,
        page: mines::view::MineField,
        settings: [mines::view::Settings],
        thumbnail: [mines::view::thumbnail::view],
    }
}
