//! FEN. Castling is read as classical, X-FEN or Shredder-FEN, and written as X-FEN.

use serde::{Deserialize, Serialize};

use super::{Board, Piece, Position, PositionError, Role, Setup, Side, Square, Squares, Wing};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FenError {
    /// The board has this many ranks instead of eight.
    Ranks(u32),
    /// This rank, from 1 to 8, does not have eight squares.
    RankLength(u8),
    /// This is neither a piece nor a count of empty squares.
    Letter(char),
    Turn,
    Castling,
    EnPassant,
    /// A move counter is not a number, or more text follows them.
    Counters,
    Illegal(PositionError),
}

impl Position {
    pub fn from_fen(text: &str) -> Result<Self, FenError> {
        Setup::from_fen(text)?.validate().map_err(FenError::Illegal)
    }

    /// It names an en passant square only when the capture is legal.
    pub fn fen(&self) -> String {
        self.setup().fen()
    }
}

impl Setup {
    /// Fields may be left off the end, and EPD operations after the fourth are ignored.
    pub fn from_fen(text: &str) -> Result<Self, FenError> {
        let is_gap = |letter: char| letter.is_whitespace() || matches!(letter, '_' | '"' | '\u{feff}' | '\u{200b}');
        let (record, operations) = text.split_once(';').map_or((text, false), |(record, _)| (record, true));
        let mut fields = record.split(is_gap).filter(|field| !field.is_empty());
        let mut setup = Self { board: read_board(fields.next().unwrap_or_default())?, ..Self::empty() };
        setup.turn = match fields.next() {
            None | Some("w" | "W") => Side::White,
            Some("b" | "B") => Side::Black,
            Some(_) => return Err(FenError::Turn),
        };
        let mut unless_dash = || fields.next().filter(|field| !matches!(*field, "-" | "–" | "—" | "−" | "‑"));
        for letter in unless_dash().unwrap_or_default().chars() {
            setup.castling = setup.castling | setup.read_right(letter).ok_or(FenError::Castling)?.alone();
        }
        if let Some(field) = unless_dash() {
            setup.en_passant = Some(Square::parse(field).ok_or(FenError::EnPassant)?);
        }
        for counter in [&mut setup.quiet_plies, &mut setup.move_number] {
            match fields.next().map(str::parse) {
                Some(Ok(number)) => *counter = number,
                Some(Err(_)) if !operations => return Err(FenError::Counters),
                _ => break,
            }
        }
        if fields.next().is_some() && !operations { Err(FenError::Counters) } else { Ok(setup) }
    }

    /// A right with no rook to hold it goes to the corner, for `validate` to refuse.
    fn read_right(&self, letter: char) -> Option<Square> {
        let side = if letter.is_ascii_uppercase() { Side::White } else { Side::Black };
        let on_file = |file| Square::new(file, side.rank(0));
        match letter.to_ascii_lowercase() {
            'k' => Some(self.outer_rook(side, Wing::King).unwrap_or(on_file(7))),
            'q' => Some(self.outer_rook(side, Wing::Queen).unwrap_or(on_file(0))),
            file @ 'a'..='h' => Some(on_file(file as u8 - b'a')),
            _ => None,
        }
    }

    pub fn fen(&self) -> String {
        let mut text = String::with_capacity(90);
        for rank in (0..8).rev() {
            let mut gap = 0;
            for file in 0..8 {
                let piece = self.board.piece_at(Square::new(file, rank));
                gap += u8::from(piece.is_none());
                if gap > 0 && (piece.is_some() || file == 7) {
                    text.push(char::from(b'0' + gap));
                    gap = 0;
                }
                text.extend(piece.map(Piece::letter));
            }
            text.push(if rank > 0 { '/' } else { ' ' });
        }
        text.push_str(if self.turn == Side::White { "w " } else { "b " });
        self.write_rights(&mut text);
        let passed = self.en_passant.map_or("-".to_owned(), |square| square.to_string());
        format!("{text} {passed} {} {}", self.quiet_plies, self.move_number)
    }

    fn write_rights(&self, text: &mut String) {
        if self.castling.is_empty() {
            text.push('-');
        }
        for side in Side::BOTH {
            let mut rooks = self.castling & Squares::rank(side.rank(0));
            while let Some(rook) = rooks.highest() {
                rooks = rooks & !rook.alone();
                text.push(match Wing::BOTH.into_iter().find(|&wing| self.outer_rook(side, wing) == Some(rook)) {
                    Some(Wing::King) => Role::King.of(side).letter(),
                    Some(Wing::Queen) => Role::Queen.of(side).letter(),
                    None if side == Side::White => rook.file_letter().to_ascii_uppercase(),
                    None => rook.file_letter(),
                });
            }
        }
    }
}

fn read_board(field: &str) -> Result<Board, FenError> {
    let rows = field.split_terminator('/');
    let ranks = rows.clone().count();
    if ranks != 8 {
        return Err(FenError::Ranks(ranks as u32));
    }
    let mut board = Board::default();
    for (rank, row) in (0..8).rev().zip(rows) {
        let mut file = 0;
        for letter in row.chars() {
            if let '1'..='9' = letter {
                file += letter as u8 - b'0';
            } else {
                board.set(Square::new(file, rank), Some(Piece::from_letter(letter).ok_or(FenError::Letter(letter))?));
                file += 1;
            }
            if file > 8 {
                break;
            }
        }
        if file != 8 {
            return Err(FenError::RankLength(rank + 1));
        }
    }
    Ok(board)
}
