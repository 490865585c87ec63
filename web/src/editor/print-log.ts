// Shows what scripts print. It stays out of sight until there is something to show.

import { button, element, shorten } from "./dom";

const MOST_LINES = 200;
const LONGEST_LINE = 400;
/** A script may print thousands of lines in a tick, so the page is redrawn on a clock instead. */
const REDRAW_MS = 150;

export class PrintLog {
  private lines: string[] = [];
  private redraw: number | undefined;
  private readonly text = element("pre", {
    tabIndex: 0,
    role: "log",
    ariaLabel: "Printed",
    ariaLive: "off",
  });
  readonly element = element(
    "details",
    { className: "print-log", hidden: true, open: true },
    element("summary", {}, "Printed"),
    button("Clear", () => this.clear(), "quiet"),
    this.text,
  );

  add(line: string): void {
    this.lines.push(shorten(line, LONGEST_LINE));
    if (this.lines.length > MOST_LINES) this.lines.shift();
    this.redraw ??= window.setTimeout(() => this.draw(), REDRAW_MS);
  }

  clear(): void {
    this.lines = [];
    this.draw();
  }

  private draw(): void {
    this.redraw = undefined;
    const { text } = this;
    // Someone who has scrolled up to read is left where they are.
    const isAtEnd = text.scrollHeight - text.scrollTop - text.clientHeight < 8;
    this.element.hidden = this.lines.length === 0;
    text.textContent = this.lines.join("\n");
    if (isAtEnd) text.scrollTop = text.scrollHeight;
  }
}
