// Finds a first visitor one number to change.

import { LONGEST_SCRIPT, Script } from "./lua/script";

/** The first number in a game's rules may be dull, or wait for the next run. These show at once. */
const FAVOURITES = new Map([
  [
    "tetris",
    { rule: "hard_drop", advice: "Make it 1000, then drop a piece and watch your score." },
  ],
  [
    "snake",
    { rule: "food_points", advice: "Make it 1000, then eat an apple and watch your score." },
  ],
  ["breakout", { rule: "width", advice: "Make it 120, and watch your paddle grow." }],
]);

export interface Tip {
  from: number;
  to: number;
  advice: string;
}

export function findTip(game: string, rules: string): Tip | undefined {
  const script = new Script(rules.slice(0, LONGEST_SCRIPT));
  const numbers = script.code.flatMap((token, at) =>
    token.kind === "number" && script.text(at - 1) === "="
      ? [{ rule: script.text(at - 2), from: token.from, to: token.from + token.text.length }]
      : [],
  );
  const favourite = FAVOURITES.get(game);
  const chosen = numbers.find(({ rule }) => rule === favourite?.rule);
  if (favourite && chosen) return { ...chosen, advice: favourite.advice };
  return numbers[0] && { ...numbers[0], advice: "Type another, and the game changes with it." };
}
