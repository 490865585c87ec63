//! The screens of a room, with a `Player` at each machine.

use super::simulation::{Plug, Quality, Simulation};
use super::{hash, workshop};
use crate::player::{Player, SOON};
use crate::workshop::{Workshop, assert_has, state_of};
use arcade::input::Event;
use arcade::net::{Room, Stage};
use arcade::store::{Shelf, Store};
use serde_json::{Value as Json, json};
use std::rc::Rc;

/// The picture is of one colour, which tells the seat that `draw` was told is the viewer's, and whether
/// the scripts were loaded for a colour-blind player.
const PICTURE: &str = "option('colour_blind', { default = false })
  local shade = options.colour_blind and 16 or 0
  on('draw', function()
    assert(not run.viewer or input.label('fire', 2) == input.label('fire', 1))
    gfx.clear(shade + (run.viewer or 9))
  end)";

/// Several windows on one network. The first is the host's.
struct Desks {
    network: Simulation,
    players: Vec<Player>,
    plugs: Vec<Rc<Plug>>,
}

impl Desks {
    fn new() -> Desks {
        Desks { network: Simulation::new(), players: Vec::new(), plugs: Vec::new() }
    }

    /// Opens one more window, on the screen for hosting and joining.
    fn sit_down(&mut self, workshop: &Workshop) -> &mut Player {
        let (mut player, plug) =
            (Player::at_menu(workshop), self.network.plug_in(Quality::default()));
        player.shell.arcade.use_network(plug.clone());
        player.choose(&["Online"]);
        self.plugs.push(plug);
        self.players.push(player);
        self.players.last_mut().unwrap()
    }

    /// Gives the invite, as it goes to the clipboard.
    fn host(&mut self, workshop: &Workshop) -> String {
        self.sit_down(workshop).choose(&["Host a room"]);
        self.until_all_see("Lobby");
        self.players[0].choose(&["Copy the invite"]);
        self.players[0].shell.take_copied().unwrap()
    }

    /// A host in the mode for two with the mod `loud`, and a guest, at the first tick.
    fn playing(home: &Workshop, away: &Workshop) -> (Desks, String) {
        let mut desks = Desks::new();
        let invite = desks.host(home);
        desks.players[0].choose(&["Mode and mods", "Loud", "Two"]);
        desks.sit_down(away).shell.paste(&invite);
        desks.until_all_see("Lobby");
        desks.start("Ready");
        (desks, invite)
    }

    fn start(&mut self, button: &str) {
        self.wait(5);
        for player in &mut self.players {
            player.choose(&[button]);
        }
        self.until(|player| room(player).stage() == Stage::Playing);
        self.wait(5);
    }

    /// Drawing takes most of a frame's time, so only the last is drawn.
    fn wait(&mut self, steps: usize) {
        for _ in 0..steps {
            self.players.iter_mut().for_each(|player| player.shell.step());
            self.network.step();
        }
    }

    #[track_caller]
    fn until(&mut self, is_there: impl Fn(&Player) -> bool) {
        for _ in 0..600 {
            if self.players.iter().all(&is_there) {
                return self.players.iter_mut().for_each(|player| _ = player.shell.draw());
            }
            self.wait(1);
        }
        panic!("they see {:?}", Vec::from_iter(self.players.iter().map(|it| it.shell.title())));
    }

    #[track_caller]
    fn until_all_see(&mut self, words: &str) {
        self.until(|player| player.shell.title().contains(words));
    }

    /// A player ends the round. Gives the state that all then agree on.
    #[track_caller]
    fn finish(&mut self, winner: usize) -> Json {
        self.players[winner].tap("X");
        self.until_all_see("Results");
        // A key that follows a game's own too closely is taken for mashing.
        self.wait(50);
        let runs = Vec::from_iter(self.players.iter().map(|player| room(player).run().unwrap()));
        assert!(runs.iter().all(|run| hash(run) == hash(runs[0])));
        state_of(runs[0])
    }
}

fn room(player: &Player) -> &Room {
    player.shell.arcade.room().unwrap()
}

fn home() -> Workshop {
    let home = workshop(PICTURE);
    home.write("games/a/mods/loud.lua", "mod { about = 'Loud.' } rules.step = 7");
    home
}

