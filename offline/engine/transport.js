/** The page's side: carries requests to the worker, and starts a new one on request. */
import { Signal } from "../../predictor/web/dom.js";

const STOPPED = "Suggestions have stopped. Your text is safe.";
/** A browser ends a worker without a word. */
const LONGEST_SILENCE_MS = 20_000;

/** A `Transport`, as suggestions/link.js describes it. */
export class WorkerTransport {
  /** @type {Signal<string>} */
  reply = new Signal();
  /** @type {Signal<string>} */
  status = new Signal();
  /** Whether something has gone wrong that `restart` may mend. @type {Signal<boolean>} */
  failed = new Signal();
  /** Something is amiss, but suggestions go on. @type {Signal<string>} */
  warned = new Signal();
  /** @type {Worker | MessagePort | null} */
  #worker;
  #timer = 0;
  #create;

  /** @param {() => Worker | SharedWorker} create one whose script calls `serve` */
  constructor(create) {
    this.#create = create;
    this.#worker = this.#start();
  }

  /** @param {string} request */
  send(request) {
    if (!this.#worker) return false;
    this.#worker.postMessage(request);
    if (!this.#timer) this.#expectNews();
    return true;
  }

  restart() {
    this.#stop("Loading suggestions…");
    this.#worker = this.#start();
    this.failed.emit(false);
    this.status.emit("");
  }

  #start() {
    const worker = this.#create();
    const end = "port" in worker ? worker.port : worker;
    end.onmessage = (/** @type {MessageEvent} */ { data }) => this.#hear(data);
    worker.onerror = () => this.#stop(STOPPED);
    return end;
  }

  /** @param {News} news */
  #hear({ reply, waiting, stopped, warning }) {
    if (warning) return this.warned.emit(warning);
    if (stopped) return this.#stop(stopped);
    this.failed.emit(Boolean(reply && JSON.parse(reply).unavailable));
    this.#expectNews(Boolean(waiting));
    if (waiting) this.status.emit(waiting);
    if (reply) this.reply.emit(reply);
  }

  /** A silent worker is left running, since it may only be slow. */
  #expectNews(isDue = true) {
    clearTimeout(this.#timer);
    this.#timer = isDue ? setTimeout(() => this.#fail(STOPPED), LONGEST_SILENCE_MS) : 0;
  }

  /** @param {string} reason */
  #stop(reason) {
    if (this.#worker instanceof MessagePort) this.#worker.close();
    else this.#worker?.terminate();
    this.#worker = null;
    this.#expectNews(false);
    this.#fail(reason);
  }

  /** @param {string} reason */
  #fail(reason) {
    this.status.emit(reason);
    this.failed.emit(true);
  }
}
