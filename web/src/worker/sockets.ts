// The WebSockets of a match. src/browser/network.rs is the host's side.

import { post } from "./post.ts";

export type SocketOrder =
  | { type: "open"; id: number; url: string }
  | { type: "send"; id: number; bytes: number[] }
  | { type: "close"; id: number };

export type SocketNews =
  { type: "message"; id: number; bytes: number[] } | { type: "closed"; id: number; why: string };

/** Twice the most that a relay passes on. */
const LARGEST_MESSAGE = 128 * 1024;

export class Sockets {
  readonly #sockets = new Map<number, { socket: WebSocket; unsent: Uint8Array<ArrayBuffer>[] }>();
  #news: SocketNews[] = [];

  takeNews(): SocketNews[] {
    return this.#news.splice(0);
  }

  carryOut(order: SocketOrder): void {
    const open = this.#sockets.get(order.id);
    if (order.type === "open") {
      this.#open(order.id, order.url);
    } else if (order.type === "close") {
      this.#sockets.delete(order.id);
      open?.socket.close();
    } else if (open?.socket.readyState === WebSocket.CONNECTING) {
      open.unsent.push(new Uint8Array(order.bytes));
    } else if (open?.socket.readyState === WebSocket.OPEN) {
      open.socket.send(new Uint8Array(order.bytes));
    }
  }

  #open(id: number, url: string): void {
    let socket: WebSocket;
    try {
      socket = new WebSocket(url);
    } catch {
      this.#failToOpen(id, url);
      return;
    }
    const unsent: Uint8Array<ArrayBuffer>[] = [];
    this.#sockets.set(id, { socket, unsent });
    socket.binaryType = "arraybuffer";
    socket.onerror = () => this.#sockets.has(id) && this.#failToOpen(id, url);
    socket.onopen = () => {
      socket.onerror = null;
      socket.onclose = () => this.#news.push({ type: "closed", id, why: "it was closed" });
      for (const message of unsent.splice(0)) socket.send(message);
    };
    socket.onmessage = ({ data }) => {
      if (!(data instanceof ArrayBuffer)) return;
      if (data.byteLength > LARGEST_MESSAGE) socket.close();
      else this.#news.push({ type: "message", id, bytes: [...new Uint8Array(data)] });
    };
  }

  /** A browser never says why, but one cause can be told from the addresses. */
  #failToOpen(id: number, url: string): void {
    const isPlainFromSecure = location.protocol === "https:" && url.startsWith("ws:");
    if (isPlainFromSecure) post({ type: "plainRelay" });
    const why = isPlainFromSecure ? "this page may use only wss://" : "the browser can't connect";
    this.#news.push({ type: "closed", id, why });
  }
}
