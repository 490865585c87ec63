-- Play it with `arcade play GAME_ID --mod MOD_ID`, and keep the window open while you edit.
-- The game's rules.lua lists the rules that you can set here. Its events show under F3.

mod { about = "A bonus every few seconds." }

-- A mod keeps its own numbers in a rule of its own name.
rules.MOD_RULE = { seconds = 5, points = 50 }

-- Timers name events. One that `start` sets also joins a run that is under way.
on("start", function() timer.every(rules.MOD_RULE.seconds, "MOD_RULE_bonus") end)

on("MOD_RULE_bonus", function() state.score = (state.score or 0) + rules.MOD_RULE.points end)

-- Order 1 comes after the game's own handlers, so this is drawn on top.
on("draw", function() gfx.text("MOD_ID is on", gfx.width / 2, 16, "#ffb238", { align = "center" }) end, 1)
