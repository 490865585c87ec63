fn main() -> std::process::ExitCode {
    arcade::cli::main()
}
