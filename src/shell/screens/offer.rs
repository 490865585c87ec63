//! A pack's title, author and version, with the choice to try it or to keep it.

use super::{Next, Screen, draw_ground, packs};
use crate::canvas::{Align, Rect, TextStyle};
use crate::catalog::AddOn;
use crate::pack::{self, Guest, Holds, Pack};
use crate::shell::Arcade;
use crate::shell::input::Key;
use crate::shell::widgets::{Buttons, CENTRED, Help, LINE, Ui};
use crate::spelling;

const WIDTH: f64 = 416.0;
const MARQUEE_HEIGHT: f64 = 64.0;
const MARGIN: f64 = 16.0;
const MOST_LINES_ABOUT: f64 = 4.0;
/// The room beneath the description, for the buttons and the words about them.
const FOOT_HEIGHT: f64 = 88.0;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Try,
    Keep,
    Cancel,
}

pub struct Offer {
    pack: Pack,
    /// "A mod for Tetris"
    kind: String,
    /// Something that the player should know before choosing.
    caution: &'static str,
    buttons: Buttons<Choice>,
    /// The guest whose edits these are. They last only as long as it does.
    edited: Option<Guest>,
}

impl Offer {
    pub fn new(arcade: &Arcade, pack: Pack) -> Offer {
        let caution = if pack.is_game_assumed {
            "It doesn't say which game it is for. If this is the wrong one, choose another in the \
             menu and drop it again."
        } else {
            ""
        };
        let choices =
            [("Try it", Choice::Try), ("Keep it", Choice::Keep), ("Cancel", Choice::Cancel)];
        let (kind, buttons) = (kind_in_words(arcade, &pack), Buttons::row(choices));
        Offer { pack, kind, caution, buttons, edited: None }
    }

    /// For a guest that the player has edited into `pack`, and is leaving.
    pub fn of_edits(arcade: &Arcade, guest: Guest, pack: Pack) -> Offer {
        let choices =
            [("Keep it", Choice::Keep), ("Play on", Choice::Try), ("Discard", Choice::Cancel)];
        let caution = "You have changed its files. Unless you keep it, your changes are lost.";
        let buttons = Buttons::row(choices);
        Offer { caution, buttons, edited: Some(guest), ..Offer::new(arcade, pack) }
    }

    /// For what a replay carries.
    pub fn of_replay(arcade: &Arcade, pack: Pack) -> Offer {
        let caution = "A replay carries what its run needed, so other files may be missing.";
        Offer { caution, ..Offer::new(arcade, pack) }
    }

    fn try_it(&mut self, arcade: &mut Arcade) -> Next {
        match self.edited.take() {
            Some(guest) => packs::try_guest(arcade, guest),
            None => packs::try_pack(arcade, self.pack.clone()),
        }
    }

    fn credit(&self) -> String {
        match (&*self.pack.label.author, &*self.pack.label.version) {
            ("", "") => "by an unnamed author".into(),
            ("", version) => format!("version {version}"),
            (author, "") => format!("by {author}"),
            (author, version) => format!("by {author}, version {version}"),
        }
    }

    /// Changes have no description, so they are told by their files.
    fn about(&self) -> String {
        let names = Vec::from_iter(self.pack.file_names().map(str::to_owned));
        match self.pack.holds() {
            Holds::Changes if names.is_empty() => "It only chooses a mode and mods.".into(),
            Holds::Changes => format!("It brings {}.", pack::in_words(&names)),
            Holds::AddOn(_, own) if self.pack.add_ons().len() > 1 => {
                let ids = self.pack.add_ons().into_iter().map(|(_, id)| id);
                let others = pack::in_words(&Vec::from_iter(ids.filter(|id| id != own)));
                format!("It comes with {others}. {}", self.pack.label.about)
            }
            Holds::Game | Holds::AddOn(..) => self.pack.label.about.clone(),
        }
    }

