//! Trunk's `post_build` hook for a release: splits the page's wasm, and makes the site ready for any static host.

mod chunks;
mod common;
mod files;
mod imports;
mod offline;
mod pages;
mod parts;
mod snip;
mod texts;

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

use eyre::{OptionExt, Result, WrapErr};

fn main() -> Result<()> {
    let variable = |name: &str| env::var(name).wrap_err_with(|| format!("{name} is not set. Run scripts/build."));
    let site = PathBuf::from(variable("TRUNK_STAGING_DIR")?);
    let public_url = variable("TRUNK_PUBLIC_URL")?;
    let folder = site.join("release");

    let parts = parts::split_into(&folder)?;
    imports::shorten(&folder.join(parts::SHELL), &folder.join("caselle.js"))?;
    chunks::embed(&folder, &parts)?;
    for script in ["first.js", "boot.js", "caselle.js", parts::LOADER] {
        trim(&folder.join(script))?;
    }
    pages::inline_first_script(&site, &texts::write(&folder)?)?;
    let manifest = offline::identify_app(&site, &public_url)?;

    let release = format!("release-{}", files::digest(files::below(&site)?.iter().map(|file| site.join(file)))?);
    fs::rename(&folder, site.join(&release))?;
    offline::write_service_worker(&site, &release)?;
    let description = manifest["description"].as_str().ok_or_eyre("the manifest has no description")?;
    pages::write_all(&site, &pages::Release { folder: &release, public_url: &public_url, description })
}

/// Every visitor waits for these scripts, and Trunk minifies none of them. Indentation and whole lines of comment go.
fn trim(script: &Path) -> Result<()> {
    let text = fs::read_to_string(script)?;
    let lines: Vec<_> = text.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line)).collect();
    Ok(fs::write(script, lines.join("\n"))?)
}

/// Code may follow a comment on its line, as in a type cast.
fn is_comment(line: &str) -> bool {
    let is_block = line.starts_with("/**") || line.starts_with("* ") || matches!(line, "*" | "*/");
    line.starts_with("//") || is_block && line.split_once("*/").is_none_or(|(_, rest)| rest.is_empty())
}
