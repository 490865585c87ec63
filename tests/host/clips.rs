//! GIFs, decoded and laid frame upon frame as a viewer does, against what the game drew.

use crate::workshop::Workshop;
use arcade::run::Run;
use std::rc::Rc;

/// For each frame of a clip, the most by which any pixel's red, green or blue is wrong.
fn errors(draw: &str, ticks: u64) -> Vec<u8> {
    let workshop = Workshop::with_game(&format!("on('draw', function() {draw} end)"));
    workshop.arcade(&format!("run a --ticks {ticks} --gif a.gif")).succeeded();
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let frames = options.read_info(std::fs::File::open(workshop.path("a.gif")).unwrap()).unwrap();

    let mut run = Run::start_quietly(workshop.recipe("a")).unwrap();
    let mut shown = vec![[0; 4]; 640 * 360];
    let mut errors = Vec::new();
    for frame in frames {
        let frame = frame.unwrap();
        assert_eq!(frame.dispose, gif::DisposalMethod::Keep);
        let drawn = run.draw(&Rc::default()).unwrap().pixels().to_vec();
        let mut worst = 0;
        for (pixel, rgba) in frame.buffer.as_chunks::<4>().0.iter().enumerate() {
            if rgba[3] > 0 {
                shown[pixel] = *rgba;
            }
            for (shown, drawn) in shown[pixel].iter().zip(&drawn[pixel].to_be_bytes()[1..]) {
                worst = shown.abs_diff(*drawn).max(worst);
            }
        }
        errors.push(worst);
        crate::workshop::play(&mut run, 2);
    }
    errors
}

/// 1,024 colours, with a blue that is left to the caller.
fn patchwork(blue: &str) -> String {
    format!(
        "for x = 0, 31 do for y = 0, 31 do
           gfx.rect(x * 10, y * 10, 10, 10, x * 8 << 16 | y * 8 << 8 | {blue})
         end end"
    )
}

#[test]
fn with_too_many_colours_every_pixel_is_close_and_none_is_left_behind() {
    let dot = "gfx.rect(400 + run.tick, 100, 1, 1, '#ff00ff')";
    let errors = errors(&format!("{} {dot}", patchwork("run.tick % 4 * 60")), 20);
    assert_eq!(errors.len(), 11);
    assert!(errors.iter().all(|&error| error <= 12), "{errors:?}");
}

#[test]
fn a_picture_that_stands_still_becomes_exact() {
    let errors = errors(&patchwork("0"), 20);
    assert!(errors[0] > 0 && errors[5..] == [0; 6], "{errors:?}");
}

#[test]
fn up_to_255_colours_are_exact_at_once() {
    let stripes = "for x = 1, 254 do gfx.rect(x + run.tick, 0, 1, 99, x) end";
    assert_eq!(errors(&format!("gfx.clear(0) {stripes}"), 6), [0; 4]);
}
