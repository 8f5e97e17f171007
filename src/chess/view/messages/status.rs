//! What most messages end with: the move's comment, and how the game stands.

use super::names::result;
use crate::chess::game::Chess;
use crate::chess::rules::Ending;
use crate::i18n::t;
use crate::ui::words::{isolated, sentences};

/// The move list has all of it.
pub fn short_comment(comment: &str) -> String {
    isolated(comment.chars().take(200).collect::<String>().trim_end())
}

/// The result, or whose move it is and what they should know.
pub fn status(game: &Chess) -> String {
    let position = game.position();
    if let Some(outcome) = game.tree().result.filter(|_| game.is_at_end()) {
        return result(outcome, game.ending);
    } else if !position.has_moves() {
        return if position.is_check() { t!(chess_checkmate) } else { t!(chess_stalemate) }.into();
    }
    let check = if position.is_check() { t!(chess_check) } else { "" };
    let claim = match game.is_at_end().then(|| game.claim()).flatten() {
        Some(Ending::Threefold) => t!(chess_claim_threefold),
        Some(_) => t!(chess_claim_fifty),
        None => "",
    };
    let offer = match game.offer().filter(|_| game.is_at_end()) {
        Some(side) if game.is_offered_draw() => &t!(chess_offers_you_draw, side),
        Some(side) => &t!(chess_offers_draw, side),
        None => "",
    };
    let clock = match game.clock.as_ref().filter(|clock| !game.is_over() && !clock.is_running()) {
        Some(_) if game.is_by_link() => t!(chess_untimed),
        Some(_) if game.tree().move_count() == 0 => t!(chess_clock_waits),
        Some(_) => t!(chess_clock_paused),
        None => "",
    };
    sentences(&[check, &t!(chess_to_move, side = position.turn()), claim, offer, clock])
}
