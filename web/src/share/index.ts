// Share: copies a link to the game as it now is, and offers the same as a pack.

import { showDialog } from "../editor/dialog";
import { button, element, messageOf, shorten } from "../editor/dom";
import type { GameFile, Playing, Workshop } from "../workshop";
import "./share.css";

/** Browsers open far longer addresses, but mail and chat programs begin to refuse them. */
const LONGEST_LINK = 16_000;
/** The length of a message in the strictest of the common chat programs. */
const LONGEST_SAFE_LINK = 2000;
const MOST_FILES_NAMED = 5;

let dialog: HTMLDialogElement | undefined;

export async function openShare(workshop: Workshop): Promise<void> {
  if (dialog?.open) return;
  const body = element("div", { className: "share" });
  const status = element("p", { className: "outcome", role: "status" }, "Packing…");
  const done = button("Done", () => dialog?.close());
  const footer = element("footer", {}, done);
  dialog = showDialog("Share", status, body, footer);

  try {
    const { playing } = workshop;
    if (!playing) throw new Error("There is no game to share yet.");
    const [link, files] = await Promise.all([workshop.link(), workshop.files(playing.game)]);
    const isTooLong = link.length > LONGEST_LINK;
    const download = button(
      "Download pack",
      () => downloadPack(workshop, status),
      isTooLong ? "main" : "",
    );
    footer.prepend(download);
    body.append(summary(playing, files));

    if (isTooLong) {
      status.textContent = "This is too big for a link. Send the pack instead.";
      body.append(
        element(
          "p",
          { className: "aside" },
          "Your friend drops it on the arcade, in a browser or on the desktop.",
        ),
      );
      download.focus();
    } else {
      await offerLink(link, body, status);
    }
  } catch (error) {
    showProblem(status, error);
  }
}

function summary({ title, mode, mods }: Playing, files: GameFile[]): HTMLElement {
  const changed = files.filter((file) => file.isChanged).map((file) => file.path);
  const others = changed.length - MOST_FILES_NAMED;
  const rows = {
    Game: title,
    Mode: mode,
    Mods: mods.join(", ") || "none",
    Changes:
      changed.slice(0, MOST_FILES_NAMED).join(", ") + (others > 0 ? ` and ${others} more` : "") ||
      "none",
  };
  const list = element("dl");
  for (const [name, value] of Object.entries(rows)) {
    list.append(element("dt", {}, name), element("dd", {}, shorten(value, 200)));
  }
  return list;
}

async function offerLink(link: string, body: HTMLElement, status: HTMLElement): Promise<void> {
  const field = element("input", {
    value: link,
    readOnly: true,
    ariaLabel: "Link",
    onfocus: () => field.select(),
  });
  const copyButton = button("Copy", copy, "main");
  body.append(element("div", { className: "link" }, field, copyButton));
  if (link.length > LONGEST_SAFE_LINK) {
    body.append(
      element(
        "p",
        { className: "aside" },
        "It is a long link. If a chat program cuts it short, send the pack.",
      ),
    );
  }

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      status.textContent = "Link copied. Paste it to a friend.";
      copyButton.focus();
    } catch {
      // The player may have refused it, and a page that isn't served over HTTPS has no clipboard at all.
      status.textContent =
        "The browser won't copy it for you. The link is selected: copy it by hand.";
      field.focus();
    }
  }
  await copy();
}

async function downloadPack(workshop: Workshop, status: HTMLElement): Promise<void> {
  try {
    const pack = await workshop.pack();
    workshop.download(pack);
    status.textContent = `Drop ${shorten(pack.name, 80)} on the arcade, in a browser or on the desktop, to play it.`;
  } catch (error) {
    showProblem(status, error);
  }
}

function showProblem(status: HTMLElement, error: unknown): void {
  status.replaceChildren(
    element("span", { className: "problem" }, shorten(messageOf(error), 1000)),
  );
}
