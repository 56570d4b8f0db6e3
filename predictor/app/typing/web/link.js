/**
 * Talks to Python. Streamlit merges requests and replies that come close together, so each request
 * stands alone, and a job is repeated until its outcome arrives.
 */
import { Signal } from "./dom.js";

const MOST_IN_FLIGHT = 3;
const PATIENCE_MS = 2000;
const LONGEST_WAIT_MS = 8000;

/** @typedef {{ id: number, language: string, job: Job, done: (outcome: Outcome) => void }} Task */

export class Link {
  /** An answer, and the whole text before the caret that it is for. @type {Signal<[Answer, string]>} */
  answered = new Signal();
  /** @type {Signal<NonNullable<Reply["about"]>>} */
  described = new Signal();
  /** Why there are no suggestions, or "" once there are. @type {Signal<string>} */
  paused = new Signal();
  /** Whether a request is still to be answered. @type {Signal<boolean>} */
  busy = new Signal();
  /** Makes the job that gives the server a language's personal words.
   * @type {(language: string) => Pick<Task, "job" | "done">} */
  load = () => ({ job: { kind: "load", personal: null }, done() {} });

  /** @type {Task[]} */
  #tasks = [];
  /** The text that each request is about, from the last one answered on. @type {Map<number, string>} */
  #sent = new Map();
  /** The language whose personal words the server has. @type {string | null} */
  #loaded = null;
  // A reload may rejoin the same session, so numbers must not start again.
  #lastId = Date.now();
  #inFlight = 0;
  #waiting = false;
  #timer = 0;
  #patience = PATIENCE_MS;
  #question;

  /** @param {() => [Question, string]} question what to ask now, and the whole text before the caret */
  constructor(question) {
    this.#question = question;
    addEventListener("predictor-reply", () => this.receive());
  }

  /** Ask about the text as it is now, as soon as there is room. */
  ask() {
    this.busy.emit(true);
    this.#waiting = this.#inFlight >= (this.#tasks.length ? 1 : MOST_IN_FLIGHT);
    const wire = globalThis.predictorWire;
    if (this.#waiting || !wire?.parentElement.isConnected) return;
    const [question, before] = this.#question();
    const language = this.#tasks[0]?.language ?? question.language;
    if (language !== this.#loaded) {
      if (this.#tasks[0]?.job.kind === "load") this.#tasks.shift();
      this.#tasks.unshift({ id: ++this.#lastId, language, ...this.load(language) });
      this.#loaded = language;
    }
    const task = this.#tasks[0];
    const id = ++this.#lastId;
    this.#sent.set(id, before);
    if (this.#inFlight++ === 0) this.#expectReply();
    wire.setStateValue("request", { ...question, id, language, job: task && { ...task.job, id: task.id } });
  }

  /** Have the server do `job` once, however long it takes to reach it. @param {Job} job
   * @returns {Promise<Outcome>} */
  run(job) {
    const [{ language }] = this.#question();
    return new Promise((done) => {
      this.#tasks.push({ id: ++this.#lastId, language, job, done });
      this.ask();
    });
  }

  /** The personal words changed behind the server's back. */
  reload() {
    this.#loaded = null;
    this.ask();
  }

  /** Give up on the jobs not yet done. */
  cancel() {
    this.#tasks = [];
  }

  /** Forget the requests in flight, which may never be answered, and ask again. */
  retry() {
    this.#inFlight = 0;
    this.ask();
  }

  /** Act on the wire's latest reply. */
  receive() {
    const reply = globalThis.predictorWire?.data[0];
    if (!reply) return;
    if (reply.about) this.described.emit(reply.about);
    const before = this.#sent.get(reply.id);
    if (before === undefined) {
      // Number 0 comes from a page that has just been drawn and has heard nothing from us.
      if (reply.id === 0 && !reply.error) this.retry();
      return;
    }
    for (const id of this.#sent.keys()) if (id < reply.id) this.#sent.delete(id);
    this.#inFlight = Math.min(this.#inFlight, this.#sent.size - 1);
    this.#patience = PATIENCE_MS;
    this.#expectReply();
    this.paused.emit(reply.error ?? "");

    if (reply.needsWords && this.#tasks[0]?.job.kind !== "load") this.#loaded = null;
    const { outcome, answer } = reply;
    const task = outcome && outcome.id === this.#tasks[0]?.id ? this.#tasks.shift() : undefined;
    if (outcome) task?.done(outcome);
    if (answer) this.answered.emit([answer, before]);
    const unfinished = this.#tasks.length > 0 || this.#loaded !== this.#question()[0].language;
    if (this.#waiting || (unfinished && !this.#inFlight && (task || !reply.error))) this.ask();
    this.busy.emit(this.#inFlight > 0);
  }

  #expectReply() {
    clearTimeout(this.#timer);
    if (!this.#inFlight) return;
    this.#timer = setTimeout(() => {
      this.paused.emit("Suggestions are paused until the server answers. You can keep typing.");
      this.#patience = Math.min(this.#patience * 2, LONGEST_WAIT_MS);
      this.retry();
    }, this.#patience);
  }
}
