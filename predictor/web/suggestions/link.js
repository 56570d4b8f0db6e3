/**
 * Talks to Python. A transport may drop all but the latest request or reply, so each request
 * stands alone, and a job is repeated until its outcome arrives.
 */
import { Signal } from "../dom.js";

/**
 * How JSON gets to Python and back. `send` says whether it could go; if not, "connected" is still to come.
 * @typedef {{ send(request: string): boolean, reply: Signal<string>,
 *   status: Signal<"connected" | "disconnected"> }} Transport
 */

const MOST_IN_FLIGHT = 3;
const PATIENCE_MS = 2000;
const LONGEST_WAIT_MS = 8000;

export class Link {
  /** An answer, and the whole text before the caret that it is for. @type {Signal<[Answer, string]>} */
  answered = new Signal();
  /** @type {Signal<NonNullable<Reply["about"]>>} */
  described = new Signal();
  /** Why there are no suggestions, or "" once there are. @type {Signal<string>} */
  paused = new Signal();
  /** Whether a request is still to be answered. @type {Signal<boolean>} */
  busy = new Signal();
  /** The server lacks the personal words of the language asked about. @type {Signal} */
  needsWords = new Signal();

  /** @type {{ id: number, job: Job, language: string, done: (outcome: Outcome | null) => void } | null} */
  #task = null;
  /** What each request is about, from the last one answered on.
   * @type {Map<number, { before: string, language: string }>} */
  #sent = new Map();
  // A reload may rejoin the same session, so numbers must not start again.
  #lastId = Date.now();
  #inFlight = 0;
  #waiting = false;
  #timer = 0;
  #patience = PATIENCE_MS;
  #transport;
  #question;

  /** @param {Transport} transport
   * @param {() => [Question, string]} question what to ask now, and the whole text before the caret */
  constructor(transport, question) {
    this.#transport = transport;
    this.#question = question;
    transport.reply.listen((reply) => this.#receive(JSON.parse(reply)));
    transport.status.listen((status) => {
      if (status === "connected") this.#retry();
      else this.paused.emit("Suggestions are paused: no connection. You can keep typing.");
    });
  }

  /** Ask about the text as it is now, as soon as there is room. */
  ask() {
    this.busy.emit(true);
    const task = this.#task;
    this.#waiting = this.#inFlight >= (task ? 1 : MOST_IN_FLIGHT);
    if (this.#waiting) return;
    const [question, before] = this.#question();
    const { language } = task ?? question;
    const id = ++this.#lastId;
    const job = task && { ...task.job, id: task.id };
    if (!this.#transport.send(JSON.stringify({ ...question, id, language, job }))) return;
    this.#sent.set(id, { before, language });
    if (this.#inFlight++ === 0) this.#expectReply();
  }

  /**
   * Have the server do `job` once, however long it takes to reach it. The last job must have ended.
   * @param {Job} job @param {string} language
   * @returns {Promise<Outcome | null>} null if the server lacks that language's personal words
   */
  run(job, language) {
    return new Promise((done) => {
      this.#task = { id: ++this.#lastId, job, language, done };
      this.ask();
    });
  }

  /** Forget the requests in flight, which may never be answered, and ask again. */
  #retry() {
    this.#inFlight = 0;
    this.ask();
  }

  /** @param {Reply} reply */
  #receive(reply) {
    if (reply.about) this.described.emit(reply.about);
    const asked = this.#sent.get(reply.id);
    if (!asked) return;
    for (const id of this.#sent.keys()) if (id < reply.id) this.#sent.delete(id);
    this.#inFlight = Math.min(this.#inFlight, this.#sent.size - 1);
    this.#patience = PATIENCE_MS;
    this.#expectReply();
    this.paused.emit(reply.error ?? "");

    const { outcome = null, answer, needsWords } = reply;
    const task = this.#task;
    if (task && task.id < reply.id && (needsWords || outcome?.id === task.id)) {
      this.#task = null;
      task.done(outcome);
    } else if (needsWords && !task) this.needsWords.emit();
    // A job may have been in another language than the one now chosen.
    const isWanted = asked.language === this.#question()[0].language;
    if (answer && isWanted) this.answered.emit([answer, asked.before]);
    if (this.#waiting || (answer && !isWanted && !this.#inFlight)) this.ask();
    this.busy.emit(this.#inFlight > 0 || Boolean(needsWords));
  }

  #expectReply() {
    clearTimeout(this.#timer);
    if (!this.#inFlight) return;
    this.#timer = setTimeout(() => {
      this.paused.emit("Suggestions are paused until the server answers. You can keep typing.");
      this.#patience = Math.min(this.#patience * 2, LONGEST_WAIT_MS);
      this.#retry();
    }, this.#patience);
  }
}
