-- The rules that every kind of training starts from: no gravity, no hurry, and the seven usual pieces.

rules.wells, rules.countdown, rules.gravity, rules.lock_delay = 1, 0, false, 3600
rules.level = function(well) return well.base_level end
rules.bots.demo = { think = 0.4, tap = 0.12, lookahead = 1, breadth = 4, holds = true, greedy = true, finesse = true }

-- Puzzles and fumens name their pieces, so no mod may change the set.
on("setup", function() rules.pieces = "tetrominoes" end)
