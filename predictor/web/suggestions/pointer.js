/** Makes clicks and taps leave the typist where they were. */
import { byId, root, target } from "../dom.js";

/** @param {import("../editing/editor.js").Editor} editor @param {import("./predictions.js").Predictions} predictions */
export function bindPointer(editor, predictions) {
  // Focus stays in the box, so that a phone keeps its keyboard up.
  root.addEventListener("mousedown", (event) => {
    if (target(event, "button") && !target(event, "dialog")) event.preventDefault();
  });

  // The word under a finger stays the same until the click that follows.
  root.addEventListener("pointerdown", (event) =>
    predictions.hold("press", target(event, ".offers") !== null),
  );
  for (const type of ["click", "pointercancel", "contextmenu", "keydown", "pointerleave"]) {
    root.addEventListener(type, () => predictions.hold("press", false));
  }

  // A phone scrolls the caret clear of its keyboard, but not the strip beneath it.
  if (root.matches(".write")) return; // It never scrolls, and fits itself to what is left.
  const reveal = () => editor.box.matches(":focus") && byId("offer").scrollIntoView({ block: "nearest" });
  visualViewport?.addEventListener("resize", reveal);
  if (matchMedia("(pointer: coarse)").matches) {
    editor.acted.listen(() => editor.box.inputMode !== "none" && reveal());
  }
}
