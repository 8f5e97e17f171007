//! Trunk's `post_build` hook for a release: splits the page's wasm, and makes the site ready for any static host.

mod chunks;
mod common;
mod files;
mod imports;
mod offline;
mod pages;
mod parts;
mod scripts;
mod snip;
mod texts;

use std::env;
use std::fs;
use std::path::PathBuf;

use eyre::{OptionExt, Result, WrapErr};

fn main() -> Result<()> {
    let variable = |name: &str| env::var(name).wrap_err_with(|| format!("{name} is not set. Run scripts/build."));
    let site = PathBuf::from(variable("TRUNK_STAGING_DIR")?);
    let public_url = variable("TRUNK_PUBLIC_URL")?;
    let folder = site.join("release");

    let parts = parts::split_into(&folder)?;
    imports::shorten(&folder.join(parts::SHELL), &folder.join("caselle.js"))?;
    chunks::embed(&folder, &parts)?;
    scripts::shrink_all(&folder)?;
    pages::inline_first_script(&site, &texts::write(&folder)?)?;
    let manifest = offline::identify_app(&site, &public_url)?;

    let release = format!("release-{}", files::digest(files::below(&site)?.iter().map(|file| site.join(file)))?);
    fs::rename(&folder, site.join(&release))?;
    offline::write_service_worker(&site, &release)?;
    let description = manifest["description"].as_str().ok_or_eyre("the manifest has no description")?;
    pages::write_all(&site, &pages::Release { folder: &release, public_url: &public_url, description })
}
