// The boxes that ask or tell the player something. The browser's own `dialog` holds the keyboard
// inside, closes on Escape, and gives the focus back.

import { button, element, messageOf } from "./dom";
import { title } from "./lettering";
import "./look.css";

export function showDialog(heading: string, ...contents: Node[]): HTMLDialogElement {
  const dialog = element(
    "dialog",
    { className: "workshop", ariaLabel: heading },
    element("h2", {}, title(heading)),
    ...contents,
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function confirm(heading: string, question: string): Promise<boolean> {
  const cancel = button("Cancel", () => dialog.close());
  const agree = button(heading, () => dialog.close("yes"), "danger");
  const dialog = showDialog(
    heading,
    element("p", {}, question),
    element("footer", {}, cancel, agree),
  );
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}

export interface NameQuestion {
  heading: string;
  about: string;
  example: string;
  /** If this fails, the box stays open and says why. */
  create(name: string): Promise<void>;
}

/** Resolves once the box has closed, with whether anything was made. */
export function askForName({ heading, about, example, create }: NameQuestion): Promise<boolean> {
  const input = element("input", {
    placeholder: example,
    required: true,
    maxLength: 60,
    autocapitalize: "off",
    spellcheck: false,
  });
  const problem = element("p", { className: "problem", role: "alert" });
  const submit = element("button", { className: "key main" }, "Create");
  const form = element(
    "form",
    {},
    element("p", {}, about),
    element("label", {}, "Name", input),
    problem,
    element(
      "footer",
      {},
      button("Cancel", () => dialog.close()),
      submit,
    ),
  );
  const dialog = showDialog(heading, form);

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    submit.disabled = true;
    try {
      await create(input.value.trim());
      dialog.close("made");
    } catch (error) {
      problem.textContent = messageOf(error);
      submit.disabled = false;
      input.focus();
    }
  });
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "made")),
  );
}
