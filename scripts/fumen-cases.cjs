// Prints, as Lua, what tetris-fumen makes of random boards and pages. scripts/check-fumen runs it.
const { decoder, encoder, Field, Mino } = require("tetris-fumen");

const count = Number(process.argv[2]);
let seed = Number(process.argv[3]);

const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
const pick = (list) => list[below(list.length)];

const TURNS = ["spawn", "right", "reverse", "left"];
const PLAIN_COMMENTS = ["", "#Q=[T](I)OSZ", "#Q=[](L)", "100% sure: a+b/c"];
const COMMENTS = [...PLAIN_COMMENTS, "café", "パフェ"];

function randomRows(most) {
  return Array.from({ length: below(most + 1) }, () => {
    const cells = Array.from({ length: 10 }, () => pick("__XXXIOTSZJL"));
    const gap = below(7);
    if (below(2)) return "X".repeat(gap) + "____" + "X".repeat(6 - gap);
    cells[below(10)] = "_";
    return cells.join("");
  });
}

function rowsOf(field) {
  const text = field.str({ reduced: true, garbage: false });
  return text ? text.replaceAll("_", ".").replaceAll("X", "#").split("\n") : [];
}

/** Each case has all seven pieces, in turns that go round, so that a few cases cover them all. */
function randomPages(number) {
  const pages = [..."IOTSZJL"].map((type, index) => ({
    operation: { type, rotation: TURNS[(number + index) % 4], x: 2 + below(6), y: 2 + below(3) },
    comment: below(3) ? undefined : pick(COMMENTS),
    flags: { rise: !below(8), mirror: !below(8), lock: below(8) > 0 },
  }));
  pages[0].field = Field.create(randomRows(4).join(""), "XXX_XXXXXX");
  pages[4].field = below(2) ? Field.create("XXXXXXXXXX" + randomRows(2).join("")) : undefined;
  return [...pages, {}];
}

function describe(page) {
  const cells = page.operation && page.flags.lock ? Mino.from(page.operation).positions() : [];
  const least = (axis) => Math.min(...cells.map((cell) => cell[axis])) + 1;
  const step = cells.length ? `${page.operation.type} ${TURNS.indexOf(page.operation.rotation) + 1} ${least("x")} ${least("y")}` : "";
  return `${rowsOf(page.field).join("/")}|${step}`;
}

const quoted = (text) => JSON.stringify(text);
const list = (texts) => `{ ${texts.map(quoted).join(", ")} }`;

console.log("-- What tetris-fumen 1.1.3 makes of random boards and pages. scripts/check-fumen writes this file.");
console.log("-- luacheck: no max line length\n-- stylua: ignore\nreturn {\n  written = {");
for (let number = 0; number < count; number++) {
  const field = Field.create(randomRows(number % 6 ? 5 : 23).join(""));
  const comment = pick(PLAIN_COMMENTS);
  const text = encoder.encode([{ field, comment }]);
  console.log(`    { rows = ${list(rowsOf(field))}, comment = ${quoted(comment)}, text = ${quoted(text)} },`);
}
console.log("  },\n  read = {");
for (let number = 0; number < count; number++) {
  const text = encoder.encode(randomPages(number));
  const pages = decoder.decode(text);
  console.log(`    { text = ${quoted(text)}, comment = ${quoted(pages[0].comment)}, pages = ${list(pages.map(describe))} },`);
}

// The package writes only today's version, so this one of the version before is spelt out: four grey cells, and a T.
const old = "v110@neD3vbVfI";
const pages = decoder.decode(old);
console.log(`    { text = ${quoted(old)}, comment = "", pages = ${list(pages.map(describe))} },\n  },\n}`);
