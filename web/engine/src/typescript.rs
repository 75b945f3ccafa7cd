//! The test that writes `web/studio/protocol.ts`, or fails if that is stale.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use crate::protocol::Requests;
use crate::refusal::Refusal;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../studio/protocol.ts");
const RENEW: &str =
    "RENEW=1 cargo test --manifest-path web/engine/Cargo.toml --features typescript";

/// The declaration of each named type that has been visited, by its name.
struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let is_named = T::output_path().is_some();
        if !is_named || self.by_name.contains_key(&T::ident(&self.config)) {
            return;
        }
        let text = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
        self.by_name.insert(T::ident(&self.config), text);
        T::visit_dependencies(self);
    }
}

#[test]
fn the_studio_has_the_types_of_the_requests_and_replies() {
    let mut declarations = Declarations { config: Config::new(), by_name: BTreeMap::new() };
    declarations.visit::<Requests>();
    declarations.visit::<Refusal>();
    let mut text = format!("// Written by ts-rs from web/engine. To renew it:\n// {RENEW}\n");
    for declaration in declarations.by_name.values() {
        text.push('\n');
        text.extend(declaration.lines().flat_map(|line| [line.trim_end(), "\n"]));
    }
    if std::env::var_os("RENEW").is_some() {
        std::fs::write(PATH, &text).unwrap();
    }
    assert!(std::fs::read_to_string(PATH).unwrap() == text, "protocol.ts is stale; run {RENEW}");
}
