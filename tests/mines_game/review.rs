use std::rc::Rc;

use caselle::base::job::Job;
use caselle::base::random::Random;
use caselle::mines::game::history::Click;
use caselle::mines::game::{Action, Input, Minesweeper, Reviewed};
use caselle::mines::learn::Lesson;
use caselle::mines::review::{Kind, Review, ReviewJob};
use caselle::mines::rules::{Chance, odds};

use crate::player::Player;
use crate::support::*;

pub fn review(game: &Minesweeper) -> Review {
    ReviewJob { layout: game.field.layout().unwrap().clone(), history: game.history.clone() }.run(&mut |_| {})
}

/// Once its start is open, 1-2-1 lies under the top row.
fn one_two_one() -> Table {
    after(&board("*.*/.../.../..."), [open(10)])
}

#[test]
fn a_clean_game_has_no_findings() {
    let review = review(&after(&one_two_one(), [flag(0), open(1)]));
    assert_eq!((review.costliest, review.findings, review.is_partial), (None, vec![], false));
}

#[test]
fn a_fatal_click_shows_the_proof_that_was_missed_and_names_its_pattern() {
    let lost = after(&one_two_one(), [open(0)]);
    let review = review(&lost);
    let [finding] = &review.findings[..] else { panic!("{review:?}") };
    assert_eq!((finding.clicks, finding.kind), (1, Kind::NeedlessGuess { chance: Chance::Mine, is_fatal: true }));
    assert_eq!(review.costliest, Some((Lesson::OneTwoOne, 0)));

    let mut player = Player::<Minesweeper>::new(lost);
    player.input(Input::Review).input(Input::Reviewed(Reviewed(Rc::new(review))));
    assert_eq!(player.interaction.replay.map(|replay| (replay.clicks, replay.is_playing)), Some((1, false)));
    assert_eq!(player.interaction.advice(&player.game).unwrap().proof().unwrap().subject(), 0);
    assert_eq!(player.act(Action::Undo).interaction.review, None);
}

#[test]
fn wrong_flags_wasted_clicks_and_the_longest_pauses_are_marked() {
    let clicks = [(flag(1), 0), (open(1), 100), (chord(4), 200), (flag(1), 300), (flag(0), 9300), (open(1), 9400)];
    let review = review(&after_timed(&one_two_one(), clicks));
    let found: Vec<_> =
        review.findings.iter().map(|finding| (finding.clicks, finding.kind, finding.proof.is_some())).collect();
    assert_eq!(found, [(1, Kind::WrongFlag, true), (2, Kind::WastedClicks(2), false), (5, Kind::Pause(9000), true)]);
    assert_eq!(review.costliest, Some((Lesson::OneTwoOne, 2)));
}

#[test]
fn a_forced_guess_has_its_odds_and_the_best_one() {
    let review = review(&after(&board("..*....*"), [open(1), open(3), open(2)]));
    let Some(Kind::ForcedGuess { chance, is_fatal: true, best, best_chance }) =
        review.findings.last().map(|last| last.kind)
    else {
        panic!("{review:?}")
    };
    assert_eq!((chance.per_mille(), best_chance.per_mille(), best == 2), (750, 250, false));
    assert_eq!(review.costliest.unwrap().0, Lesson::Guess);
}

#[test]
fn exactly_the_openings_that_were_not_provably_safe_are_guesses() {
    let mut counts = [0; 2];
    for seed in 0..40 {
        let mut game = linked(&format!("w=10&h=10&mines=22&seed={seed}&start=5,5"));
        let (mut random, mut expected) = (Random::new(seed), Vec::new());
        while !game.is_over() {
            let position = game.field.position().unwrap();
            let odds = odds(&position).unwrap();
            let safe = position.hidden().find(|&cell| odds.get(cell) == Some(Chance::Safe));
            let lucky: Vec<_> = position.hidden().filter(|&cell| !game.field.is_mine(cell)).collect();
            let cell = safe.filter(|_| random.index(8) > 0).unwrap_or(lucky[random.index(lucky.len())]);
            expected.extend((odds.get(cell) != Some(Chance::Safe)).then_some((game.history.count(), safe.is_some())));
            game = after(&game, [open(cell)]);
        }
        let findings = review(&game).findings;
        assert_eq!(
            findings.iter().map(|finding| (finding.clicks, finding.proof.is_some())).collect::<Vec<_>>(),
            expected
        );
        for finding in findings {
            assert_eq!(matches!(finding.kind, Kind::NeedlessGuess { .. }), finding.proof.is_some());
            counts[usize::from(finding.proof.is_some())] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 20), "{counts:?}");
}

#[test]
fn past_its_limit_a_review_says_so_and_still_has_the_fatal_click() {
    let flags = (0..300).map(|_| flag(1));
    let review = review(&after(&one_two_one(), flags.chain([open(0)])));
    assert!(review.is_partial && review.findings.len() == 101 && review.findings[100].kind.is_fatal());
}

#[test]
fn the_figures_count_each_kind_of_click_and_estimate_a_lost_game_s_time() {
    let clicks = [(flag(0), 0), (chord(4), 1000), (flag(0), 1500), (open(2), 3000)];
    let figures = after_timed(&one_two_one(), clicks).statistics().unwrap();
    assert_eq!((figures.left, figures.right, figures.chords, figures.estimated_time()), (2, 2, 1, Some(6000)));
    assert_eq!(cleared(&one_two_one()).statistics().unwrap().estimated_time(), None);
}

#[test]
fn a_flag_on_the_way_to_a_question_mark_is_not_wrong() {
    assert_eq!(review(&after(&one_two_one(), [flag(1), Action::Play(Click::Question, 1), open(1)])).findings, []);
}

#[test]
fn a_needless_guess_shows_a_safe_cell_near_it() {
    // The flags keep two safe cells closed, one on each side of the opening.
    let game = after(&board("*............*/.*..........*./..*........*.."), [flag(4), flag(9), open(34)]);
    for (guess, safe) in [(14, 0..7), (27, 7..14)] {
        let proof = review(&after(&game, [open(guess)])).findings.pop().unwrap().proof.unwrap();
        assert!(safe.contains(&(proof.subject() % 14)), "{proof:?}");
    }
}

#[test]
fn a_hard_mine_is_not_blamed_while_a_plain_safe_cell_was_near() {
    // The flag keeps a cell closed that any blank beside it proves safe.
    let review = review(&after(&board("*.*/.../.../..."), [flag(9), open(11), open(0)]));
    let fatal = review.findings.last().unwrap();
    assert_eq!(
        (fatal.kind, fatal.lesson),
        (Kind::NeedlessGuess { chance: Chance::Mine, is_fatal: true }, Some(Lesson::Numbers))
    );
}
