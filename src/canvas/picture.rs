//! PNG pictures, in and out.

use super::affine::{Affine, Point};
use super::{Canvas, Colour, HEIGHT, Ink, Rect, WIDTH};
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

    #[inline]
    pub(super) fn texel(&self, x: u32, y: u32) -> Colour {
        let pixel = self.pixels.get((y * self.width + x) as usize);
        pixel.map_or(Colour::CLEAR, |&channels| Colour::from_channels(channels))
    }

    /// As much of `region` as there is.
    fn part(&self, region: Rect) -> Rect {
        let within = |from: f64, length: f64, side: u32| {
            let [a, b] = [from, from + length].map(|edge| edge.clamp(0.0, side.into()));
            (a.min(b), (b - a).abs())
        };
        let (x, w) = within(region.x, region.w, self.width);
        let (y, h) = within(region.y, region.h, self.height);
        Rect { x, y, w, h }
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

/// Where a sprite stands, and how it is turned.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pose {
    pub place: Point,
    /// The point of the sprite that is at `place`, in its own pixels.
    pub origin: Point,
    /// Radians, clockwise about the origin.
    pub angle: f64,
}

impl Canvas {
    pub fn picture(&mut self, picture: &Picture, x: f64, y: f64, sprite: &Sprite) {
        let pose = Pose { place: (x, y), ..Pose::default() };
        self.posed_picture(picture, sprite, pose, &Ink::tinted(sprite.tint));
    }

    /// `ink` takes the place of the sprite's tint.
    pub(crate) fn posed_picture(
        &mut self,
        picture: &Picture,
        sprite: &Sprite,
        pose: Pose,
        ink: &Ink,
    ) {
        if pose.angle == 0.0 && pose.origin == (0.0, 0.0) && !self.view.is_turned() {
            return self.upright_picture(picture, pose.place, sprite, ink);
        }
        let region = sprite.region;
        // Along one axis: what a texel's position is multiplied by, and what is then added.
        let from_origin = |start: f64, length: f64, origin: f64, flip: bool| {
            if flip { (-1.0, start + length - origin) } else { (1.0, -start - origin) }
        };
        let (sign_x, x) = from_origin(region.x, region.w, pose.origin.0, sprite.flip_x);
        let (sign_y, y) = from_origin(region.y, region.h, pose.origin.1, sprite.flip_y);
        let placing = Affine::scaling((sprite.scale, sprite.scale), pose.place)
            .after(Affine::turning(pose.angle))
            .after(Affine::scaling((sign_x, sign_y), (x, y)));
        self.sample(picture, picture.part(region), placing, ink);
    }

    fn upright_picture(&mut self, picture: &Picture, (x, y): Point, sprite: &Sprite, ink: &Ink) {
        let region = sprite.region;
        let target = Rect::new(x, y, region.w * sprite.scale, region.h * sprite.scale);
        let (columns, rows) = self.view.pixels_of(target);
        let (left, top) = self.view.project(x, y);
        let (right, bottom) = self.view.project(x + target.w, y + target.h);
        let share = |pixel: i32, from: f64, to: f64, flip: bool| {
            let share = (f64::from(pixel) + 0.5 - from) / (to - from);
            (if flip { 1.0 - share } else { share }).clamp(0.0, 1.0 - 1e-9)
        };
        let within = |at: f64, side: u32| (0.0..f64::from(side)).contains(&at).then_some(at as u32);
        let from_columns = Vec::from_iter(columns.clone().map(|column| {
            within(region.x + share(column, left, right, sprite.flip_x) * region.w, picture.width)
        }));
        let mut inked = ink.remembering();
        for row in rows {
            let from_y = region.y + share(row, top, bottom, sprite.flip_y) * region.h;
            let Some(from_y) = within(from_y, picture.height) else { continue };
            let pixels = &mut self.pixels[(row * WIDTH + columns.start) as usize..];
            for (pixel, from_x) in pixels.iter_mut().zip(&from_columns) {
                if let Some(from_x) = *from_x {
                    inked(picture.texel(from_x, from_y)).paint(pixel);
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
