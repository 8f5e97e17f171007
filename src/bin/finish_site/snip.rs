//! Empties the functions that word a value which serde did not expect. The page never shows such a text, and they
//! alone bring the printing of floats into the shell.

use std::ops::Range;

use eyre::{Result, ensure};
use wasm_encoder::{CustomSection, Encode, InstructionSink, Module, RawSection};
use wasmparser::{KnownCustom, Parser, Payload, RelocSectionReader, TypeRef};

use crate::common::function_names;

/// Parts of the mangled names of their `Display::fmt`.
const UNUSED: [&str; 2] =
    ["de..Unexpected$u20$as$u20$core..fmt..Display", "JsonUnexpected$u20$as$u20$core..fmt..Display"];

/// Each body keeps its length, so that the other relocations still fit.
pub fn unused_wording(whole: &[u8]) -> Result<Vec<u8>> {
    let (names, mut wasm) = (function_names(whole)?, whole.to_vec());
    let (mut index, mut code_start, mut emptied) = (0, 0, Vec::new());
    for payload in Parser::new(0).parse_all(whole) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    index += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionStart { range, .. } => code_start = range.start,
            Payload::CodeSectionEntry(body) => {
                if names.get(&index).is_some_and(|name| UNUSED.iter().any(|part| name.contains(part))) {
                    let Range { start, end } = body.range();
                    return_ok(&mut wasm[start as usize..end as usize]);
                    emptied.push(start - code_start..end - code_start);
                }
                index += 1;
            }
            _ => {}
        }
    }
    ensure!(emptied.len() == UNUSED.len(), "serde's functions have other names now. See src/bin/finish_site/snip.rs.");

    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(&wasm) {
        let payload = payload?;
        if let Payload::CustomSection(section) = &payload
            && let (name @ "reloc.CODE", KnownCustom::Reloc(relocations)) = (section.name(), section.as_known())
        {
            module.section(&CustomSection { name: name.into(), data: outside(&emptied, &relocations, &wasm)?.into() });
        } else if let Some((id, range)) = payload.as_section() {
            module.section(&RawSection { id, data: &wasm[range.start as usize..range.end as usize] });
        }
    }
    Ok(module.finish())
}

fn return_ok(body: &mut [u8]) {
    // It begins with the number of its locals.
    let mut code = vec![0];
    while code.len() < body.len() - 3 {
        InstructionSink::new(&mut code).nop();
    }
    InstructionSink::new(&mut code).i32_const(0).end();
    body.copy_from_slice(&code);
}

/// The section without the relocations in these ranges of the code. The splitter goes by them to find what is needed.
fn outside(emptied: &[Range<u64>], section: &RelocSectionReader, wasm: &[u8]) -> Result<Vec<u8>> {
    let entries = section.entries().into_iter_with_offsets().collect::<Result<Vec<_>, _>>()?;
    let ends = entries.iter().skip(1).map(|entry| entry.0).chain([section.range().end]);
    let is_kept = |offset: u32| !emptied.iter().any(|range| range.contains(&offset.into()));
    let kept = entries.iter().zip(ends).filter(|((_, entry), _)| is_kept(entry.offset));
    let kept: Vec<_> = kept.map(|(&(start, _), end)| &wasm[start as usize..end as usize]).collect();
    let mut data = Vec::new();
    section.section_index().encode(&mut data);
    kept.len().encode(&mut data);
    data.extend(kept.concat());
    Ok(data)
}
