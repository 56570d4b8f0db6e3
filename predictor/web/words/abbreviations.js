/** Abbreviations: typing a short form offers what it stands for. Python is not asked. */
import { onOpen } from "../dialogs.js";
import { byId } from "../dom.js";
import { Entries } from "../entries.js";
import { dropMention, mention } from "../notice.js";

/**
 * @param {import("./personal.js").PersonalWords} personal
 * @param {import("../editing/editor.js").Editor} editor
 * @param {import("../settings.js").Settings} settings
 * @returns {import("../suggestions/predictions.js").Expand}
 */
export function bindAbbreviations(personal, editor, settings) {
  const { rules } = editor;
  const [short, long] = ["short", "long"].map((id) => byId(id, HTMLInputElement));
  const entries = new Entries("abbreviation-list", {
    all: () => [...personal.abbreviations].map(([key, note]) => ({ key, label: key, note })),
    remove(entry) {
      personal.dropAbbreviation(entry.key);
      return entry;
    },
    restore: ({ key, note }) => personal.keepAbbreviation(key, note),
  });
  onOpen("abbreviations-dialog", () => entries.open());
  personal.changed.listen(() => entries.paint());
  personal.erased.listen(() => {
    short.value = long.value = "";
    entries.forget();
  });

  byId("abbreviation").onsubmit = (event) => {
    event.preventDefault();
    dropMention();
    const [key, meaning] = [short.value.trim().toLowerCase(), long.value.trim()];
    if (!key || !meaning) mention("Fill in both the short form and what it stands for.");
    else if (rules.prefix(key) !== key || key.length > short.maxLength)
      mention("A short form is one short word, of letters and digits.");
    else if (personal.abbreviations.has(key)) mention(`You already have “${key}”. Remove it to change it.`);
    else if (personal.keepAbbreviation(key, meaning)) short.value = long.value = "";
  };
  // The on-screen keys write only in the box.
  byId("from-text").onclick = () => {
    const line = (editor.selection || editor.before).trim().split("\n").at(-1) ?? "";
    const [, first, rest] = line.match(/^(\S+)\s+(.+)/) ?? [];
    if (rest) [short.value, long.value] = [first, rest];
    else mention("First write a line with the short form and then its meaning, such as “brb be right back”.");
  };

  return (offer, before) => {
    const typed = rules.prefix(before);
    const meaning = personal.abbreviations.get(typed.toLowerCase());
    if (!meaning || /[^\s(["'“‘]$/.test(before.slice(-typed.length - 1, -typed.length))) return offer;
    // An address keeps its case even at a sentence's start.
    const isCapital = /^\p{Lu}/u.test(typed) && !/^\S*[@/]/.test(meaning);
    const word = isCapital ? meaning.replace(/^./u, (letter) => letter.toUpperCase()) : meaning;
    const strip = /** @type {Suggestion[]} */ ([
      [word, 1],
      ...offer.strip.filter(([other]) => other !== word),
    ]);
    return { ...offer, strip: strip.slice(0, settings.values.count), expanded: before };
  };
}
