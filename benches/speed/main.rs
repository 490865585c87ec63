//! The figures of docs/speed.md. `scripts/bench [PART...]` runs this.

mod desktop;
mod figures;
mod games;
mod idle;
mod launch;
mod library;
mod long_runs;
mod matches;
mod memory;
mod relay;
mod rollback;
mod sprites;
mod squares;

/// As in the binary.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const PARTS: &[(&str, fn())] = &[
    ("squares", squares::measure),
    ("sprites", sprites::measure),
    ("launch", launch::measure),
    ("idle", idle::measure),
    ("library", library::measure),
    ("long", long_runs::measure),
    ("games", games::measure),
    ("rollback", rollback::measure),
    ("matches", matches::measure),
    ("relay", relay::measure),
    ("memory", memory::measure),
];

fn main() {
    if memory::serve_as_child() {
        return;
    }
    // Cargo adds `--bench`.
    let wanted = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with("--")));
    let names = Vec::from_iter(PARTS.iter().map(|(name, _)| *name));
    if let Some(unknown) = wanted.iter().find(|word| !names.contains(&word.as_str())) {
        eprintln!("{}", arcade::spelling::unknown("part", unknown, names));
        std::process::exit(2);
    }
    for (name, measure) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n== {name}");
            measure();
        }
    }
}
