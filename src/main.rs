/// Lua allocates through it too. docs/speed.md has what it gains.
#[cfg(not(target_os = "emscripten"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[cfg(not(target_os = "emscripten"))]
fn main() -> std::process::ExitCode {
    arcade::cli::main()
}

#[cfg(target_os = "emscripten")]
fn main() {
    arcade::browser::prepare();
}
