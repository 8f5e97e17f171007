//! The course for a beginner. Its words are in `chess_learn-course.ftl`, and `tests/chess_learn` proves its answers.

use crate::chess::rules::{GameTree, NodeId, Piece, Position, Role, Side};

#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    /// The key of its name and its idea.
    pub slug: &'static str,
    /// Its picture.
    pub piece: Piece,
    pub problems: &'static [Problem],
}

#[derive(Debug, PartialEq, Eq)]
pub struct Problem {
    /// Stored as a milestone, so it is never changed or reused.
    pub id: u16,
    /// The key of its words.
    pub task: &'static str,
    fen: &'static str,
    /// Lines from the start, parted by `;`. `!Re1` is right too, and `Qf7? stalemate` is a mistake and its remark.
    lines: &'static str,
}

impl Problem {
    /// The answer is the main line, and another right move has the glyph `!`. A comment is the key of a remark.
    pub fn tree(&self) -> GameTree {
        self.read().expect("the course is legal")
    }

    fn read(&self) -> Option<GameTree> {
        let mut tree = GameTree::new(Position::from_fen(self.fen).ok()?);
        for line in self.lines.split(';') {
            let (mut id, mut words) = (NodeId::ROOT, line.split_ascii_whitespace());
            while let Some(word) = words.next() {
                let step = tree.position(id).read_move(word.trim_matches(['!', '?'])).ok()?;
                id = tree.play(id, step).ok()?;
                if word.starts_with('!') {
                    tree.notes_mut(id).nags = vec![1];
                } else if word.ends_with('?') {
                    tree.notes_mut(id).comment = words.next()?.to_owned();
                }
            }
        }
        Some(tree)
    }
}

const fn lesson(slug: &'static str, role: Role, problems: &'static [Problem]) -> Lesson {
    Lesson { slug, piece: Piece { side: Side::White, role }, problems }
}

const fn problem(id: u16, task: &'static str, fen: &'static str, lines: &'static str) -> Problem {
    Problem { id, task, fen, lines }
}

