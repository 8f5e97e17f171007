//! What the message line says of an exercise.

use super::names::{self, spoken_move};
use super::status::{short_comment, status};
use crate::chess::game::Chess;
use crate::chess::game::exercise::{Exercise, Remark, State, Verdict};
use crate::chess::rules::NodeId;
use crate::i18n::t;
use crate::ui::words::sentences;

pub fn message(game: &Chess, exercise: &Exercise, remark: &Remark) -> String {
    let (tree, shown, position) = (game.tree(), game.shown, game.position());
    let told = |id| sentences(&[&spoken_move(tree, id).unwrap_or_default(), &short_comment(&tree.notes(id).comment)]);
    match *remark {
        Remark::Task => {
            let task = match short_comment(&tree.notes(NodeId::ROOT).comment) {
                _ if exercise.is_guess => t!(chess_guess_task).into(),
                comment if comment.is_empty() => t!(chess_exercise_task).into(),
                comment => comment,
            };
            sentences(&[&spoken_move(tree, shown).unwrap_or_default(), &status(game), &task])
        }
        Remark::Played { verdict, plies } => {
            let is_solved = exercise.state == State::Solved;
            let praise = match verdict {
                Verdict::Right if is_solved && !exercise.is_guess => t!(chess_solved),
                Verdict::Right => t!(chess_right),
                Verdict::AlsoRight => t!(chess_guess_also_right),
                Verdict::Missed => t!(chess_guess_missed),
            };
            let first = tree.parent(shown).filter(|_| plies > 1).map(told).unwrap_or_default();
            let state = match is_solved {
                true if exercise.is_guess => t!(chess_guess_done, found = exercise.found, all = exercise.asked()),
                true if position.has_moves() => String::new(),
                _ => status(game),
            };
            sentences(&[praise, &first, &told(shown), &state])
        }
        Remark::Wrong(_, ref comment) => sentences(&[t!(chess_try_again), &short_comment(comment)]),
        Remark::HintPiece(step) => {
            t!(chess_hint_piece, piece = names::piece(position.facts(step).piece), from = step.from)
        }
        Remark::HintMove(step) => t!(chess_hint_move, played = names::spoken(position, step)),
        Remark::Solution => t!(chess_solution_is, played = told(shown)),
    }
}
