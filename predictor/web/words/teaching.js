/** "Teach from a file", in My words. */
import { byId } from "../dom.js";
import { notify } from "../notice.js";

/** @param {number} count */
export const wordCount = (count) => `${count.toLocaleString("en")} ${count === 1 ? "word" : "words"}`;

/** @param {import("./personal.js").PersonalWords} personal @param {Setup["limits"]} limits
 * @param {(file: File) => void} announce says that it is being read */
export function bindTeaching(personal, { textBytes }, announce) {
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
    announce(file);
    const taught = await personal.teach(file.name.toWellFormed(), new Uint8Array(contents));
    if (!taught) return;
    if (!taught.total) return notify(`“${file.name}” has nothing new to learn.`);
    notify(`Learned ${wordCount(taught.total)} from “${file.name}”.`, {
      OK() {},
      "Take them back": taught.undo,
    });
  };
}
