//! PGN as Windows programs save it.

use std::fs;

use caselle::chess::rules::pgn::ImportError;
use encoding_rs::{WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254, WINDOWS_1257};

use crate::reference;
use crate::support::{import, read};

#[test]
fn every_european_code_page() {
    for (encoding, white, moves) in [
        (WINDOWS_1250, "Dvořák, Jiří", "1. e4 {Bílý má převahu, černý ještě může bojovat}"),
        (WINDOWS_1250, "Świerk, Łukasz", "1. e4 {Białe mają przewagę}"),
        (WINDOWS_1251, "Белые", "1. e4 {Хороший ход} e5 2. Кf3 Кc6 3. Сb5"),
        (WINDOWS_1252, "Müller, Jürgen", "1. e4 {Weiß steht besser – très élégant} ½-½"),
        (WINDOWS_1253, "Παπαδόπουλος", "1. e4 {Καλή κίνηση}"),
        (WINDOWS_1254, "Yılmaz, Çağrı", "1. e4 {Beyaz taşlar çok iyi} e5 2. Şe2"),
        (WINDOWS_1257, "Bērziņš, Jānis", "1. e4 {Baltajiem ir labāka pozīcija, melnie zaudē bandinieku}"),
    ] {
        let text = format!("[White \"{white}\"]\r\n\r\n{moves}\r\n");
        assert_eq!(read(encoding.encode(&text).0), read(&text), "{}", encoding.name());
    }
}

#[test]
fn utf16_needs_its_byte_order_mark() {
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let file: Vec<_> = "1. e4 e5".encode_utf16().flat_map(bytes).collect();
        assert_eq!(import(file), Err(ImportError::NotText));
    }
}

#[test]
#[ignore = "reads ../shared/data"]
fn the_reference_code_pages() {
    for (name, value) in [("windows-1251", "Белые"), ("windows-1254", "Kış Turnuvası")] {
        let tree = read(fs::read(reference::folder().join(format!("cases/{name}.pgn"))).unwrap());
        assert_eq!(tree.tags().iter().map(|tag| tag.1).collect::<Vec<_>>(), [value]);
    }
}
