import type { Workshop } from "../workshop";
import { Editor } from "./editor";
import "./look.css";
import "./editor.css";

/** Fills the element with the editor, which follows the game from then on. */
export function openEditor(element: HTMLElement, workshop: Workshop): Editor {
  return new Editor(element, workshop);
}
