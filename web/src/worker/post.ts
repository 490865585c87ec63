import type { FromWorker } from "../protocol.ts";

/** The page hears it at once, even if the Worker then never returns to its event loop. */
export function post(message: FromWorker, transfer: Transferable[] = []): void {
  self.postMessage(message, { transfer });
}
