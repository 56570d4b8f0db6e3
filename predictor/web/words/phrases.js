/** Saved phrases: one selection opens the list, and a second writes the phrase. */
import { byId, make } from "../dom.js";
import { notify } from "../notice.js";

/**
 * @param {import("./personal.js").PersonalWords} personal
 * @param {import("../editing/editor.js").Editor} editor
 * @param {import("../access/speech.js").Speech} speech
 */
export function bindPhrases(personal, editor, speech) {
  const panel = byId("phrases");
  const toggle = byId("open-phrases");

  /** @param {boolean} open */
  const show = (open) => {
    panel.hidden = !open;
    toggle.ariaExpanded = String(open);
  };
  /** @param {string} phrase */
  const write = (phrase) => {
    editor.do({ kind: "phrase", text: phrase });
    speech.echo(phrase);
    show(false);
  };
  /** @param {string} phrase */
  const drop = (phrase) => {
    personal.dropPhrase(phrase);
    notify("Phrase removed.", { label: "Put it back", run: () => personal.keepPhrase(phrase) });
  };
  /** @param {string} phrase */
  const row = (phrase) =>
    make(
      "li",
      { className: "scan-row" },
      make("button", { className: "phrase", dir: "auto", onclick: () => write(phrase) }, phrase),
      make("button", { ariaLabel: `Remove ${phrase}`, onclick: () => drop(phrase) }, "×"),
    );
  let shown = "";
  // Only when they differ, since scanning and dwell point at these buttons.
  const paint = () => {
    const listed = JSON.stringify(personal.phrases);
    if (listed !== shown) byId("phrase-list").replaceChildren(...personal.phrases.map(row));
    shown = listed;
  };

  personal.changed.listen(paint);
  toggle.onclick = () => show(Boolean(panel.hidden));
  byId("close-phrases").onclick = () => show(false);
  byId("keep-phrase").onclick = () => {
    const phrase = editor.selection.trim() || editor.rules.sentence(editor.before);
    if (phrase) personal.keepPhrase(phrase);
    else notify("Write a sentence first, then keep it.");
  };
}
