/** "My words": list, add, remove, export, import and erase. */
import { onOpen } from "../dialogs.js";
import { byId, inRows, make } from "../dom.js";
import { mention } from "../notice.js";
import { bindTeaching, wordCount } from "./teaching.js";

const PAUSED =
  "Your words cannot be listed while suggestions are paused. What you change now takes effect once they are back.";

/** @param {import("./personal.js").PersonalWords} personal @param {import("../suggestions/link.js").Link} link
 * @param {import("../settings.js").Settings} settings @param {Setup["limits"]} limits */
export function bindWordsDialog(personal, link, settings, limits, wordAtCaret = () => "") {
  const dialog = byId("words-dialog", HTMLDialogElement);
  const field = byId("word", HTMLInputElement);
  const picker = byId("import-file", HTMLInputElement);
  let isPaused = false;

  /** @param {string} word @param {"add" | "forget"} kind */
  const chip = (word, kind) => {
    const [verb, sign] = kind === "add" ? ["Restore", "+"] : ["Remove", "×"];
    // The next word slides under the second click of a double one.
    const onclick = (/** @type {MouseEvent} */ { detail }) => detail > 1 || change(kind, word);
    return make(
      "button",
      { className: "chip", ariaLabel: `${verb} ${word}`, onclick },
      make("bdi", {}, word),
      ` ${sign}`,
    );
  };
  /** Only when it differs, since scanning and dwell point at these buttons.
   * @param {string} id @param {string[]} words @param {"add" | "forget"} kind */
  const paint = (id, words, kind) => {
    const rows = inRows(words.map((word) => chip(word, kind)));
    if (rows.map((row) => row.textContent).join("") !== byId(id).textContent)
      byId(id).replaceChildren(...rows);
  };
  const refresh = async () => {
    if (isPaused) byId("word-count").textContent = PAUSED;
    if (isPaused || !dialog.open) return;
    const { words = [], removed = [], total = 0 } = await personal.list(field.value.trim());
    paint("word-list", words, "forget");
    paint("removed-list", removed, "add");
    byId("removed").hidden = !removed.length;
    const more = total > words.length ? ` The first ${words.length} are shown; type to find the others.` : "";
    const none = field.value
      ? "None of your words starts like that."
      : "No words yet. They are learned as you finish sentences.";
    byId("word-count").textContent = total ? `${wordCount(total)}.${more}` : none;
  };
  personal.changed.listen(refresh);
  field.addEventListener("input", refresh);
  link.paused.listen((reason) => {
    if (isPaused === (reason !== "")) return;
    isPaused = !isPaused;
    refresh();
  });
  const empty = () => {
    field.value = "";
    byId("word-at-caret").hidden = true;
    for (const id of ["word-list", "removed-list", "word-at-caret"]) byId(id).replaceChildren();
  };
  personal.erased.listen(empty);
  let listed = settings.values.language;
  settings.watch(({ language }) => {
    if (language === listed) return;
    listed = language;
    empty();
    refresh();
  });
  onOpen(dialog.id, () => {
    // The on-screen keys write only in the box, so its word can be added from there.
    const word = wordAtCaret();
    const onclick = () => change("add", word);
    Object.assign(byId("word-at-caret"), { hidden: !word, textContent: `Add “${word}”`, onclick });
    refresh();
  });

  /** @param {"add" | "forget"} kind @param {string} word */
  const change = (kind, word) => {
    if (isPaused)
      mention(`“${word}” will be ${kind === "add" ? "added" : "removed"} once suggestions are back.`);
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

  /** @param {File} file */
  const announce = ({ name }) =>
    mention(
      isPaused
        ? `“${name}” will be read once suggestions are back. Keep this tab open.`
        : `Reading “${name}”…`,
    );
  const exportAll = () => personal.export();
  byId("export").onclick = exportAll;
  byId("import").onclick = () => picker.click();
  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (!file) return;
    announce(file);
    if (await personal.import(file)) mention("Imported.");
  };
  bindTeaching(personal, limits, announce);
  byId("wipe").onclick = () =>
    // A press that comes late lands on the next button, so the last one stands two from the first.
    mention(
      "Erase your drafts, words, phrases and settings, in every tab? This cannot be undone, and Export leaves out the drafts.",
      {
        "Keep it all": () => {},
        "Export my words": exportAll,
        "Yes, erase": async () => {
          await personal.eraseEverything();
          mention("Everything is erased from this browser.");
        },
      },
    );
}
