/** The buttons at the foot of the box: example openings, Speak, Copy and Clear. */
import { byId, make } from "./dom.js";
import { notify } from "./notice.js";

/**
 * @param {import("./editor.js").Editor} editor
 * @param {import("./sentences.js").Sentences} sentences
 * @param {import("./speech.js").Speech} speech
 */
export function bindActions(editor, sentences, speech) {
  const { box } = editor;
  let cleared = "";

  /** Speaking or copying a text shows that its last sentence is complete. @param {() => void} action */
  const withText = (action) => () => {
    if (!box.value) return notify("There is no text yet.");
    sentences.finish();
    action();
  };
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(box.value);
      notify("Copied.");
    } catch {
      box.select();
      notify("The browser would not let this page copy. The text is selected, for you to copy.");
    }
  };
  const clear = () => {
    sentences.abandon();
    cleared = box.value;
    editor.setText("");
  };
  byId("speak").onclick = withText(() => speech.speak(editor.selection || box.value));
  byId("copy").onclick = withText(copy);
  byId("clear").onclick = () => (cleared ? editor.setText(cleared) : clear());

  const paint = () => {
    if (box.value) cleared = "";
    byId("clear").textContent = cleared ? "Undo clear" : "Clear";
    byId("examples").hidden = box.value !== "";
    byId("saved").hidden = box.value === "";
  };
  editor.changed.listen(paint);
  paint();
}

/** @param {import("./editor.js").Editor} editor @param {string[]} openings */
export function showExamples(editor, openings) {
  const list = byId("examples");
  if (list.textContent === openings.map((opening) => `${opening}…`).join("")) return;
  list.replaceChildren(
    ...openings.map((text) => make("button", { onclick: () => editor.append(text) }, `${text}…`)),
  );
}
