mod { title = "Pebbles", about = "Two small pieces join the deal, to plug your gaps." }

table.insert(rules.extra_pieces, { name = "pebble", rows = { "#" }, colour = "text" })
table.insert(rules.extra_pieces, { name = "corner", rows = { "#.", "##" }, colour = "#ff7ac8" })
