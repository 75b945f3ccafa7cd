//! The shape of the source.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

type Module = Vec<String>;
type Imports = BTreeSet<(Module, Module)>;

/// The modules of a crate, with their code less its tests and comments.
fn modules(folder: &Path, name: &Module, found: &mut BTreeMap<Module, String>) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let stem = path.file_stem().unwrap().to_str().unwrap();
        let child = [name.clone(), vec![stem.into()]].concat();
        if ["tests", "bin"].contains(&stem) {
        } else if path.is_dir() {
            modules(&path, &child, found);
        } else {
            let text = std::fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            let code = code.filter(|line| !line.trim().starts_with("//")).collect();
            found.insert(if stem == "mod" { name.clone() } else { child }, code);
        }
    }
}

/// The paths that the start of some code names, as `a::{b, c::D}` names `a::b` and `a::c::D`.
fn paths(code: &mut &str, mut path: Module) -> Vec<Module> {
    *code = code.trim_start();
    if let Some(rest) = code.strip_prefix('{') {
        *code = rest;
        let mut all = paths(code, path.clone());
        while let Some(end) = code.find([',', '}']) {
            let is_last = code[end..].starts_with('}');
            *code = &code[end + 1..];
            if is_last {
                break;
            }
            all.extend(paths(code, path.clone()));
        }
        return all;
    }
    let end = code.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(code.len());
    match &code[..end] {
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        name => path.push(name.into()),
    }
    *code = &code[end..];
    let Some(rest) = code.strip_prefix("::") else { return vec![path] };
    *code = rest;
    paths(code, path)
}

/// Which module uses which of its siblings, itself or through its children.
fn imports(modules: &BTreeMap<Module, String>) -> Imports {
    let mut imports = Imports::new();
    for (from, code) in modules {
        let starts = code.match_indices("crate::").chain(code.match_indices("super::"));
        for (at, _) in starts.filter(|&(at, _)| !code[..at].ends_with("::")) {
            for to in paths(&mut &code[at..], from.clone()) {
                let Some(fork) = from.iter().zip(&to).position(|(a, b)| a != b) else { continue };
                if modules.contains_key(&to[..=fork]) {
                    imports.insert((from[..=fork].to_vec(), to[..=fork].to_vec()));
                }
            }
        }
    }
    imports
}

/// What is left once every import that leads to no circle is taken away.
fn circles(mut imports: Imports) -> Imports {
    loop {
        let before = imports.clone();
        imports.retain(|(from, to)| {
            before.iter().any(|(next, _)| next == to) && before.iter().any(|(_, last)| last == from)
        });
        if imports == before {
            return imports;
        }
    }
}

#[test]
fn a_circle_is_noticed() {
    let module = |name: &str, code: &str| (name.split('/').map(Into::into).collect(), code.into());
    let mut modules = BTreeMap::from([
        module("a", ""),
        module("a/x", "use crate::{c::Thing, b};"),
        module("b", "use super::c::{self, Other};"),
        module("c", ""),
    ]);
    assert!(imports(&modules).len() == 3 && circles(imports(&modules)).is_empty());
    modules.extend([module("b", "crate::a::x::run()")]);
    assert_eq!(circles(imports(&modules)).len(), 2);
}

#[test]
fn no_modules_import_each_other() {
    for root in ["src", "src/bin/blanks"] {
        let mut found = BTreeMap::new();
        modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join(root), &Vec::new(), &mut found);
        let imports = imports(&found);
        assert!(imports.len() > 10, "the imports of {root} were not found");
        assert_eq!(circles(imports), Imports::new());
    }
}
