/** A frame's line to the hub. It connects when it has something to say, so a hub that was stopped comes back. */
import { Signal } from "../../../predictor/web/dom.js";

export class Line {
  /** @type {Signal<HubNews>} */
  heard = new Signal();
  /** @type {chrome.runtime.Port | null} */
  #port = null;
  /** What waits for the hub to answer the call. @type {FrameNews[]} */
  #unsent = [];
  #isOpening = false;

  /** Once the extension is removed or updated, its old scripts stay in the pages, and have no id. */
  get canOpen() {
    return Boolean(chrome.runtime?.id);
  }

  /** @param {FrameNews} news */
  tell(news) {
    if (this.#port) this.#port.postMessage(news);
    else this.#unsent.push(news);
    this.open();
  }

  async open() {
    if (this.#port || this.#isOpening || !this.canOpen) return;
    this.#isOpening = true;
    await chrome.runtime.sendMessage("wake").catch(() => {});
    const port = chrome.runtime.connect();
    port.onMessage.addListener((news) => {
      [this.#port, this.#isOpening] = [port, false];
      this.heard.emit(news);
      for (const waiting of this.#unsent.splice(0)) port.postMessage(waiting);
    });
    port.onDisconnect.addListener(() => {
      void chrome.runtime.lastError; // Reading it keeps it out of the page's console.
      this.close();
    });
  }

  close() {
    this.#port?.disconnect();
    [this.#port, this.#isOpening] = [null, false];
  }
}
