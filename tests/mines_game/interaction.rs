use caselle::base::calendar::Day;
use caselle::base::camera::Point;
use caselle::base::cursor::CursorStep;
use caselle::base::job::Job;
use caselle::base::viewport::ViewInput;
use caselle::mines::game::camera::{self, VisibleRange};
use caselle::mines::game::controls::Controls;
use caselle::mines::game::history::Click;
use caselle::mines::game::mouse::Press;
use caselle::mines::game::replay::Replay;
use caselle::mines::game::{Action, Input, Minesweeper};
use caselle::mines::preferences::MinesPreferences;

use crate::player::Player;
use crate::support::*;

const USUAL: Controls = Controls { click_chords: true, question_marks: false };
const ROOM: Point = Point::new(400.0, 400.0);

fn report_scroll(player: &mut Player<Minesweeper>) {
    let move_count = player.interaction.viewport.move_count;
    player.input(Input::View(ViewInput::Scroll { offset: Point::default(), window: ROOM, move_count }));
}

/// On a page that has been measured.
fn shown(game: Table) -> Player<Minesweeper> {
    let mut player = Player::new(game);
    report_scroll(player.input(Input::View(ViewInput::Resize(ROOM))));
    player
}

fn cursor(player: &Player<Minesweeper>) -> (usize, usize) {
    player.interaction.cursor(player.game.field.size())
}

fn scale(player: &Player<Minesweeper>) -> f64 {
    player.interaction.viewport.camera().unwrap().scale
}

fn begun() -> Table {
    after(&board("..../..../*.../..*."), [open(3)])
}

#[test]
fn what_a_press_does_depends_on_the_cell_the_flag_mode_and_the_preference() {
    let (number, hidden) = (9, 12);
    let click = |press, cell, is_flag_mode: bool, click_chords| {
        let mut player = Player::<Minesweeper>::new(begun());
        if is_flag_mode {
            player.input(Input::ToggleFlagMode);
        }
        player
            .input(Input::Press { press, cell: Some(cell), controls: Controls { click_chords, ..USUAL } })
            .game
            .history
            .last()
            .unwrap()
            .click
    };
    assert_eq!([false, true].map(|flags| click(Press::Main, hidden, flags, true)), [Click::Open, Click::Flag]);
    assert_eq!([false, true].map(|chords| click(Press::Main, number, true, chords)), [Click::Open, Click::Chord]);
    assert_eq!([hidden, number].map(|cell| click(Press::Hold, cell, false, false)), [Click::Flag, Click::Chord]);
    assert_eq!(
        [Press::Flag, Press::Chord].map(|press| click(press, hidden, false, false)),
        [Click::Flag, Click::Chord]
    );
}

#[test]
fn a_key_presses_the_cell_under_the_cursor_and_a_cell_off_the_field_is_ignored() {
    let mut player = shown(begun());
    player.input(Input::MoveCursor(CursorStep::PageDown)).input(Input::MoveCursor(CursorStep::Right));
    for cell in [None, Some(16)] {
        player.input(Input::Press { press: Press::Flag, cell, controls: USUAL });
    }
    assert_eq!(picture(&player.game), "0000/1100/H211/HFHH");
}

#[test]
fn a_retry_is_a_game_of_its_own_unless_it_is_barely_begun() {
    assert!(begun().retry_as_new_game().is_none());
    assert!(after(&board("*./.."), [open(0)]).retry_as_new_game().is_some());
    let retry = after(&begun(), [flag(8)]).retry_as_new_game().unwrap();
    assert_eq!((&retry.field, retry.is_second_try), (&begun().field, true));
    let daily = answered(Minesweeper::of_day(Day(20_812)).into());
    assert!(after(&daily, [flag(first_mine(&daily))]).retry_as_new_game().is_some_and(|retry| retry.is_daily));
}

#[test]
fn the_zoom_and_the_cursor_outlast_a_pause_and_a_new_field_of_the_same_size() {
    let mut player = shown(after(&linked("level=expert&seed=1"), [open(0)]));
    player.input(Input::View(ViewInput::Zoom { factor: 2.0, anchor: None })).input(Input::Focus(29, 15));
    player.act(Action::Pause(true)).act(Action::Pause(false)).open(linked("level=expert&seed=2"));
    assert_eq!((scale(&player), cursor(&player)), (50.0, (29, 15)));
    player.open(linked("level=beginner"));
    assert_eq!((scale(&player), cursor(&player)), (44.0, (8, 8)));
}

#[test]
fn a_large_field_opens_on_its_start_and_draws_only_what_is_in_view() {
    let player = shown(answered(linked("w=255&h=255&mines=9000&seed=1&start=200,100")));
    let (camera, size) = (player.interaction.viewport.camera().unwrap(), player.game.field.size());
    assert_eq!((cursor(&player), camera::cell_at(&camera, size, ROOM * 0.5)), ((200, 100), size.cell(200, 100)));
    assert_eq!(VisibleRange::of(&camera, size), VisibleRange { columns: 189..210, rows: 90..111, is_roomy: true });
    assert_eq!(camera::cell_at(&camera, size, ROOM), None);
}

