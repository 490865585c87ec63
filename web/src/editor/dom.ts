// Builds elements. A string among the children is always text and never markup, which is what makes
// it safe to show a stranger's file names and errors.

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function button(
  label: Node | string,
  onclick: () => void,
  className = "",
): HTMLButtonElement {
  return element("button", { type: "button", className: `key ${className}`, onclick }, label);
}

export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
