//! Watching a replay.

use super::offer::Offer;
use super::question::Question;
use super::{Next, SEEK_TIME, Screen, routes};
use crate::canvas::Rect;
use crate::catalog::AddOn;
use crate::figures;
use crate::pack::Holds;
use crate::play::Play;
use crate::run::Run;
use crate::shell::Arcade;
use crate::shell::input::Key;
use crate::shell::widgets::{CENTRED, Help, Ui};
use crate::world::TICKS_PER_SECOND;

/// In quarters of a tick for each step.
const SPEEDS: [u64; 6] = [1, 2, 4, 8, 16, 32];
const NORMAL: usize = 2;
const JUMP: i64 = 5 * TICKS_PER_SECOND as i64;
/// Steps for which the controls stay in view.
const CONTROLS_TIMEOUT: u32 = 180;
const STRIP: Rect = Rect::new(0.0, 328.0, 640.0, 16.0);
/// While the controls are in view the picture makes room for them.
const ABOVE_CONTROLS: Rect = Rect::new(32.0, 2.0, 576.0, 324.0);
const TIMELINE: Rect = Rect::new(64.0, 328.0, 500.0, 16.0);

pub struct Viewer {
    is_paused: bool,
    speed: usize,
    quarters: u64,
    /// Where a jump is heading.
    goal: Option<u64>,
    idle_steps: u32,
}

impl Default for Viewer {
    fn default() -> Viewer {
        Viewer { is_paused: false, speed: NORMAL, quarters: 0, goal: None, idle_steps: 0 }
    }
}

impl Viewer {
    fn advance(&mut self, play: &mut Play) {
        if let Some(goal) = self.goal {
            self.goal = (!play.seek(goal, SEEK_TIME)).then_some(goal);
        } else if !self.is_paused {
            self.quarters += SPEEDS[self.speed];
            for _ in 0..self.quarters / 4 {
                play.play_recorded();
            }
            self.quarters %= 4;
        }
        self.is_paused |= play.run.as_ref().is_some_and(|run| run.ticks() == *run.span().end());
    }

    fn draw_timeline(ui: &mut Ui, run: &Run) {
        let (theme, (first, last)) = (ui.theme, run.span().into_inner());
        let track = Rect { y: STRIP.y + 6.0, h: 4.0, ..TIMELINE };
        let played = track.w * (run.ticks() - first) as f64 / (last - first).max(1) as f64;
        ui.canvas.rect(STRIP, theme.panel);
        ui.canvas.rect(track, theme.raised);
        ui.canvas.rect(Rect { w: played, ..track }, theme.accent);
        ui.canvas.rect(Rect::new(track.x + played - 1.0, STRIP.y + 3.0, 3.0, 10.0), theme.text);
        for hundredths in 0..=100 {
            let area =
                Rect { x: TIMELINE.x + 5.0 * f64::from(hundredths) - 2.0, w: 5.0, ..TIMELINE };
            ui.hotspot(area, None, Key::Seek(hundredths));
        }
        ui.label(
            &figures::ticks(run.ticks()),
            Rect { w: TIMELINE.x, ..STRIP },
            theme.text,
            CENTRED,
        );
        ui.label(&figures::ticks(last), Rect { x: 568.0, w: 72.0, ..STRIP }, theme.faint, CENTRED);
    }
}

fn offer_to_leave(arcade: &Arcade) -> Next {
    let take_over = |arcade: &mut Arcade| {
        arcade.sync_hands();
        routes::count_in(arcade)
    };
    let share = |arcade: &mut Arcade| {
        arcade.share_replay();
        Next::Stay
    };
    let mut question = Question::new(
        "Replay",
        "Take over to play on from this moment. Nothing that you do in it is kept.",
    )
    .answer("Leave", |_| Next::Menu)
    .answer("Take over", take_over)
    .answer("Save as a file", share);
    if let Some(pack) = arcade.pack_from_replay() {
        let label = match pack.holds() {
            Holds::AddOn(AddOn::Mode, _) => "Keep its mode",
            Holds::AddOn(AddOn::Mod, _) => "Keep its mods",
            Holds::Game | Holds::Changes => "Keep its game",
        };
        question = question.answer(label, |arcade| Next::open(Offer::of_replay(arcade, pack)));
    }
    question.or_back("Keep watching")
}

impl Screen for Viewer {
    fn name(&self) -> &str {
        "Watching"
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        let Some(run) = arcade.run() else { return Next::Stay };
        let (first, last) = run.span().into_inner();
        let now = self.goal.unwrap_or(run.ticks());
        let by = |ticks: i64| Some(now.saturating_add_signed(ticks).clamp(first, last));
        let along = |hundredths: u8| Some(first + (last - first) * u64::from(hundredths) / 100);
        self.idle_steps = 0;
        match (key, key.horizontal()) {
            (Key::Back | Key::Pause, _) => return offer_to_leave(arcade),
            (Key::Confirm, _) if now == last => (self.goal, self.is_paused) = (Some(first), false),
            (Key::Confirm, _) => self.is_paused = !self.is_paused,
            (Key::Step, _) => (self.goal, self.is_paused) = (by(1), true),
            (Key::Up | Key::Wheel(-1), _) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            (Key::Down | Key::Wheel(1), _) => self.speed = self.speed.saturating_sub(1),
            (Key::Digit(tenths), _) => self.goal = along(10 * tenths),
            (Key::Seek(hundredths), _) => self.goal = along(hundredths),
            (_, Some(way)) => self.goal = by(way as i64 * if self.is_paused { 1 } else { JUMP }),
            _ => {}
        }
        Next::Stay
    }

    fn step(&mut self, arcade: &mut Arcade) -> Next {
        self.idle_steps = self.idle_steps.saturating_add(1);
        let known_mismatch = arcade.run().and_then(Run::first_mismatch);
        if let Some(play) = &mut arcade.play {
            self.advance(play);
        }
        if let Some(tick) =
            arcade.run().and_then(Run::first_mismatch).filter(|_| known_mismatch.is_none())
        {
            arcade
                .warn([format!("By {} this run differs from its recording", figures::ticks(tick))]);
        }
        routes::unless_stopped(arcade, Next::Stay)
    }

    fn is_running(&self) -> bool {
        !self.is_paused && self.speed == NORMAL
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        let are_controls_shown =
            self.idle_steps <= CONTROLS_TIMEOUT || self.is_paused || ui.is_mouse_in_use;
        let Some(run) = arcade.run().filter(|_| are_controls_shown) else {
            return ui.canvas.copy_from(arcade.picture.canvas());
        };
        ui.backdrop();
        ui.game_picture(arcade.picture.canvas(), ABOVE_CONTROLS);
        Viewer::draw_timeline(ui, run);
        Help::of(&[Key::Confirm], if self.is_paused { "Play" } else { "Pause" })
            .and(&[Key::Left, Key::Right], if self.is_paused { "Step" } else { "Seek" })
            .and(&[Key::Up, Key::Down], &format!("Speed ×{}", SPEEDS[self.speed] as f64 / 4.0))
            .and(&[Key::Back], "Leave, take over, share")
            .draw(ui);
    }
}