#[test]
fn the_cursor_goes_to_a_hints_cell_only_when_the_hint_is_asked_for() {
    let hinted = answered(after(&board("*.*/..."), [open(3), open(4), open(5), Action::Hint, Action::Hint]));
    let mut player = shown(hinted);
    assert_eq!(cursor(&player), (1, 0));
    assert_eq!(cursor(player.input(Input::MoveCursor(CursorStep::Left)).act(flag(2))), (0, 0));
    assert_eq!(cursor(player.act(Action::Hint)), (1, 0));
}

#[test]
fn a_description_lasts_until_the_next_event() {
    let mut player = shown(begun());
    player.input(Input::Describe(true)).input(Input::MoveCursor(CursorStep::Down));
    assert_eq!(player.interaction.described, Some(0));
    assert_eq!(player.act(Action::Hint).interaction.described, None);
}

#[test]
fn a_replay_keeps_the_games_pace_within_limits_and_ends_with_an_undo() {
    let lost = after_timed(&begun(), [(flag(14), 700), (flag(15), 60_000), (open(8), 60_001)]);
    let waits = [0, 1, 2, 3, 4].map(|clicks| Replay { clicks, is_playing: true }.wait(&lost.history));
    assert_eq!(waits, [Some(40), Some(700), Some(1500), Some(40), None]);
    assert_eq!(Replay { clicks: 4, is_playing: true }.toggled(4), Replay::START);

    let mut player = shown(lost);
    assert_eq!(cursor(player.input(Input::Replay(Some(Replay { clicks: 2, is_playing: false })))), (2, 3));
    assert_eq!(player.act(Action::Undo).interaction.replay, None);
}

#[test]
fn the_zoom_and_the_flag_mode_outlast_a_reload_each_without_the_other() {
    for (factor, is_flag_mode) in [(Some(1.25), true), (Some(1.25), false), (None, true)] {
        let mut player = shown(begun());
        if let Some(factor) = factor {
            player.input(Input::View(ViewInput::Zoom { factor, anchor: None }));
        }
        if is_flag_mode {
            player.input(Input::ToggleFlagMode);
        }
        let mut reloaded = player.reloaded();
        reloaded.input(Input::View(ViewInput::Resize(ROOM)));
        assert_eq!((scale(&reloaded), reloaded.interaction.is_flag_mode), (scale(&player), is_flag_mode));
    }
}

#[test]
fn the_cursor_follows_a_press() {
    let mut player = shown(begun());
    assert_eq!(cursor(player.input(Input::Press { press: Press::Flag, cell: Some(14), controls: USUAL })), (2, 3));
}

#[test]
fn a_flag_turns_into_a_question_mark_only_with_the_setting_and_that_opens_like_a_hidden_cell() {
    let pressed = |question_marks, presses: &[(Press, usize)]| {
        let mut player = Player::<Minesweeper>::new(begun());
        for &(press, cell) in presses {
            player.input(Input::Press { press, cell: Some(cell), controls: Controls { question_marks, ..USUAL } });
        }
        let game = reloaded(&player.game);
        (picture(&game)[10..].to_owned(), game.field.mines_left())
    };
    let mark = (Press::Flag, 12);
    assert!(!MinesPreferences::default().controls().question_marks);
    assert_eq!(pressed(false, &[mark, mark]), ("H211/HHHH".into(), 2));
    assert_eq!(pressed(true, &[mark]), ("H211/FHHH".into(), 1));
    assert_eq!(pressed(true, &[mark, mark]), ("H211/?HHH".into(), 2));
    assert_eq!(pressed(true, &[mark, mark, mark]), ("H211/HHHH".into(), 2));
    assert_eq!(pressed(true, &[mark, mark, (Press::Main, 12)]), ("H211/1HHH".into(), 2));
    let chord = [mark, mark, (Press::Flag, 8), (Press::Flag, 14), (Press::Chord, 9)];
    assert_eq!(pressed(true, &chord), ("F211/12FH".into(), 0));
}

#[test]
fn every_hint_brings_its_cells_back_into_view() {
    let mut player = shown(answered(linked("level=expert&seed=1&start=25,12&mode=noguess")));
    let hint = |player: &mut Player<Minesweeper>| {
        player.act(Action::Hint);
        if let Some(pending) = player.game.pending.clone() {
            player.act(Action::Answer(pending.clone(), Ok(pending.job().clone().run(&mut |_| {}))));
        }
    };
    let is_in_view = |player: &Player<Minesweeper>, cell| {
        let ((x, y), camera) = (player.game.field.size().xy(cell), player.interaction.viewport.camera().unwrap());
        let pixel = camera.to_window(Point::new(x as f64 + 0.5, y as f64 + 0.5));
        camera::cell_at(&camera, player.game.field.size(), pixel) == Some(cell)
    };
    hint(&mut player);
    hint(&mut player);
    for _ in 0..2 {
        player.input(Input::View(ViewInput::Zoom { factor: 9.0, anchor: None }));
        player.input(Input::View(ViewInput::Pan(Point::new(9000.0, 9000.0))));
        assert!(!is_in_view(&player, player.game.coach.advice().unwrap().cell()));
        hint(&mut player);
        let proof = player.game.coach.advice().unwrap().proof().unwrap();
        let mut cells =
            proof.steps().flat_map(|step| [step.reason.clues(), step.mines.clone()].concat()).chain([proof.subject()]);
        assert!(cells.all(|cell| is_in_view(&player, cell)));
    }
}
