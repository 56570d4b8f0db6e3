/** Speaks with the browser's voices. */
import { byId, root, target } from "../dom.js";
import { mention } from "../notice.js";
import { idOf, localVoice, voices } from "./voices.js";

const NO_VOICE =
  "This browser has no voice, so it cannot speak. Install one in your system's speech settings.";
const NO_LOCAL_VOICE = "This device has no voice of its own for this language. Choose a voice in Settings.";

/** Some voices fall silent after 14 seconds, so a long sentence goes in pieces. */
const PIECES = /\S.{0,149}(?!\S)|\S{1,150}/gsu;

/**
 * What an action has just finished, if anything. The text before the caret `was`, and is now `before`.
 * @typedef {(rules: import("../editing/rules.js").Rules, action: import("../editing/edits.js").Action, was: string,
 *   before: string) => string} Finished
 */

/** @type {Finished} */
const finishedWord = (rules, action, was, before) => {
  if (action.kind === "take") return action.word;
  if (action.kind !== "type" || rules.prefix(before)) return "";
  return rules.prefix(was + action.text.replace(/[\s\p{P}]+$/u, ""));
};

/** @type {Finished} */
const finishedSentence = (rules, action, was, before) => {
  /** A stop after a digit may be a decimal point. @param {string} text */
  const isStopped = (text) => !/\d\.$/.test(text.slice(-2)) && rules.startsSentence(`${text} `);
  if (action.kind !== "type" || !isStopped(before)) return "";
  return !isStopped(was) || /\p{L}/u.test(action.text) ? rules.sentence(before) : "";
};

export class Speech {
  /** Whether Speak began what is being said. */
  #isReading = false;
  #settings;
  #rules;
  #languages;

  /** @param {import("../settings.js").Settings} settings @param {import("../editing/editor.js").Editor} editor
   * @param {import("../editing/rules.js").Rules} rules for spoken sentences @param {Setup["languages"]} languages */
  constructor(settings, editor, rules, languages) {
    this.#settings = settings;
    this.#rules = rules;
    this.#languages = languages;
    editor.acted.listen(([action, was]) => {
      const { speak } = settings.values;
      const finished = speak === "word" ? finishedWord : finishedSentence;
      const text = speak !== "asked" && finished(rules, action, was, editor.before);
      if (text) this.#say(text);
      if (text && speak === "sentence") editor.writing.use(editor.box.selectionStart);
    });
    /** @type {Element | null} */
    let pointed = null;
    root.addEventListener("pointermove", (event) => {
      const button = target(event, "#strip button");
      if (button && button !== pointed && event.pointerType !== "touch") this.preview(button);
      pointed = button;
    });
    byId("strip").addEventListener("focusin", (event) => this.preview(/** @type {Element} */ (event.target)));
    const picker = byId("voice", HTMLSelectElement);
    picker.onchange = () => settings.set({ voice: picker.value });
    // Voices arrive late, and may change.
    window.speechSynthesis?.addEventListener("voiceschanged", () => this.#listVoices(picker));
    settings.watch(() => this.#listVoices(picker));
  }

  /** Speak `text` now, in place of anything still being said. @param {string} text */
  speak(text) {
    window.speechSynthesis?.cancel();
    this.#say(text);
    this.#isReading = true;
  }

  /** Stop what `speak` began, and say whether it was still going on. */
  stop() {
    const wasReading = this.#isReading && Boolean(window.speechSynthesis?.speaking);
    if (wasReading) speechSynthesis.cancel();
    this.#isReading = false;
    return wasReading;
  }

  /** Speak a suggestion, for someone who cannot tell the words apart by sight. @param {Element} element */
  preview(element) {
    if (!this.#settings.values.preview || !root.isConnected || !element.matches("#strip button")) return;
    // A scan that passes must not cut off what the user is saying.
    if (this.#isReading && speechSynthesis.speaking) return;
    this.speak(element.children[0].textContent ?? "");
    this.#isReading = false;
  }

  /** Speak `text` if the user has asked to hear what they write. @param {string} text */
  echo(text) {
    if (this.#settings.values.speak !== "asked") this.#say(text);
  }

  get #voice() {
    const { voice: chosen, language } = this.#settings.values;
    const picked = chosen ? voices().find((voice) => idOf(voice) === chosen) : undefined;
    return picked ?? localVoice(this.#languages[language].voices);
  }

  get #problem() {
    if (this.#voice) return "";
    return voices().length ? NO_LOCAL_VOICE : NO_VOICE;
  }

  /** @param {string} text */
  #say(text) {
    const voice = this.#voice;
    if (!voice) return mention(this.#problem);
    for (const [start, end] of this.#rules.sentences(text))
      for (const piece of text.slice(start, end).match(PIECES) ?? []) this.#utter(piece, voice);
  }

  /** @param {string} text @param {SpeechSynthesisVoice} voice */
  #utter(text, voice) {
    const utterance = new SpeechSynthesisUtterance(text);
    Object.assign(utterance, { voice, lang: voice.lang, rate: this.#settings.values.rate });
    utterance.onerror = ({ error }) => {
      if (error === "not-allowed")
        mention("The browser allows speech only after one click or key press on this page.");
      else if (error !== "interrupted" && error !== "canceled")
        mention("That voice failed. Choose another in Settings.");
    };
    speechSynthesis.speak(utterance);
  }

  /** @param {HTMLSelectElement} picker */
  #listVoices(picker) {
    const options = voices()
      .toSorted((a, b) => Number(b.localService) - Number(a.localService))
      .map((voice) => {
        const { name, localService } = voice;
        const label = localService ? name : `${name} (online: sends your text to its maker)`;
        return new Option(label, idOf(voice), false, idOf(voice) === this.#settings.values.voice);
      });
    picker.replaceChildren(new Option("This device's own", ""), ...options);
    byId("voice-note").textContent = this.#problem;
  }
}