#[rustfmt::skip]
pub const LESSONS: [Lesson; 18] = [
    lesson("rook", Role::Rook, &[
        problem(11, "take", "6k1/8/3p4/8/8/8/8/3R2K1 w", "Rxd6"),
        problem(12, "take", "1k6/1p6/8/2r3N1/8/8/P7/1K6 b", "Rxg5"),
        problem(13, "free", "6k1/2p5/3p4/8/p2R4/8/7P/6K1 w", "Rxa4; Rxd6? guarded"),
        problem(14, "hunt", "7k/8/4p3/4P3/8/8/8/R6K w", "Ra6 Kg7 Rxe6"),
    ]),
    lesson("bishop", Role::Bishop, &[
        problem(21, "take", "6k1/8/8/6p1/8/8/P7/2B3K1 w", "Bxg5"),
        problem(22, "take", "6k1/6bp/8/8/8/8/1R5K/8 b", "Bxb2"),
        problem(23, "free", "4k3/p5p1/1n6/8/3B4/8/6P1/6K1 w", "Bxg7; Bxb6? guarded"),
        problem(24, "hunt", "7k/8/4p3/4P3/8/8/7K/3B4 w", "Bg4 Kg7 Bxe6; !Bb3 Kg7 Bxe6"),
    ]),
    lesson("queen", Role::Queen, &[
        problem(31, "take", "6k1/5p2/8/7n/8/8/8/3QK3 w", "Qxh5"),
        problem(32, "take", "6k1/8/8/R4q2/8/8/6PK/8 b", "Qxa5"),
        problem(33, "free", "3r2k1/p2n1pp1/8/8/3Q4/8/7P/7K w", "Qxa7; Qxg7? guarded; Qxd7? guarded"),
        problem(34, "free", "1k6/pp6/8/4q2B/8/2N5/1P3PP1/6K1 b", "Qxh5; Qxc3? guarded"),
    ]),
    lesson("king", Role::King, &[
        problem(41, "take", "6k1/8/8/4p3/4K3/8/P7/8 w", "Kxe5"),
        problem(42, "take", "8/6p1/3k4/2N5/8/8/7P/7K b", "Kxc5"),
        problem(43, "take", "6k1/8/8/3p4/2pK4/8/7P/8 w", "Kxd5"),
        problem(44, "hunt", "8/6k1/8/1p6/1P1K4/8/8/8 w", "Kc5 Kf6 Kxb5"),
    ]),
    lesson("knight", Role::Knight, &[
        problem(51, "take", "6k1/8/8/4p3/8/5N2/6P1/6K1 w", "Nxe5"),
        problem(52, "take", "6k1/5p2/5np1/3Rp3/8/8/7P/6K1 b", "Nxd5"),
        problem(53, "free", "6k1/5p2/6p1/4N3/2p5/8/7P/6K1 w", "Nxc4; Nxf7? guarded; Nxg6? guarded"),
        problem(54, "hunt", "7k/8/8/3p4/3P4/8/8/1N5K w", "Nc3 Kg7 Nxd5"),
        problem(55, "hunt", "k7/3n4/8/4p3/4P3/8/8/K7 b", "Nf6 Kb2 Nxe4; !Nc5 Kb2 Nxe4"),
    ]),
    lesson("pawn", Role::Pawn, &[
        problem(61, "step", "4k3/8/8/1p6/1P6/4P3/8/4K3 w", "e4"),
        problem(62, "leap", "6k1/5p2/8/8/P7/6P1/3P4/6K1 w", "d4"),
        problem(63, "take", "6k1/8/8/3np3/4P3/8/8/6K1 w", "exd5"),
        problem(64, "leap", "7k/2p2p2/2N4p/8/8/8/6P1/6K1 b", "f5"),
        problem(65, "free", "6k1/6p1/8/3p4/2N1B3/1P6/8/6K1 b", "dxe4; dxc4? guarded"),
    ]),
    lesson("check", Role::Rook, &[
        problem(71, "check", "8/8/4k1p1/8/8/8/6P1/R5K1 w", "Ra6; !Re1"),
        problem(72, "check", "4kb2/5p2/8/8/4P3/8/5P2/4K3 b", "Bb4"),
        problem(73, "check", "8/5p2/4k3/p7/P3K3/8/8/8 b", "f5"),
        problem(74, "safe-check", "4k3/6p1/8/8/4N3/8/6P1/6K1 w", "Nd6; Nf6? guarded"),
        problem(75, "safe-check", "4k3/4p2p/5n2/8/8/8/6P1/3Q2K1 w", "Qa4; Qd8? guarded; Qd7? guarded; Qh5? guarded"),
    ]),
    lesson("escape", Role::King, &[
        problem(81, "flee", "6k1/8/8/8/8/8/5PP1/2r3K1 w", "Kh2"),
        problem(82, "block", "4kb2/3p1p2/8/8/8/8/8/4R1K1 b", "Be7"),
        problem(83, "remove", "4k3/6p1/8/5B2/8/8/2n5/R3K3 w", "Bxc2"),
        problem(84, "escape", "1R5k/6pp/7n/8/8/8/7P/6K1 b", "Ng8"),
        problem(85, "escape", "r5k1/5pp1/1B6/8/8/8/5nPP/6RK w", "Bxf2"),
    ]),
    lesson("castling", Role::Rook, &[
        problem(91, "castle", "r5k1/5ppp/8/8/8/8/5PPP/4K2R w K", "O-O"),
        problem(92, "castle", "r3k3/ppp5/8/8/8/8/5PPP/5RK1 b q", "O-O-O"),
        problem(93, "castle", "r5k1/6pp/b7/8/8/8/PP4P1/R3K2R w KQ", "O-O-O"),
        problem(94, "castle", "r3k2r/5ppp/8/8/8/8/5PP1/3R1RK1 b kq", "O-O"),
        problem(95, "castle", "1r4rk/p6p/8/8/8/8/P1P4P/R3K2R w KQ", "O-O-O"),
    ]),
    lesson("en-passant", Role::Pawn, &[
        problem(101, "passant", "6k1/8/8/3pP3/8/8/8/6K1 w - d6", "exd6"),
        problem(102, "passant", "6k1/7p/8/8/1Pp5/8/7P/6K1 b - b3", "cxb3"),
        problem(103, "passant", "8/6k1/p7/2PpP3/8/8/6K1/8 w - d6", "exd6; !cxd6"),
        problem(104, "passant", "8/8/6pp/6pk/6Pp/7P/5K2/8 b - g3", "hxg3"),
        problem(105, "passant", "1k2r3/1p6/8/4PpP1/8/8/8/R3K3 w - f6", "gxf6"),
    ]),
    lesson("promotion", Role::Queen, &[
        problem(111, "queen", "8/1P6/6k1/7p/8/8/6K1/8 w", "b8=Q"),
        problem(112, "queen", "8/6k1/8/8/8/8/3p2K1/2RN4 b", "dxc1=Q"),
        problem(113, "safe-queen", "8/1P3kP1/8/7p/8/8/2K5/8 w", "b8=Q; g8=Q? guarded"),
        problem(114, "mate", "8/1R6/6k1/8/8/8/3p2PP/7K b", "d1=Q; !d1=R"),
        problem(115, "mate", "rn6/kpP5/p7/8/8/6P1/6K1/8 w", "c8=N; c8=Q? knight"),
    ]),
    lesson("stalemate", Role::King, &[
        problem(121, "mate", "7k/8/6K1/8/8/8/5Q2/8 w", "Qf8; Qf7? stalemate; Qa2? stalemate"),
        problem(122, "mate", "8/8/8/8/8/1k6/6r1/K7 b", "Rg1; Rb2? stalemate"),
        problem(123, "stalemate", "8/8/8/2p5/2P5/4K3/7p/7k w", "Kf2"),
        problem(124, "offer", "1R6/5k2/8/8/8/8/5q2/7K w", "Rf8 Kxf8"),
        problem(125, "offer", "k7/8/1Q6/8/7b/4K3/8/8 b", "Bf2 Kxf2"),
    ]),
    lesson("mate-in-one", Role::Queen, &[
        problem(131, "mate", "6k1/5ppp/8/8/8/7P/r5P1/2R3K1 w", "Rc8"),
        problem(132, "mate", "8/8/4k3/r7/6P1/8/7r/3K4 b", "Ra1"),
        problem(133, "mate", "1k6/6Q1/2K5/7p/8/8/8/8 w", "Qb7"),
        problem(134, "mate", "6k1/5pp1/3b4/8/7q/8/2Q2PPP/5RK1 b", "Qxh2"),
        problem(135, "mate", "2k5/1p6/8/8/3n4/8/PP6/KR6 b", "Nc2"),
        problem(136, "mate", "r6k/2R5/5N2/p7/8/8/6K1/8 w", "Rh7"),
        problem(137, "mate", "2kr4/1p6/8/8/6b1/8/5PP1/4KB1R b", "Rd1"),
        problem(138, "mate", "2kr4/p2n4/2p5/8/5B2/8/4B1P1/6K1 w", "Ba6"),
    ]),
    lesson("mate-in-two", Role::Queen, &[
        problem(141, "mate-two", "8/6k1/1r6/8/8/r7/4K3/8 b", "Rb2 Kf1 Ra1"),
        problem(142, "mate-two", "r5k1/5ppp/8/2r5/8/8/4RPPP/4R1K1 w", "Re8 Rxe8 Rxe8"),
        problem(143, "mate-two", "7k/8/5K2/8/8/8/7P/1R6 w", "Kg6 Kg8 Rb8"),
        problem(144, "mate-two", "5rk1/5ppp/1n6/1B4q1/8/Q7/5PP1/4R1K1 w", "Qxf8 Kxf8 Re8"),
        problem(145, "mate-two", "3r3k/6pp/1q5N/8/2Q5/8/6PP/7K w", "Qg8 Rxg8 Nf7"),
        problem(146, "mate-two", "6k1/5pp1/3q4/2r5/8/8/1Q2nPPP/5R1K b", "Qxh2 Kxh2 Rh5"),
    ]),
    lesson("fork", Role::Knight, &[
        problem(151, "fork", "r3k3/5pp1/8/3N4/8/8/6PP/6K1 w", "Nc7 Kf8 Nxa8"),
        problem(152, "fork", "6k1/1R3p2/4b1p1/8/8/6P1/6KP/8 b", "Bd5 Kh3 Bxb7"),
        problem(153, "fork", "5rk1/3p2p1/4p3/8/2N1N3/8/6PP/6K1 b", "d5 Ned6 dxc4"),
        problem(154, "fork", "6k1/5pp1/7p/r7/8/8/5PPP/3Q2K1 w", "Qd8 Kh7 Qxa5"),
        problem(155, "fork", "6k1/5pp1/2q4p/5N2/8/8/6PP/5R1K w", "Ne7 Kh8 Nxc6"),
    ]),
    lesson("pin", Role::Bishop, &[
        problem(161, "pin", "4k3/6pp/8/8/4n3/8/6P1/R5K1 w", "Re1 Kf8 Rxe4"),
        problem(162, "pin", "6k1/6pp/8/3r4/8/8/6PP/5BK1 w", "Bc4 Kh8 Bxd5"),
        problem(163, "pin", "2r2k2/5pp1/7p/8/4Q3/8/5PP1/4K3 b", "Re8 Qxe8 Kxe8"),
        problem(164, "pin", "4k3/5pp1/2q5/8/P7/8/4B1P1/6K1 w", "Bb5 Qxb5 axb5"),
        problem(165, "pinned", "4r1k1/5pp1/8/8/4N3/3P4/6P1/4K3 b", "f5 Kf2 fxe4"),
    ]),
    lesson("skewer", Role::Rook, &[
        problem(171, "skewer", "3q4/5p2/8/3k4/8/6P1/6K1/7R w", "Rd1 Ke6 Rxd8"),
        problem(172, "skewer", "6k1/3b2p1/8/8/8/3K4/P7/1R6 b", "Bf5 Kd4 Bxb1"),
        problem(173, "skewer", "8/4k2r/7p/8/8/7P/6K1/R7 w", "Ra7 Kf6 Rxh7"),
        problem(174, "skewer", "6k1/4qpp1/8/8/3K4/8/7P/6Q1 b", "Qa7 Ke5 Qxg1"),
    ]),
    lesson("discovery", Role::Bishop, &[
        problem(181, "discovery", "8/5pkp/2n3p1/8/3P4/8/1B4P1/6K1 w", "d5 Kg8 dxc6"),
        problem(182, "discovery", "1q2k3/5pp1/8/4N3/8/8/6P1/4R1K1 w", "Nc6 Kf8 Nxb8"),
        problem(183, "discovery", "3r2k1/5pp1/3b4/8/8/3Q3P/5PP1/6K1 b", "Bh2 Kxh2 Rxd3"),
        problem(184, "discovery", "3r2k1/5pb1/6p1/8/3n4/8/1Q3PPP/6K1 b", "Nf3 gxf3 Bxb2"),
    ]),
];
