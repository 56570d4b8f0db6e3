/** "Drafts": open, start, delete and download. */
import { closeDialog, onOpen } from "../dialogs.js";
import { byId, download } from "../dom.js";
import { Entries } from "../entries.js";
import { mention } from "../notice.js";
import { IN_USE } from "./drafts.js";

const TITLE_LENGTH = 60;
const MOST_CLEARED = 5;
const when = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

/** Its first words. @param {string} text */
function titleOf(text) {
  const line = text
    .trimStart()
    .slice(0, TITLE_LENGTH + 1)
    .split("\n")[0]
    .toWellFormed();
  return line.length > TITLE_LENGTH ? `${line.replace(/\s+\S*$/, "")}…` : line.trim() || "Blank";
}

/** @param {import("./drafts.js").Drafts} drafts @param {import("../words/personal.js").PersonalWords} personal */
export function bindDraftsDialog(drafts, personal) {
  /** @param {string} [name] */
  const open = async (name) => {
    const problem = await drafts.open(name);
    if (problem) mention(problem);
    else closeDialog(byId("drafts-dialog", HTMLDialogElement));
  };
  /** @param {{ name: string, draft: import("./drafts.js").Draft }} found */
  const entryOf = ({ name, draft }) => ({
    key: name,
    label: titleOf(draft.text),
    note: when.format(draft.savedAt),
    isCurrent: name === drafts.name,
    isCleared: false,
    draft,
  });
  const entries = new Entries("draft-list", {
    verb: "Delete",
    all: () => drafts.list().map(entryOf),
    use: ({ key }) => open(key),
    async remove(entry) {
      const draft = await drafts.delete(entry.key);
      if (!draft) mention(IN_USE);
      return draft && { ...entry, draft };
    },
    restore: ({ key, draft }) => drafts.restore(key, draft),
  });
  drafts.cleared.listen((found) => {
    // Someone who speaks through the keyboard clears it all day long, so only the latest are kept.
    const older = entries.gone.filter(({ isCleared }) => isCleared).slice(0, 1 - MOST_CLEARED);
    entries.gone = [
      ...entries.gone.filter((each) => !older.includes(each)),
      { ...entryOf(found), isCleared: true },
    ];
  });
  onOpen("drafts-dialog", () => {
    const texts = drafts.list().map(({ draft }) => draft.text);
    entries.gone = entries.gone.filter(({ isCleared, draft }) => !(isCleared && texts.includes(draft.text)));
    entries.open();
  });
  personal.erased.listen(() => entries.forget());

  byId("new-draft").onclick = () => open();
  byId("download").onclick = () => {
    if (!drafts.text) return mention("There is no text yet.");
    const name =
      titleOf(drafts.text)
        .replace(/[^\p{L}\p{N}\p{M}]+/gu, " ")
        .trim() || "draft";
    download(new Blob([drafts.text], { type: "text/plain;charset=utf-8" }), `${name}.txt`);
  };
}
