//! Why a file, or a game in it, was refused.

use crate::chess::rules::pgn::{GameError, ImportError, MOST_GAME_MEGABYTES, MOST_GAMES, MOST_MEGABYTES, Problem};
use crate::chess::rules::{MoveError, TreeError};
use crate::chess::view::messages::errors::{of_fen, of_limit, of_move};
use crate::i18n::{intl, t};
use crate::ui::words::{file_too_large, isolated, sentences};

pub fn of_game(GameError { game, problem }: &GameError) -> String {
    let reason = match problem {
        &Problem::Move { number, side, ref text, error } => {
            t!(chess_why_move, side, number, text = isolated(text), reason = of_move(error))
        }
        Problem::Variant(name) => t!(chess_why_variant, name = isolated(name)),
        Problem::Fen(error) => t!(chess_why_fen, reason = of_fen(*error)),
        Problem::TooLong => of_limit(TreeError::TooLong),
        Problem::TooDeep => of_limit(TreeError::TooDeep),
        Problem::TooMuchText => t!(chess_why_too_much_text, megabytes = MOST_GAME_MEGABYTES),
        Problem::UnclosedComment => t!(chess_why_unclosed).into(),
        Problem::BrokenVariation => t!(chess_why_variation).into(),
    };
    // With few letters outside ASCII, a code page can be mistaken for another.
    let is_odd = matches!(problem, Problem::Move { text, error: MoveError::Unreadable, .. } if !text.is_ascii());
    sentences(&[&t!(chess_game_error, game = *game, reason), if is_odd { t!(chess_if_misread) } else { "" }])
}

pub fn of_import(error: &ImportError) -> String {
    match error {
        ImportError::TooLarge => file_too_large(MOST_MEGABYTES),
        ImportError::TooManyGames => t!(chess_too_many_games, most = intl::grouped(MOST_GAMES as usize)),
        ImportError::NotText => sentences(&[t!(chess_not_text), t!(chess_if_text)]),
        ImportError::NoGame => t!(chess_no_game).into(),
        ImportError::Game(error) => of_game(error),
    }
}