fn seat_on_screen(player: &mut Player) -> u32 {
    player.wait(8);
    player.shell.draw().pixels()[640 * 340 + 320] & 0xff_ffff
}

#[test]
fn two_players_play_with_their_own_keys_and_options_and_take_a_rematch() {
    let (home, away) = (home(), workshop(PICTURE));
    away.write("config.toml", "[keys.a]\nfire = 'G'\n[keys.a.player2]\nfire = 'H'\n[options.a]\nspeed = 4\ncolour_blind = true");
    let (mut desks, _) = Desks::playing(&home, &away);
    assert_eq!([0, 1].map(|at| seat_on_screen(&mut desks.players[at])), [1, 18]);
    desks.players[0].tap("Space");
    desks.players[1].tap("G G H Space");
    // Nothing pauses a match, and a key that is held as its menu opens is let go.
    desks.players[1].set("G", 1.0);
    desks.wait(2);
    desks.players[1].tap("Escape");
    desks.players[0].shell.handle(Event::FocusLost);
    let before = room(&desks.players[0]).tick();
    desks.wait(60);
    assert!(room(&desks.players[0]).tick() >= before + 50);
    desks.players[1].sees("Duel - Match menu");

    let state = desks.finish(0);
    assert_eq!((&state["shots"], &state["speeds"]), (&json!([1, 3, 0, 0]), &json!([1, 4])));
    assert_eq!(state["firing"][1], false);
    assert_eq!(state["score"], 7 * room(&desks.players[1]).run().unwrap().ticks());

    desks.players[1].set("G", 0.0);
    desks.start("Rematch");
    assert_eq!(desks.finish(1)["shots"], json!([0, 0, 0, 0]));
    desks.players.pop().unwrap().leave();
    let (store, _) = Store::open(&away.path("data")).unwrap();
    assert_eq!(store.runs("a", Shelf::Finished).len(), 2);
    let contest = &store.runs("a", Shelf::Finished)[0].contest;
    assert!(store.scores(contest).is_empty() && store.saves("a").get("total").is_none());
}

#[test]
fn a_guest_keeps_the_hosts_mod_as_it_was_last_edited() {
    let (home, away) = (home(), workshop(PICTURE));
    let (mut desks, _) = Desks::playing(&home, &away);
    home.edit("games/a/mods/loud.lua", "step = 7", "step = 1000");
    desks.wait(SOON + 10);
    assert_has(desks.players[1].note(), &["changed mods/loud.lua"]);
    assert!(desks.finish(0)["score"].as_u64() > Some(1000));
    assert!(!away.path("games/a/mods").exists());

    desks.players[1].choose(&["Keep mods", "Keep it"]);
    assert_eq!(away.read("games/a/mods/loud.lua"), home.read("games/a/mods/loud.lua"));
    desks.players[1].sees("Duel - Results");
}

#[test]
fn a_player_whose_arcade_died_finds_the_invite_ready_and_gets_the_seat_back() {
    let (home, away) = (home(), Workshop::new());
    let (mut desks, _) = Desks::playing(&home, &away);
    desks.players[1].tap("Space");
    desks.wait(10);
    desks.plugs[1].machine.borrow_mut().is_cut_off = true;
    desks.players.pop();
    desks.until_all_see("Waiting for Player 2");

    desks.sit_down(&away).choose(&["Join a room", "Done"]);
    desks.until_all_see("Match");
    desks.wait(40);
    desks.players[1].tap("Space");
    assert_eq!(desks.finish(1)["shots"], json!([0, 2, 0, 0]));
}

