/** The one account of an edit: from a field and an action, the field that follows. It knows of no page. */
import { REACH } from "./rules.js";

/** @typedef {import("./rules.js").Rules} Rules */

/**
 * A text and its selection, and what the actions so far say of the word in hand.
 * @typedef {object} Field
 * @property {string} text
 * @property {number} start
 * @property {number} end
 * @property {boolean} inserting The word in hand is a new one, and not an old one being corrected.
 * @property {number} rest How many of the characters after the selection belong to it.
 * @property {Gap | null} gap
 * @property {Change | null} change What the last action did to the text.
 */

/**
 * The space after a word just taken, which the next keys may move or take back.
 * @typedef {object} Gap
 * @property {number} at Where the word ends.
 * @property {"added" | "found" | "owed"} space Before a closing mark it is owed, until another word comes.
 * @property {number} beyond How many characters follow it.
 * @property {string} typed What has been typed since.
 */

/** @typedef {{ from: number, to: number, text: string }} Change */

/**
 * `seen` is the text before the caret that the word was offered for. `replace` is a paste or a cut, say.
 * @typedef {{ kind: "type" | "phrase", text: string }
 *   | { kind: "take", word: string, seen: string, isPhrase?: boolean }
 *   | ({ kind: "replace" } & Change)
 *   | { kind: "select", start: number, end: number }
 *   | { kind: "backspace" | "deleteWord" | "left" | "right" }} Action
 */

/** Fewer letters after the caret, such as "a" or "to", may be a word of their own that ends the taken one by chance. */
const SHORTEST_PART = 3;
const graphemes = new Intl.Segmenter();

/** @param {string} text @param {number} place */
const behind = (text, place) => text.slice(Math.max(0, place - REACH), place);
/** @param {string} text @param {number} place */
const ahead = (text, place) => text.slice(place, place + REACH);
/** A whole emoji or an accented letter counts as one. @param {string} text @param {number} index */
const characterAt = (text, index) => graphemes.segment(text).containing(index)?.segment ?? "";
/** @param {string} text */
const lastCharacter = (text) => characterAt(text, text.length - 1);
/** @param {string} after */
const endsLine = (after) => after === "" || after[0] === "\n";
/** Letters without case, accents or apostrophes. @param {string} word */
const bare = (word) =>
  word
    .normalize("NFD")
    .replace(/[\p{M}\p{P}]/gu, "")
    .toLowerCase();

/** @param {Rules} rules @param {Field} field @param {Action} action @returns {Field} */
export function edit(rules, field, action) {
  const { text, start, end } = field;
  const before = behind(text, start);
  /** @param {number} length */
  const deleteBack = (length) => replace(rules, field, start < end ? start : start - length, end, "");
  /** @param {number} caret */
  const moveTo = (caret) => select(rules, field, caret, caret);
  switch (action.kind) {
    case "type":
      return type(rules, field, action.text);
    case "take":
      return take(rules, field, action.word, action.seen);
    case "phrase": {
      const caret = wordEnd(rules, field);
      return put(rules, field, caret, caret, action.text.trim());
    }
    case "replace":
      return replace(rules, field, action.from, action.to, action.text);
    case "backspace":
      return deleteBack(lastCharacter(before).length);
    case "deleteWord": {
      const kept = before.trimEnd();
      return deleteBack(before.length - kept.length + (rules.prefix(kept) || lastCharacter(kept)).length);
    }
    case "select":
      return select(rules, field, action.start, action.end);
    case "left":
      return moveTo(start < end ? start : start - lastCharacter(before).length);
    case "right":
      return moveTo(start < end ? end : end + characterAt(ahead(text, end), 0).length);
  }
}

/**
 * A field of which nothing is known but what can be seen: a caret that follows letters is in an old word.
 * @param {Rules} rules @param {string} text @param {number} start @returns {Field}
 */
export function fieldOf(rules, text, start, end = start) {
  const inserting = !rules.prefix(behind(text, end));
  const rest = inserting ? 0 : rules.find("wordAfter", ahead(text, end)).length;
  return { text, start, end, inserting, rest, gap: null, change: null };
}

