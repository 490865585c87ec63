//! Finds mistakes in a game by playing it.