    fn draw_marquee(&self, ui: &mut Ui, area: Rect) {
        let theme = ui.theme;
        let [orange, green, cyan, purple, _] = theme.hues;
        let hue = match self.pack.holds() {
            Holds::Game => orange,
            Holds::Changes => purple,
            Holds::AddOn(AddOn::Mode, _) => cyan,
            Holds::AddOn(AddOn::Mod, _) => green,
        };
        ui.canvas.rect(area, hue);
        ui.canvas.rect(Rect { h: 2.0, ..area }, theme.text.faded(0.5));
        ui.canvas.rect(Rect { y: area.y + area.h - 2.0, h: 2.0, ..area }, theme.ground.faded(0.4));
        let inside = area.inset(10.0);
        ui.heading(&self.kind, Rect { h: LINE, ..inside }, theme.ground.mix(hue, 0.25), 1.0);
        ui.heading(
            &self.pack.title(),
            Rect { y: inside.y + 18.0, h: 24.0, ..inside },
            theme.ground,
            3.0,
        );
    }
}

fn kind_in_words(arcade: &Arcade, pack: &Pack) -> String {
    let cabinet = arcade.library.cabinets().iter().find(|cabinet| cabinet.id() == pack.game());
    let game = cabinet.map_or_else(|| spelling::as_words(pack.game()), |its| its.shown_title());
    match pack.holds() {
        Holds::Game if cabinet.is_some() => format!("A game, in place of {game}"),
        Holds::Game => "A new game".into(),
        Holds::Changes => format!("Changes to {game}"),
        Holds::AddOn(kind, _) => format!("A {} for {game}", kind.word()),
    }
}

/// Back to the run, or else to the menu: a screen in between may be about another game.
fn after_keeping(arcade: &mut Arcade) -> Next {
    if arcade.play.is_some() { Next::Close } else { Next::Menu }
}

impl Screen for Offer {
    fn name(&self) -> &str {
        "Pack"
    }

    fn title(&self, _: &Arcade) -> String {
        format!("{} - Pack - Arcade", self.pack.title())
    }

    fn press(&mut self, arcade: &mut Arcade, key: Key) -> Next {
        match (self.buttons.press(key), key) {
            (Some(Choice::Try), _) => self.try_it(arcade),
            (Some(Choice::Keep), _) => packs::keep(arcade, self.pack.clone(), after_keeping),
            // A key that is pressed by reflex must not throw work away.
            (_, Key::Back) if self.edited.is_some() => self.try_it(arcade),
            (Some(Choice::Cancel), _) | (_, Key::Back) => Next::Close,
            _ => Next::Stay,
        }
    }

    fn draw(&self, arcade: &Arcade, ui: &mut Ui) {
        let (theme, about, width) = (ui.theme, self.about(), WIDTH - 2.0 * MARGIN);
        let height_of = |text: &str| match text {
            "" => 0.0,
            _ => TextStyle::TEXT.wrapped(width).measure(text).1.min(MOST_LINES_ABOUT * LINE) + 8.0,
        };
        let height =
            MARQUEE_HEIGHT + 32.0 + height_of(&about) + height_of(self.caution) + FOOT_HEIGHT;
        let panel = Rect::new(320.0 - WIDTH / 2.0, (172.0 - height / 2.0).floor(), WIDTH, height);
        draw_ground(arcade, ui);
        ui.panel(panel, theme.raised);
        self.draw_marquee(ui, Rect { h: MARQUEE_HEIGHT, ..panel });

        let mut row = Rect::new(panel.x + MARGIN, panel.y + MARQUEE_HEIGHT + 10.0, width, LINE);
        ui.label(&self.credit(), row, theme.faint, CENTRED);
        row.y += 22.0;
        for (text, colour) in [(&*about, theme.text), (self.caution, theme.accent)] {
            ui.paragraph(text, Rect { h: height_of(text), ..row }, colour, Align::Centre);
            row.y += height_of(text);
        }

        ui.canvas.rect(Rect { y: row.y + 4.0, h: 1.0, ..row }, theme.raised);
        let words = "Trying it leaves your games, saves and scores as they are.\n\
                     Keeping it puts it in your games folder, where you can edit it.";
        ui.paragraph(
            words,
            Rect { y: row.y + 16.0, h: 2.0 * LINE, ..row },
            theme.faint,
            Align::Centre,
        );
        self.buttons.draw(ui, Rect { y: row.y + 52.0, ..row });
        Help::of(&[Key::Left, Key::Right], "Choose")
            .and(&[Key::Confirm], "Confirm")
            .and(&[Key::Back], if self.edited.is_some() { "Play on" } else { "Cancel" })
            .draw(ui);
    }

    fn is_still(&self) -> bool {
        true
    }
}
