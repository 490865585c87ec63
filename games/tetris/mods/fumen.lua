mod { title = "Copy as fumen", about = "A key copies your board as a fumen, to share or to study.", cosmetic = true }

require("training.copying")
