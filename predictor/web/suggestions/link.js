/**
 * Talks to Python. A transport may drop all but the latest request or reply, so each request
 * stands alone, and a job is repeated until its outcome arrives.
 */
import { Signal } from "../dom.js";

/**
 * How JSON gets to Python and back. `status` tells the user why there are no replies, and is "" on connecting.
 * `send` says whether a request could go; if not, that "" is still to come.
 * @typedef {{ send(request: string): boolean, reply: Signal<string>, status: Signal<string> }} Transport
 */

/** The host could not get a job's language. */
export class Unavailable extends Error {}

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
  /** Python lacks the personal words of the language asked about. @type {Signal} */
  needsWords = new Signal();

  /** @type {{ id: number, job: Job, language: string, done: (outcome: Outcome | null) => void,
   *   fail: (error: Unavailable) => void } | null} */
  #task = null;
  /** What each request is about, from the last one answered on.
   * @type {Map<number, { before: string, language: string }>} */
  #sent = new Map();
  // A reload may rejoin the same session, so numbers must not start again.
  #lastId = Date.now();
  #inFlight = 0;
  #waiting = false;
  #chosen = "";
  #timer = 0;
  /** What the transport has said since the last reply. */
  #status = "";
  #silence = "Loading suggestions…";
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
      this.#status = status;
      if (status) this.paused.emit(status);
      else this.#retry();
    });
  }

  /** Ask about the text as it is now, as soon as there is room. */
  ask() {
    this.busy.emit(true);
    const task = this.#task;
    const [question, before] = this.#question();
    // A host that is fetching the last language should hear at once that another is chosen.
    this.#waiting = this.#inFlight >= (task ? 1 : MOST_IN_FLIGHT) && question.language === this.#chosen;
    if (this.#waiting) return;
    this.#chosen = question.language;
    const { language } = task ?? question;
    const id = ++this.#lastId;
    const job = task && { ...task.job, id: task.id };
    if (!this.#transport.send(JSON.stringify({ ...question, id, language, chosen: this.#chosen, job })))
      return;
    this.#sent.set(id, { before, language });
    if (this.#inFlight++ === 0) this.#expectReply();
  }

  /**
   * Have Python do `job` once, however long it takes to reach it. The last job must have ended.
   * @param {Job} job @param {string} language
   * @returns {Promise<Outcome | null>} null if Python lacks that language's personal words
   * @throws {Unavailable}
   */
  run(job, language) {
    return new Promise((done, fail) => {
      this.#task = { id: ++this.#lastId, job, language, done, fail };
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
    this.#status = "";
    this.#silence = "Suggestions are paused for now. You can keep typing.";
    this.#expectReply();
    this.paused.emit(reply.error ?? "");

    const { outcome = null, answer, needsWords, unavailable } = reply;
    const task = this.#task;
    if (task && task.id < reply.id && (needsWords || unavailable || outcome?.id === task.id)) {
      this.#task = null;
      if (unavailable) task.fail(new Unavailable());
      else task.done(outcome);
    } else if (needsWords && !task) this.needsWords.emit();
    // A job may have been in another language than the one now chosen.
    const isWanted = asked.language === this.#question()[0].language;
    if (answer && isWanted) this.answered.emit([answer, asked.before]);
    if (this.#waiting || ((answer || unavailable) && !isWanted && !this.#inFlight)) this.ask();
    this.busy.emit(this.#inFlight > 0 || Boolean(needsWords));
  }

  #expectReply() {
    clearTimeout(this.#timer);
    if (!this.#inFlight) return;
    this.#timer = setTimeout(() => {
      this.paused.emit(this.#status || this.#silence);
      this.#patience = Math.min(this.#patience * 2, LONGEST_WAIT_MS);
      this.#retry();
    }, this.#patience);
  }
}
