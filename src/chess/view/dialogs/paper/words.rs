//! The words that go to the worker to be printed, and those for what it had to leave out.

use crate::chess::game::{Chess, Tag};
use crate::chess::paper::{MOST_FIGURES, Omissions, SheetWords, Spelling};
use crate::chess::preferences::Notation;
use crate::chess::rules::Side;
use crate::chess::view::dialogs::export::tag_text;
use crate::chess::view::messages::names;
use crate::i18n::{intl, t};
use crate::ui::words::{isolated, sentences};

/// How much of a tag is printed.
const TAG_LETTERS: usize = 200;

pub fn spelling(notation: Notation) -> Spelling {
    Spelling { notation, local: names::local_letters() }
}

pub fn turns() -> [String; 2] {
    Side::BOTH.map(|side| t!(chess_paper_turn, side))
}

pub fn of_sheets() -> SheetWords {
    SheetWords {
        question_page: t!(sheet_page, caption = t!(chess_paper_diagram, number = SheetWords::GAP)),
        answer_page: t!(sheet_page, caption = t!(sheet_answer, number = SheetWords::GAP)),
        answer_key: t!(sheet_answer_key).into(),
        name: t!(sheet_name).into(),
        date: t!(date).into(),
        turns: turns(),
    }
}

fn short(text: &str) -> String {
    isolated(&text.chars().take(TAG_LETTERS).collect::<String>())
}

/// `Anna (1850) – Boris`, or without the ratings.
pub fn players(game: &Chess, with_ratings: bool) -> String {
    let player = |side| {
        let rating = game.tree().tags().get(["WhiteElo", "BlackElo"][Side::index(side)]);
        let rating = rating.and_then(|rating| rating.parse::<u32>().ok()).filter(|&rating| with_ratings && rating > 0);
        short(&names::player(game, side)) + &rating.map(|rating| format!(" ({rating})")).unwrap_or_default()
    };
    Side::BOTH.map(player).join(" – ")
}

/// Where and when the game was played, its opening and its annotator, as far as the tags say.
pub fn facts(game: &Chess) -> Vec<String> {
    let tag = |name| game.tree().tags().get(name).map(short);
    let round = tag("Round").filter(|round| round != "-").map(|round| t!(chess_paper_round, round));
    let date = game.tag(Tag::Date).map(|_| short(tag_text(game, Tag::Date).trim_end_matches(".??")));
    let lines = [
        vec![tag("Event"), round, tag("Site"), date],
        vec![tag("ECO"), tag("Opening")],
        vec![tag("Annotator").map(|name| t!(chess_paper_annotator, name))],
    ];
    let line = |facts: Vec<Option<String>>| facts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    lines.into_iter().map(line).filter(|line| !line.is_empty()).collect()
}

/// `1, 2 and 5–9`, unless there are none.
fn list(numbers: &[usize]) -> Option<String> {
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{first}–{last}")],
        _ => run.iter().map(usize::to_string).collect(),
    });
    (!numbers.is_empty()).then(|| intl::all_of(&runs.collect::<Vec<_>>()))
}

pub fn omissions(Omissions { plain_codes, codes, figures }: &Omissions) -> String {
    let said = [
        list(codes).map(|numbers| t!(chess_paper_no_codes, numbers)),
        list(plain_codes).map(|numbers| t!(chess_paper_plain_codes, numbers)),
        (*figures > 0).then(|| t!(chess_paper_most_figures, most = MOST_FIGURES)),
    ];
    sentences(&said.each_ref().map(|text| text.as_deref().unwrap_or_default()))
}
