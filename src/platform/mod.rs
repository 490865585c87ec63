//! The window and the devices. Nothing outside this module names sdl2.

mod audio;
mod audio_driver;
mod events;
mod hangup;
mod keyboard;
mod pads;
mod scaler;
mod text;
mod viewport;

pub use crate::pacer::Pacer;
pub use audio::Speaker;
pub use viewport::Viewport;

use crate::canvas::{Canvas, HEIGHT, Rect, WIDTH};
use audio::SharedOutput;
use hangup::Hangup;
use pads::Pads;
use scaler::Scaler;
use sdl2::EventPump;
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::WindowCanvas;
use sdl2::surface::Surface;
use sdl2::video::FullscreenType;
use std::path::Path;

const CANVAS: (u32, u32) = (WIDTH as u32, HEIGHT as u32);

/// Bytes in one row of the canvas.
const PITCH: usize = size_of::<u32>() * WIDTH as usize;

/// Whether showing a frame waits for the display.
pub enum Vsync {
    On,
    Off,
}

pub struct Window {
    /// For the picture, and for a game's picture within it.
    scalers: [Scaler; 2],
    is_scale_whole: bool,
    renderer: WindowCanvas,
    pump: EventPump,
    pads: Pads,
    audio: SharedOutput,
    hangup: Hangup,
}

impl Window {
    pub fn open(scale: u32, fullscreen: bool, vsync: Vsync) -> Result<Window, String> {
        let failed = |why: String| format!("can't open a window: {why}");
        // Or each touch would arrive a second time, as the mouse.
        sdl2::hint::set("SDL_TOUCH_MOUSE_EVENTS", "0");
        // Or some desktops would turn off their shadows and effects while the arcade is open.
        sdl2::hint::set("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
        let sdl = sdl2::init().map_err(failed)?;
        let video = sdl.video().map_err(failed)?;
        let is_driver_chosen = std::env::var_os("SDL_VIDEODRIVER").is_some();
        if matches!(video.current_video_driver(), "offscreen" | "dummy") && !is_driver_chosen {
            return Err(failed("there is no display. `arcade run` plays without one".into()));
        }
        // With no GPU, OpenGL is emulated, which takes several times the work and memory of SDL's
        // own drawing. SDL_RENDER_DRIVER in the environment still has the last word.
        let draws_in_software = video.current_video_driver() == "x11" && lacks_gpu();
        if draws_in_software {
            sdl2::hint::set("SDL_RENDER_DRIVER", "software");
            sdl2::hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
        }
        let mut builder = video.window("Loading", CANVAS.0 * scale, CANVAS.1 * scale);
        let window = builder.position_centered().resizable().allow_highdpi().build();
        let window = window.map_err(|error| failed(error.to_string()))?;
        // An input method would swallow keys.
        video.text_input().stop();
        let renderer = match vsync {
            Vsync::On if !draws_in_software => window.into_canvas().present_vsync().build(),
            _ => window.into_canvas().build(),
        };
        let renderer = renderer.map_err(|error| failed(error.to_string()))?;
        // The textures borrow this, and there is one window in the program's life.
        let textures = &*Box::leak(Box::new(renderer.texture_creator()));
        let mut window = Window {
            scalers: [Scaler::new(textures), Scaler::new(textures)],
            is_scale_whole: false,
            renderer,
            pump: sdl.event_pump().map_err(failed)?,
            pads: Pads::new(&sdl),
            audio: SharedOutput::default(),
            hangup: Hangup::listen(),
        };
        keyboard::read_layout();
        window.set_fullscreen(fullscreen);
        Ok(window)
    }

    // The desktop may refuse any of these four, and the game goes on all the same.

    pub fn set_fullscreen(&mut self, on: bool) {
        let kind = if on { FullscreenType::Desktop } else { FullscreenType::Off };
        let _ = self.renderer.window_mut().set_fullscreen(kind);
    }

    pub fn set_scale(&mut self, scale: u32) {
        let _ = self.renderer.window_mut().set_size(CANVAS.0 * scale, CANVAS.1 * scale);
    }

    /// Takes the square of this side at the canvas's top left.
    pub fn set_icon(&mut self, canvas: &Canvas, side: u32) {
        let mut pixels = canvas.pixels().to_vec();
        let bytes = bytemuck::cast_slice_mut(&mut pixels);
        if let Ok(icon) =
            Surface::from_data(bytes, side, side, PITCH as u32, PixelFormatEnum::RGB888)
        {
            self.renderer.window_mut().set_icon(icon);
        }
    }

    pub fn set_title(&mut self, title: &str) {
        if self.renderer.window().title() != title {
            let _ = self.renderer.window_mut().set_title(title);
        }
    }

    /// Holds off the screen saver, which doesn't notice a pad.
    pub fn keep_awake(&self, on: bool) {
        let video = self.renderer.window().subsystem();
        if on { video.disable_screen_saver() } else { video.enable_screen_saver() }
    }

    pub fn is_minimised(&self) -> bool {
        self.renderer.window().is_minimized()
    }

    /// Whether the picture is enlarged only by a whole number, or else fills the window.
    pub(crate) fn set_whole_scale(&mut self, is_whole: bool) {
        self.is_scale_whole = is_whole;
    }

    pub(crate) fn hold_pointer(&mut self, is_held: bool) {
        if self.renderer.window().mouse_grab() != is_held {
            self.renderer.window_mut().set_mouse_grab(is_held);
        }
    }

    fn viewport(&self) -> Viewport {
        let points = self.renderer.window().size();
        let place = if self.is_scale_whole { Viewport::new } else { Viewport::filling };
        place(self.renderer.output_size().unwrap_or(points), points)
    }

    /// A frame that can't be shown is skipped, and the next one starts with new textures.
    pub fn present(&mut self, canvas: &Canvas) {
        self.present_with(canvas, None);
    }

    /// The same, with another picture laid over a part of it.
    pub(crate) fn present_with(&mut self, canvas: &Canvas, inset: Option<(Rect, &Canvas)>) {
        if !self.is_minimised() && self.try_present(canvas, inset).is_none() {
            self.forget_textures();
        }
    }

    fn forget_textures(&mut self) {
        self.scalers.iter_mut().for_each(Scaler::forget_textures);
    }

    fn try_present(&mut self, canvas: &Canvas, inset: Option<(Rect, &Canvas)>) -> Option<()> {
        let viewport = self.viewport();
        if self.renderer.output_size() != Ok((viewport.width, viewport.height)) {
            // Unlike `clear`, this doesn't panic when it fails.
            self.renderer.fill_rect(None).ok()?;
        }
        let whole = (Rect::new(0.0, 0.0, WIDTH.into(), HEIGHT.into()), canvas);
        for (scaler, (area, picture)) in
            self.scalers.iter_mut().zip([whole].into_iter().chain(inset))
        {
            scaler.draw(&mut self.renderer, picture, viewport.place_of(area))?;
        }
        self.renderer.present();
        Some(())
    }
}

/// Linux shows a GPU as one of these: through its own drivers, Nvidia's, or Windows' for WSL.
fn lacks_gpu() -> bool {
    let devices = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"];
    cfg!(target_os = "linux") && !devices.iter().any(|device| Path::new(device).exists())
}
