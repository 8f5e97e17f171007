//! Takes the hashes out of the names that the shell imports from its script. They do not compress, and cost 5 KB.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use eyre::{Result, ensure};

/// Each hash becomes a counter of the same length, so that nothing in the wasm has to move.
pub fn renumber(wasm_file: &Path, script_file: &Path) -> Result<()> {
    let (mut wasm, script) = (fs::read(wasm_file)?, fs::read_to_string(script_file)?);
    let words = script.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    let names: BTreeSet<_> = words.filter_map(|word| Some((stem_of(word)?, word))).collect();
    ensure!(!names.is_empty(), "{} has no hashed names", script_file.display());

    let mut renamed = script.clone();
    for &(stem, name) in &names {
        let number = names.range((stem, "")..(stem, name)).count();
        let new_name = format!("{stem}_{number:016}");
        renamed = renamed.replace(name, &new_name);
        // The script also has some that wasm-opt found unused.
        if let Some(start) = wasm.windows(name.len()).position(|bytes| bytes == name.as_bytes()) {
            wasm[start..][..name.len()].copy_from_slice(new_name.as_bytes());
        }
    }
    fs::write(wasm_file, wasm)?;
    Ok(fs::write(script_file, renamed)?)
}

/// `__wbg_focus`, of `__wbg_focus_0123456789abcdef`.
fn stem_of(word: &str) -> Option<&str> {
    let (stem, hash) = word.rsplit_once('_')?;
    (stem.starts_with("__wbg_") && hash.len() == 16 && hash.bytes().all(|digit| digit.is_ascii_hexdigit()))
        .then_some(stem)
}
