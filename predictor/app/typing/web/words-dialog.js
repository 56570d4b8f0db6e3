/** "My words": list, add, remove, export, import and erase. */
import { byId, make } from "./dom.js";
import { notify } from "./notice.js";

/** @param {import("./personal.js").PersonalWords} personal */
export function bindWordsDialog(personal) {
  const dialog = byId("words-dialog", HTMLDialogElement);
  const field = byId("word", HTMLInputElement);
  const picker = byId("import-file", HTMLInputElement);

  /** @param {string} word @param {"add" | "forget"} kind */
  const chip = (word, kind) => {
    const [verb, sign] = kind === "add" ? ["Restore", "+"] : ["Remove", "×"];
    const onclick = () => personal.change(kind, word);
    return make(
      "li",
      {},
      make("button", { ariaLabel: `${verb} ${word}`, onclick }, make("bdi", {}, word), ` ${sign}`),
    );
  };
  const refresh = async () => {
    if (!dialog.open) return;
    const { words = [], removed = [], total = 0 } = await personal.list(field.value.trim());
    byId("word-list").replaceChildren(...words.map((word) => chip(word, "forget")));
    byId("removed-list").replaceChildren(...removed.map((word) => chip(word, "add")));
    byId("removed").hidden = !removed.length;
    const more = total > words.length ? ` The first ${words.length} are shown; type to find the others.` : "";
    const none = field.value
      ? "None of your words starts like that."
      : "No words yet. They are learned as you finish sentences.";
    byId("word-count").textContent = total ? `${total} ${total === 1 ? "word" : "words"}.${more}` : none;
  };
  personal.changed.listen(refresh);
  field.addEventListener("input", refresh);
  byId("open-words").onclick = () => {
    dialog.showModal();
    refresh();
  };

  /** @param {"add" | "forget"} kind */
  const submit = (kind) => {
    const word = field.value.trim();
    field.value = "";
    if (word) personal.change(kind, word);
  };
  byId("add-word").onclick = () => submit("add");
  byId("remove-word").onclick = () => submit("forget");
  field.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && submit("add"));

  byId("export").onclick = () => {
    const href = URL.createObjectURL(personal.export());
    make("a", { href, download: "my-words.json" }).click();
    URL.revokeObjectURL(href);
  };
  byId("import").onclick = () => picker.click();
  picker.onchange = async () => {
    if (picker.files?.length) await personal.import(picker.files[0]);
    picker.value = "";
  };
  byId("wipe").onclick = () =>
    notify("Erase your words and phrases in every language? This cannot be undone.", {
      label: "Yes, erase",
      run: () => personal.wipe(),
    });
}
