-- The heaviest match that the rollback benchmark has to keep up with.
mode { about = "Four players bury each other in garbage.", players = 4 }
