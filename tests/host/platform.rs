//! The clock and the scaling, with no window.

use arcade::input::stick_strength;
use arcade::platform::{Pacer, Viewport};
use std::time::{Duration, Instant};

#[test]
fn ten_seconds_are_600_ticks_on_any_display() {
    for hertz in [48, 60, 144, 1000] {
        let start = Instant::now();
        let mut pacer = Pacer::new(start);
        let ticks: u32 = (0..=10 * hertz)
            .map(|frame| pacer.take_due(start + Duration::from_secs(1) * frame / hertz))
            .sum();
        assert_eq!(ticks, 601, "the first is due at once; {hertz} Hz");
    }
}

#[test]
fn a_stall_is_not_raced_through() {
    let start = Instant::now();
    let (mut pacer, later) = (Pacer::new(start), start + Duration::from_secs(30));
    assert_eq!([pacer.take_due(later), pacer.take_due(later)], [5, 0]);
}

#[test]
fn the_canvas_is_centred_at_a_whole_scale() {
    let viewport = Viewport::new((1500, 1000), (1500, 1000));
    assert_eq!((viewport.x, viewport.y, viewport.width, viewport.height), (110, 140, 1280, 720));
    assert_eq!(
        [viewport.locate(110, 140), viewport.locate(1389, 859)],
        [(0.0, 0.0), (639.0, 359.0)]
    );
    assert_eq!(viewport.locate(0, 0), (-55.0, -70.0));
}

#[test]
fn the_canvas_fills_a_window_between_two_scales() {
    let viewport = Viewport::filling((1366, 700), (1366, 700));
    // 700 × 16 / 9 is 1244.4.
    assert_eq!((viewport.x, viewport.y, viewport.width, viewport.height), (61, 0, 1244, 700));
    assert_eq!([viewport.locate(61, 0), viewport.locate(1304, 699)], [(0.0, 0.0), (639.0, 359.0)]);
}

#[test]
fn the_mouse_is_found_on_a_dense_display_and_in_a_tiny_window() {
    assert_eq!(Viewport::new((2560, 1440), (1280, 720)).locate(640, 360), (320.0, 180.0));
    assert_eq!(Viewport::new((320, 180), (320, 180)).locate(160, 90), (320.0, 180.0));
}

#[test]
fn a_stick_has_a_dead_zone() {
    assert_eq!([-1.0, 0.2, 1.0].map(stick_strength), [0.0, 0.0, 1.0]);
}
