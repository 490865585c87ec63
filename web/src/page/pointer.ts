// The mouse, its wheel, and fingers on the picture.

import type { Host } from "../host/host.ts";
import { HEIGHT, WIDTH } from "../protocol.ts";
import { hasKeyboard } from "./keyboard.ts";

const BUTTONS = ["left", "middle", "right", "x1", "x2"];
/** A wheel reports about 100 pixels a notch, and a touchpad a few at a time. */
const PIXELS_PER_NOTCH = 50;

/** `room` is all that surrounds the canvas. */
export function watchPointer(host: Host, canvas: HTMLElement, room: HTMLElement): void {
  const locate = (event: MouseEvent) => {
    const box = canvas.getBoundingClientRect();
    return {
      x: ((event.clientX - box.left) / box.width) * WIDTH,
      y: ((event.clientY - box.top) / box.height) * HEIGHT,
    };
  };
  const finger = (event: PointerEvent, isDown: boolean) => {
    if (event.pointerType === "mouse") return;
    host.send({ type: "finger", id: event.pointerId, ...locate(event), isDown });
  };
  const button = (event: MouseEvent, strength: number) => {
    host.send({ type: "pointer", ...locate(event) });
    host.send({ type: "control", name: `mouse:${BUTTONS[event.button]}`, pad: 0, strength });
  };

  room.addEventListener("pointerdown", (event) => {
    if (!hasKeyboard()) canvas.focus();
    room.setPointerCapture(event.pointerId);
    // Or a touch would arrive again as the mouse.
    if (event.pointerType !== "mouse") event.preventDefault();
    finger(event, true);
  });
  room.addEventListener("pointermove", (event) => {
    if (event.buttons !== 0) finger(event, true);
  });
  // A paddle still follows a mouse that overshoots the picture.
  addEventListener("pointermove", (event) => {
    const isOurs = hasKeyboard() || event.composedPath().includes(room);
    if (event.pointerType === "mouse" && isOurs) host.send({ type: "pointer", ...locate(event) });
  });
  room.addEventListener("pointerup", (event) => finger(event, false));
  room.addEventListener("pointercancel", (event) => finger(event, false));
  // Pointer events tell only of the first button that is pressed.
  room.addEventListener("mousedown", (event) => {
    event.preventDefault();
    button(event, 1);
  });
  room.addEventListener("mouseup", (event) => {
    // Or the side buttons would leave the page.
    event.preventDefault();
    button(event, 0);
  });
  room.addEventListener("contextmenu", (event) => event.preventDefault());

  let rolled = 0;
  const roll = (event: WheelEvent) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    rolled += isInPixels ? event.deltaY : event.deltaY * PIXELS_PER_NOTCH;
    if (Math.abs(rolled) < PIXELS_PER_NOTCH) return;
    host.send({ type: "wheel", notches: -Math.sign(rolled) });
    rolled = 0;
  };
  room.addEventListener("wheel", roll, { passive: false });
}
