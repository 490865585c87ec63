//! What a game offers to save or copy, and the files that are dropped for it.

use crate::player::Player;
use crate::workshop::{Workshop, assert_has, utf16};
use arcade::input::Event;
use arcade::replay;
use arcade::run::Run;
use serde_json::json;

const MAKER: &str = "
    game { title = 'A' }
    action('save', 'S')
    action('copy', 'C')
    local levels = table.concat(assets.list('levels'), ' ')
    on('tick', function() state.levels = levels end)
    on('press', function(e)
      if e.action == 'copy' then return input.copy('v115@') end
      state.saves = (state.saves or 0) + 1
      assets.offer('levels/mine.txt', 'Level ' .. state.saves)
    end)
    on('assets.saved', function(e) state.saved = e.file end)
    on('assets.dropped', function(e)
      if e.text:find('^Level\\nbad') then error(e.name .. ':2: no such brick', 0) end
      if e.text:find('^Level') then e.file = 'levels/' .. e.name end
    end)";

const MINE: &str = "games/a/levels/mine.txt";

fn drop_on(player: &mut Player, workshop: &Workshop, file: &str) {
    player.shell.handle(Event::Dropped(workshop.path(file)));
    player.wait(1);
}

#[test]
fn a_file_is_written_only_when_the_player_agrees() {
    let workshop = Workshop::with_game(MAKER);
    let mut player = Player::in_game(&workshop);
    player.tap("S");
    player.sees("A - Save?");
    player.tap("Escape");
    assert!(!workshop.path(MINE).exists());
    assert_eq!(player.state("saved"), json!(null));

    player.tap("S");
    player.choose(&["Save"]);
    player.sees("A");
    assert_eq!(workshop.read(MINE), "Level 2");
    assert_eq!(player.state("saved"), "levels/mine.txt");
    assert_eq!(player.state("levels"), "mine.txt");
}

#[test]
fn a_replaced_file_keeps_its_name_and_leaves_a_backup() {
    let workshop = Workshop::with_game(MAKER);
    workshop.write("games/a/Levels/Mine.txt", "my work");
    let mut player = Player::in_game(&workshop);
    player.tap("S");
    assert_eq!(player.shell.chosen_label(), Some("Cancel"));
    player.choose(&["Replace it"]);
    assert_eq!(workshop.read("games/a/Levels/Mine.txt"), "Level 1");
    assert_eq!(workshop.read("games/a/Levels/Mine.txt.bak"), "my work");
    assert_eq!(player.state("levels"), "Mine.txt");
}

#[cfg(unix)]
#[test]
fn nothing_is_written_through_a_link() {
    let workshop = Workshop::with_game(MAKER);
    workshop.write("elsewhere/mine.txt", "private");
    std::os::unix::fs::symlink(workshop.path("elsewhere"), workshop.path("games/a/levels"))
        .unwrap();
    let mut player = Player::in_game(&workshop);
    player.tap("S Enter");
    assert_has(player.note(), &["it is a link"]);
    assert_eq!(workshop.read("elsewhere/mine.txt"), "private");
    assert_eq!(player.state("saved"), json!(null));
}

#[test]
fn only_plain_text_files_of_the_game_can_be_offered() {
    let workshop = Workshop::with_game(
        "rules.file = '' on('tick', function() assets.offer(rules.file, '') end)",
    );
    let offer = |name: &str| {
        let mut recipe = workshop.recipe("a");
        recipe.sets.push(("file".into(), name.into()));
        Run::start(recipe).unwrap().tick(&[])
    };
    let refused = "../b/x.txt /x.txt a\\..\\x.txt C:x.txt main.lua mods/x.LUA x.lua. x.desktop .git/config LIB/x.txt mods a//b";
    for name in refused.split(' ') {
        assert_has(&offer(name).expect_err(name).message, &["assets.offer"]);
    }
    for name in ["levels/Mine", "关卡.TXT", "a.b/c.json"] {
        offer(name).unwrap();
    }
}

#[test]
fn a_game_gets_one_offer_for_each_press() {
    let workshop =
        Workshop::with_game("action('go', 'G') on('tick', function() input.copy('x') end)");
    let mut player = Player::in_game(&workshop);
    player.wait(3);
    player.sees("a");
    player.tap("G");
    player.sees("a - Copy?");
    player.tap("Escape");
    player.wait(3);
    player.sees("a");
    assert_eq!(player.shell.take_copied(), None);
}

