mod {
  title = "All spins",
  about = "Any piece that is turned into a place where it can't move counts as a spin, as a T does.",
}

local expect = require("lib.expect")

rules.all_spins = { counts_as = "spin" } -- or "mini", which scores and sends less
expect.rules { all_spins = { counts_as = expect.one_of { "spin", "mini" } } }

-- `e.kick` is there only if the last move was a turn. The title, points, attack and back-to-back all
-- follow from the spin.
on("judge", function(e)
  if e.kick and e.wedged and not e.spin then e.spin = rules.all_spins.counts_as end
end)
