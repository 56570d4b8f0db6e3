/** "Teach from a file", in My words. */
import { byId } from "../dom.js";
import { mention, notify } from "../notice.js";

/** @param {import("./personal.js").PersonalWords} personal @param {Setup["limits"]} limits */
export function bindTeaching(personal, { textBytes }) {
  const picker = byId("teach-file", HTMLInputElement);
  byId("teach").onclick = () => picker.click();
  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (!file) return;
    if (file.size > textBytes)
      return notify(`That file is over ${textBytes / 1000} kB. Use a smaller part of it.`);
    const contents = await file.arrayBuffer().catch(() => null);
    if (!contents) return notify("That file could not be opened.");
    mention(`Reading “${file.name}”…`);
    const taught = await personal.teach(file.name.toWellFormed(), new Uint8Array(contents));
    if (!taught) return;
    const words = `${taught.total.toLocaleString("en")} ${taught.total === 1 ? "word" : "words"}`;
    notify(`Learned ${words} from “${file.name}”.`, { OK() {}, "Take them back": taught.undo });
  };
}
