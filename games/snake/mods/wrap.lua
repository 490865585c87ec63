mod { title = "Wrap around", about = "Leave by one edge and come back by the other." }

rules.wrap = true
