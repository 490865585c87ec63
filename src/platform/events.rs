//! From SDL's events to ours.

use super::{Window, keyboard};
use crate::input::{Binding, Control, Event, Incoming};
use sdl2::event::{Event as Sdl, WindowEvent};
use sdl2::mouse::MouseButton;

/// The `sdl2` crate has no name of its own for this event.
const LAYOUT_CHANGED: u32 = sdl2::sys::SDL_EventType::SDL_KEYMAPCHANGED as u32;

impl Window {
    /// What has happened since the last call. Call it every frame: it also looks after the speaker.
    pub fn events(&mut self) -> Vec<Event> {
        let event =
            |incoming| if let Incoming::Event(event) = incoming { Some(event) } else { None };
        self.events_and_text().into_iter().filter_map(event).collect()
    }

    /// The same, with what was typed and pasted.
    pub(crate) fn events_and_text(&mut self) -> Vec<Incoming> {
        self.keep_speaker_open();
        let raw: Vec<Sdl> = self.pump.poll_iter().collect();
        let mut events = Vec::new();
        for event in raw {
            events.extend(self.text_of(&event));
            events.extend(self.translate(event).into_iter().map(Incoming::Event));
        }
        if self.hangup.take() {
            events.push(Event::Quit.into());
        }
        events
    }

    fn translate(&mut self, event: Sdl) -> Vec<Event> {
        let control = |binding, pad, strength| Event::Control(Control { binding, pad }, strength);
        let is_down = matches!(
            event,
            Sdl::KeyDown { .. } | Sdl::MouseButtonDown { .. } | Sdl::ControllerButtonDown { .. }
        );
        let strength = f64::from(is_down);
        match event {
            Sdl::Quit { .. } => vec![Event::Quit],
            Sdl::Window { win_event: WindowEvent::FocusLost | WindowEvent::Minimized, .. } => {
                vec![Event::FocusLost]
            }
            Sdl::Window { win_event: WindowEvent::FocusGained, .. } => vec![Event::FocusGained],
            Sdl::Window { .. } => vec![Event::Exposed],
            // Scancodes are positions, and so work on any layout.
            Sdl::KeyDown { scancode: Some(code), repeat: false, .. }
            | Sdl::KeyUp { scancode: Some(code), .. } => {
                vec![control(Binding::Key(code as u16), 0, strength)]
            }
            Sdl::Unknown { type_: LAYOUT_CHANGED, .. } => {
                keyboard::read_layout();
                // The help on the screen now names the wrong keys.
                vec![Event::Exposed]
            }
            Sdl::MouseMotion { x, y, .. } => vec![self.pointer(x, y)],
            Sdl::MouseButtonDown { mouse_btn, x, y, .. }
            | Sdl::MouseButtonUp { mouse_btn, x, y, .. }
                if mouse_btn != MouseButton::Unknown =>
            {
                vec![self.pointer(x, y), control(Binding::Mouse(mouse_btn as u8 - 1), 0, strength)]
            }
            Sdl::FingerDown { finger_id, x, y, .. }
            | Sdl::FingerMotion { finger_id, x, y, .. }
            | Sdl::FingerUp { finger_id, x, y, .. } => {
                let (width, height) = self.renderer.window().size();
                let (x, y) =
                    self.viewport().locate((x * width as f32) as i32, (y * height as f32) as i32);
                vec![Event::Finger {
                    id: finger_id,
                    x,
                    y,
                    is_down: !matches!(event, Sdl::FingerUp { .. }),
                }]
            }
            Sdl::DropFile { filename, .. } => vec![Event::Dropped(filename.into())],
            Sdl::MouseWheel { y, .. } => vec![Event::Wheel(y)],
            Sdl::ControllerButtonDown { which, button, .. }
            | Sdl::ControllerButtonUp { which, button, .. } => {
                let Some(pad) = self.pads.seat(which) else { return Vec::new() };
                vec![control(Binding::PadButton(button as u8), pad, strength)]
            }
            Sdl::ControllerAxisMotion { which, axis, value, .. } => {
                let Some(pad) = self.pads.seat(which) else { return Vec::new() };
                let lean = f64::from(value) / f64::from(i16::MAX);
                let mut half = |index, lean| {
                    let half = Control { binding: Binding::PadAxis(2 * axis as u8 + index), pad };
                    Event::Control(half, self.pads.sticks.lean(half, lean))
                };
                vec![half(0, -lean), half(1, lean)]
            }
            Sdl::ControllerDeviceAdded { which, .. } => {
                self.pads.plug(which);
                Vec::new()
            }
            Sdl::ControllerDeviceRemoved { which, .. } => {
                Vec::from_iter(self.pads.unplug(which).map(Event::PadUnplugged))
            }
            Sdl::RenderDeviceReset { .. } | Sdl::RenderTargetsReset { .. } => {
                self.forget_textures();
                vec![Event::Exposed]
            }
            _ => Vec::new(),
        }
    }

    fn pointer(&self, x: i32, y: i32) -> Event {
        let (x, y) = self.viewport().locate(x, y);
        Event::Pointer(x, y)
    }
}