/** @param {Rules} rules @param {Field} field @param {number} start @param {number} end */
function select(rules, field, start, end) {
  if (start === field.start && end === field.end) return { ...field, change: null };
  const found = fieldOf(rules, field.text, start, end);
  // The word in hand stays apart from a neighbour that it touches, while the caret stays in it.
  const rest = field.end + field.rest - end;
  return 0 <= rest && rest < found.rest ? { ...found, inserting: field.inserting, rest } : found;
}

/** @param {Rules} rules @param {Field} field @param {number} from @param {number} to @param {string} text
 * @returns {Field} */
function replace(rules, field, from, to, text) {
  const caret = from + text.length;
  const sameWord = rules.is("letters", text) && rules.is("letters", field.text.slice(from, to));
  return {
    text: field.text.slice(0, from) + text + field.text.slice(to),
    start: caret,
    end: caret,
    inserting: field.inserting || !sameWord,
    rest: sameWord ? Math.max(0, field.end + field.rest - to) : 0,
    gap: null,
    change: from < to || text ? { from, to, text } : null,
  };
}

/** @param {Rules} rules @param {Field} field @param {string} keys @returns {Field} */
function type(rules, field, keys) {
  const { text, gap } = field;
  if (!gap) return replace(rules, field, field.start, field.end, keys);
  const typed = gap.typed + keys;
  const end = text.length - gap.beyond;
  const breaksLine = gap.space !== "found" && typed[0] === "\n";
  const clings = breaksLine || rules.clings(behind(text, gap.at), typed);
  // A space typed out of habit is the one that is there already.
  const written = clings ? typed : ` ${typed.replace(/^ /, "")}`;
  // What clings goes before the space, which is taken back only if it is ours and parts nothing.
  const stays = gap.space === "found" || (gap.space === "added" && !endsLine(ahead(text, end)));
  const space = clings && !breaksLine && stays ? " " : "";
  const caret = gap.at + written.length;
  return {
    ...replace(rules, field, gap.at, end, written + space),
    ...{ start: caret, end: caret, inserting: true, rest: 0 },
    gap: rules.is("undecided", typed) ? { ...gap, typed } : null,
  };
}

/** Whether the caret follows a taken word that has no space after it yet. @param {Field} field */
const owesSpace = ({ gap }) => gap?.space === "owed" && !gap.typed;

/** What to suggest for: the text before the caret, with any space that is owed. @param {Field} field */
export const textBefore = (field) => field.text.slice(0, field.start) + (owesSpace(field) ? " " : "");

/** Where the word in hand ends. @param {Rules} rules @param {Field} field */
function wordEnd(rules, { text, start, end, rest }) {
  const caret = start + text.slice(start, end).trimEnd().length;
  const letters = rules.prefix(behind(text, caret)) && rules.find("wordAfter", ahead(text, caret));
  return caret + Math.min(rest, letters.length);
}

