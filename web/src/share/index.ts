// Share: copies a link to the game as it now is, and offers the same as a pack.

import { showDialog } from "../editor/dialog";
import { button, element, messageOf, shorten } from "../editor/dom";
import type { PackFile, Playing, Workshop } from "../workshop";
import "./share.css";

/** Browsers open far longer addresses, but mail and chat programs begin to refuse them. */
const LONGEST_LINK = 16_000;
/** The length of a message in the strictest of the common chat programs. */
const LONGEST_SAFE_LINK = 2000;
const MOST_FILES_NAMED = 5;

let dialog: HTMLDialogElement | undefined;

/** `ready` is shared in place of the game. */
export async function openShare(workshop: Workshop, ready?: PackFile): Promise<void> {
  if (dialog?.open) return;
  const body = element("div", { className: "share" });
  const status = element("p", { className: "outcome", role: "status" }, "Packing…");
  const done = button("Done", () => dialog?.close());
  const footer = element("footer", {}, done);
  dialog = showDialog("Share", status, body, footer);

  try {
    const { changes, link, pack } = await (ready ? workshop.sharePack(ready) : workshop.share());
    const hasLink = link !== null && link.length <= LONGEST_LINK;
    const download = button(
      "Download pack",
      () => downloadPack(workshop, pack, status),
      hasLink ? "" : "main",
    );
    footer.prepend(download);
    if (workshop.playing && changes) body.append(summary(workshop.playing, changes));
    if (hasLink) return await offerLink(link, body, status);

    const why = link ? "This is too big for a link." : "This site can't link to your changes.";
    const how = "Your friend drops it on the arcade, in a browser or on the desktop.";
    status.textContent = `${why} Send the pack instead.`;
    body.append(element("p", { className: "aside" }, how));
    download.focus();
  } catch (error) {
    showProblem(status, error);
  }
}

function summary({ title, mode, mods }: Playing, changed: string[]): HTMLElement {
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

function downloadPack(workshop: Workshop, pack: PackFile, status: HTMLElement): void {
  workshop.download(pack);
  status.textContent = `Drop ${shorten(pack.name, 80)} on the arcade, in a browser or on the desktop, to play it.`;
}

function showProblem(status: HTMLElement, error: unknown): void {
  status.replaceChildren(
    element("span", { className: "problem" }, shorten(messageOf(error), 1000)),
  );
}
