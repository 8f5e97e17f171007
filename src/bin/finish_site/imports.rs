//! Shortens the names that the shell imports from its script. With their hashes they cost 7 KB.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use eyre::{Result, ensure};
use wasm_encoder::{Encode, Module, RawSection, SectionId};
use wasmparser::Parser;

/// Each becomes a counter.
pub fn shorten(wasm_file: &Path, script_file: &Path) -> Result<()> {
    let (wasm, script) = (fs::read(wasm_file)?, fs::read_to_string(script_file)?);
    let words = script.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    let names: BTreeSet<_> = words.filter(|word| is_hashed(word)).collect();
    ensure!(!names.is_empty(), "{} has no hashed names", script_file.display());
    let renamings: Vec<_> = names.into_iter().enumerate().map(|(number, name)| (name, format!("_{number}"))).collect();

    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(&wasm) {
        let Some((id, range)) = payload?.as_section() else { continue };
        let mut data = wasm[range.start as usize..range.end as usize].to_vec();
        if id == SectionId::Import as u8 {
            renamings.iter().for_each(|(old, new)| rename(&mut data, old, new));
        }
        module.section(&RawSection { id, data: &data });
    }
    fs::write(wasm_file, module.finish())?;
    Ok(fs::write(script_file, renamings.iter().fold(script.clone(), |script, (old, new)| script.replace(old, new)))?)
}

/// The script also has some names that wasm-opt found unused.
fn rename(section: &mut Vec<u8>, old: &str, new: &str) {
    let [old, new] = [old, new].map(|name| {
        let mut bytes = Vec::new();
        name.encode(&mut bytes);
        bytes
    });
    if let Some(start) = section.windows(old.len()).position(|bytes| bytes == old) {
        section.splice(start..start + old.len(), new);
    }
}

/// Like `__wbg_focus_0123456789abcdef`.
fn is_hashed(word: &str) -> bool {
    word.rsplit_once('_').is_some_and(|(stem, hash)| {
        stem.starts_with("__wbg_") && hash.len() == 16 && hash.bytes().all(|digit| digit.is_ascii_hexdigit())
    })
}
