//! Puts the chunks that a page needs inside the files that it fetches anyway, as custom sections. Compressed together
//! they are 12 KB smaller.
//!
//! Those that every game needs go into the shell, so that going to a second game does not fetch them again. Each other
//! one is copied into the pages' parts, and stays a file as well, for the dialogs.

use std::fs;
use std::path::Path;

use caselle::shell::games::GAMES;
use eyre::Result;
use wasm_encoder::{CustomSection, Section};

use crate::files::replaced;
use crate::parts::{HOME, LOADER, Parts, SHELL};

pub fn embed(folder: &Path, parts: &Parts) -> Result<()> {
    let is_common = |chunk: &&String| GAMES.iter().all(|game| parts[game.part].contains(chunk));
    let chunks = |part: &str| parts[part].iter().filter(|file| file.starts_with("chunk_"));
    for page in GAMES.iter().flat_map(|game| [Some(game.part), game.learn_part]).flatten().chain([HOME]) {
        carry(folder, &format!("split_{page}.wasm"), chunks(page).filter(|chunk| !is_common(chunk)))?;
    }
    let common = chunks(GAMES[0].part).filter(is_common);
    carry(folder, SHELL, common.clone())?;
    for chunk in common {
        fs::remove_file(folder.join(format!("{chunk}.wasm")))?;
    }
    Ok(())
}

fn carry<'a>(folder: &Path, carrier: &str, chunks: impl Iterator<Item = &'a String>) -> Result<()> {
    let (mut wasm, mut loader) = (fs::read(folder.join(carrier))?, fs::read_to_string(folder.join(LOADER))?);
    for name in chunks.map(|chunk| format!("{chunk}.wasm")) {
        CustomSection { data: fs::read(folder.join(&name))?.into(), name: name.as_str().into() }.append_to(&mut wasm);
        let call = |function| format!("{function}(new URL(\"./{name}\"");
        if !loader.contains(&call("compileCarried")) {
            loader = replaced(&loader, &call("compilePart"), &call("compileCarried"))?;
        }
    }
    fs::write(folder.join(carrier), wasm)?;
    Ok(fs::write(folder.join(LOADER), loader)?)
}