#[test]
fn text_is_copied_when_the_player_agrees() {
    let workshop = Workshop::with_game(MAKER);
    let mut player = Player::in_game(&workshop);
    player.tap("C");
    assert_eq!(player.shell.take_copied(), None);
    player.choose(&["Copy"]);
    assert_eq!(player.shell.take_copied().as_deref(), Some("v115@"));
}

#[test]
fn the_past_offers_nothing() {
    let workshop = Workshop::with_game(MAKER);
    let mut player = Player::in_game(&workshop);
    player.tap("S Escape");
    player.wait(40);
    replay::write_file(&workshop.path("a.replay"), &player.run().recording()).unwrap();
    player.hold("Backspace", 3);
    player.wait(2);
    assert!(!player.shell.title().contains("Save?"));

    drop_on(&mut player, &workshop, "a.replay");
    player.wait(20);
    assert_eq!(player.state("saves"), 1);
    assert!(!player.shell.title().contains("Save?"));
    workshop.write("keys", "1 save");
    workshop.arcade("run a --input keys --ticks 3").succeeded();
    assert!(!workshop.path(MINE).exists());
}

#[test]
fn a_saved_file_can_be_packed_for_a_friend() {
    let (workshop, friend) = (Workshop::with_game(MAKER), Workshop::with_game(MAKER));
    let mut player = Player::in_game(&workshop);
    player.tap("S");
    player.choose(&["Save, and pack it for a friend"]);
    let pack = workshop.path("data/packs").read_dir().unwrap().next().unwrap().unwrap().path();
    std::fs::copy(pack, friend.path("levels.arcade")).unwrap();
    friend.arcade("install levels.arcade").succeeded();
    assert_eq!(friend.read(MINE), "Level 1");
}

#[test]
fn a_friends_levels_can_be_kept_beside_mine_of_the_same_name() {
    let (friend, workshop) = (Workshop::with_game(MAKER), Workshop::with_game(MAKER));
    let mut maker = Player::in_game(&friend);
    maker.tap("S");
    maker.choose(&["Save, and pack it for a friend"]);
    let pack = friend.path("data/packs").read_dir().unwrap().next().unwrap().unwrap().path();
    workshop.write(MINE, "my work");
    workshop.write("MINE.txt", "Level from another friend");

    let mut player = Player::at_menu(&workshop);
    player.shell.handle(Event::Dropped(pack));
    player.wait(1);
    player.tap("Right");
    player.choose(&["Keep it", "Keep both"]);
    drop_on(&mut player, &workshop, "MINE.txt");
    player.choose(&["Keep both"]);

    assert_eq!(workshop.read(MINE), "my work");
    assert_eq!(workshop.read("games/a/levels/mine 2.txt"), "Level 1");
    assert_eq!(workshop.read("games/a/levels/mine 3.txt"), "Level from another friend");
}

#[test]
fn a_guests_file_stays_with_the_guest_until_that_is_kept() {
    let (maker, workshop) = (Workshop::with_game(MAKER), Workshop::new());
    maker.arcade("pack a --out a.arcade").succeeded();
    let mut player = Player::at_menu(&workshop);
    drop_on(&mut player, &maker, "a.arcade");
    player.tap("Enter S");
    player.choose(&["Save"]);
    assert_eq!(player.state("levels"), "mine.txt");
    assert!(!workshop.path("games/a").exists());
    player.tap("Escape");
    player.choose(&["Quit to the menu", "Keep it"]);
    assert_eq!(workshop.read(MINE), "Level 1");
}

#[test]
fn a_dropped_file_goes_to_the_game_that_takes_it() {
    let workshop = Workshop::with_game("on('assets.dropped', type)");
    workshop.write("games/B/main.lua", MAKER.replace("'A'", "'B'"));
    let mut player = Player::at_menu(&workshop);
    workshop.write("broken", "Level\r\nbad");
    drop_on(&mut player, &workshop, "broken");
    assert_has(player.note(), &["B can't take broken", "no such brick"]);
    workshop.write("letter.txt", "Dear all");
    drop_on(&mut player, &workshop, "letter.txt");
    assert_has(player.note(), &["letter.txt", "replay"]);

    let set = utf16("Level\r\ngood");
    workshop.write("Classic", &set);
    drop_on(&mut player, &workshop, "Classic");
    assert!(!workshop.path("games/B/levels").exists());
    player.choose(&["Add it"]);
    assert_eq!(std::fs::read(workshop.path("games/B/levels/Classic")).unwrap(), set);
    player.tap("Enter");
    assert_eq!(player.state("levels"), "Classic");
}