/** @param {Rules} rules @param {Field} selected @param {string} word @param {string} seen */
function take(rules, selected, word, seen) {
  const { text, start } = selected;
  if (owesSpace(selected)) return put(rules, selected, start, start, word);
  // A selected word is being corrected. A longer selection is not what the word was offered for.
  const chosen = text.slice(start, selected.end).trimEnd();
  const field = rules.is("letters", chosen) ? selected : fieldOf(rules, text, start);
  // A column may offer punctuation, which goes straight after the last word.
  if (rules.is("closing", word))
    return put(rules, field, start - Number(text[start - 1] === " "), start, word);
  const end = wordEnd(rules, field);
  const from = lettersOffered(rules, text.slice(0, start), seen, word);
  if (from === null) return put(rules, field, end, end, word);
  const letters = text.slice(from, end);
  // The apostrophe of "the boys'" is no slip.
  if (letters === `${word}'` || letters === `${word}’`) return put(rules, field, from, end, letters);
  // A word that was split, or lost its first letter, is whole again.
  const touching = rules.find("wordAfter", ahead(text, end));
  if (touching.length >= SHORTEST_PART && letters && bare(letters + touching) === bare(word))
    return put(rules, field, from, end + touching.length, word);
  const ending = /['’]/.test(word) ? "" : rules.find("ending", text.slice(start, end));
  const [head, rest] = partsAround(text, from, end, word);
  return put(rules, field, from - head, end - ending.length + rest, word);
}

/**
 * Where the letters that `word` stands for begin, or null if it stands for none of those typed since `seen`.
 * @param {Rules} rules @param {string} before @param {string} seen @param {string} word
 */
function lettersOffered(rules, before, seen, word) {
  const current = before.length - rules.prefix(before).length;
  const offered = seen.length - rules.prefix(seen).length;
  /** @param {string} letters */
  const fits = (letters) => letters === rules.prefix(letters) && bare(word).startsWith(bare(letters));
  if (before === seen) return current;
  if (before.startsWith(seen.slice(0, offered))) {
    if (offered === current && offered < seen.length) return current;
    const since = before.slice(offered).replace(/ +$/, "");
    if (since && fits(since)) return offered;
  }
  return fits(before.slice(current)) ? current : null;
}

/**
 * Put words in place of some letters, with the spaces that they need.
 * @param {Rules} rules @param {Field} field @param {number} from @param {number} to @param {string} words
 * @returns {Field}
 */
function put(rules, field, from, to, words) {
  const [before, after] = [behind(field.text, from), ahead(field.text, to)];
  // A corrected word keeps whatever touched it. A new one is parted from all but what clings to it.
  const isNew = field.inserting || from === to;
  const runsOn = from < to ? isNew && rules.is("runOn", before) : !rules.is("opening", before);
  const written = runsOn && !rules.is("closing", words) ? ` ${words}` : words;
  const closes = rules.clings(before + written, after) && !/^[-/.]?[\p{L}\p{N}]/u.test(after);
  const adds = endsLine(after) || (isNew && /^\S/.test(after) && !closes);
  const { text, change } = replace(rules, field, from, to, adds ? `${written} ` : written);
  const at = from + written.length;
  const caret = text[at] === " " ? at + 1 : at;
  const space = adds ? "added" : caret > at ? "found" : closes && !rules.is("joining", after) && "owed";
  /** @type {Gap | null} */
  const gap = space ? { at, space, beyond: text.length - caret, typed: "" } : null;
  return { ...fieldOf(rules, text, caret), gap, change };
}

/**
 * How much of a word with marks in it, such as "Anne-Sophie", already stands before `from` and after `to`.
 * @param {string} text @param {number} from @param {number} to @param {string} word
 */
function partsAround(text, from, to, word) {
  const [before, after, whole] = [behind(text, from), ahead(text, to), word].map((s) => s.toLowerCase());
  const marks = [...whole.matchAll(/[^\p{L}\p{N}\p{M}\s'’]/gu)].map(({ index }) => index);
  const head = marks.findLast((index) => before.endsWith(whole.slice(0, index + 1)));
  const rest = marks.find((index) => index > (head ?? -1) && after.startsWith(whole.slice(index)));
  return [head === undefined ? 0 : head + 1, rest === undefined ? 0 : whole.length - rest];
}

/**
 * The smallest change that turns `old` into `text`.
 * @param {string} old @param {string} text @returns {Change}
 */
export function difference(old, text) {
  const shorter = Math.min(old.length, text.length);
  let [from, kept] = [0, 0];
  while (from < shorter && old[from] === text[from]) from++;
  while (from + kept < shorter && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  // Two emoji may share half of their code.
  if (/[\ud800-\udbff]/.test(old[from - 1] ?? "")) from--;
  if (kept && /[\udc00-\udfff]/.test(old.at(-kept) ?? "")) kept--;
  return { from, to: old.length - kept, text: text.slice(from, text.length - kept) };
}
