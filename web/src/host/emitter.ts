/** `Events` has each event's name, and the type of what its listeners are given. */
export class Emitter<Events> {
  readonly #listeners: { [Name in keyof Events]?: Set<(detail: Events[Name]) => void> } = {};

  /** Gives a function that stops the listening. */
  on<Name extends keyof Events>(name: Name, listener: (detail: Events[Name]) => void): () => void {
    this.#listeners[name] ??= new Set();
    this.#listeners[name].add(listener);
    return () => this.#listeners[name]?.delete(listener);
  }

  protected emit<Name extends keyof Events>(name: Name, detail: Events[Name]): void {
    for (const listener of this.#listeners[name] ?? []) {
      try {
        listener(detail);
      } catch (error) {
        // One listener's mistake must not stop the game.
        reportError(error);
      }
    }
  }
}