#[test]
fn a_full_room_can_be_watched_and_its_host_can_seat_more_in_another_mode() {
    let (home, away, elsewhere) = (home(), Workshop::new(), Workshop::new());
    let (mut desks, invite) = Desks::playing(&home, &away);
    desks.sit_down(&elsewhere).choose(&["Join a room"]);
    desks.players[2].shell.type_text(&invite.to_lowercase());
    desks.players[2].tap("Enter");
    desks.wait(10);
    assert_has(&desks.players[2].shell.title(), &["Can't join"]);
    desks.players[2].wait(1);
    desks.players[2].choose(&["Watch"]);
    desks.until(|player| player.shell.arcade.run().is_some());
    assert_eq!(seat_on_screen(&mut desks.players[2]), 9);
    desks.players[2].tap("Space");
    assert_eq!(desks.finish(0)["shots"], json!([0, 0, 0, 0]));

    desks.players[0].choose(&["Another mode", "Three"]);
    desks.players[1].choose(&["Lobby"]);
    desks.players[2].choose(&["Lobby", "Take a seat"]);
    desks.wait(5);
    desks.until_all_see("Lobby");
    desks.start("Ready");
    desks.players[2].tap("Space");
    assert_eq!(desks.finish(2)["shots"], json!([0, 0, 1, 0]));
}

#[test]
fn a_guest_who_lacks_the_game_has_its_replay_as_a_file_when_the_host_leaves() {
    let (home, away) = (home(), Workshop::new());
    let (mut desks, _) = Desks::playing(&home, &away);
    desks.wait(70);
    desks.players[0].tap("Escape");
    desks.players[0].choose(&["Leave", "Close the room"]);
    desks.players[0].sees("Arcade");
    desks.wait(60);
    desks.players[1].wait(1);
    assert!(desks.players[1].reads("The host has left. The replay is kept."));
    assert!(!desks.players[0].shell.is_online() && !desks.players[1].shell.is_online());

    let ended_with = format!("{:016x}", hash(room(&desks.players[1]).run().unwrap()));
    let files = Vec::from_iter(away.path("data/replays").read_dir().unwrap());
    let name = files[0].as_ref().unwrap().file_name().into_string().unwrap();
    let verified = away.arcade(&format!("replay data/replays/{name} --verify")).json();
    assert_eq!((files.len(), &verified["hash"]), (1, &json!(ended_with)));

    desks.players[1].choose(&["Watch"]);
    desks.players[1].sees("Duel - Watching");
}

#[test]
fn a_wrong_invite_can_be_mended_and_a_game_for_one_cannot_be_hosted() {
    let (home, away) = (home(), Workshop::with_game(super::GAME));
    away.write("config.toml", "[online]\nrelay = '127.0.0.1:7878'");
    let mut desks = Desks::new();
    let invite = desks.host(&home);
    let guest = desks.sit_down(&away);
    guest.choose(&["Host a room"]);
    guest.sees("Duel - Can't host");
    guest.choose(&["Back", "Join a room"]);
    guest.shell.type_text("hello");
    guest.tap("Enter");
    guest.sees("Duel - Invite");
    guest.shell.type_text("AAAA-AAAA");
    guest.tap("Enter");
    desks.wait(5);

    let guest = &mut desks.players[1];
    guest.sees("Duel - Can't join");
    guest.wait(1);
    guest.choose(&["Try again"]);
    guest.shell.type_text(invite.rsplit('/').next().unwrap());
    guest.tap("Enter");
    desks.until_all_see("Lobby");
}

#[test]
fn in_the_lobby_each_sets_their_own_options_and_the_host_the_rooms() {
    let gap = "option('gap', { default = 1, min = 1, max = 9 })
               on('start', function() state.gap = options.gap end)";
    let (home, away) = (workshop(gap), workshop(gap));
    let mut desks = Desks::new();
    let invite = desks.host(&home);
    desks.players[0].choose(&["Mode and mods", "Two"]);
    desks.sit_down(&away).shell.paste(&invite);
    desks.until_all_see("Lobby");
    for (player, option, keys) in
        [(0, "Gap", "Right Right"), (0, "Speed", "Right"), (1, "Speed", "5 Enter")]
    {
        let player = &mut desks.players[player];
        player.choose(&["Options"]);
        player.go_to(option);
        player.tap(keys);
        assert_eq!(player.reads("Gap"), room(player).game().is_some());
        player.tap("Escape");
    }
    desks.start("Ready");
    let state = desks.finish(0);
    assert_eq!((&state["speeds"], &state["gap"]), (&json!([2, 5]), &json!(3)));
    assert_has(&away.read("config.toml"), &["speed = 5"]);
    assert!(!home.read("config.toml").contains("gap"));
}
