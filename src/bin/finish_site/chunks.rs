//! Copies the chunks that a page needs into its part, as custom sections, because they are smaller compressed
//! together. Each stays a file as well, for the dialogs.

use std::fs;
use std::path::Path;

use caselle::shell::games::GAMES;
use eyre::Result;
use wasm_encoder::{CustomSection, Section};

use crate::files::replaced;
use crate::parts::{HOME, LOADER, Parts};

pub fn embed(folder: &Path, parts: &Parts) -> Result<()> {
    for page in GAMES.iter().flat_map(|game| [Some(game.part), game.learn_part]).flatten().chain([HOME]) {
        carry(folder, &format!("split_{page}.wasm"), parts[page].iter().filter(|file| file.starts_with("chunk_")))?;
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
