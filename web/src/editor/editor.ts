// The editor as a whole. It follows the game that is being played, and joins the parts together.

import type { Playing, ScriptError, Workshop } from "../workshop";
import { Banner } from "./banner";
import { CodePane } from "./code-pane";
import { Completer } from "./completion";
import { addMedia, createFile, createGame, createMod } from "./create";
import { confirm } from "./dialog";
import { button, element, messageOf, shorten } from "./dom";
import { Drawer } from "./drawer";
import { FirstVisit } from "./first-visit";
import { title } from "./lettering";
import { Preview, usage } from "./media";
import { OpenFile } from "./open-file";
import { PrintLog } from "./print-log";
import { Project } from "./project";
import { recall, remember } from "./storage";
import { Tabs } from "./tabs";

const MOST_TABS = 4;

export class Editor {
  private readonly workshop: Workshop;
  private readonly completer = new Completer();
  /** Kept when the player moves on to another game, so that its undo histories are too. */
  private readonly projects = new Map<string, Project>();
  private project: Project | undefined;
  /** Settles when the present project has been read and one of its files is open. */
  private ready: Promise<void> = Promise.resolve();
  private path = "";

  private readonly code = new CodePane(this.completer, () => this.edited());
  private readonly firstVisit = new FirstVisit(this.code);
  private readonly preview = new Preview();
  private readonly printLog = new PrintLog();
  private readonly note = new Banner("note", "status");
  private readonly fault = new Banner("fault", "alert");
  private readonly tabs = new Tabs((path) => this.attempt(this.openToType(path)));
  private readonly status = element("span", { className: "status" });
  private readonly restoreButton = button("Restore", () => this.attempt(this.restore()), "quiet");
  private readonly drawer = new Drawer({
    open: (path) => this.attempt(this.openToType(path)),
    newMod: () => this.create((playing) => createMod(this.workshop, playing)),
    newGame: () => this.create(() => createGame(this.workshop)),
    newFile: () => this.create((_, project) => createFile(this.workshop, project)),
    addFiles: (files) => this.attempt(this.addFiles(files)),
  });

  constructor(root: HTMLElement, workshop: Workshop) {
    this.workshop = workshop;
    root.append(this.layOut());
    for (const line of workshop.printed) this.printLog.add(line);

    workshop.on("print", (line) => this.printLog.add(line));
    workshop.on("playing", () => this.followGame());
    workshop.on("files", () => this.reload());
    workshop.on("error", () => this.attempt(this.revealError()));
    workshop.on("mended", () => this.drawError());
    document.addEventListener("visibilitychange", () => this.send());
    this.followGame();
    // Only now does the editor take the keyboard. Later it follows the menu without stealing it.
    this.ready.then(() => this.code.focus());
  }

  /** Opens a file of the game that is being played, at a line if one is given. */
  async show(path: string, line: number | null): Promise<void> {
    await this.ready;
    await this.project?.list();
    this.drawer.close();
    await this.goTo({ path, line });
    this.code.focus();
  }

  private layOut(): HTMLElement {
    const play = button(title("Play"), () => this.attempt(this.play()), "main");
    play.title = "Back to the game (Ctrl+Enter)";
    const manual = element(
      "a",
      { className: "key quiet", href: "manual/editor.html", target: "_blank" },
      "Manual",
    );
    const panel = element(
      "section",
      { className: "workshop editor", ariaLabel: "Editor" },
      element("header", {}, this.drawer.toggle, this.tabs.element, play),
      element(
        "div",
        { className: "pages" },
        this.drawer.element,
        element(
          "div",
          { className: "page" },
          this.firstVisit.banner.element,
          this.note.element,
          this.code.element,
          this.preview.element,
          this.fault.element,
          this.printLog.element,
        ),
      ),
      element(
        "footer",
        {},
        this.status,
        button("Undo", () => this.code.undo(), "quiet"),
        this.restoreButton,
        manual,
      ),
    );

    panel.addEventListener("keydown", (event) => this.pressed(event));
    // Whatever the player turns to next, the game or Share, must have what they typed.
    this.code.element.addEventListener("focusout", () => this.send());
    panel.addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    // Caught on the way down, before CodeMirror pastes the file or the page takes it for a pack.
    panel.addEventListener("drop", (event) => this.dropped(event), { capture: true });
    return panel;
  }

  private pressed(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    if (event.key === "s") this.send();
    else if (event.key === "Enter") this.attempt(this.play());
    else return;
    event.preventDefault();
  }

  private dropped(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    this.attempt(this.addFiles(files));
  }

  /** Lets a task run on, and tells the player if it fails. */
  private attempt(task: Promise<void>): Promise<void> {
    return task.catch((error) => this.note.say("That failed", messageOf(error)));
  }

  private followGame(): void {
    const { playing } = this.workshop;
    if (!playing) return;
    this.drawer.setTitle(playing.title);
    if (playing.game === this.project?.game && playing.isGuest === this.project.isGuest) return;

    this.send();
    const key = `${playing.game} ${playing.isGuest}`;
    this.project = this.projects.get(key) ?? this.newProject(playing);
    this.projects.set(key, this.project);
    this.path = recall(`last file ${playing.game}`) ?? "";
    this.firstVisit.hide();
    this.note.hide();
    this.code.show(undefined);
    if (playing.isGuest)
      this.note.say(
        "A guest",
        "Your edits last until you leave, unless you keep this game or share it.",
      );
    this.reload();
  }

