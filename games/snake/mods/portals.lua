mod { title = "Portals", about = "Two pairs of portals, which move elsewhere now and then." }

-- Whatever teleports comes in pairs, so a count of 4 is two of them.
rules.items.wormhole = { teleports = true, count = 4, seconds = 30 }
