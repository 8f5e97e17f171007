//! Moves the code that every game needs into the shell, where calls to it are direct and wasm-opt sees it whole.
//!
//! The splitter leaves in the shell only what is exported. So a first split finds those functions, and they are
//! exported for the time of a second.

use std::collections::{HashMap, HashSet};

use eyre::Result;
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{ExportKind, ExportSection, Module, RawSection};
use wasmparser::{KnownCustom, Name, Parser, Payload};

const PREFIX: &str = "common:";

/// `whole` with an export for each function that one of `chunks` holds.
pub fn export(whole: &[u8], chunks: &[Vec<u8>]) -> Result<Vec<u8>> {
    let mut common = HashSet::new();
    for chunk in chunks {
        common.extend(function_names(chunk)?.into_values());
    }
    let mut indices: Vec<u32> =
        function_names(whole)?.into_iter().filter(|(_, name)| common.contains(name)).map(|(index, _)| index).collect();
    indices.sort_unstable();
    with_exports(whole, &indices)
}

pub fn unexport(shell: &[u8]) -> Result<Vec<u8>> {
    with_exports(shell, &[])
}

/// These functions take the place of any that were exported here before.
fn with_exports(wasm: &[u8], functions: &[u32]) -> Result<Vec<u8>> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if let Payload::ExportSection(exports) = payload {
            let mut section = ExportSection::new();
            for export in exports {
                let export = export?;
                if !export.name.starts_with(PREFIX) {
                    RoundtripReencoder.parse_export(&mut section, export)?;
                }
            }
            for &index in functions {
                section.export(&format!("{PREFIX}{index}"), ExportKind::Func, index);
            }
            module.section(&section);
        } else if let Some((id, range)) = payload.as_section() {
            module.section(&RawSection { id, data: &wasm[range.start as usize..range.end as usize] });
        }
    }
    Ok(module.finish())
}

pub fn function_names(wasm: &[u8]) -> Result<HashMap<u32, &str>> {
    let mut found = HashMap::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let Payload::CustomSection(section) = payload? else { continue };
        let KnownCustom::Name(subsections) = section.as_known() else { continue };
        for subsection in subsections {
            let Name::Function(names) = subsection? else { continue };
            for name in names {
                let name = name?;
                found.insert(name.index, name.name);
            }
        }
    }
    Ok(found)
}
