//! Compiles the texts, and has the linker keep what the splitter needs.

#[path = "../src/i18n/codes.rs"]
mod codes;
mod generate;
mod locales;
mod pattern;

use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=locales");
    match locales::read(Path::new("locales")).and_then(locales::compile) {
        Ok(texts) => {
            let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
            fs::write(folder.join("messages.rs"), generate::rust(&texts)).expect("OUT_DIR can be written");
        }
        Err(faults) => faults.iter().for_each(|fault| println!("cargo::error=locales/{fault}")),
    }

    // The splitter needs the page's relocations, which the linker drops unless asked.
    if env::var_os("CARGO_FEATURE_SPLIT").is_some()
        && env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32")
    {
        println!("cargo::rustc-link-arg-bin=caselle=--emit-relocs");
    }
}
