// Writes headings in the arcade's own title font, as an outline that stays crisp at any size.

import font from "../../../src/canvas/fonts/title.txt?raw";

const CELL = 8;
const ROWS = 7;

/** The font is blocks of a line of names and seven rows of pictures, eight columns to a picture. */
function readGlyphs(): Map<string, string[]> {
  const glyphs = new Map<string, string[]>([[" ", []]]);
  const lines = font.split("\n");
  for (let top = 0; top < lines.length; top += ROWS + 1) {
    const [names = "", ...rows] = lines.slice(top, top + ROWS + 1);
    for (let left = 0; left < names.length; left += CELL) {
      const picture = rows.map((row) => row.slice(left, left + CELL));
      for (const name of names.slice(left, left + CELL).trim()) glyphs.set(name, picture);
    }
  }
  return glyphs;
}

const GLYPHS = readGlyphs();

export interface Lettering {
  viewBox: string;
  /** For an SVG `path`. */
  outline: string;
}

/** Undefined if the font lacks one of the letters. */
export function letter(text: string): Lettering | undefined {
  const characters = [...text.toUpperCase()];
  let outline = "";
  for (const [index, character] of characters.entries()) {
    const glyph = GLYPHS.get(character);
    if (!glyph) return undefined;
    for (const [y, row] of glyph.entries()) {
      for (const { index: x, 0: run } of row.matchAll(/#+/g)) {
        outline += `M${index * CELL + x} ${y}h${run.length}v1h-${run.length}z`;
      }
    }
  }
  return { viewBox: `0 0 ${characters.length * CELL} ${ROWS}`, outline };
}

/** The text in the title font where it can be, and else as it is. */
export function title(text: string): Node {
  const lettering = letter(text);
  if (!lettering) return new Text(text);
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const path = document.createElementNS(svg.namespaceURI, "path");
  path.setAttribute("d", lettering.outline);
  svg.setAttribute("viewBox", lettering.viewBox);
  svg.classList.add("lettering");
  svg.role = "img";
  svg.ariaLabel = text;
  svg.append(path);
  return svg;
}
