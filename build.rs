fn main() {
    // include_dir can't tell cargo what it read. Without `embed`, no Lua edit may start a build.
    let is_embedding = std::env::var_os("CARGO_FEATURE_EMBED").is_some();
    println!("cargo::rerun-if-changed={}", if is_embedding { "games" } else { "build.rs" });
}
