/** Speaks with the browser's voices. A voice that sends text away is used only when the user picks it. */
import { byId } from "../dom.js";
import { notify } from "../notice.js";

const NO_VOICE =
  "This browser has no voice, so it cannot speak. Install one in your system's speech settings.";
const NO_LOCAL_VOICE = "This device has no voice of its own for this language. Choose a voice in Settings.";

const voices = () => window.speechSynthesis?.getVoices() ?? [];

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
  #settings;

  /** @param {import("../settings.js").Settings} settings @param {import("../editing/editor.js").Editor} editor */
  constructor(settings, editor) {
    this.#settings = settings;
    editor.acted.listen(([action, was]) => {
      const { speak } = settings.values;
      const finished = speak === "word" ? finishedWord : finishedSentence;
      const text = speak !== "asked" && finished(editor.rules, action, was, editor.before);
      if (text) this.#say(text);
      if (text && speak === "sentence") editor.writing.use(editor.box.selectionStart);
    });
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
  }

  /** Speak `text` if the user has asked to hear what they write. @param {string} text */
  echo(text) {
    if (this.#settings.values.speak !== "asked") this.#say(text);
  }

  get #voice() {
    const { voice: chosen, language } = this.#settings.values;
    const local = voices().filter(
      ({ localService, lang }) => localService && lang.split(/[-_]/)[0] === language,
    );
    return (
      voices().find(({ voiceURI }) => voiceURI === chosen) ??
      local.find((voice) => voice.default) ??
      local.at(0)
    );
  }

  get #problem() {
    if (this.#voice) return "";
    return voices().length ? NO_LOCAL_VOICE : NO_VOICE;
  }

  /** @param {string} text */
  #say(text) {
    const voice = this.#voice;
    if (!voice) return notify(this.#problem);
    const utterance = new SpeechSynthesisUtterance(text);
    Object.assign(utterance, { voice, lang: voice.lang, rate: this.#settings.values.rate });
    utterance.onerror = ({ error }) => {
      if (error === "not-allowed")
        notify("The browser allows speech only after one click or key press on this page.");
      else if (error !== "interrupted" && error !== "canceled")
        notify("That voice failed. Choose another in Settings.");
    };
    speechSynthesis.speak(utterance);
  }

  /** @param {HTMLSelectElement} picker */
  #listVoices(picker) {
    const options = voices()
      .toSorted((a, b) => Number(b.localService) - Number(a.localService))
      .map(({ name, localService, voiceURI }) => {
        const label = localService ? name : `${name} (online: sends your text to its maker)`;
        return new Option(label, voiceURI, false, voiceURI === this.#settings.values.voice);
      });
    picker.replaceChildren(new Option("This device's own", ""), ...options);
    byId("voice-note").textContent = this.#problem;
  }
}
