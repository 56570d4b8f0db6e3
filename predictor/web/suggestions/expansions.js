/** Typing a short form offers what it stands for. Python is not asked. */

/** @typedef {import("./predictions.js").Offer} Offer */

/**
 * @param {Offer} offer @param {string} before @param {import("../editing/rules.js").Rules} rules
 * @param {Map<string, string>} abbreviations @param {number} count how many words the strip holds
 * @returns {Offer}
 */
export function expanded(offer, before, rules, abbreviations, count) {
  const typed = rules.prefix(before);
  const meaning = abbreviations.get(typed.toLowerCase());
  if (!meaning || /[^\s(["'“‘]$/.test(before.slice(-typed.length - 1, -typed.length))) return offer;
  // An address keeps its case even at a sentence's start.
  const isCapital = /^\p{Lu}/u.test(typed) && !/^\S*[@/]/.test(meaning);
  const word = isCapital ? meaning.replace(/^./u, (letter) => letter.toUpperCase()) : meaning;
  const strip = /** @type {Suggestion[]} */ ([[word, 1], ...offer.strip.filter(([other]) => other !== word)]);
  return { ...offer, strip: strip.slice(0, count), expanded: before };
}
