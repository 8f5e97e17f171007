//! One small game in each format. The board is 4×3, with mines at 1,0 and 3,2.

use caselle::mines::game::history::{Click, History, Move};
use caselle::mines::rules::Layout;
use caselle::mines::rules::replay::ReplayFormat;

use crate::support;

/// Milliseconds, the code of RMV and EVF, and the cell.
pub type Event = (u32, u8, usize);

/// Opens 0,2, flags 1,0, chords on 0,1 with both buttons and on 2,1 in vain, then chords on 1,1 and opens 3,0.
/// The last click comes after the win.
#[rustfmt::skip]
pub const WIN: [Event; 18] = [
    (0, 2, 8), (0, 3, 8), (200, 1, 5), (500, 4, 1), (550, 5, 1),
    (900, 4, 4), (950, 2, 4), (1000, 3, 4), (1050, 5, 4), (1200, 6, 6), (1250, 7, 6), (1400, 6, 5), (1500, 7, 5),
    (1700, 2, 3), (1750, 3, 3), (1800, 1, 7), (2400, 2, 8), (2500, 3, 8),
];

pub fn layout() -> Layout {
    support::layout(4, 3, &[1, 11])
}

pub fn history(moves: &[(Click, usize, u64)]) -> History {
    moves.iter().map(|&(click, cell, time)| Move { click, cell, time }).collect()
}

pub fn won_history() -> History {
    use Click::*;
    history(&[(Open, 8, 0), (Flag, 1, 500), (Chord, 4, 1000), (Chord, 6, 1250), (Chord, 5, 1500), (Open, 3, 1750)])
}

fn pixels(cell: usize, square: u16) -> [u16; 2] {
    [cell as u16 % 4, cell as u16 / 4].map(|index| index * square + square / 2)
}

pub fn avf(events: &[Event], has_marks: bool) -> Vec<u8> {
    let mut file = vec![52, 8, 3, 20, 7, 6, 3, 2, 0, 2, 1, 2, 3, 4, 7, 6, 11, if has_marks { 17 } else { 127 }, b'8'];
    file.extend(b"[3|W4H3M2|1.1.2020.10:00:00:0000|1.10:00:02:0000|B3T2.75]\x0c\x04\x0c");
    for &(time, code, cell) in events {
        let [[x_high, x_low], [y_high, y_low]] = pixels(cell, 16).map(u16::to_be_bytes);
        let code = [1, 3, 5, 9, 17, 33, 65, 11][usize::from(code) - 1];
        file.extend([code, x_high, (time / 1000 + 1) as u8, x_low, (time % 1000 / 10) as u8, y_high, 0, y_low]);
    }
    file.extend(b"\x01\0\0\0\0\0\0\0cs=\rSkin: 3.1\rSomeone\r");
    file
}

/// `flags` are the `x` and `y` of those that stand before the first click.
pub fn rmv(version: u8, events: &[Event], flags: &[[u8; 2]], end: u8) -> Vec<u8> {
    let flags = [&[0, flags.len() as u8], flags.as_flattened()].concat();
    let board: &[u8] = &[0, 0, 0, 0, 4, 3, 0, 2, 1, 0, 3, 2];
    let (start, square, corner, sections): (&[u8], _, _, [&[u8]; 6]) = match version {
        1 => (&[0; 4], 16, [12, 56], [b"\nLEVEL:Custom#\n", b"Test.", &[0, 0], board, &flags, &[0; 4]]),
        _ => (&[0; 6], 24, [0, 0], [b"Test.", &[0, 0], board, &flags, &[0, 0, 0, 3, 5, 0, 24], &[0, 0]]),
    };
    let mut file = [b"*rmv\0", &[version][..], start].concat();
    file.extend(sections.iter().flat_map(|section| [0, section.len() as u8]));
    file.extend([0; 6]);
    file.extend(sections.concat());
    // The first press is left out.
    for &(time, code, cell) in &events[1..] {
        let [x, y] = pixels(cell, square);
        file.extend([&[code], &time.to_be_bytes()[1..], &[0]].concat());
        file.extend([x + corner[0], y + corner[1]].map(u16::to_be_bytes).as_flattened());
        file.extend(if version == 1 { [9, 0, 0] } else { [28, 0, 0xf1] });
    }
    file.push(end);
    file
}

pub fn evf(version: u8, events: &[Event], summary: u8) -> Vec<u8> {
    let mut file = vec![version, summary];
    file.extend((version >= 3).then_some(0));
    file.extend([3, 4, 0, 2, 20, 0, 0, 0, 5]);
    match version {
        0 | 1 => file.extend(b"\0\x06\xd6Test\0Someone\0\0\0\0\0XX\0"),
        2 | 3 => file.extend(b"\0\x06\xd6Test\0Someone\0\0\0\0\0XX\0device\0"),
        _ => file.extend([&b"\0\0\x06\xd6XX"[..], &[0; 16], b"Test\0Someone\0\0\0\0\x02id"].concat()),
    }
    file.extend([0x40, 0x10]);
    if version >= 4 {
        // One statistic, and its first value.
        file.extend(b"\0\x01speed\0\xc9\0\x27\x10fast\0");
    }
    let (mut before, mut from) = (0, [0, 0]);
    for &(time, code, cell) in events {
        let place = pixels(cell, 20);
        if version < 4 {
            file.extend([&[code], &time.to_be_bytes()[1..], place.map(u16::to_be_bytes).as_flattened()].concat());
        } else {
            let [high, low] = ((time - before) as u16).to_be_bytes();
            file.extend([255, high, 0, code, low]);
            file.extend([0, 1].into_iter().flat_map(|axis| place[axis].wrapping_sub(from[axis]).to_be_bytes()));
        }
        (before, from) = (time, place);
    }
    file.extend(if version < 4 { &[255][..] } else { &[0, 0, 0] });
    file
}

pub const BOARD: &str = "Width: 4\nHeight: 3\nBoard:\n0*00\n0000\n000*\n";

pub fn rawvf(events: &[Event]) -> String {
    let lines = events.iter().map(|&(time, code, cell)| {
        let (code, [x, y]) = (["mv", "lc", "lr", "rc", "rr", "mc", "mr"][usize::from(code) - 1], pixels(cell, 16));
        format!("{}.{:03} {code} ({x} {y})\n", time / 1000, time % 1000)
    });
    format!("RawVF_Version: Rev6.1\nStatus: won\n{BOARD}Events:\n{}", lines.collect::<String>())
}

/// The win, in every format and version.
pub fn all() -> Vec<(ReplayFormat, Vec<u8>)> {
    let mut files = vec![(ReplayFormat::Avf, avf(&WIN, false)), (ReplayFormat::Rawvf, rawvf(&WIN).into_bytes())];
    files.extend((1..=2).map(|version| (ReplayFormat::Rmv, rmv(version, &WIN, &[], 16))));
    files.extend((0..=4).map(|version| (ReplayFormat::Evf, evf(version, &WIN, 0x80))));
    files
}
