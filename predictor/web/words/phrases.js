/** Saved phrases: one selection opens the list, and a second writes the phrase. */
import { closeDialog, onOpen } from "../dialogs.js";
import { byId } from "../dom.js";
import { Entries } from "../entries.js";
import { mention } from "../notice.js";

/**
 * @param {import("./personal.js").PersonalWords} personal
 * @param {import("../editing/editor.js").Editor} editor
 * @param {import("../access/speech.js").Speech} speech
 */
export function bindPhrases(personal, editor, speech) {
  const entries = new Entries("phrase-list", {
    all: () => personal.phrases.map((phrase) => ({ key: phrase, label: phrase })),
    use({ key }) {
      closeDialog();
      editor.do({ kind: "phrase", text: key });
      speech.echo(key);
    },
    remove(entry) {
      personal.dropPhrase(entry.key);
      return entry;
    },
    restore: ({ key }) => personal.keepPhrase(key),
  });
  onOpen("phrases-dialog", () => entries.open());
  personal.changed.listen(() => entries.paint());
  personal.erased.listen(() => entries.forget());

  byId("keep-phrase").onclick = () => {
    const { value, selectionStart } = editor.box;
    const phrase = editor.selection.trim() || editor.rules.sentenceAround(value, selectionStart);
    if (!phrase) mention("Write a sentence first, then keep it.");
    else if (personal.keepPhrase(phrase)) mention("Kept.");
  };
}
