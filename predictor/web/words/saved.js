/** The user's words and phrases as they are stored and exported, and how Python's changes alter them. */

/**
 * Add changes to a language's words, without knowing what the keys mean. Counts change by increments,
 * so tabs may take their turns in any order.
 * @param {Saved} saved @param {string} language @param {Changes} changes
 */
export function applyChanges(saved, language, changes) {
  const old = saved.languages[language];
  if (old && old.version !== changes.version) return;
  // Maps, because "constructor" is a word too.
  const counts = new Map(Object.entries(old?.counts ?? {}));
  const choices = new Map(Object.entries(old?.choices ?? {}));
  for (const [key, increment] of Object.entries(changes.counts)) {
    const count = (counts.get(key) ?? 0) + increment;
    if (count > 0) counts.set(key, count);
    else counts.delete(key);
  }
  for (const [key, choice] of Object.entries(changes.choices)) {
    if (choice === null) choices.delete(key);
    else choices.set(key, choice);
  }
  saved.languages[language] = {
    version: changes.version,
    counts: Object.fromEntries(counts),
    choices: Object.fromEntries(choices),
  };
}

/** What takes back these increments. @param {Changes} changes @returns {Changes} */
export function reversed({ version, counts }) {
  const entries = Object.entries(counts).map(([key, increment]) => [key, -increment]);
  return { version, counts: Object.fromEntries(entries), choices: {} };
}

/** @param {Saved} saved @param {string[]} phrases */
export function addPhrases(saved, phrases) {
  saved.phrases = [...new Set([...saved.phrases, ...phrases])];
}

/** One that is there already keeps its meaning. @param {Saved} saved @param {Saved["abbreviations"]} added */
export function addAbbreviations(saved, added = {}) {
  if (Object.keys(added).length) saved.abbreviations = { ...added, ...saved.abbreviations };
}
