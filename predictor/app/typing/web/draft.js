/** Keeps this tab's text across a reload, and counts the keystrokes saved on it. */
import { byId, percent } from "./dom.js";
import { Stored } from "./storage.js";

const SAVE_DELAY_MS = 300;

/** @param {import("./editor.js").Editor} editor @param {import("./sentences.js").Sentences} sentences */
export function keepDraft(editor, sentences) {
  /** @type {Stored<{ text: string } & Record<"caret" | "writtenTo" | "pressed" | "saved", number>>} */
  const stored = new Stored("sessionStorage", "draft", "text", (found) => ({
    ...{ text: "", caret: 0, writtenTo: 0, pressed: 0, saved: 0 },
    ...found,
  }));
  const { box } = editor;
  const draft = stored.read();
  box.value = draft.text;
  box.setSelectionRange(draft.caret, draft.caret);
  sentences.writtenTo = draft.writtenTo;

  let lastSaving = 0;
  /** @param {number} pressed @param {number} saved */
  const count = (pressed, saved) => {
    draft.pressed += pressed;
    draft.saved += saved;
    lastSaving = Math.max(saved, 0);
    const share = percent(draft.saved / (draft.saved + draft.pressed));
    const noun = draft.saved === 1 ? "keystroke" : "keystrokes";
    byId("saved").textContent = draft.saved ? `${draft.saved} ${noun} saved (${share})` : "";
  };
  count(0, 0);
  editor.typed.listen(({ text }) => count([...text].length, 0));
  editor.taken.listen(({ gained }) => count(1, Math.max(gained - 1, 0)));
  box.addEventListener("input", ({ inputType }) => inputType === "historyUndo" && count(0, -lastSaving));

  const save = () => {
    Object.assign(draft, { text: box.value, caret: box.selectionStart, writtenTo: sentences.writtenTo });
    stored.update((value) => Object.assign(value, draft));
  };
  let timer = 0;
  editor.changed.listen(() => {
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_DELAY_MS);
  });
  addEventListener("pagehide", save);
}