  private newProject(playing: Playing): Project {
    return new Project(playing, {
      workshop: this.workshop,
      completer: this.completer,
      extensionsFor: (path) => this.code.extensionsFor(path),
      written: () => this.drawFiles(),
      failed: (error) => this.note.say("Not saved", messageOf(error)),
    });
  }

  private reload(): void {
    if (this.project) this.ready = this.attempt(this.load(this.project));
  }

  private async load(project: Project): Promise<void> {
    await project.refresh();
    if (project !== this.project) return;
    const choices = [this.workshop.error?.path, this.path, "rules.lua", "main.lua"];
    await this.open(choices.find((path) => project.file(path)) ?? "main.lua");
    if (!project.isGuest && !this.workshop.error) this.firstVisit.offer(project.game);
    this.attempt(this.teachCompleter(project));
  }

  private async teachCompleter(project: Project): Promise<void> {
    const scripts = await project.scripts();
    if (project !== this.project) return;
    this.completer.forget();
    for (const [path, text] of scripts) this.completer.learn(path, text);
  }

  private async open(path: string): Promise<void> {
    const { project } = this;
    if (!project) return;
    this.send();
    if (path !== this.path) this.firstVisit.hide();
    this.path = path;
    const opened = await project.open(path);
    if (project !== this.project || path !== this.path) return; // another was chosen meanwhile

    this.preview.hide();
    this.code.show(opened instanceof OpenFile ? opened : undefined);
    if (!(opened instanceof OpenFile)) this.preview.show(path, opened);
    if (!project.tabs.includes(path)) project.tabs = [...project.tabs, path].slice(-MOST_TABS);
    if (!project.isGuest) remember(`last file ${project.game}`, path);
    this.drawFiles();
    this.drawError();
  }

  private async openToType(path: string): Promise<void> {
    this.drawer.close();
    await this.open(path);
    this.code.focus();
  }

  private edited(): void {
    this.firstVisit.edited();
    this.drawStatus();
  }

  private async send(): Promise<void> {
    await this.code.file?.send();
    this.drawStatus();
  }

  private async play(): Promise<void> {
    await this.send();
    this.firstVisit.played();
    const { playing } = this.workshop;
    if (playing && !playing.hasRun) await this.workshop.start(playing);
    this.workshop.focusGame();
    await this.workshop.resume();
  }

  private async restore(): Promise<void> {
    const { project, path } = this;
    const file = project?.file(path);
    if (!project || !file) return;
    if (!file.isShipped && !(await confirm("Delete", `${path} will be gone for good.`))) return;
    await project.restore(path);
    await this.open(project.file(path) ? path : (project.tabs.at(-1) ?? "main.lua"));
    if (file.isShipped)
      this.note.say("Restored", `${path} is as it came. Undo brings your version back.`);
  }

  private create(make: (playing: Playing, project: Project) => Promise<string | undefined>): void {
    const { playing } = this.workshop;
    if (playing && this.project) this.attempt(this.openNew(make(playing, this.project)));
  }

  private async openNew(making: Promise<string | undefined>): Promise<void> {
    const path = await making;
    if (!path) return;
    await this.ready; // a new game is a new project
    await this.project?.list();
    await this.openToType(path);
  }

  private async addFiles(files: File[]): Promise<void> {
    const { project } = this;
    if (!project) return;
    this.drawer.close();
    for (const file of files) {
      const path = await addMedia(this.workshop, project, this.path, file);
      if (!path) continue;
      await project.list();
      this.drawFiles();
      this.note.say("Added", `${path} is in the game. To use it: ${usage(path)}`);
    }
  }

  /** An error goes to its line by itself, unless that would pull the code from under someone's typing. */
  private async revealError(): Promise<void> {
    this.firstVisit.hide();
    this.drawError();
    const { error } = this.workshop;
    if (error && !this.code.hasFocus) await this.goTo(error);
  }

  private async goTo({ path, line }: Omit<ScriptError, "message">): Promise<void> {
    if (path === null || !this.project?.file(path)) return;
    await this.open(path);
    if (line !== null && this.code.file?.path === path) this.code.goToLine(line);
  }

  private drawError(): void {
    const { error } = this.workshop;
    this.code.markFault(error?.path === this.path ? error.line : null);
    this.drawStatus();
    if (!error) {
      this.fault.hide();
      return;
    }
    const place = [error.path, error.line].filter((part) => part !== null).join(":");
    const show = button(shorten(place, 40), () =>
      this.attempt(this.goTo(error).then(() => this.code.focus())),
    );
    this.fault.show(
      "Fix this and play on",
      error.message,
      ...(this.project?.file(error.path) ? [show] : []),
    );
  }

  private drawFiles(): void {
    const { project } = this;
    if (!project) return;
    this.drawer.setFiles(project.files);
    this.tabs.show(
      project.tabs.flatMap((path) => project.file(path) ?? []),
      this.path,
    );

    const file = project.file(this.path);
    // Without its main.lua a game would be gone, with its other files stranded.
    this.restoreButton.hidden = !file?.isChanged || (file.path === "main.lua" && !file.isShipped);
    this.restoreButton.textContent = file?.isShipped ? "Restore" : "Delete";
    this.drawStatus();
  }

  private drawStatus(): void {
    let status = this.workshop.error ? "Stopped" : "Live";
    if (this.code.file?.isWaiting) status = "Typing";
    this.status.textContent = status;
    this.status.dataset.status = status;
  }
}
