-- The older name of this module, for mods that require it.
return require("training.files")
