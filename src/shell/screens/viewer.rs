//! Watching a replay.

use super::question::Question;
use super::{Next, RECOMPUTING, Screen, game_title, show, stopped};
use crate::canvas::{Align, Rect, TextStyle};
use crate::run::{Recording, Run};
use crate::script::Fault;
use crate::shell::Arcade;
use crate::shell::clock;
use crate::shell::controls::Key;
use crate::shell::play::Play;
use crate::shell::ui::Ui;
use crate::world::TICKS_PER_SECOND;

/// In quarters of a tick for each step.
const SPEEDS: [u64; 6] = [1, 2, 4, 8, 16, 32];
const NORMAL: usize = 2;
const JUMP: i64 = 5 * TICKS_PER_SECOND as i64;
/// Steps for which the controls stay in view.
const ATTENTION: u32 = 180;
const STRIP: Rect = Rect::new(0.0, 328.0, 640.0, 16.0);
const TIMELINE: Rect = Rect::new(64.0, 328.0, 500.0, 16.0);

#[derive(Clone, Copy)]
pub struct Viewer {
    is_paused: bool,
    speed: usize,
    quarters: u64,
    /// Where a jump is heading.
    goal: Option<u64>,
    idle: u32,
}

/// Puts away whatever was being played.
pub fn watch(arcade: &mut Arcade, recording: Recording) -> Box<dyn Screen> {
    arcade.put_away();
    arcade.play = None;
    match Run::replay(recording) {
        Ok(run) => {
            arcade.play = Some(Play::of(run, &arcade.config));
            Box::new(Viewer { is_paused: false, speed: NORMAL, quarters: 0, goal: None, idle: 0 })
        }
        Err(fault) => super::error(arcade, fault),
    }
}

impl Viewer {
    fn advance(&mut self, run: &mut Run) -> Result<(), Fault> {
        if let Some(goal) = self.goal {
            self.goal = (!run.approach(goal, RECOMPUTING)?).then_some(goal);
        } else if !self.is_paused {
            self.quarters += SPEEDS[self.speed];
            (0..self.quarters / 4).try_for_each(|_| run.play_recorded())?;
            self.quarters %= 4;
        }
        self.is_paused |= run.ticks() == *run.span().end();
        Ok(())
    }

    fn offer(self) -> Next {
        let share = move |arcade: &mut Arcade| {
            let started = arcade
                .play
                .iter()
                .flat_map(|play| &play.run)
                .try_for_each(|run| arcade.camera.share(run));
            arcade.warn(started.err());
            show(self)
        };
        Question::new(
            "Replay",
            "Take over to play on from this moment. Nothing that you do in it is kept.",
        )
        .answer("Leave", |arcade| Next::Show(super::menu(arcade)))
        .answer("Take over", |arcade| {
            arcade.play.iter_mut().for_each(|play| play.sync(&arcade.config));
            Next::Show(super::count_in(arcade))
        })
        .answer("Save as a file", share)
        .or_back("Keep watching", self)
    }
}

impl Screen for Viewer {
    fn title(&self, arcade: &Arcade) -> String {
        game_title(arcade, "Watching")
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        let Some(run) = arcade.run() else {
            return Next::Stay;
        };
        let (first, last) = run.span().into_inner();
        let now = self.goal.unwrap_or(run.ticks());
        let by = |ticks: i64| Some(now.saturating_add_signed(ticks).clamp(first, last));
        self.idle = 0;
        match (key, key.horizontal()) {
            (Key::Back | Key::Pause, _) => return self.offer(),
            (Key::Confirm, _) if now == last => (self.goal, self.is_paused) = (Some(first), false),
            (Key::Confirm, _) => self.is_paused ^= true,
            (Key::Step, _) => (self.goal, self.is_paused) = (by(1), true),
            (Key::Up, _) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            (Key::Down, _) => self.speed = self.speed.saturating_sub(1),
            (Key::Digit(tenths), _) => {
                self.goal = Some(first + (last - first) * u64::from(tenths) / 10)
            }
            (Key::Seek(hundredths), _) => {
                self.goal = Some(first + (last - first) * u64::from(hundredths) / 100)
            }
            (_, Some(way)) => self.goal = by(way as i64 * if self.is_paused { 1 } else { JUMP }),
            _ => {}
        }
        Next::Stay
    }

    fn step(&mut self, arcade: &mut Arcade) -> Next {
        self.idle = self.idle.saturating_add(1);
        let Some(play) = &mut arcade.play else { return Next::Stay };
        let Some(run) = &mut play.run else { return Next::Stay };
        let was_true = run.first_mismatch().is_none();
        if let Err(fault) = self.advance(run) {
            return stopped(arcade, fault);
        }
        let mismatch = run.first_mismatch().filter(|_| was_true);
        arcade.warn(mismatch.map(|tick| {
            format!("By {} this run differs from its recording", clock::of_ticks(tick))
        }));
        Next::Stay
    }

    fn is_running(&self) -> bool {
        !self.is_paused && self.speed == NORMAL
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        let Some((play, run)) =
            arcade.play.as_ref().and_then(|play| Some((play, play.run.as_ref()?)))
        else {
            return;
        };
        ui.canvas.copy_from(&play.frame);
        if self.idle > ATTENTION && !self.is_paused && !ui.is_mouse_in_use {
            return;
        }
        let (theme, (first, last)) = (ui.theme, run.span().into_inner());
        ui.canvas.rect(STRIP, theme.panel.faded(0.9));
        let (track, share) = (
            Rect { y: STRIP.y + 6.0, h: 4.0, ..TIMELINE },
            (run.ticks() - first) as f64 / (last - first).max(1) as f64,
        );
        ui.canvas.rect(track, theme.raised);
        ui.canvas.rect(Rect { w: track.w * share, ..track }, theme.accent);
        ui.canvas
            .rect(Rect::new(track.x + track.w * share - 1.0, STRIP.y + 3.0, 3.0, 10.0), theme.text);
        for hundredths in 0..=100 {
            let area =
                Rect { x: TIMELINE.x + 5.0 * f64::from(hundredths) - 2.0, w: 5.0, ..TIMELINE };
            ui.hotspot(area, None, Key::Seek(hundredths));
        }
        let centred = TextStyle::TEXT.aligned(Align::Centre);
        ui.label(
            &clock::of_ticks(run.ticks()),
            Rect { w: TIMELINE.x, ..STRIP },
            theme.text,
            centred,
        );
        ui.label(&clock::of_ticks(last), Rect { x: 568.0, w: 72.0, ..STRIP }, theme.faint, centred);
        ui.help(&[
            (&[Key::Confirm], if self.is_paused { "Play" } else { "Pause" }),
            (&[Key::Left, Key::Right], if self.is_paused { "Step" } else { "Seek" }),
            (&[Key::Up, Key::Down], &format!("Speed ×{}", SPEEDS[self.speed] as f64 / 4.0)),
            (&[Key::Back], "Leave, take over, share"),
        ]);
    }
}
