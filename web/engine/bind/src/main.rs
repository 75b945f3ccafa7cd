//! Writes a WebAssembly module's JavaScript bindings. Usage: `bind MODULE.wasm OUT_FOLDER`

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, module, out] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bind MODULE.wasm OUT_FOLDER".into());
    };
    Ok(Bindgen::new().input_path(module).web(true)?.remove_name_section(true).generate(out)?)
}
