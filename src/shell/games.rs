//! The registry: how the shell, the saves and the worker know of each game. `registry.rs` says what each field means.

use super::registry::register_games;
use crate::backup::{Answer, BackupJob};
use crate::saves::job::{Output, StoreJob};
use crate::saves::store::{Reply, Store};
use crate::{chess, maze, mines};

register_games! {
    {
        name: game_maze,
        pitch: game_maze_pitch,
        picture: "pictures/maze.svg",
        routes: [
            "/maze" => game_maze,
            "/maze/classic" => maze_classic,
            "/maze/daily" => maze_daily,
            "/maze/learn" => game_maze_learn,
        ],
        game: maze::game::MazeGame,
        jobs: [maze::jobs::MazeJob],
        part: maze,
        page: maze::view::Maze,
        learn: [maze_learn => maze::view::Learn],
        settings: [maze::view::Settings],
        title: maze::view::title::words,
        thumbnail: [maze::view::thumbnail::view],
    }
    {
        name: game_chess,
        pitch: game_chess_pitch,
        picture: "pictures/chess.svg",
        routes: [
            "/chess" => game_chess,
            "/chess/learn" => game_chess_learn,
        ],
        game: chess::game::Chess,
        jobs: [chess::jobs::ChessJob, chess::paper::PaperJob],
        part: chess,
        page: chess::view::Board,
        learn: [chess_learn => chess::view::Learn],
        settings: [chess::view::Settings],
        title: chess::view::title::words,
        thumbnail: [chess::view::thumbnail::view],
        collections: chess::collection::KIND => chess::collection::CollectionJob,
    }
    {
        name: game_mines,
        pitch: game_mines_pitch,
        picture: "pictures/mines.svg",
        routes: [
            "/mines" => game_mines,
            "/mines/daily" => game_mines_daily,
            "/mines/learn" => game_mines_learn,
        ],
        game: mines::game::Minesweeper,
        jobs: [mines::jobs::MinesJob, mines::import::ImportJob, mines::review::ReviewJob],
        part: mines,
        page: mines::view::MineField,
        learn: [mines_learn => mines::view::Learn],
        settings: [mines::view::Settings],
        title: mines::view::title::words,
        thumbnail: [mines::view::thumbnail::view],
    }
}

/// It is here because a backup needs every game.
impl StoreJob for BackupJob {
    const NAME: &'static str = "backup";
    type Answer = Answer;

    fn perform<'a>(self, file: Vec<u8>, store: &'a dyn Store, output: &'a mut dyn Output) -> Reply<'a, Answer> {
        Box::pin(self.run(file, store, RESTORERS, output))
    }
}
