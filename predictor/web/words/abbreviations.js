/** The list of abbreviations, in My words. */
import { onOpen } from "../dialogs.js";
import { byId } from "../dom.js";
import { Entries } from "../entries.js";
import { dropMention, mention } from "../notice.js";

/**
 * @param {import("./personal.js").PersonalWords} personal
 * @param {import("../editing/rules.js").Rules} rules
 */
export function bindAbbreviations(personal, rules, textAtCaret = () => "") {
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
    const line = textAtCaret().trim().split("\n").at(-1) ?? "";
    const [, first, rest] = line.match(/^(\S+)\s+(.+)/) ?? [];
    if (rest) [short.value, long.value] = [first, rest];
    else mention("First write a line with the short form and then its meaning, such as “brb be right back”.");
  };
}
