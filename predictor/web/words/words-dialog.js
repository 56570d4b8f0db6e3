/** "My words": list, add, remove, export, import and erase. */
import { byId, make } from "../dom.js";
import { notify } from "../notice.js";
import { Stored } from "../storage.js";

const OFFLINE =
  "Your words cannot be listed until the server answers. What you add, remove or import now takes effect then.";

/** @param {import("./personal.js").PersonalWords} personal @param {import("../suggestions/link.js").Link} link */
export function bindWordsDialog(personal, link) {
  const dialog = byId("words-dialog", HTMLDialogElement);
  const field = byId("word", HTMLInputElement);
  const picker = byId("import-file", HTMLInputElement);
  let isPaused = false;

  /** @param {string} word @param {"add" | "forget"} kind */
  const chip = (word, kind) => {
    const [verb, sign] = kind === "add" ? ["Restore", "+"] : ["Remove", "×"];
    const onclick = () => change(kind, word);
    return make(
      "li",
      {},
      make("button", { ariaLabel: `${verb} ${word}`, onclick }, make("bdi", {}, word), ` ${sign}`),
    );
  };
  const refresh = async () => {
    if (isPaused) byId("word-count").textContent = OFFLINE;
    if (isPaused || !dialog.open) return;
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
  link.paused.listen((reason) => {
    if (isPaused === (reason !== "")) return;
    isPaused = !isPaused;
    refresh();
  });
  personal.erased.listen(() => {
    field.value = "";
    for (const id of ["word-list", "removed-list"]) byId(id).replaceChildren();
  });
  byId("open-words").onclick = () => {
    dialog.showModal();
    refresh();
  };

  /** @param {"add" | "forget"} kind @param {string} word */
  const change = (kind, word) => {
    if (isPaused)
      notify(`“${word}” will be ${kind === "add" ? "added" : "removed"} when the server answers.`);
    return personal.change(kind, word);
  };
  /** A word that is refused comes back, to be mended. @param {"add" | "forget"} kind */
  const submit = async (kind) => {
    const word = field.value.trim();
    field.value = "";
    if (word && !(await change(kind, word))) field.value ||= word;
  };
  byId("add-word").onclick = () => submit("add");
  byId("remove-word").onclick = () => submit("forget");
  field.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && submit("add"));

  byId("export").onclick = byId("export-now").onclick = async () => {
    const href = URL.createObjectURL(await personal.export());
    make("a", { href, download: "my-words.json" }).click();
    URL.revokeObjectURL(href);
  };
  byId("import").onclick = () => picker.click();
  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (file && (await personal.import(file))) notify("Imported.");
  };
  byId("wipe").onclick = () =>
    notify("Erase your texts, words, phrases and settings, in every tab? This cannot be undone.", {
      label: "Yes, erase",
      run: async () => {
        await personal.eraseEverything();
        notify("Everything is erased from this browser.");
      },
    });
  askToPersist(personal);
}

/** A browser may erase a site's store to make room, or after a week unused, unless it has agreed not to.
 * @param {import("./personal.js").PersonalWords} personal */
function askToPersist(personal) {
  const told = new Stored("told", "settings");
  const warning = byId("fragile");
  let isAsked = false;
  personal.stored.listen(async () => {
    if (isAsked) return;
    isAsked = true;
    if ((await navigator.storage?.persist().catch(() => false)) || told.read()) return;
    told.write({});
    warning.hidden = false;
  });
  for (const button of warning.querySelectorAll("button"))
    button.addEventListener("click", () => {
      warning.hidden = true;
    });
}
