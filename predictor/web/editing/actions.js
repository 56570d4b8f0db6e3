/** What stands at the foot of the box: example openings, the keystrokes saved, Speak, Copy and Clear. */
import { byId, make, percent } from "../dom.js";
import { notify } from "../notice.js";

const NOT_COPIED =
  "Not copied: the browser allows it only on a real click, tap or key press. Press Copy that way, or select the text and copy it as usual.";

/** @param {import("./editor.js").Editor} editor @param {import("../access/speech.js").Speech} speech */
export function bindActions(editor, speech) {
  const { box } = editor;

  /** @param {() => void} action */
  const withText = (action) => () =>
    editor.inTurn(() => {
      if (!box.value) return notify("There is no text yet.");
      editor.use();
      action();
    });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(box.value);
      notify("Copied.");
    } catch {
      notify(NOT_COPIED);
    }
  };
  byId("speak").onclick = withText(() => speech.speak(editor.selection || box.value));
  byId("copy").onclick = withText(copy);
  byId("clear").onclick = () => editor.clear();
  byId("undo-clear").onclick = () => box.value || editor.undo();

  const paint = () => {
    const { text, change, pressed, saved } = editor.writing.now;
    const deleted = change ? change.to - change.from : 0;
    // Its own button, so that a double click on Clear cannot land on it.
    byId("undo-clear").hidden = text !== "" || deleted < 2;
    byId("examples").hidden = text !== "";
    byId("saved").hidden = text === "";
    const noun = saved === 1 ? "keystroke" : "keystrokes";
    byId("saved").textContent = saved ? `${saved} ${noun} saved (${percent(saved / (saved + pressed))})` : "";
  };
  editor.changed.listen(paint);
  paint();
}

/** @param {import("./editor.js").Editor} editor @param {string[]} openings */
export function showExamples(editor, openings) {
  const list = byId("examples");
  if (list.textContent === openings.map((opening) => `${opening}…`).join("")) return;
  list.replaceChildren(
    ...openings.map((text) =>
      make("button", { onclick: () => editor.do({ kind: "phrase", text }) }, `${text}…`),
    ),
  );
}
