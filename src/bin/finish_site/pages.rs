//! A page for each route, so that a plain file server finds a deep link. Each asks for its own part at once, and has
//! its own preview for a chat to show.

use std::fs;
use std::path::Path;

use caselle::i18n::Language;
use caselle::shell::games::GAMES;
use eyre::{OptionExt, Result, ensure};

use crate::files::{integrity, replaced};
use crate::parts::{HOME, LOADER};

const INLINE_SCRIPT: &str = "<script>";

pub struct Release<'a> {
    /// Its folder's name.
    pub folder: &'a str,
    /// The site's address, as a path or in full. It ends with a slash.
    pub public_url: &'a str,
    /// The line about the whole app.
    pub description: &'a str,
}

struct Route<'a> {
    /// Below the site's root: `maze/daily/`, or nothing for home.
    folder: String,
    title: String,
    description: &'a str,
    /// The name of its picture in `public/previews`.
    preview: &'a str,
    part: &'a str,
}

pub fn write_all(site: &Path, release: &Release) -> Result<()> {
    let page = replaced(&fs::read_to_string(site.join("index.html"))?, "=release/", &format!("={}/", release.folder))?;
    let page = without_range_queries(page);
    let home_title = between(&page, "<title>", "</title>")?;
    let title_tag = |title: &str| format!("<title>{}</title>", html_escape::encode_text(title));
    let home = Route {
        folder: String::new(),
        title: home_title.to_owned(),
        description: release.description,
        preview: "home",
        part: HOME,
    };
    // A chat that shows a preview names no language.
    let english = |message| Language::default().built_in(message);
    let games = GAMES.iter().flat_map(|game| {
        game.routes.iter().map(|&(path, title)| Route {
            folder: format!("{}/", &path[1..]),
            title: format!("{} · Caselle", english(title)),
            description: english(game.pitch),
            preview: game.slug.0,
            part: game.learn_part.filter(|_| path.ends_with("/learn")).unwrap_or(game.part),
        })
    });
    for route in games.chain([home]) {
        let picture = format!("previews/{}.png", route.preview);
        ensure!(site.join(&picture).exists(), "public/{picture} is missing. Run scripts/draw-previews.");
        let tags = preloads(route.part, release.folder) + &preview(&route, release.public_url, &picture);
        fs::create_dir_all(site.join(&route.folder))?;
        let page = replaced(&page, INLINE_SCRIPT, &(tags + INLINE_SCRIPT))?;
        let page = replaced(&page, &title_tag(home_title), &title_tag(&route.title))?;
        fs::write(site.join(&route.folder).join("index.html"), page)?;
    }
    fs::copy(site.join("index.html"), site.join("404.html"))?;
    Ok(())
}

/// Puts `first.js` and its `texts` in the page, with a policy that allows no other inline script. Trunk could inline
/// it, but would minify it into newer syntax.
pub fn inline_first_script(site: &Path, texts: &str) -> Result<()> {
    let (page_file, script_file) = (site.join("index.html"), site.join("release/first.js"));
    let script = fs::read_to_string(&script_file)? + texts;
    fs::remove_file(script_file)?;
    let hash = integrity(script.as_bytes());
    let policy = format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' '{hash}'; style-src 'self' 'unsafe-inline'; \
         img-src 'self' blob: data:; object-src 'none'; base-uri 'self'; form-action 'none'"
    );
    let charset = "<meta charset=utf-8>";
    let policy = format!("{charset}<meta http-equiv=Content-Security-Policy content=\"{policy}\">");
    let page = replaced(&fs::read_to_string(&page_file)?, charset, &policy)?;
    let page = replaced(&page, "<script src=release/first.js>", &[INLINE_SCRIPT, &script].concat())?;
    Ok(fs::write(page_file, page)?)
}

/// Trunk's minifier writes media queries as ranges, which Safari reads only from 16.4.
fn without_range_queries(page: String) -> String {
    [
        ("(width<=", "(max-width:"),
        ("(width>=", "(min-width:"),
        ("(height<=", "(max-height:"),
        ("(height>=", "(min-height:"),
    ]
    .iter()
    .fold(page, |page, (range, plain)| page.replace(range, plain))
}

fn preloads(part: &str, folder: &str) -> String {
    // A script tag, because Safari 16 has no `modulepreload`.
    format!(
        "<script type=module src={folder}/{LOADER}></script>\
         <link class=part rel=preload as=fetch href={folder}/split_{part}.wasm>"
    )
}

/// There is no `og:url`, because a chat that follows it would lose the link's parameters.
fn preview(route: &Route, public_url: &str, picture: &str) -> String {
    let properties = [
        ("type", "website"),
        ("site_name", "Caselle"),
        ("title", &route.title),
        ("description", route.description),
        ("image", &[public_url, picture].concat()),
        ("image:width", "1200"),
        ("image:height", "630"),
    ];
    let tag = |(name, text): (&str, &str)| {
        format!("<meta property=\"og:{name}\" content=\"{}\">", html_escape::encode_double_quoted_attribute(text))
    };
    properties.map(tag).concat() + "<meta name=\"twitter:card\" content=\"summary_large_image\">"
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> Result<&'a str> {
    let found = text.split_once(start).and_then(|(_, rest)| rest.split_once(end));
    Ok(found.ok_or_eyre(format!("the page has no {start}"))?.0)
}
