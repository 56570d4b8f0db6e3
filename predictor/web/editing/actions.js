/** The tools that act on the whole text, and the count of keystrokes saved. */
import { byId, percent } from "../dom.js";
import { mention } from "../notice.js";

const NOT_COPIED =
  "Not copied: the browser allows it only on a real click, tap or key press. Press Copy that way, or select the text and copy it as usual.";

/** @param {import("./editor.js").Editor} editor @param {import("../access/speech.js").Speech} speech */
export function bindActions(editor, speech) {
  const { box } = editor;

  /** @param {() => void} action */
  const withText = (action) => () =>
    editor.inTurn(() => {
      if (!box.value) return mention("There is no text yet.");
      editor.use();
      action();
    });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(box.value);
      mention("Copied.");
    } catch {
      mention(NOT_COPIED);
    }
  };
  byId("speak").onclick = () =>
    speech.stop() || withText(() => speech.speak(editor.selection || box.value))();
  byId("copy").onclick = withText(copy);
  byId("clear").onclick = () => editor.clear();
  byId("undo").onclick = () => editor.undo();

  const paint = () => {
    const { pressed, saved } = editor.writing.now;
    const noun = saved === 1 ? "keystroke" : "keystrokes";
    byId("saved").textContent = saved ? `${saved} ${noun} saved (${percent(saved / (saved + pressed))})` : "";
  };
  editor.changed.listen(paint);
  paint();
}
