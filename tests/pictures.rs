//! The drawing code against reference pictures. Each folder in `tests/pictures` is a game that
//! draws the PNG of its name.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;
use std::process::Command;

/// Pixels are compared and not files, since a new encoder may pack the same picture differently.
fn pixels(path: &Path) -> Option<Vec<u8>> {
    let mut reader = png::Decoder::new(BufReader::new(File::open(path).ok()?)).read_info().ok()?;
    let mut samples = vec![0; reader.output_buffer_size()?];
    reader.next_frame(&mut samples).ok()?;
    Some(samples)
}

fn check(game: &str) {
    let games = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pictures");
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR")).join("pictures");
    let [reference, drawn] = [&games, &scratch].map(|folder| folder.join(format!("{game}.png")));
    fs::create_dir_all(&scratch).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_arcade"));
    command.args(["run", game, "--ticks", "1", "--games"]).arg(&games).arg("--png").arg(&drawn);
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let (found, expected) = (pixels(&drawn).unwrap(), pixels(&reference).unwrap_or_default());
    let same = found.chunks(3).zip(expected.chunks(3)).filter(|(a, b)| a == b).count();
    assert!(
        found == expected,
        "{} pixels have changed. Look at the new picture, and if it is right, accept it:\n    cp {drawn:?} {reference:?}",
        found.len() / 3 - same,
    );
    fs::remove_file(drawn).unwrap();
}

#[test]
fn shapes_solid_and_see_through() {
    check("shapes");
}

#[test]
fn sprites_scaled_flipped_and_tinted() {
    check("sprites");
}

#[test]
fn text_in_four_scripts_and_both_faces() {
    check("text");
}

#[test]
fn text_wrapped_aligned_and_measured() {
    check("layout");
}

#[test]
fn offset_scale_and_clip() {
    check("view");
}
