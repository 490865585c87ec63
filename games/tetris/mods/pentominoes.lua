mod { title = "Pentominoes", about = "Eighteen pieces of five cells each. Good luck." }

rules.pieces = "pentominoes"
