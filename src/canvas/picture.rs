//! PNG pictures, in and out.

use super::{Canvas, Colour, HEIGHT, Rect, WIDTH};
use crate::limits::PICTURE_SIDE;
use std::io::{Cursor, Write};

pub struct Picture {
    pub width: u32,
    pub height: u32,
    pixels: Vec<[u8; 4]>,
}

impl Picture {
    pub fn decode(bytes: &[u8]) -> Result<Picture, String> {
        let damaged = |error| format!("not a readable PNG picture: {error}");
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
        let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
        if width.max(height) > PICTURE_SIDE {
            return Err(format!(
                "{width}x{height} is over the limit of {PICTURE_SIDE}x{PICTURE_SIDE}"
            ));
        }
        let mut reader = decoder.read_info().map_err(damaged)?;
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let frame = reader.next_frame(&mut samples).map_err(damaged)?;
        let pixels = samples[..frame.buffer_size()].chunks_exact(frame.color_type.samples());
        let pixels = pixels.map(|pixel| match *pixel {
            [grey, alpha] => [grey, grey, grey, alpha],
            _ => pixel.try_into().unwrap_or_default(),
        });
        Ok(Picture { width: frame.width, height: frame.height, pixels: pixels.collect() })
    }

    pub fn footprint(&self) -> usize {
        size_of_val(&self.pixels[..])
    }

    fn pixel(&self, x: f64, y: f64) -> Option<Colour> {
        let whole = Rect::new(0.0, 0.0, self.width.into(), self.height.into());
        let index = || y as usize * self.width as usize + x as usize;
        whole.contains((x, y)).then(|| Colour::from_channels(self.pixels[index()]))
    }
}

/// Which part of a picture to draw, and how.
pub struct Sprite {
    pub region: Rect,
    pub scale: f64,
    pub flip_x: bool,
    pub flip_y: bool,
    /// Multiplies each pixel, its alpha too.
    pub tint: Colour,
}

impl Canvas {
    pub fn picture(&mut self, picture: &Picture, x: f64, y: f64, sprite: &Sprite) {
        let region = sprite.region;
        let target = Rect::new(x, y, region.w * sprite.scale, region.h * sprite.scale);
        let (columns, rows) = self.view.pixels_of(target);
        let (left, top) = self.view.project(x, y);
        let (right, bottom) = self.view.project(x + target.w, y + target.h);
        let share = |pixel: i32, from: f64, to: f64, flip: bool| {
            let share = (f64::from(pixel) + 0.5 - from) / (to - from);
            (if flip { 1.0 - share } else { share }).clamp(0.0, 1.0 - 1e-9)
        };
        for row in rows {
            let from_y = region.y + share(row, top, bottom, sprite.flip_y) * region.h;
            for column in columns.clone() {
                let from_x = region.x + share(column, left, right, sprite.flip_x) * region.w;
                if let Some(colour) = picture.pixel(from_x, from_y) {
                    self.span(row, column..column + 1, colour.tinted(sprite.tint));
                }
            }
        }
    }

    pub fn write_png(&self, file: impl Write) -> Result<(), png::EncodingError> {
        let mut encoder = png::Encoder::new(file, WIDTH as u32, HEIGHT as u32);
        encoder.set_color(png::ColorType::Rgb);
        let channels = |pixel: &u32| pixel.to_be_bytes().into_iter().skip(1);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels.iter().flat_map(channels).collect::<Vec<_>>())?;
        writer.finish()
    }
}
