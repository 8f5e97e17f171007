//! Splits the page's wasm into the shell, its parts, and the chunks that several parts share.
//!
//! The splitter has to run between Cargo and wasm-bindgen, where Trunk has no hook. So this starts again from Cargo's
//! output, and replaces what Trunk made of it.

use std::collections::HashMap;
use std::env;
use std::fs;
use std::path::Path;
use std::process::Command;

use caselle::shell::games::GAMES;
use eyre::{OptionExt, Result, WrapErr, ensure};
use wasm_split_cli_support::{Options, transform};

use crate::{common, files, snip};

/// The wasm that every page needs.
pub const SHELL: &str = "caselle_bg.wasm";
/// The script that loads the parts.
pub const LOADER: &str = "parts.js";
/// The part that holds the home page.
pub const HOME: &str = "home";
const WASM_OPT_FLAGS: &str = "scripts/lib/wasm-opt-page.txt";

/// For each part, the wasm files that it needs, without their extension.
pub type Parts = HashMap<String, Vec<String>>;

pub fn split_into(folder: &Path) -> Result<Parts> {
    let program = env::current_exe()?;
    let target = program.ancestors().nth(2).ok_or_eyre("this program is not in Cargo's target folder")?;
    let whole = target.join("wasm32-unknown-unknown/release/caselle.wasm");

    // wasm-opt is slow, so the last result is kept for as long as its inputs stay the same.
    let (work, inputs) = (target.join("split"), [whole.clone(), WASM_OPT_FLAGS.into(), program.clone()]);
    let (made, record) = (work.join("made"), work.join(files::digest(inputs)?));
    if !record.exists() {
        if work.exists() {
            fs::remove_dir_all(&work)?;
        }
        fs::write(&record, serde_json::to_string(&split(&whole, &work, &made)?)?)?;
    }
    for file in files::below(&made)? {
        fs::copy(made.join(&file), folder.join(&file))?;
    }
    Ok(serde_json::from_str(&fs::read_to_string(record)?)?)
}

fn split(whole: &Path, work: &Path, made: &Path) -> Result<Parts> {
    let (wasm, shell, trial) =
        (snip::unused_wording(&fs::read(whole)?)?, work.join("caselle.wasm"), work.join("trial"));
    let parts = run_splitter(&wasm, &shell, &trial)?;
    let is_common = |chunk: &&String| GAMES.iter().all(|game| parts[game.part].contains(chunk));
    let chunks =
        parts[GAMES[0].part].iter().filter(is_common).map(|chunk| fs::read(trial.join(format!("{chunk}.wasm"))));
    let parts = run_splitter(&common::export(&wasm, &chunks.collect::<Result<Vec<_>, _>>()?)?, &shell, made)?;
    fs::write(&shell, common::unexport(&fs::read(&shell)?)?)?;

    fs::write(made.join(LOADER), through_boot(&fs::read_to_string(made.join(LOADER))?)?)?;

    let bindgen_flags = ["--target=web", "--no-typescript", "--no-demangle", "--keep-lld-exports", "--out-dir"];
    run(Command::new("wasm-bindgen").arg(&shell).args(bindgen_flags).arg(made))?;
    let flags = fs::read_to_string(WASM_OPT_FLAGS)?;
    for file in files::below(made)?.iter().filter(|file| file.ends_with(".wasm")) {
        run(Command::new("wasm-opt").args(flags.split_whitespace()).args([file, "-o", file]).current_dir(made))?;
    }
    Ok(parts)
}

fn run_splitter(wasm: &[u8], shell: &Path, folder: &Path) -> Result<Parts> {
    let (mut options, loader) = (Options::new(wasm), format!("./{LOADER}"));
    options.output_dir = folder;
    options.main_out_path = shell;
    options.link_name = &loader;
    options.main_module = "./caselle.js";
    Ok(transform(options)?.prefetch_map)
}

/// The loader, changed to get its modules from `static/boot.js`.
fn through_boot(loader: &str) -> Result<String> {
    let loader = files::replaced(loader, "fetch(new URL(", "caselleBoot.compilePart(new URL(")?;
    files::replaced(&loader, "instantiateStreaming(src, imports)", "instantiate(await src, imports)")
}

fn run(command: &mut Command) -> Result<()> {
    let name = command.get_program().display().to_string();
    let output = command.output().wrap_err_with(|| format!("{name} could not be run. scripts/setup installs it."))?;
    ensure!(output.status.success(), "{name} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}
