//! The position editor.

use yew::prelude::*;

use super::draft::use_draft;
use super::grid::{Grid, Marks};
use super::input::Input;
use super::pieces::picture;
use super::words::{self, errors};
use crate::chess::rules::{FenError, Piece, Position, Role, Setup, Side, Square, Squares, Wing};
use crate::ui::button::{self, Button, truth};
use crate::ui::dialog::dialog;
use crate::ui::fields;

const CASTLINGS: [(&str, Side, Wing); 4] = [
    ("White O-O", Side::White, Wing::King),
    ("White O-O-O", Side::White, Wing::Queen),
    ("Black O-O", Side::Black, Wing::King),
    ("Black O-O-O", Side::Black, Wing::Queen),
];
const PASSED_FILES: [&str; 9] = ["None", "a", "b", "c", "d", "e", "f", "g", "h"];

/// What a control does to the set-up, given the index of its option, or 0 or 1 for a switch.
type Change = Box<dyn Fn(&mut Setup, usize)>;

#[derive(Clone)]
struct Sketch {
    setup: Setup,
    /// What a pick puts on a square. Picking a square that holds it already clears the square.
    piece: Piece,
    /// The FEN as it is being typed, until the board is touched.
    typed: Option<String>,
}

impl Sketch {
    fn apply(&mut self, input: Input) {
        let board = &mut self.setup.board;
        match input {
            Input::Drop { from, to } if to != Some(from) => {
                let piece = board.piece_at(from);
                board.set(from, None);
                to.into_iter().filter(|_| piece.is_some()).for_each(|to| board.set(to, piece));
            }
            Input::Pick(square) => {
                board.set(square, Some(self.piece).filter(|&piece| board.piece_at(square) != Some(piece)))
            }
            Input::Draw(shape) => board.set(shape.to, None),
            Input::Lift(_) | Input::Drop { .. } => return,
        }
        self.settle();
    }

    /// Drops the castling rights that the pieces no longer support.
    fn settle(&mut self) {
        let setup = &mut self.setup;
        let kept = CASTLINGS
            .iter()
            .map(|&(_, side, wing)| rooks(setup, side, wing))
            .fold(Squares::NONE, |all, rooks| all | rooks);
        setup.castling = setup.castling & kept;
        self.typed = None;
    }

    fn position(&self) -> Result<Position, FenError> {
        self.typed.as_deref().map(Setup::from_fen).transpose()?;
        self.setup.validate().map_err(FenError::Illegal)
    }
}

/// The rooks with which `side` could have the right to castle on this wing.
fn rooks(setup: &Setup, side: Side, wing: Wing) -> Squares {
    let king = (setup.board.pieces(Role::King.of(side)) & Squares::rank(side.rank(0))).first();
    let castling = king.map_or(Squares::NONE, |king| wing.squares(king) & setup.board.pieces(Role::Rook.of(side)));
    if setup.chess960 { castling } else { Setup { castling, ..*setup }.classical_castling() }
}

fn set_castling(setup: &mut Setup, side: Side, wing: Wing, allowed: bool) {
    let mut candidates = rooks(setup, side, wing);
    setup.castling = setup.castling & !candidates;
    let outermost = if wing == Wing::King { candidates.highest() } else { candidates.next() };
    if let Some(rook) = outermost.filter(|_| allowed) {
        setup.castling = setup.castling | rook.alone();
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub position: Position,
    pub bottom: Side,
    pub onplay: Callback<Position>,
    pub onclose: Callback<()>,
}

#[component]
pub fn Editor(props: &Props) -> Html {
    let setup = Setup { quiet_plies: 0, move_number: 1, ..props.position.setup() };
    let draft = use_draft(&Sketch { setup, piece: Role::Pawn.of(Side::White), typed: None });
    let sketch = draft.get();
    let (setup, position) = (sketch.setup, sketch.position());
    let change = |change: Change| {
        draft.edit(move |sketch, number| {
            change(&mut sketch.setup, number);
            sketch.settle();
        })
    };

    let choice = |piece: Piece| {
        html! {
            <button type="button" aria-label={words::piece(piece)} aria-pressed={truth(piece == sketch.piece)}
                onclick={draft.edit(move |sketch, _| sketch.piece = piece)}>{ picture(piece, None) }</button>
        }
    };
    let onturn = change(Box::new(|setup, index| (setup.turn, setup.en_passant) = (Side::BOTH[index], None)));
    let onpassed = change(Box::new(|setup, index| {
        setup.en_passant = index.checked_sub(1).map(|file| Square::new(file as u8, setup.turn.rank(5)));
    }));
    let passed = setup.en_passant.map_or(0, |square| usize::from(square.file()) + 1);
    let choices = vec![
        fields::select_index("Turn", &Side::BOTH.map(words::side), Some(setup.turn.index()), onturn),
        fields::select_index("En passant file", &PASSED_FILES, Some(passed), onpassed),
    ];
    let rights = CASTLINGS.into_iter().filter(|&(_, side, wing)| !rooks(&setup, side, wing).is_empty()).map(
        |(name, side, wing)| {
            let onchange = change(Box::new(move |setup, allowed| set_castling(setup, side, wing, allowed == 1)));
            fields::switch(name, !(setup.castling & rooks(&setup, side, wing)).is_empty(), onchange.reform(usize::from))
        },
    );
    let on960 = change(Box::new(|setup, is_960| setup.chess960 = is_960 == 1)).reform(usize::from);
    let onfen = draft.edit(|sketch, text: String| {
        if let Ok(setup) = Setup::from_fen(&text) {
            sketch.setup =
                Setup { chess960: sketch.setup.chess960 || setup.castling != setup.classical_castling(), ..setup };
        }
        sketch.typed = Some(text);
    });
    let reset = |name, to: Setup| Button::new(name, change(Box::new(move |setup, _| *setup = to)).reform(|()| 0));
    let play = position.map_or(Callback::noop(), |position| props.onplay.reform(move |()| position));
    let buttons = vec![
        reset("Clear", Setup::empty()),
        reset("Reset", Position::start().setup()),
        Button::new("Play from here", play).primary().disabled(position.is_err()),
    ];
    let verdict = position.map_or_else(
        |error| format!("Illegal: {}.", errors::of_fen(error)),
        |_| "Legal. Choose a piece, then its squares; drag a piece off the board to remove it.".into(),
    );
    let marks = Marks { movable: setup.board.occupied(), ..Marks::default() };
    let content = html! {
        <>
            <Grid name="Position to edit" board={setup.board} bottom={props.bottom} {marks} oninput={draft.edit(Sketch::apply)} />
            <div class="palette">{ for Side::BOTH.into_iter().flat_map(|side| Role::ALL.map(|role| role.of(side))).map(choice) }</div>
            <p class={if position.is_ok() { "verdict" } else { "verdict error" }} aria-live="polite">{ verdict }</p>
            { fields::group(choices) }
            <div class="rights">{ fields::switch("Chess960", setup.chess960, on960) }{ for rights }</div>
            { button::row(buttons) }
            { fields::text("As text", &sketch.typed.clone().unwrap_or_else(|| setup.fen()), onfen) }
        </>
    };
    dialog("Set up a position", &props.onclose, content)
}
