// A phone, upright and on its side.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newPhone, visit } from "./support/visitor.mjs";

const SIZES = [
  { width: 390, height: 760 },
  { width: 844, height: 390 },
  { width: 320, height: 568 },
  { width: 568, height: 320 },
];

async function visitByPhone(t, fragment) {
  return visit(t, fragment, { profile: await newPhone(t) });
}

function overlap(a, b) {
  return (
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1
  );
}

test("the controls stand clear of the picture and of each other", async (t) => {
  const visitor = await visitByPhone(t, "#game=tetris");
  await visitor.button("Pause").waitFor();
  for (const size of SIZES) {
    await visitor.page.setViewportSize(size);
    await visitor.frames(12);
    const boxes = await visitor.page
      .locator("#picture, .pad-button, #toolbar > button:visible")
      .evaluateAll((all) =>
        all.map((one) => ({
          name: one.id || one.ariaLabel,
          ...one.getBoundingClientRect().toJSON(),
        })),
      );
    assert.ok(boxes.length > 10);
    for (const [place, box] of boxes.entries()) {
      const where = `${box.name} at ${size.width} by ${size.height}`;
      const isInside = box.left >= 0 && box.top >= 0 && box.right <= size.width + 1;
      assert.ok(isInside && box.bottom <= size.height + 1, `${where} is cut off`);
      assert.ok(Math.min(box.width, box.height) >= 30, `${where} is too small`);
      const covered = boxes.slice(0, place).find((other) => overlap(box, other));
      assert.equal(covered, undefined, `${where} overlaps another`);
    }
  }
});

test("Snake is steered by buttons and a swipe and paused, and the editor gives way to the controls", async (t) => {
  const visitor = await visitByPhone(t, "#game=snake&mode=zen");
  for (const way of ["up", "left"]) {
    await visitor.button(new RegExp(`^${way}$`, "i")).tap();
    await visitor.untilState(({ snakes }) => snakes[0].direction === way);
  }
  const [fingers, { x, y }] = [
    await visitor.profile.newCDPSession(visitor.page),
    await visitor.page.locator("#picture").boundingBox(),
  ];
  const touch = (type, ...touchPoints) =>
    fingers.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: x + 200, y: y + 50 });
  await touch("touchMove", { x: x + 200, y: y + 120 });
  await touch("touchEnd");
  await visitor.untilState(({ snakes }) => snakes[0].direction === "down");
  await visitor.button("Pause").tap();
  await visitor.untilStatus(({ title }) => title.includes("Paused"));

  await visitor.button("Change the game").tap();
  await visitor.button("Play").tap();
  await visitor.page.locator("#editor").waitFor({ state: "hidden" });
  await visitor.untilStatus(({ isRunning }) => isRunning);
});
