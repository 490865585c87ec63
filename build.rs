/// They make a module that web/src/worker/ loads.
const EMSCRIPTEN_SETTINGS: [&str; 10] = [
    // At higher levels Emscripten 4.0.9 needs a newer wasm-opt than conda-forge gives it.
    "-O1",
    "-sEXPORT_ES6",
    "-sENVIRONMENT=worker",
    "-sSTACK_SIZE=8MB",
    "-sALLOW_MEMORY_GROWTH",
    "-sINITIAL_MEMORY=48MB",
    "-sFORCE_FILESYSTEM",
    "-sEXPORTED_FUNCTIONS=_main,_arcade_ask,_malloc,_free",
    "-sEXPORTED_RUNTIME_METHODS=FS,HEAPU8,stringToNewUTF8,UTF8ToString",
    "--js-library=src/browser/imports.js",
];

fn main() {
    // include_dir can't tell cargo what it read. Without `embed`, no Lua edit may start a build.
    let is_embedding = std::env::var_os("CARGO_FEATURE_EMBED").is_some();
    println!("cargo::rerun-if-changed={}", if is_embedding { "games" } else { "build.rs" });

    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "emscripten") {
        println!("cargo::rerun-if-changed=src/browser/imports.js");
        for setting in EMSCRIPTEN_SETTINGS {
            println!("cargo::rustc-link-arg-bins={setting}");
        }
    }
}
