//! Puts a copy of a page's chunks inside its part, as custom sections. Compressed together they are 4 KB smaller.
//!
//! The chunks that every game needs stay apart, so that going to a second game does not fetch them again.

use std::fs;
use std::path::Path;

use caselle::shell::games::GAMES;
use eyre::Result;
use wasm_encoder::{CustomSection, Section};

use crate::files::replaced;
use crate::parts::{HOME, LOADER, Parts};

/// Returns the files that each page then needs.
pub fn embed(folder: &Path, parts: &Parts) -> Result<Parts> {
    let is_carried =
        |file: &String| file.starts_with("chunk_") && !GAMES.iter().all(|game| parts[game.part].contains(file));
    let (mut loader, mut needed) = (fs::read_to_string(folder.join(LOADER))?, Parts::new());
    for page in GAMES.iter().map(|game| game.part).chain([HOME]) {
        let (carried, rest): (Vec<_>, Vec<_>) = parts[page].iter().cloned().partition(is_carried);
        let part_file = folder.join(format!("split_{page}.wasm"));
        let mut part = fs::read(&part_file)?;
        for name in carried.iter().map(|chunk| format!("{chunk}.wasm")) {
            CustomSection { data: fs::read(folder.join(&name))?.into(), name: name.as_str().into() }
                .append_to(&mut part);
            let call = |function| format!("{function}(new URL(\"./{name}\"");
            if !loader.contains(&call("compileCarried")) {
                loader = replaced(&loader, &call("compilePart"), &call("compileCarried"))?;
            }
        }
        fs::write(part_file, part)?;
        needed.insert(page.to_owned(), rest);
    }
    fs::write(folder.join(LOADER), loader)?;
    Ok(needed)
}
