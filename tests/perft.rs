//! `arcade perft`, with the pieces and kicks of the shipped Tetris.

use std::fs;
use std::process::{Command, Output};

fn perft(arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_arcade"));
    command.current_dir(env!("CARGO_MANIFEST_DIR")).arg("perft").args(arguments).output().unwrap()
}

fn nodes(arguments: &[&str]) -> u64 {
    let output = perft(arguments);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let result: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(result["seconds"].is_number());
    result["nodes"].as_u64().unwrap()
}

fn assert_fails(arguments: &[&str], status: i32, message: &str) {
    let output = perft(arguments);
    let said = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(status), "{said}");
    assert!(said.contains(message), "{said}");
    assert!(output.stdout.is_empty());
}

#[test]
fn the_first_six_published_counts() {
    for (count, length) in [17, 153, 5_266, 188_374, 3_497_187, 67_002_200].into_iter().zip(1..) {
        assert_eq!(nodes(&[&"IOLJSZ"[..length]]), count);
    }
}

#[test]
fn the_published_count_for_six_bars() {
    assert_eq!(nodes(&["IIIIII"]), 33_325_345);
}

#[test]
#[ignore = "counts 2.6 billion nodes"]
fn the_seventh_published_count() {
    assert_eq!(nodes(&["IOLJSZT"]), 2_647_076_135);
}

/// The counts come from a separate program in C, which searches one place at a time.
#[test]
fn boards_with_overhangs() {
    let ledges = ["#..#...#../........../...##....#"; 4].join("/");
    let up_to_the_entry = ["##.......#/#...#...../......#..."; 6].join("/") + "/#########.";
    for (queue, board, count) in [
        ("TSZL", "##......../#........./#.########/#..#######/#.########", 448_462),
        ("ITJS", "###...####/##....####/###.######/#..#..#..#/##.####.##", 440_525),
        ("OIZT", "....##..../#..####..#/#........#/###.##.###/.########.", 135_693),
        ("IIIL", "#########./#########./#########./#########./##########/.#.#.#.#..", 183_321),
        ("JLT", &ledges, 739_854),
        ("SIT", &up_to_the_entry, 524_100),
    ] {
        assert_eq!(nodes(&[queue, "--board", board]), count, "{queue} on {board}");
    }
}

#[test]
fn a_blocked_entry_counts_nothing() {
    assert_eq!(nodes(&["T", "--board", &["....#....."; 20].join("/")]), 0);
}

#[test]
fn letter_case_and_spaces_at_the_ends_change_nothing() {
    let board = " xx......../G........./#.######## /\r\n#..#######/#.########/\n";
    assert_eq!(nodes(&[" tSzl ", "--board", board]), 448_462);
    assert_eq!(nodes(&["io", "--board", ""]), 153);
}

#[test]
fn a_wrong_queue_is_refused() {
    assert_fails(&["IOX"], 2, "there is no piece 'X'. The choices are: I, J, L, O, S, T, Z");
    assert_fails(&["Ié"], 2, "there is no piece 'é'");
    assert_fails(&[&"I".repeat(33)], 2, "the queue has 33 pieces; the limit is 32");
    assert_fails(&[], 2, "<QUEUE>");
}

#[test]
fn a_wrong_board_is_refused() {
    for (board, message) in [
        ("........../###", "--board: row 2 must have 10 cells, not 3"),
        ("###########", "row 1 must have 10 cells, not 11"),
        ("..........//..........", "row 2 must have 10 cells, not 0"),
        ("1111001111", "row 1 has '0'; write . for empty"),
        ("####  ####", "row 1 has ' '; write . for empty"),
        (&[".........."; 49].join("/"), "it has 49 rows; the limit is 48"),
    ] {
        assert_fails(&["T", "--board", board], 2, message);
    }
}

#[test]
fn the_pieces_come_from_the_games_own_file() {
    let games = tempfile::tempdir().unwrap();
    fs::create_dir(games.path().join("tetris")).unwrap();
    let set_up = |width: &str, turn: &str| {
        let shape = r###"blocks.shape { turns = { { "##" } } }"###;
        let pieces = format!("{{ D = {{ shape = {shape}, turn = {turn}, x = 1, y = 6 }} }}");
        let source = format!("return {{ width = {width}, height = 6, pieces = {pieces} }}");
        fs::write(games.path().join("tetris/perft.lua"), source).unwrap();
    };
    let arguments = ["DD", "--games", games.path().to_str().unwrap()];

    set_up("3", "1");
    assert_eq!(nodes(&arguments), 2 * 2);
    set_up("33", "1");
    assert_fails(&arguments, 1, "perft.lua: width must be a whole number from 1 to 32, not 33");
    set_up("3", "2");
    assert_fails(&arguments, 1, "pieces.D.turn must be a whole number from 1 to 1, not 2");
}
