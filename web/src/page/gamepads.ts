// Gamepads. Each takes the lowest free seat, and keeps it while it is plugged in.

import type { Host } from "../host/host.ts";

/** In the order of the browser's standard mapping. */
const BUTTONS = `a b x y leftshoulder rightshoulder lefttrigger righttrigger back start
  leftstick rightstick dpup dpdown dpleft dpright guide`.split(/\s+/);
const AXES = ["leftx", "lefty", "rightx", "righty"];

interface Seat {
  /** The browser's number for the pad. */
  index: number;
  /** What the host has been told. */
  strengths: Map<string, number>;
}

export class Gamepads {
  readonly #host: Host;
  readonly #seats: (Seat | null)[] = [];

  constructor(host: Host) {
    this.#host = host;
  }

  /** Call before each frame: browsers have no events for a pad's buttons. */
  poll(): void {
    const pads = connectedPads();
    for (const [number, seat] of this.#seats.entries()) {
      if (!seat || pads.some((pad) => pad.index === seat.index)) continue;
      this.#seats[number] = null;
      this.#host.send({ type: "padUnplugged", pad: number });
    }
    for (const pad of pads) {
      const number = this.#seatOf(pad);
      const seat = this.#seats[number] ?? { index: pad.index, strengths: new Map() };
      this.#seats[number] = seat;
      for (const [name, strength] of strengthsOf(pad)) {
        if (strength === (seat.strengths.get(name) ?? 0)) continue;
        seat.strengths.set(name, strength);
        this.#host.send({ type: "control", name: `pad:${name}`, pad: number, strength });
      }
    }
  }

  #seatOf(pad: Gamepad): number {
    const own = this.#seats.findIndex((seat) => seat?.index === pad.index);
    return own >= 0 ? own : [...this.#seats, null].indexOf(null);
  }
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // There are none without HTTPS in some browsers, or inside another site's frame.
    return [];
  }
}

/** Sticks and triggers give their raw lean. The host knows their dead zone. */
function* strengthsOf(pad: Gamepad): Generator<[string, number]> {
  for (const [index, name] of BUTTONS.entries()) {
    const button = pad.buttons[index];
    if (button) yield [name, name.endsWith("trigger") ? button.value : Number(button.pressed)];
  }
  for (const [index, name] of AXES.entries()) {
    const lean = pad.axes[index] ?? 0;
    yield [`${name}-`, Math.max(0, -lean)];
    yield [`${name}+`, Math.max(0, lean)];
  }
}
