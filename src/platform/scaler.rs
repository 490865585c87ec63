//! Drawing a canvas at any size, with pixels that stay even and sharp.
//!
//! Between whole scales, repeating pixels would make some wider than others, and smoothing would blur them
//! all. So the canvas is first enlarged to the next whole scale, and that is shrunk smoothly, which softens
//! only the edges between pixels.

use super::{CANVAS, PITCH};
use crate::canvas::Canvas;
use sdl2::pixels::PixelFormatEnum;
use sdl2::rect::Rect;
use sdl2::render::{ScaleMode, Texture, TextureCreator, WindowCanvas};
use sdl2::video::WindowContext;

const FORMAT: PixelFormatEnum = PixelFormatEnum::RGB888;

pub struct Scaler {
    textures: &'static TextureCreator<WindowContext>,
    /// Each is made again when the renderer has lost it.
    original: Option<Texture<'static>>,
    /// With its scale.
    enlarged: Option<(u32, Texture<'static>)>,
}

impl Scaler {
    pub fn new(textures: &'static TextureCreator<WindowContext>) -> Scaler {
        Scaler { textures, original: None, enlarged: None }
    }

    pub fn forget_textures(&mut self) {
        (self.original, self.enlarged) = (None, None);
    }

    pub fn draw(
        &mut self,
        renderer: &mut WindowCanvas,
        canvas: &Canvas,
        place: Rect,
    ) -> Option<()> {
        let (width, height) = CANVAS;
        if self.original.is_none() {
            self.original = self.textures.create_texture_streaming(FORMAT, width, height).ok();
        }
        let original = self.original.as_mut()?;
        original.update(None, bytemuck::cast_slice(canvas.pixels()), PITCH).ok()?;

        let scale = place.width().div_ceil(width);
        let is_whole = place.size() == (width * scale, height * scale);
        let is_shrunk = scale == 1 && !is_whole;
        original.set_scale_mode(if is_shrunk { ScaleMode::Linear } else { ScaleMode::Nearest });
        if is_whole || is_shrunk {
            return renderer.copy(original, None, place).ok();
        }
        if self.enlarged.as_ref().is_none_or(|(old_scale, _)| *old_scale != scale) {
            let made = self.textures.create_texture_target(FORMAT, width * scale, height * scale);
            self.enlarged = made.ok().map(|texture| (scale, texture));
        }
        // Uneven pixels are better than none, where the renderer can't make a texture of that size.
        let Some((_, enlarged)) = &mut self.enlarged else {
            return renderer.copy(original, None, place).ok();
        };
        let mut copied = Ok(());
        renderer
            .with_texture_canvas(enlarged, |target| copied = target.copy(original, None, None))
            .ok()?;
        enlarged.set_scale_mode(ScaleMode::Linear);
        copied.and_then(|()| renderer.copy(enlarged, None, place)).ok()
    }
}
