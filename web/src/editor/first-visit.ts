// Shows a first visitor one number to change.

import { Banner } from "./banner";
import type { CodePane } from "./code-pane";
import { LONGEST_SCRIPT, Script } from "./lua/script";
import { recall, remember } from "./storage";

const SEEN = "has seen the tip";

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

interface Tip {
  from: number;
  to: number;
  advice: string;
}

function findTip(game: string, rules: string): Tip | undefined {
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

export class FirstVisit {
  readonly banner = new Banner("note", "status");
  private readonly code: CodePane;
  private step: "hidden" | "change it" | "try it" = "hidden";

  constructor(code: CodePane) {
    this.code = code;
  }

  offer(game: string): void {
    const { file } = this.code;
    const tip = file?.path === "rules.lua" && !recall(SEEN) && findTip(game, file.text);
    if (!tip) return;
    this.step = "change it";
    this.banner.say("Change this number", tip.advice, () => {
      remember(SEEN, "yes");
      this.hide();
    });
    this.code.pointOut(tip);
  }

  edited(): void {
    if (this.step !== "change it") return;
    remember(SEEN, "yes");
    this.step = "try it";
    this.banner.say("Now try it", "There is nothing to save. Press Play.", () => this.hide());
  }

  played(): void {
    if (this.step === "try it") this.hide();
  }

  /** If the visitor has neither changed the number nor said OK, it will be offered again. */
  hide(): void {
    if (this.step === "hidden") return;
    this.step = "hidden";
    this.banner.hide();
    this.code.stopPointing();
  }
}
