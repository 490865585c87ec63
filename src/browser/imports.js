// The functions that boundary.rs imports, in the form that Emscripten's linker takes.
addToLibrary({
  arcade_script_began__deps: ["$UTF8ToString"],
  arcade_script_began: (game, length) => Module.onScriptBegan(UTF8ToString(game, length)),
  arcade_slow_call__deps: ["$UTF8ToString"],
  arcade_slow_call: (fault, length) => Module.onSlowCall(UTF8ToString(fault, length)),
  arcade_minutes_ahead_of_utc: () => -new Date().getTimezoneOffset(),
  // The crate instant, which ggrs uses, asks for Emscripten's clock with one underscore too many.
  _emscripten_get_now: () => performance.now(),
});
