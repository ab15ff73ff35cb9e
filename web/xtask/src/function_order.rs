//! Puts a wasm module's functions in the order of their names, and drops the names.
//!
//! gzip looks back only 32 kB. In this order the copies of a generic function are neighbours, and compress better.

use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser, Payload,
    TypeRef,
};

pub fn sort_by_name(wasm: &[u8]) -> Result<Vec<u8>> {
    let (imported, names) = function_names(wasm)?;
    let mut order: Vec<usize> = (0..names.len() - imported).collect();
    order.sort_by_key(|&defined| names[imported + defined]);
    // Imported functions come first, and keep their numbers.
    let mut new_index: Vec<u32> = (0..names.len() as u32).collect();
    for (place, &defined) in order.iter().enumerate() {
        new_index[imported + defined] = (imported + place) as u32;
    }
    let mut module = Module::new();
    Reorder { order, new_index }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// How many functions are imported, and every function's name.
fn function_names(wasm: &[u8]) -> Result<(usize, Vec<&str>)> {
    let (mut imported, mut names) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::FunctionSection(defined) => names = vec![""; imported + defined.count() as usize],
            Payload::CustomSection(custom) => {
                let KnownCustom::Name(parts) = custom.as_known() else { continue };
                for part in parts {
                    let Name::Function(functions) = part? else { continue };
                    for function in functions {
                        let function = function?;
                        names[function.index as usize] = function.name;
                    }
                }
            }
            _ => {}
        }
    }
    Ok((imported, names))
}

struct Reorder {
    /// The defined functions, by their old places.
    order: Vec<usize>,
    new_index: Vec<u32>,
}

impl Reencode for Reorder {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.new_index[old as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types: Vec<u32> = section.into_iter().collect::<Result<_, _>>()?;
        for &old in &self.order {
            functions.function(types[old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies: Vec<_> = section.into_iter().collect::<Result<_, _>>()?;
        self.order.clone().into_iter().try_for_each(|old| self.parse_function_body(code, bodies[old].clone()))
    }

    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader<'_>) -> Result<(), Error> {
        Ok(())
    }
}
