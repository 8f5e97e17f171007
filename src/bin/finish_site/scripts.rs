//! Shrinks the scripts that every visitor waits for, because Trunk minifies none of them.

use std::fs;
use std::path::Path;

use eyre::{Result, ensure};
use oxc::allocator::Allocator;
use oxc::codegen::{Codegen, CodegenOptions, CommentOptions};
use oxc::minifier::{Minifier, MinifierOptions};
use oxc::parser::Parser;
use oxc::span::SourceType;

use crate::parts::LOADER;

pub fn shrink_all(folder: &Path) -> Result<()> {
    // The first script must stay ES5, and a minifier would write later syntax.
    shrink(&folder.join("first.js"), SourceType::script(), false)?;
    shrink(&folder.join("boot.js"), SourceType::script(), true)?;
    ["caselle.js", LOADER].iter().try_for_each(|module| shrink(&folder.join(module), SourceType::mjs(), true))
}

/// Unless it is to `minify`, only the comments and the indentation go.
fn shrink(script: &Path, kind: SourceType, minify: bool) -> Result<()> {
    let (source, allocator) = (fs::read_to_string(script)?, Allocator::default());
    let mut parsed = Parser::new(&allocator, &source, kind).parse();
    ensure!(parsed.diagnostics.is_empty(), "{} does not parse: {:?}", script.display(), parsed.diagnostics);
    let scoping =
        minify.then(|| Minifier::new(MinifierOptions::default()).minify(&allocator, &mut parsed.program).scoping);
    let options =
        CodegenOptions { minify, comments: CommentOptions::disabled(), indent_width: 0, ..Default::default() };
    let code = Codegen::new().with_options(options).with_scoping(scoping.flatten()).build(&parsed.program).code;
    Ok(fs::write(script, code)?)
}
